#include "md3/compile/creature_player.h"

#include <numbers>

#include "md3/character/row_fitting.h"
#include "md3/compile/body_budget.h"
#include "md3/compile/creature_motion.h"
#include "md3/compile/reducing.h"
#include "md3/compile/team_skins.h"
#include "md3/core/game_path.h"
#include "md3/format/animation_config.h"
#include "md3/format/row_names.h"
#include "md3/import/choices.h"
#include "md3/inspect/memory_cost.h"
#include "md3/motion/built_in.h"
#include "md3/rigging/clip_library.h"

namespace md3 {
namespace {

Creature stand_creature(Compilation& work) {
    // Its nose and its tail may reach out of the game's box, which is 30 units across, but not absurdly far.
    constexpr float longest_units = 76;
    Creature creature{work.source, {}, own_clips({utf8_of(work.recipe.source), &work.source})};
    for (const Mesh& mesh : work.source.meshes) {
        if (!is_left_out(work.source.skeleton[mesh.node], work.recipe)) creature.meshes.push_back(mesh);
    }
    if (creature.meshes.empty()) fail("all of its meshes are left out");
    ModelSpace& space = work.imported.space;
    creature.to_game = matrix_to_game(space, vec3(0));
    const Bounds box = creature.bounds_in({standing_moment(creature, work.recipe.animation)});
    const float factor = work.recipe.scale ? 1
                                           : std::min(player_height / box.size().z,
                                                      longest_units / std::max(box.size().x, box.size().y));
    if (!std::isnormal(factor)) fail("it has no size");
    space.scale *= factor;
    creature.to_game =
        matrix_to_game(space, vec3(0, 0, motion::floor_z) - vec3(vec2(box.centre()), box.minimum.z) * factor);
    return creature;
}

/// Where the weapon is carried. It moves with one vertex, which has a mesh of its own here.
struct WeaponMount {
    vec3 place{0};
    Mesh carrier;
    vec3 from_carrier{0};
};

WeaponMount find_mount(const Creature& creature, const CreatureFrame& standing, const std::optional<vec3>& chosen) {
    constexpr float above_back_units = 2.5F, middle_share = 0.12F;
    const Pose pose = pose_skeleton(creature.character.skeleton, standing.moment);
    std::vector<vec3> points;
    std::vector<MeshVertex> vertices;
    for (std::uint32_t mesh = 0; mesh < creature.meshes.size(); ++mesh) {
        for (std::uint32_t i = 0;
             const vec3& point : shape_mesh(creature.meshes[mesh], pose, creature.to_game).positions) {
            points.push_back(point);
            vertices.push_back({mesh, i++});
        }
    }
    const float middle = middle_share * glm::length(creature.bounds_in(standing).size());
    const vec3 top = std::ranges::max(points, {}, [&](const vec3& point) {
        return point.z - 10 * std::max(glm::length(vec2(point)) - middle, 0.0F);
    });
    const vec3 place = chosen.value_or(glm::round(vec3(0, 0, top.z + above_back_units) * 10.0F) / 10.0F);
    const auto nearest = static_cast<std::size_t>(
        std::ranges::min_element(points, {}, [&](const vec3& point) { return glm::distance(point, place); }) -
        points.begin());
    WeaponMount mount{place, creature.meshes[vertices[nearest].mesh], place - points[nearest]};
    mount.carrier.triangles.clear();
    keep_vertices(mount.carrier, std::array{vertices[nearest].index});
    return mount;
}

PosedFrame posed_creature(const Creature& creature, const WeaponMount& mount, const CreatureFrame& frame) {
    PosedFrame posed{.pose = pose_skeleton(creature.character.skeleton, frame.moment),
                     .source_to_game = frame.move * creature.to_game};
    const vec3 carrier = shape_mesh(mount.carrier, posed.pose, posed.source_to_game).positions[0];
    posed.tags = {{Name("tag_torso"), {carrier + frame.mount_turn * mount.from_carrier, frame.mount_turn}}};
    return posed;
}

/// How the weapon moves in a row of the torso, which is all that such a row shows. `time` is from 0 to 1.
Transform weapon_motion(std::string_view row, float time) {
    constexpr float recoil_units = 2.5F, thrust_units = 9, stowed_degrees = 70;
    const float arch = std::sin(std::numbers::pi_v<float> * time);
    switch (rule_for(row).use) {
    case RowUse::shot: return {{-recoil_units * arch, 0, 0}};
    case RowUse::strike: return {{thrust_units * arch, 0, 0}};
    case RowUse::gesture: return {.axes = axes_of({.yaw = 360 * glm::smoothstep(0.0F, 1.0F, time)})};
    case RowUse::swap:
        return {.axes = axes_of({.pitch = -stowed_degrees * (row == row_name::torso_drop ? time : 1 - time)})};
    default: return {};
    }
}

/// The frames of the legs' model, tag_weapon in each frame of the torso's, and the table of both. It points into the
/// rows.
struct CreatureFrames {
    std::vector<const CreatureFrame*> legs;
    std::vector<Transform> weapon;
    std::string table = fmt::format("{}\nsex n\n\n// first, count, looping, frames a second\n", import_mark);
};

CreatureFrames lay_out_creature(std::span<const CreatureRow> rows) {
    CreatureFrames frames;
    // The table numbers the legs' frames on from the torso's.
    std::size_t next = 0;
    std::vector<std::size_t> firsts(rows.size());
    const auto add = [&](const RowReport& row, std::size_t first) {
        frames.table +=
            fmt::format("{}\t{}\t{}\t{:g}\t// {}\n", first, row.frames, row.loops ? row.frames : 0, row.rate, row.name);
        next = std::max(next, first + row.frames);
    };
    for (std::size_t i = 0; const std::string_view name : standard_rows) {
        if (channel_of_row(name) == Channel::torso) {
            const motion::PostureClip& usual = *motion::find_clip(motion::built_in(), name);
            add({.name = usual.name,
                 .frames = static_cast<std::size_t>(usual.frames),
                 .rate = static_cast<float>(usual.rate),
                 .loops = usual.loops},
                next);
            for (int k = 0; k < usual.frames; ++k)
                frames.weapon.push_back(weapon_motion(name, motion::time_of(usual, k)));
            continue;
        }
        const CreatureRow& row = rows[i];
        const auto is_alike = [&](const CreatureRow& other) {
            return other.frames == row.frames && channel_of_row(other.report.name) == channel_of_row(name);
        };
        const auto alike = static_cast<std::size_t>(std::ranges::find_if(rows, is_alike) - rows.begin());
        firsts[i] = alike < i ? firsts[alike] : next;
        if (row.frames.empty()) {
            add({.name = row.report.name, .frames = 1, .rate = rows[i - 1].report.rate},
                firsts[i - 1] + rows[i - 1].frames.size() - 1);
        } else {
            add(row.report, firsts[i]);
        }
        for (std::size_t k = 0; alike == i && k < row.frames.size(); ++k) frames.legs.push_back(&row.frames[k]);
        if (channel_of_row(name) == Channel::both) frames.weapon.resize(frames.legs.size());
        ++i;
    }
    return frames;
}

/// Brings the body and its coarser levels within the recipe's budget, and writes its images.
PaintedMaterials reduce_and_paint(Compilation& work, PlannedModel& body, const Pose& pose) {
    std::vector<const Mesh*> sources;
    for (const PaintedMesh& one : body.levels[0]) sources.push_back(&one.mesh);
    Paints paints = paints_for(work, sources);
    const BodyBudget budget = budget_of(work.recipe);
    const auto goal = [&](int level) {
        if (budget.triangles > 0)
            return Simplification{.budget = static_cast<double>(triangles_at_level(budget.triangles, level)),
                                  .pose = pose};
        return Simplification{
            level_bytes(budget, static_cast<std::size_t>(level)),
            std::vector(body.levels.back().size(),
                        MeshCost{static_cast<float>(vertex_bytes(body.frames.count)), triangle_bytes}),
            pose};
    };
    const Simplification finest = goal(0);
    change_meshes(body.levels[0], [&](MeshList& meshes) {
        thin_dense_meshes(meshes, std::max(dense_triangles, budget.triangles));
        reduce_meshes(meshes, paints, finest);
    });
    for (int level = 1; level < detail_level_count; ++level)
        body.levels.push_back(simplified(body.levels.back(), goal(level)));
    std::vector<PaintedMesh*> all;
    for (std::vector<PaintedMesh>& level : body.levels)
        std::ranges::transform(level, std::back_inserter(all), [](PaintedMesh& one) { return &one; });
    return paint_meshes(all, paints, path_in(folder_of(body.path), "default"), ImageFiles::jpeg_where_smaller,
                        work.imported);
}

}  // namespace

bool can_be_creature(const SourceModel& source) {
    return triangle_count(source.meshes) > 0 &&
           std::ranges::any_of(source.clips, [](const Clip& clip) { return !clip.tracks.empty(); });
}

bool looks_like_creature(const SourceModel& source, const Recipe& recipe) {
    return can_be_creature(source) && has_gait(own_clips({utf8_of(recipe.source), &source}));
}

void make_creature_player(Compilation& work, std::string why_no_biped) {
    const std::string folder = player_folder(work);
    const Creature creature = stand_creature(work);
    const CreatureFrame standing{standing_moment(creature, work.recipe.animation)};
    std::vector<std::string> warnings;
    const std::vector<CreatureRow> rows = make_creature_rows(creature, work.recipe.animation, warnings);
    if (!work.recipe.clip_files.empty() || !work.recipe.animation.keys.empty())
        warnings.emplace_back(
            "a creature plays only its own clips, so the recipe's other clips and its keys are not used");
    for (std::string& warning : warnings) work.imported.warn(std::move(warning));
    const CreatureFrames frames = lay_out_creature(rows);
    const WeaponMount mount = find_mount(creature, standing, work.recipe.weapon_place);

    std::array<PlannedModel, 3> parts{PlannedModel{path_in(folder, "lower.md3"), MeshLevels(1)},
                                      PlannedModel{path_in(folder, "upper.md3"), MeshLevels(1)},
                                      PlannedModel{path_in(folder, "head.md3"), MeshLevels(1)}};
    for (const Mesh& mesh : creature.meshes) parts[0].levels[0].push_back({mesh});
    parts[0].frames = {frames.legs.size(),
                       [&](std::size_t i) { return posed_creature(creature, mount, *frames.legs[i]); }};
    parts[1].frames = {
        frames.weapon.size(), [&](std::size_t i) {
            return PosedFrame{
                .tags = {{Name("tag_head"), {}}, {Name("tag_weapon"), frames.weapon[i]}, {Name("tag_torso"), {}}}};
        }};
    parts[2].frames = {1, [](std::size_t) { return PosedFrame{.tags = {{Name("tag_head"), {}}}}; }};
    parts[0].skeleton = skeleton_of_source(work.source, creature.to_game);
    const Pose pose = pose_skeleton(work.source.skeleton, standing.moment);
    const PaintedMaterials materials = reduce_and_paint(work, parts[0], pose);

    PartMeshes shown{parts[0].levels[0], std::vector(parts[0].levels[0].size(), PartRole::torso)};
    for (PaintedMesh& one : shown.meshes) one.mesh = mesh_at_rest(one.mesh, pose, creature.to_game);
    const std::array written{write_levels(work, parts[0]), write_levels(work, parts[1]), write_levels(work, parts[2])};
    write_team_skins(work, parts, written, paint_teams_of_player(work.imported, shown, vec3(0), materials));
    write_bot(work);
    work.imported.files[path_in(folder, "animation.cfg")] = frames.table;
    work.imported.outfit.model = by_name(work.recipe.player, "default");
    CreatureReport& report = work.imported.creature.emplace(CreatureReport{std::move(why_no_biped), mount.place});
    for (const UsableClip& clip : creature.clips) report.clips.push_back({clip.name, clip.clip->seconds});
    std::ranges::transform(rows, std::back_inserter(report.rows), &CreatureRow::report);
}

}  // namespace md3
