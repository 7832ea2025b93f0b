#include "md3/import/compile.h"

#include "md3/content/game_file.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/import/choices.h"
#include "md3/import/names.h"
#include "md3/import/own_export.h"
#include "md3/import/simplifying.h"
#include "md3/view/posed_scene.h"

namespace md3 {
namespace {

constexpr std::size_t format_frames = 1024;

struct PlannedModel {
    std::string path;
    std::vector<std::vector<PaintedMesh>> levels;
    FramePlan frames;
};

/// A frame's name holds 15 bytes.
std::vector<std::string> frame_stems(std::span<const SourceClip* const> clips, float fps) {
    std::set<std::string> taken;
    std::vector<std::string> stems;
    for (const SourceClip* clip : clips) {
        const std::size_t digits = std::max<std::size_t>(std::to_string(frame_count(*clip, fps) - 1).size(), 2);
        stems.push_back(
            unique_name(plain_name(clip->name.substr(clip->name.rfind('|') + 1), "clip"), 14 - digits, taken));
    }
    return stems;
}

std::vector<std::pair<std::size_t, Name>> tags_of(const SourceModel& source, const Recipe& recipe, Imported& imported) {
    std::vector<std::pair<std::size_t, Name>> tags;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < source.nodes.size(); ++i) {
        const std::string wanted = tag_name_of(source.nodes[i], recipe);
        if (wanted.empty()) continue;
        const std::string name =
            taken.insert(wanted).second ? wanted : unique_name(wanted, game_limit::path_bytes, taken);
        if (name != wanted)
            imported.warn(
                fmt::format("'{}' becomes {}, since there is a {} already", source.nodes[i].name, name, wanted));
        tags.emplace_back(i, name);
    }
    return tags;
}

/// The game blends and normalises a tag's axes as they are, so a node's mirroring and skew are taken out.
Transform squared(Transform tag) {
    const vec3 left = unit(glm::cross(tag.axes[2], tag.axes[0]));
    tag.axes = {tag.axes[0], left, glm::cross(tag.axes[0], left)};
    return tag;
}

FramePlan frames_of_clips(const SourceModel& source, const Recipe& recipe, std::size_t room, Imported& imported) {
    const std::vector<const SourceClip*> clips = chosen_clips(source, recipe, room, imported);
    std::size_t total = 0;
    for (const SourceClip* clip : clips) total += frame_count(*clip, recipe.fps);
    require_at_most(total, limit::imported_frames, "frames");
    const std::vector<std::string> stems = frame_stems(clips, recipe.fps);
    std::vector<std::pair<std::string, SourceMoment>> frames;
    for (std::size_t k = 0; k < clips.size(); ++k) {
        const auto count = static_cast<int>(frame_count(*clips[k], recipe.fps));
        imported.clips.push_back(
            {clips[k]->name, Channel::legs, static_cast<int>(frames.size()), count, count, recipe.fps});
        for (int i = 0; i < count; ++i)
            frames.push_back({fmt::format("{}_{:02}", stems[k], i), {clips[k], static_cast<float>(i) / recipe.fps}});
    }
    if (frames.empty()) frames.emplace_back("rest", SourceMoment());
    return {frames.size(), [frames, &source, tags = tags_of(source, recipe, imported),
                            onward = onward_matrix(imported.space, recipe.offset),
                            unturned = turn_to_game(imported.space) * source.unturned](std::size_t index) {
                PosedFrame frame{frames[index].first, pose_source(source, frames[index].second), onward};
                for (const auto& [node, name] : tags)
                    frame.tags.push_back({name, squared(tag_transform(frame.pose.matrices[node], onward, unturned))});
                return frame;
            }};
}

class Compiler {
public:
    Compiler(const SourceModel& source, const Recipe& recipe, WatchList& watch, Progress& progress)
        : source_(source), recipe_(with_usual_output(recipe, source)), watch_(watch), progress_(progress) {}

