#include "md3/compile/character_player.h"

#include "md3/character/chains.h"
#include "md3/compile/character_steps.h"
#include "md3/compile/character_work.h"
#include "md3/compile/cutting.h"
#include "md3/compile/grading.h"
#include "md3/compile/merged_pages.h"
#include "md3/compile/team_skins.h"
#include "md3/core/game_path.h"
#include "md3/import/choices.h"
#include "md3/rigging/shape_rigging.h"

namespace md3 {
namespace {

vec3 flag_place(const motion::Humanoid& body) {
    constexpr float share_of_way_to_neck = 0.6F;
    constexpr float farthest_behind_units = 10;
    vec3 place = glm::mix(body.places[Bone::waist], body.places[Bone::neck], share_of_way_to_neck);
    for (const Bone bone : {Bone::spine, Bone::chest}) {
        for (const vec3& point : body.hulls[bone])
            place.x = std::min(place.x, std::max(point.x, body.places[Bone::waist].x - farthest_behind_units));
    }
    return place;
}

std::optional<int> find_frame(std::span<const FrameLayout::Entry> entries, const FrameLayout::Entry& wanted) {
    const auto found = std::ranges::find(entries, wanted.name, &FrameLayout::Entry::name);
    if (found == entries.end() || skinning_pose_of(*found->frame).matrices != skinning_pose_of(*wanted.frame).matrices)
        return std::nullopt;
    return static_cast<int>(found - entries.begin());
}

FramePlan half_plan(const PaintedBody& body, BodyHalf half, std::span<const FrameLayout::Entry> entries,
                    std::span<const FrameLayout::Entry> before) {
    return {entries.size(), [&body, half, entries, before](std::size_t i) {
                PosedFrame posed = posed_half(body, *entries[i].frame, half);
                posed.name = entries[i].name;
                posed.packed_before = find_frame(before, entries[i]);
                return posed;
            }};
}

FramePlan head_plan(const BodyFrame& rest, const TagPlaces& places) {
    return {1, [&rest, places](std::size_t) {
                return PosedFrame{
                    "rest", skinning_pose_of(rest), matrix_of(Transform{-places.neck}), {{Name("tag_head"), {}}}};
            }};
}

/// After the biped's own nodes come the two that the cuts follow.
PlannedSkeleton skeleton_of_body(const PaintedBody& body, PosedFrame rest) {
    PlannedSkeleton skeleton{std::move(rest)};
    const auto add = [&](const std::string& name, std::optional<std::size_t> parent, const vec3& place) {
        skeleton.bones.push_back({name, parent, skeleton.bind.source_to_game * vec4(place, 1)});
    };
    for (std::size_t i = 0; const Node& node : body.biped.skeleton.nodes)
        add(node.name, node.parent, body.biped.skeleton[i++].place);
    add("waist_seam", std::nullopt, body.places.waist);
    add("neck_seam", std::nullopt, body.places.neck);
    return skeleton;
}

Recipe without_rows(Recipe recipe) {
    recipe.animation.rows.clear();
    recipe.clip_files.clear();
    recipe.animation.keys.clear();
    recipe.sex = recipe.footsteps = {};
    recipe.head_offset.reset();
    for (auto& [joint, choice] : recipe.animation.loose) choice.swing = 0;
    return recipe;
}

/// Writes the images and the script of all three skins.
void paint_parts(Compilation& work, PaintedBody& body, Paints& paints) {
    std::vector<WornMesh> worn;
    std::vector<PaintedMesh*> painted;
    for (std::size_t i = 0; i < body.finest.meshes.size(); ++i) {
        PaintedMesh& one = body.finest.meshes[i];
        if (one.mesh.triangles.empty()) continue;
        worn.push_back({&one.mesh, body.finest.parts[i] == PartRole::head});
        painted.push_back(&one);
    }
    merge_images(worn, paints);
    shrink_images(worn, paints);
    const PaintedMaterials materials = paint_meshes(painted, paints, path_in(player_folder(work), "default"),
                                                    ImageFiles::jpeg_where_smaller, work.imported);
    body.team_materials = paint_teams_of_player(work.imported, body.finest, body.places.neck, materials);
}

std::shared_ptr<const PaintedBody> paint_body(Compilation& work) {
    RiggedBiped rigged = find_or_rig_biped(work.source, biped_hints(work.source, work.recipe), work.recipe.shape);
    if (rigged.shape && !rigged.shape->doubts.empty())
        work.imported.warn(
            fmt::format("md3lab is unsure where its joints are, since {}. Look at the markers under Skeleton in the "
                        "window, and drag any that are wrong",
                        join(rigged.shape->doubts, ", and ")));
    PaintedBody body{without_rows(work.recipe), std::move(rigged.biped), std::move(rigged.shape)};
    Biped& biped = body.biped;
    std::map<std::string, LooseChoice> loose = work.recipe.animation.loose;
    if (body.shape) loose.try_emplace(shape_cape_joint);
    biped.chains = find_chains(biped, loose);
    work.imported.space = biped.space;
    std::vector<const Mesh*> sources;
    for (const Mesh& mesh : biped.meshes) sources.push_back(&mesh);
    Paints paints = paints_for(work, sources);
    MeshList meshes = biped.meshes;
    thin_dense_meshes(meshes, std::max(dense_triangles, work.recipe.triangles));
    body.finest = cut_body(biped, meshes);
    body.places = {body.finest.waist.centre, body.finest.neck.centre, flag_place(biped.body)};
    biped.body.places[Bone::waist] = body.places.waist;
    body.unlike_share = reduce_body(body.finest, paints, biped, budget_of(work.recipe));
    paint_parts(work, body, paints);
    body.warnings = work.imported.warnings;
    work.imported.outfit.model = by_name(work.recipe.player, "default");
    return std::make_shared<const PaintedBody>(std::move(body));
}

/// Returns the body with detail levels that suit so many frames. The models of any earlier import are taken away.
std::shared_ptr<const PaintedBody> with_levels(Compilation& work, PaintedBody body, const FrameCounts& frames) {
    std::array<MeshLevels, 3> levels =
        fit_levels(body.finest, body.biped, budget_of(work.recipe), frames, work.game.surface_limits);
    body.frames = frames;
    for (std::size_t i = 0; i < body.parts.size(); ++i)
        body.parts[i] = {path_in(player_folder(work), std::array{"lower.md3", "upper.md3", "head.md3"}[i]),
                         std::move(levels[i])};
    const PosedFrame at_rest{.pose = skinning_pose_of(frame_of(body.biped, {}))};
    for (std::size_t i = 0; i < body.layouts.size(); ++i)
        body.layouts[i] = lay_out_surfaces(body.parts[i].levels[0], at_rest, work.game.surface_limits);
    std::erase_if(work.imported.files, [](const auto& file) { return is_model_path(file.first); });
    return std::make_shared<const PaintedBody>(std::move(body));
}

/// If only the rows have changed since the earlier import, this starts from that one's files and returns its work.
/// Otherwise it returns null.
const CharacterWork* take_up_earlier(Compilation& work) {
    const CharacterWork* before = work.earlier != nullptr ? work.earlier->character_work.get() : nullptr;
    if (before == nullptr || !before->body || before->body->recipe != without_rows(work.recipe)) return nullptr;
    work.imported = *work.earlier;
    work.imported.warnings = before->body->warnings;
    return before;
}

}  // namespace

void make_character_player(Compilation& work) {
    Imported& imported = work.imported;
    const CharacterWork* before = take_up_earlier(work);
    const auto now =
        std::make_shared<CharacterWork>(CharacterWork{before != nullptr ? before->body : paint_body(work)});
    const std::shared_ptr<const PaintedBody> painted = now->body;
    const std::vector<UsableClip>& clips = now->clips = clips_for(painted->biped, work);
    // The source's own clips are for a skeleton that it no longer has.
    if (painted->shape) std::erase_if(now->clips, std::mem_fn(&UsableClip::is_own));
    std::vector<std::string> warnings;
    now->rows = make_rows(painted->biped, clips, work.recipe.animation, work.game, warnings);
    for (std::string& warning : warnings) imported.warn(std::move(warning));
    now->rest.nodes.resize(painted->biped.bones.size(), mat4(1));
    now->layout = lay_out_frames(now->rows, now->rest);
    if (const FrameCounts frames{now->layout.legs.size(), now->layout.torso.size()}; frames != painted->frames)
        now->body = with_levels(work, *painted, frames);
    const PaintedBody& body = *now->body;
    now->biped = {now->body, &body.biped};

    const FrameLayout none;
    const FrameLayout& old_layout = before != nullptr ? before->layout : none;
    std::array<PlannedModel, 3> parts = body.parts;
    parts[0].frames = half_plan(body, BodyHalf::legs, now->layout.legs, old_layout.legs);
    parts[1].frames = half_plan(body, BodyHalf::torso, now->layout.torso, old_layout.torso);
    parts[2].frames = head_plan(now->rest, body.places);
    for (PlannedModel& half : std::span(parts).first(2))
        half.skeleton = skeleton_of_body(body, half.frames.frame(half.frames.count - 1));
    const std::array written{write_levels(work, parts[0]), write_levels(work, parts[1]), write_levels(work, parts[2])};
    write_team_skins(work, parts, written, body.team_materials);
    write_bot(work);

    match_gait_rates(now->rows, now->layout, written[0].finest, work.game, work.recipe);
    imported.files[path_in(player_folder(work), "animation.cfg")] = table_text(now->rows, now->layout, work.game);
    report_on_character(work, body.biped, clips, now->rows);
    std::ranges::set_difference(body.biped.props, work.recipe.kept,
                                std::back_inserter(imported.character->left_out_props));
    imported.character->shape = body.shape;
    imported.character->unlike_share = body.unlike_share;
    for (std::string& fault : faults_of_player(body, now->rows)) imported.warn(std::move(fault));
    imported.character_work = now;
}

}  // namespace md3
