#include "md3/compile/model_formats.h"

#include "md3/compile/compile.h"
#include "md3/compile/rigged_packing.h"
#include "md3/core/game_path.h"
#include "md3/view/loaded_scene.h"

namespace md3 {
namespace {

bool is_coarser_level(const Imported& imported, const std::string& path) {
    constexpr std::size_t ending = std::string_view("_1.md3").size();
    return (path.ends_with("_1.md3") || path.ends_with("_2.md3")) &&
           imported.files.contains(path.substr(0, path.size() - ending) + ".md3");
}

/// Takes a model and its coarser levels out of the files. A level that has other frames is of no use.
std::vector<Model> take_levels(Imported& imported, const std::string& path) {
    std::vector<Model> levels{read_model_as(format_of_path(path), imported.files.extract(path).mapped())};
    for (const std::shared_ptr<const Model>& level : std::exchange(levels[0].coarser, {})) levels.push_back(*level);
    for (int level = 1; level < detail_level_count; ++level) {
        const auto file = imported.files.extract(detail_level_path(path, level));
        if (!file) continue;
        if (Model model = read_model(file.mapped()); model.frames.size() >= levels[0].frames.size())
            levels.push_back(std::move(model));
    }
    return levels;
}

/// By each model's path, in lower case and without its extension.
std::map<std::string, std::vector<Animation>> animations_by_model(const Imported& imported) {
    if (!imported.clips.empty()) return {{lower(without_extension(imported.outfit.model.name)), imported.clips}};
    std::map<std::string, std::vector<Animation>> all;
    if (imported.outfit.whole_weapon) return all;
    Cache cache;
    const std::shared_ptr<const LoadedScene> loaded =
        load_scene({.roots = {.made = source_of(imported.files)}, .outfit = imported.outfit}, cache);
    for (const Part& part : loaded->main_figure.parts)
        all[lower(without_extension(part.model().lookup.path()))] = animations_of_part(loaded->main_figure, part);
    return all;
}

}  // namespace

Bytes write_in_format(ModelFormat format, std::span<const Model> levels, std::span<const Animation> animations,
                      Progress& progress) {
    if (format == ModelFormat::md3) return write_model(levels[0]);
    return write_rigged(
        format, rigged_from_frames(levels.first(format == ModelFormat::mdr ? levels.size() : 1), animations, progress),
        animations);
}

std::vector<Animation> animations_of_part(const Figure& figure, const Part& part) {
    std::vector<Animation> own;
    for (const Animation& one : figure.animations) {
        const bool is_listed = figure.player ? one.row.has_value() : one.name != "all_frames";
        if (part.is_animated() && is_listed && one.moves(part.role == PartRole::torso ? Channel::torso : Channel::legs))
            own.push_back(one);
    }
    return own;
}

void convert_models(Compilation& work) {
    Imported& imported = work.imported;
    const ModelFormat format = work.recipe.format.value_or(ModelFormat::md3);
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : imported.files) {
        if (work.recipe.format && is_model_path(path) && format_of_path(path) != format &&
            !is_coarser_level(imported, path))
            paths.push_back(path);
    }
    if (paths.empty()) return;
    const std::map<std::string, std::vector<Animation>> played = animations_by_model(imported);
    for (const std::string& path : paths) {
        const std::vector<Model> levels = take_levels(imported, path);
        const std::vector<Animation> animations = played.contains(lower(without_extension(path)))
                                                      ? played.at(lower(without_extension(path)))
                                                      : std::vector<Animation>();
        const std::string goal = with_extension(path, name_of(format));
        imported.files[goal] = work.rigged.contains(path)
                                   ? write_rigged(format, std::move(work.rigged.at(path)), animations)
                                   : write_in_format(format, levels, animations, work.progress);
        for (std::size_t i = 1; format == ModelFormat::md3 && i < levels.size(); ++i)
            imported.files[detail_level_path(goal, static_cast<int>(i))] = write_model(levels[i]);
        std::ranges::replace(imported.starting_points, path, goal);
        if (imported.outfit.model.name == path) imported.outfit.model.name = goal;
    }
}

}  // namespace md3