    Imported compile() && {
        imported_ = {
            .outfit = {.game = recipe_.game}, .space = space_of(source_, recipe_), .drawn_from = {recipe_.source}};
        for (const std::string& warning : source_.warnings) imported_.warn(warning);
        for (const UnknownName& unknown : unknown_names(source_, recipe_))
            imported_.warn(fmt::format("the recipe names the {} '{}', which the source does not have", unknown.kind,
                                       unknown.name));
        recipe_.player.empty() ? make_model() : make_player();
        return std::move(imported_);
    }

private:
    [[nodiscard]] Game game() const {
        if (disk_path(recipe_.game).is_absolute()) return load_game(disk_path(recipe_.game));
        return recipe_.game.empty() ? *built_in_games().front() : *game_named(built_in_games(), recipe_.game);
    }

    /// The models share the triangle budget by their sizes, and all of them the images.
    void simplify_and_paint(std::span<PlannedModel> models, std::string_view stem) {
        std::size_t total = 0;
        for (const PlannedModel& model : models) total += triangle_count(model.levels[0]);
        std::vector<PaintedMesh*> all;
        for (PlannedModel& model : models) {
            std::vector<std::vector<PaintedMesh>>& levels = model.levels;
            if (recipe_.triangles > 0 && total > recipe_.triangles) {
                const std::size_t share = triangle_count(levels[0]) * recipe_.triangles / total;
                levels[0] = simplified(std::move(levels[0]), source_, std::max<std::size_t>(share, 1));
            }
            for (const std::size_t divisor : {2U, 4U}) {
                if (recipe_.detail_levels)
                    levels.push_back(
                        simplified(levels[0], source_, (triangle_count(levels[0]) + divisor - 1) / divisor));
            }
            for (std::vector<PaintedMesh>& level : levels)
                std::ranges::transform(level, std::back_inserter(all), [](PaintedMesh& one) { return &one; });
        }
        paint_meshes(all, source_, recipe_, stem, watch_, imported_);
    }

    /// Returns the lines of a skin for all of its levels.
    std::set<std::string> write_levels(const PlannedModel& planned) {
        std::set<std::string> pairs;
        for (std::size_t level = 0; level < planned.levels.size(); ++level) {
            const std::string path =
                level == 0 ? planned.path : detail_level_path(planned.path, static_cast<int>(level));
            require_model_path(path);
            Model model = pack_model(planned.levels[level], planned.frames, game_.surface_limits, imported_.space.scale,
                                     progress_);
            if (model.surfaces.empty() && model.tags.empty() && recipe_.player.empty())
                fail("it has no mesh and no tag{}", source_.meshes.empty() ? "" : " that is not left out");
            if (const float size = glm::length(model.frames[0].bounds.size());
                size < 1 && !model.surfaces.empty() && recipe_.player.empty() && level == 0)
                imported_.warn(
                    fmt::format("it is only {:.2f} units across, where a player is 56 high and an MD3 has steps of "
                                "1/64. Give it a larger scale",
                                size));
            model.name = Name(path);
            for (const Surface& surface : model.surfaces)
                pairs.insert(
                    fmt::format("{},{}\n", as_token(skin_name_of(surface)), as_token(surface.shaders[0].name.text())));
            imported_.files[path] = write_model(model);
        }
        return pairs;
    }

    void write_table(const std::string& path) {
        const std::vector<std::string> lines = table_of(source_, *own_, imported_);
        if (!lines.empty()) imported_.files[path] = fmt::format("{}\n{}\n", import_mark, join(lines, "\n"));
    }

    void make_model() {
        require_model_path(recipe_.model);
        const std::string stem(without_extension(recipe_.model));
        const bool comes_back = own_ && !recipe_.clips && has_own_frames(source_, *own_, "model");
        PlannedModel model{
            recipe_.model,
            {comes_back ? meshes_of_part(source_, *own_, "model", recipe_) : std::vector<PaintedMesh>()}};
        for (const SourceMesh& mesh : source_.meshes) {
            if (!comes_back && !is_left_out(source_.nodes[mesh.node], recipe_)) model.levels[0].push_back({mesh});
        }
        simplify_and_paint({&model, 1}, stem);
        model.frames = comes_back
                           ? frames_of_part(source_, *own_, "model", recipe_, imported_)
                           : frames_of_clips(source_, recipe_,
                                             std::min(format_frames, frames_that_fit(model.levels[0])), imported_);
        write_levels(model);
        if (comes_back) write_table(stem + "_animation.cfg");
        imported_.has_come_back = comes_back;
        imported_.outfit.model = by_game_path(recipe_.model);
    }

