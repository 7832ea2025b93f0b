#include "md3/drive/drive_scene.h"

#include "md3/view/overlays.h"

namespace md3 {
namespace {

struct CharacterInScene {
    const Figure* figure;
    Pose pose;
    int index;
};

PosedScene characters_scene(const DriveSetting& setting, const std::vector<CharacterInScene>& actors,
                            Milliseconds time) {
    Display display = setting.display;
    display.overlays.erase(Overlay::grid);
    PosedScene posed = empty_scene(display, setting.camera, time);
    for (const CharacterInScene& actor : actors) {
        const bool is_main = &actor == actors.data();
        add_figure(posed, *actor.figure, actor.pose, display, {actor.index, is_main, is_main});
        if (is_main && display.shows(Overlay::box)) add_collision_box(posed.scene, *actor.figure, actor.pose);
    }
    add_overlays(posed, display);
    add_scenery(posed.scene, setting.scenery);
    for (const CharacterInScene& actor : actors)
        add_shadow(posed.scene, setting.scenery, setting.course, actor.pose.transform.origin);
    return posed;
}

}  // namespace

Camera camera_on(const Character& character, const Course& course, const DriveCamera& camera, float share) {
    constexpr float share_of_pitch = 0.5F;
    constexpr float nearest = 24;
    const Bounds lens{vec3(-6), vec3(6)};
    const vec3 origin = glm::mix(character.origin_before, character.mover.travel.origin, share);
    Camera result = camera.orbit;
    const float height = character.eased_height + (character.mover.posture == Posture::standing ? 10.0F : 6.0F);
    result.target = sweep(course, lens, origin, {vec2(origin), height}).end;
    if (camera.chases) {
        const Angles& from = character.angles_before.head;
        const Angles& to = character.angles.head;
        result.yaw += from.yaw + arc(to.yaw - from.yaw) * share;
        result.pitch = std::clamp(result.pitch + share_of_pitch * glm::mix(from.pitch, to.pitch, share), -85.0F, 85.0F);
    }
    result.distance = std::max(result.distance * sweep(course, lens, result.target, result.eye()).fraction,
                               std::min(nearest, result.distance));
    return result;
}

PosedScene drive_scene(const DriveSetting& setting, const Figure& figure, const Character& character, float share) {
    return characters_scene(setting, {{&figure, pose_of(character, figure, share), 0}}, character.mediator.now);
}

PosedScene bout_scene(const DriveSetting& setting, const std::array<Side, 2>& sides, const Bout& bout, float share) {
    std::vector<CharacterInScene> actors;
    for (const Fighter& fighter : bout.fighters) {
        const Figure* figure = sides[static_cast<std::size_t>(fighter.team)].figure;
        actors.push_back({figure, pose_of(fighter.character, *figure, share), static_cast<int>(fighter.team)});
    }
    return characters_scene(setting, actors, bout.now);
}

}  // namespace md3
