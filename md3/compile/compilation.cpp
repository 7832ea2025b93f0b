#include "md3/compile/compilation.h"

#include "md3/compile/reducing.h"
#include "md3/compile/rigged_packing.h"
#include "md3/content/bot_entry.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/rigging/bind_pose.h"

namespace md3 {
namespace {

std::string path_of_level(const PlannedModel& planned, std::size_t level) {
    return level == 0 ? planned.path : detail_level_path(planned.path, static_cast<int>(level));
}

}  // namespace

std::optional<PlannedSkeleton> skeleton_of_source(const Character& source, const mat4& source_to_game) {
    if (std::ranges::any_of(source.meshes, [](const Mesh& mesh) { return !mesh.targets.empty(); })) return std::nullopt;
    PlannedSkeleton skeleton{{.pose = bind_pose(source), .source_to_game = source_to_game}};
    for (const Node& node : source.skeleton)
        skeleton.bones.push_back(
            {node.name, node.parent, source_to_game * skeleton.bind.pose.matrices[skeleton.bones.size()][3]});
    return skeleton;
}

Paints paints_for(Compilation& work, std::span<const Mesh* const> meshes) {
    Imported& imported = work.imported;
    Paints paints = read_paints(work.source, meshes, work.recipe, work.game, work.watch, imported.images);
    for (const std::string& warning : imported.images.warnings) imported.warn(warning);
    std::ranges::copy(imported.images.files, std::back_inserter(imported.drawn_from));
    return paints;
}

PaintedMaterials simplify_and_paint(Compilation& work, std::span<PlannedModel> models, std::string_view stem) {
    const Recipe& recipe = work.recipe;
    const Pose rest = pose_skeleton(work.source.skeleton, {});
    std::vector<const Mesh*> sources;
    std::size_t total = 0;
    for (const PlannedModel& model : models) {
        total += triangle_count(model.levels[0]);
        for (const PaintedMesh& one : model.levels[0]) sources.push_back(&one.mesh);
    }
    Paints paints = paints_for(work, sources);
    std::vector<PaintedMesh*> all;
    for (PlannedModel& model : models) {
        std::size_t most = triangle_count(model.levels[0]);
        if (recipe.triangles > 0 && total > recipe.triangles)
            most = std::max<std::size_t>(most * recipe.triangles / total, 1);
        change_meshes(model.levels[0], [&](MeshList& meshes) {
            if (most < triangle_count(meshes)) thin_dense_meshes(meshes, std::max(most, dense_triangles));
            reduce_meshes(meshes, paints, {.budget = static_cast<double>(most), .pose = rest});
        });
        if (recipe.detail_levels || recipe.format == ModelFormat::mdr)
            add_detail_levels(model.levels, rest, OpenEdges::may_move);
        for (std::vector<PaintedMesh>& level : model.levels)
            std::ranges::transform(level, std::back_inserter(all), [](PaintedMesh& one) { return &one; });
    }
    return paint_meshes(all, paints, stem, ImageFiles::tga, work.imported);
}

Model pack_level(const PlannedModel& planned, std::size_t level, const SurfaceLimits& limits, float scale,
                 Progress& progress, const Model* earlier) {
    const std::string path = path_of_level(planned, level);
    require_model_path(path);
    FramePlan frames = planned.frames;
    frames.earlier = earlier;
    Model model = pack_model(planned.levels.at(level), frames, limits, scale, progress);
    model.name = Name(path);
    return model;
}

WrittenModel write_levels(Compilation& work, const PlannedModel& planned) {
    WrittenModel written;
    for (std::size_t level = 0; level < planned.levels.size(); ++level) {
        const std::string path = path_of_level(planned, level);
        const Model earlier = work.imported.files.contains(path) ? read_model(work.imported.files[path]) : Model();
        Model model = pack_level(planned, level, work.game.surface_limits, work.imported.space.scale, work.progress,
                                 earlier.frames.empty() ? nullptr : &earlier);
        for (const Surface& surface : model.surfaces)
            written.materials.emplace(skin_name_of(surface), surface.shaders[0].name.text());
        work.imported.files[path] = write_model(model);
        if (level == 0) written.finest = std::move(model);
    }
    if (planned.skeleton && work.recipe.is_skeletal())
        work.rigged[planned.path] = rigged_as_planned(planned, written.finest, work.game.surface_limits);
    return written;
}

void write_skin(Compilation& work, const std::string& path, const std::map<std::string, std::string>& materials) {
    // The game refuses a skin without a pair.
    Bytes& text = work.imported.files[path] = materials.empty() ? "nothing,null\n" : "";
    for (const auto& [surface, material] : materials)
        text += fmt::format("{},{}\n", as_token(surface), as_token(material));
}

void plan_icon(Compilation& work, std::string_view folder, std::string_view skin, const ModelRef& shown) {
    const std::string extension = extension_of(work.game.icons[0]);
    const std::string path = fmt::format("{}/icon_{}.{}", folder, skin, extension);
    work.imported.files[path] = write_image(blank_image(icon_side, icon_side), extension);
    work.imported.icons[path] = {.model = shown, .game = work.recipe.game};
}

std::string player_folder(const Compilation& work) {
    require_plain_name(work.recipe.player);
    if (work.game.player_folders.empty() || work.game.icons.empty())
        fail("the game '{}' has no players of three parts", work.game.title);
    std::string folder = path_in(work.game.player_folders[0], work.recipe.player);
    if (const std::string longest = path_in(folder, "lower_default.skin"); longest.size() > game_limit::path_bytes)
        fail("the name '{}' is {} too long: the game's limit for a path is {} bytes", work.recipe.player,
             counted(longest.size() - game_limit::path_bytes, "letter"), game_limit::path_bytes);
    return folder;
}

void write_bot(Compilation& work) {
    if (!work.game.bot_personality.empty())
        work.imported.files[bot_path(work.recipe.player)] =
            fmt::format("{}{}", import_mark, bot_entry(work.recipe.player, work.recipe.player + "/default", work.game));
}

}  // namespace md3