    void make_player() {
        require_plain_name(recipe_.player);
        if (!own_ || !own_->is_player())
            fail(
                "only md3lab's own export of a player, with its nodes 'lower' and 'upper', becomes a player. Make one "
                "MD3 of this, with -o GAME/models/NAME.md3");
        const std::string folder = path_in(game_.player_folders[0], recipe_.player);
        std::vector<PlannedModel> parts;
        std::set<std::size_t> nodes;
        for (const std::string part : {"lower", "upper", "head"}) {
            parts.push_back({fmt::format("{}/{}.md3", folder, part),
                             {meshes_of_part(source_, *own_, part, recipe_)},
                             frames_of_part(source_, *own_, part, recipe_, imported_)});
            for (const PaintedMesh& one : parts.back().levels[0]) nodes.insert(one.mesh.node);
        }
        for (const SourceMesh& mesh : source_.meshes) {
            if (!nodes.contains(mesh.node) && !is_left_out(source_.nodes[mesh.node], recipe_))
                imported_.warn(fmt::format("'{}' is left out, since it is no child of 'lower', 'upper' or 'head'",
                                           source_.nodes[mesh.node].name));
        }
        simplify_and_paint(parts, path_in(folder, "default"));
        for (const PlannedModel& part : parts) {
            const std::set<std::string> pairs = write_levels(part);
            // The game refuses a skin without a pair.
            imported_.files[fmt::format("{}_default.skin", without_extension(part.path))] =
                pairs.empty() ? "nothing,null\n" : join(std::vector(pairs.begin(), pairs.end()), "");
        }
        write_table(path_in(folder, "animation.cfg"));
        const std::string extension = extension_of(game_.icons[0]);
        imported_.files[fmt::format("{}/icon_default.{}", folder, extension)] =
            write_image(blank_image(icon_side, icon_side), extension);
        imported_.has_come_back = true;
        imported_.outfit.model = by_name(recipe_.player, "default");
    }

    const SourceModel& source_;
    Recipe recipe_;
    WatchList& watch_;
    Progress& progress_;
    std::optional<OwnExport> own_ = find_own_export(source_);
    Game game_ = game();
    Imported imported_;
};

}  // namespace

Imported compile_import(const SourceModel& source, const Recipe& recipe, WatchList& watch, Progress& progress) {
    try {
        return Compiler(source, recipe, watch, progress).compile();
    } catch (const TooLarge& error) {
        throw TooLarge(fmt::format("{}: {}", utf8_of(recipe.source), error.what()), error.fitting_scale);
    } catch (const Error& error) {
        fail("{}: {}", utf8_of(recipe.source), error.what());
    }
}

float scale_for_viewing(const SourceModel& source, const Recipe& recipe, const TooLarge& error) {
    constexpr float players_height = 56;
    const SourcePose rest = pose_source(source, {});
    Bounds bounds;
    for (const SourceMesh& mesh : source.meshes) {
        if (is_left_out(source.nodes[mesh.node], recipe)) continue;
        for (const vec3& position : shape_mesh(mesh, rest, mat4(1)).positions) bounds.add(position);
    }
    const float scale = std::min(players_height / std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-6F}),
                                 error.fitting_scale);
    return std::max(leading_float(fmt::format("{:.2g}", scale)), static_cast<float>(least_scale));
}

std::shared_ptr<const Source> source_of(const Imported& imported) {
    Draft draft;
    draft.apply({}, {}, {"Import", [&](Editor& editor) {
                             for (const auto& [path, bytes] : imported.files) editor.write(path, bytes);
                         }});
    return draft.source();
}

void draw_icons(Imported& imported, const std::function<Image(const Scene&)>& draw) {
    if (imported.outfit.model.is_md3()) return;
    Cache cache;
    const auto loaded = load_scene({.outfit = imported.outfit}, cache, nullptr, source_of(imported));
    const std::string& path = loaded->main_figure.icon.path();
    imported.files.at(path) = write_image(draw(head_icon_scene(loaded->main_figure)), extension_of(path));
}

}  // namespace md3
