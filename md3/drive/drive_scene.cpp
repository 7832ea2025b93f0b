#include "md3/drive/drive_scene.h"

#include "md3/view/overlays.h"
#include "md3/view/surroundings_scene.h"

namespace md3 {
namespace {

/// Vertical, for the usual field of 90 degrees on a screen of 4:3.
constexpr float fov_of_the_game = 73.74F;

struct DrivenInScene {
    const Figure* figure;
    FigurePose pose;
    int index;
};

/// A label may lie on a wall's very face.
bool is_in_sight(const Course& course, const vec3& eye, const vec3& point) {
    constexpr float leeway = 4;
    return glm::distance(sweep(*course.collision, point_box, eye, point).end, point) < leeway;
}

PosedScene characters_scene(const DriveSetting& setting, const std::vector<DrivenInScene>& actors, Milliseconds time) {
    Display display = without_studio(setting.display);
    display.overlays.erase(Overlay::shadow);
    PosedScene posed = empty_scene(display, setting.camera, time);
    for (const DrivenInScene& actor : actors) {
        const bool is_main = &actor == actors.data();
        add_figure(posed, *actor.figure, actor.pose, display, {actor.index, is_main, is_main});
        if (is_main && display.shows(Overlay::box)) add_collision_box(posed.scene, *actor.figure, actor.pose);
    }
    add_overlays(posed, display);
    const bool is_first_person = !actors.empty() && actors[0].pose.hand;
    for (Instance& instance : posed.scene.instances) instance.is_in_front = is_first_person;
    add_surroundings(posed, setting.surroundings, setting.course.map.get(), display, setting.aspect);
    if (setting.course.map) return posed;
    Scenery scenery = setting.scenery;
    std::erase_if(scenery.labels, [&](const Label& label) {
        return !is_in_sight(setting.course, setting.camera.eye(), label.position);
    });
    add_scenery(posed.scene, scenery);
    for (const DrivenInScene& actor : actors)
        add_shadow(posed.scene, setting.scenery, setting.course, actor.pose.transform.origin);
    return posed;
}

/// The game's `cg_thirdPerson`. The orbit's distance is its range, and the orbit's yaw its angle.
Camera third_person_camera(const Eye& eye, const Collision& collision, const Camera& orbit) {
    constexpr Bounds lens{vec3(-4), vec3(4)};
    constexpr float focus_distance = 512;
    const vec3 focus = eye.origin + focus_distance * axes_of({std::min(eye.view.pitch, 45.0F), eye.view.yaw})[0];
    const mat3 axes = axes_of({eye.view.pitch / 2, eye.view.yaw});
    const vec3 wanted = eye.origin + vec3(0, 0, 8) - orbit.distance * (axes * axes_of({.yaw = orbit.yaw})[0]);
    Sweep way = sweep(collision, lens, eye.origin, wanted, contents::solid);
    if (way.hit())
        way = sweep(collision, lens, eye.origin, way.end + vec3(0, 0, 32 * (1 - way.fraction)), contents::solid);
    Camera camera = camera_at(way.end, focus, fov_of_the_game);
    camera.yaw = eye.view.yaw + orbit.yaw;
    camera.target = way.end + camera.distance * camera.axes()[0];
    return camera;
}

}  // namespace

Camera camera_on(const DrivenPlayer& character, const Course& course, const DriveCamera& camera, float share) {
    constexpr float share_of_pitch = 0.5F;
    constexpr float nearest = 24;
    constexpr float highest_step = 18;
    const Bounds lens{vec3(-6), vec3(6)};
    const vec3 origin = glm::mix(character.origin_before, character.mover.travel.origin, share);
    if (course.map && camera.chases) {
        Eye eye = eye_of(character, share);
        eye.origin =
            sweep(*course.collision, lens, origin,
                  eye.origin + vec3(0, 0, std::clamp(character.eased_height - origin.z, -highest_step, highest_step)),
                  contents::solid)
                .end;
        return third_person_camera(eye, *course.collision, camera.orbit);
    }
    Camera result = camera.orbit;
    const float height = character.eased_height + (character.mover.posture == Posture::standing ? 10.0F : 6.0F);
    result.target = sweep(*course.collision, lens, origin, {vec2(origin), height}).end;
    if (camera.chases) {
        const Angles& from = character.angles_before.head;
        const Angles& to = character.angles.head;
        result.yaw += from.yaw + arc(to.yaw - from.yaw) * share;
        result.pitch = std::clamp(result.pitch + share_of_pitch * glm::mix(from.pitch, to.pitch, share), -85.0F, 85.0F);
    }
    result.distance = std::max(
        result.distance * sweep(*course.collision, lens, result.target, result.eye(), contents::solid).fraction,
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
                                    float share) {
    const Eye eye = eye_of(character, share);
    setting.camera = camera_of(eye, setting.display.game_fov, setting.aspect);
    FigurePose pose = pose_of(character, figure, share);
    pose.hand = hand_transform(eye, setting.display.game_fov);
    return characters_scene(setting, {{&figure, pose, 0}}, character.mediator.now);
}

}  // namespace md3
