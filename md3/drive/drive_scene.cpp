#include "md3/drive/drive_scene.h"

#include "md3/view/overlays.h"

namespace md3 {
namespace {

struct DrivenInScene {
    const Figure* figure;
    FigurePose pose;
    int index;
};

/// A label may lie on a wall's very face.
bool is_in_sight(const Course& course, const vec3& eye, const vec3& point) {
    constexpr float leeway = 4;
    return glm::distance(sweep(course, {vec3(0), vec3(0)}, eye, point).end, point) < leeway;
}

PosedScene characters_scene(const DriveSetting& setting, const std::vector<DrivenInScene>& actors, Milliseconds time) {
    Display display = setting.display;
    display.overlays.erase(Overlay::grid);
    PosedScene posed = empty_scene(display, setting.camera, time);
    for (const DrivenInScene& actor : actors) {
        const bool is_main = &actor == actors.data();
        add_figure(posed, *actor.figure, actor.pose, display, {actor.index, is_main, is_main});
        if (is_main && display.shows(Overlay::box)) add_collision_box(posed.scene, *actor.figure, actor.pose);
    }
    add_overlays(posed, display);
    const bool is_first_person = !actors.empty() && actors[0].pose.hand;
    for (Instance& instance : posed.scene.instances) instance.is_in_front = is_first_person;
    Scenery scenery = setting.scenery;
    std::erase_if(scenery.labels, [&](const Label& label) {
        return !is_in_sight(setting.course, setting.camera.eye(), label.position);
    });
    add_scenery(posed.scene, scenery);
    for (const DrivenInScene& actor : actors)
        add_shadow(posed.scene, setting.scenery, setting.course, actor.pose.transform.origin);
    return posed;
}

}  // namespace

Camera camera_on(const DrivenPlayer& character, const Course& course, const DriveCamera& camera, float share) {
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

PosedScene drive_scene(const DriveSetting& setting, const Figure& figure, const DrivenPlayer& character, float share) {
    return characters_scene(setting, {{&figure, pose_of(character, figure, share), 0}}, character.mediator.now);
}

PosedScene bout_scene(const DriveSetting& setting, const std::array<Side, 2>& sides, const Bout& bout, float share) {
    std::vector<DrivenInScene> actors;
    for (const Fighter& fighter : bout.fighters) {
        const Figure* figure = sides[static_cast<std::size_t>(fighter.team)].figure;
        actors.push_back({figure, pose_of(fighter.character, *figure, share), static_cast<int>(fighter.team)});
    }
    return characters_scene(setting, actors, bout.now);
}

PosedScene first_person_drive_scene(DriveSetting setting, const Figure& figure, const DrivenPlayer& character,
                                    float share, float aspect) {
    const Eye eye = eye_of(character, share);
    setting.camera = camera_of(eye, setting.display.game_fov, aspect);
    FigurePose pose = pose_of(character, figure, share);
    pose.hand = hand_transform(eye, setting.display.game_fov);
    return characters_scene(setting, {{&figure, pose, 0}}, character.mediator.now);
}

}  // namespace md3
