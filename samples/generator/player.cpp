#include "samples/generator/player.h"

#include <fmt/core.h>

#include <set>

#include <algorithm>
#include "md3/player/animation.h"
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

void add_clip(Timeline& timeline, const Player& player, const motion::PostureClip& clip) {
    const std::string name = md3::lower(clip.name.substr(clip.name.find('_') + 1));
    const bool is_death = clip.name.starts_with("BOTH_");
    const bool is_torso = clip.name.starts_with("TORSO_");
    for (int i = 0; i < clip.frames; ++i) {
        const float time = motion::time_of(clip, i);
        const motion::Posture posture = motion::posture_at(clip, time);
        const Skeleton legs = solve_legs(posture, time);
        const Sword sword = name == "gesture" && player.gesture_sword ? player.gesture_sword(time) : Sword();
        if (!is_torso) timeline.lower.push_back({frame_name(name, i), legs, Transform{}});
        if (is_torso || is_death)
            timeline.upper.push_back({frame_name(name, i), solve_torso(posture, sword),
                                      is_death ? std::optional(torso_place(legs)) : std::nullopt});
    }
    timeline.rows += config_row(clip.name, timeline.next, clip.frames, clip.loops ? clip.frames : 0, clip.rate);
    timeline.next += clip.frames;
    if (is_death)
        timeline.rows += config_row(md3::replaced(clip.name, "DEATH", "DEAD"), timeline.next - 1, 1, 0, clip.rate);
}

Timeline make_timeline(const Player& player) {
    motion::Library own = motion::read_motion(player.motion, {motion::built_in().poses});
    const auto clip_for = [&](std::string_view row) {
        const motion::PostureClip* clip = motion::find_clip(own, row);
        return clip != nullptr ? clip : motion::find_clip(motion::built_in(), row);
    };
    Timeline timeline;
    std::string stand_ins;
    for (const std::string_view row : md3::standard_rows) {
        const motion::PostureClip* clip = clip_for(row);
        for (const std::string name : {"getflag", "guardbase", "patrol", "followme", "affirmative", "negative"}) {
            if (row == "TORSO_GESTURE")
                stand_ins += config_row("torso_" + name, timeline.next, clip->frames, 0, clip->rate);
        }
        if (clip != nullptr) add_clip(timeline, player, *clip);
    }
    std::erase_if(own.clips, [](const motion::PostureClip& clip) {
        return std::ranges::count(md3::standard_rows, clip.name) > 0;
    });
    // Only their order names the rows, so the optional ones must come before any extra.
    if (!own.clips.empty()) timeline.rows += stand_ins;
    for (const motion::PostureClip& clip : own.clips) add_clip(timeline, player, clip);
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
