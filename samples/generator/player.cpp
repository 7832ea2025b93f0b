#include "samples/generator/player.h"

#include <fmt/core.h>

#include <set>

#include "samples/generator/icon.h"

namespace samples {
namespace {

/// The frames of both body parts, and the rows of animation.cfg that number them.
struct Timeline {
    std::vector<PosedFrame> lower;
    std::vector<PosedFrame> upper;
    std::string rows;
    int next = 0;  ///< The config numbers frames as if one file held them all.
};

std::string config_row(const std::string& name, int first, int count, int looping, int rate) {
    return fmt::format("{}\t{}\t{}\t{}\t// {}\n", first, count, looping, rate, md3::upper(name));
}

template <typename Pose>
void add_row(Timeline& timeline, const std::string& prefix, const Clip<Pose>& clip) {
    const int looping = clip.playback == Playback::loop ? clip.frames : 0;
    timeline.rows += config_row(prefix + clip.name, timeline.next, clip.frames, looping, clip.rate);
    timeline.next += clip.frames;
}

void add_death(Timeline& timeline, const Clip<BodyPose>& clip) {
    for (int i = 0; i < clip.frames; ++i) {
        const BodyPose pose = clip.frame(i);
        const Skeleton legs = solve(pose.legs);
        timeline.lower.push_back({frame_name(clip.name, i), legs, Transform{}});
        timeline.upper.push_back({frame_name(clip.name, i), solve(pose.torso), torso_place(legs)});
    }
    add_row(timeline, "both_", clip);
    timeline.rows += config_row(md3::replaced(clip.name, "death", "both_dead"), timeline.next - 1, 1, 0, clip.rate);
}

void add_torso_clip(Timeline& timeline, const Clip<TorsoPose>& clip) {
    for (int i = 0; i < clip.frames; ++i)
        timeline.upper.push_back({frame_name(clip.name, i), solve(clip.frame(i)), {}});
    add_row(timeline, "torso_", clip);
}

void add_legs_clip(Timeline& timeline, const Clip<LegsPose>& clip) {
    for (int i = 0; i < clip.frames; ++i) {
        timeline.lower.push_back({frame_name(clip.name, i), solve(clip.frame(i)), Transform{}});
    }
    add_row(timeline, "legs_", clip);
}

Timeline make_timeline(const Player& player) {
    Timeline timeline;
    for (const auto& clip : death_clips()) add_death(timeline, clip);
    const int gesture_start = timeline.next;
    for (const auto& clip : torso_clips(player.gesture)) add_torso_clip(timeline, clip);
    for (const auto& clip : legs_clips()) add_legs_clip(timeline, clip);
    if (player.extra_legs_clips.empty()) return timeline;

    // Only their order names the rows, so the optional ones must come before any extra.
    for (const std::string name : {"getflag", "guardbase", "patrol", "followme", "affirmative", "negative"}) {
        timeline.rows += config_row("torso_" + name, gesture_start, player.gesture.frames, 0, player.gesture.rate);
    }
    for (const auto& clip : player.extra_legs_clips) add_legs_clip(timeline, clip);
    return timeline;
}

std::string skin_text(const Home& home, const PartPlan& part, const Palette& palette) {
    std::string text;
    for (const SurfacePlan& plan : part) text += plan.name + "," + material_name(home, plan, palette) + "\n";
    return text;
}

void add_glow_skin(GameFolder& game, const Home& home, const std::string& part_name, const PartPlan& part) {
    std::string text;
    for (const SurfacePlan& plan : part) text += plan.name + "," + add_entity_material(game, home, plan) + "\n";
    game[fmt::format("{}/glow_{}_default.skin", home.folder, part_name)] = text;
}

void add_body_part(GameFolder& game, const Player& player, const std::string& name, const PartPlan& plan,
                   const std::vector<PosedFrame>& frames, const std::vector<TagPlan>& tags) {
    const std::vector<Mesh> meshes = build_meshes(plan);
    add_model(game, player.home, name + ".md3", meshes, frames, tags);
    std::set<std::string> painted;
    for (const Head& head : player.heads) {
        for (const auto& [skin, palette] : head.skins) {
            if (painted.insert(palette.name).second) add_materials(game, player.home, meshes, palette);
            game[fmt::format("{}/{}_{}.skin", player.home.folder, name, skin)] = skin_text(player.home, plan, palette);
        }
    }
    if (player.glow_skins) add_glow_skin(game, player.home, name, plan);
}

void add_head(GameFolder& game, const Player& player, const Head& head) {
    const std::vector<Mesh> meshes = build_meshes(head.plan);
    add_model(game, player.home, head.file, meshes, still_frame(), {{"tag_head", Bone::root, {}}});
    for (const auto& [skin, palette] : head.skins) {
        const md3::Image icon = draw_icon(meshes, add_materials(game, player.home, meshes, palette), palette.backdrop);
        game[fmt::format("{}/head_{}.skin", player.home.folder, skin)] = skin_text(player.home, head.plan, palette);
        game[fmt::format("{}/icon_{}.{}", player.home.folder, skin, player.icon_extension)] =
            md3::write_image(icon, player.icon_extension);
    }
}

}  // namespace

void add_player(GameFolder& game, const Player& player) {
    const Timeline timeline = make_timeline(player);
    game[player.home.folder + "/animation.cfg"] =
        player.keywords + "\n// first frame, frames, looping frames, frames a second\n" + timeline.rows;

    std::vector<TagPlan> torso_tags{
        {"tag_torso", Bone::root, {}},
        {"tag_head", Bone::neck, {neck_joint}},
        {"tag_weapon", Bone::right_hand, {modelled_grip * vec3(1, -1, 1)}},
    };
    torso_tags.insert(torso_tags.end(), player.extra_torso_tags.begin(), player.extra_torso_tags.end());
    add_body_part(game, player, "lower", player.lower, timeline.lower, {{"tag_torso", Bone::waist, {waist_joint}}});
    add_body_part(game, player, "upper", player.upper, timeline.upper, torso_tags);
    for (const Head& head : player.heads) add_head(game, player, head);
    if (player.glow_skins) add_glow_skin(game, player.home, "head", player.heads.front().plan);
}

}  // namespace samples
