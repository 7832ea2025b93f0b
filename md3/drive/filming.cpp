#include "md3/drive/filming.h"

#include "md3/view/overlays.h"

namespace md3 {
namespace {

struct Actor {
    const Figure* figure;
    Pose pose;
    int member;
};

Staging stage_actors(const Set& set, const std::vector<Actor>& actors, Milliseconds time) {
    Display display = set.display;
    display.overlays.erase(Overlay::grid);
    Staging staging = empty_stage(display, set.camera, time);
    for (const Actor& actor : actors) {
        const bool leads = &actor == actors.data();
        add_figure(staging, *actor.figure, actor.pose, display, {actor.member, leads, leads});
        if (leads && display.shows(Overlay::box)) add_collision_box(staging.scene, *actor.figure, actor.pose);
    }
    add_overlays(staging, display);
    add_scenery(staging.scene, set.scenery);
    for (const Actor& actor : actors) add_shadow(staging.scene, set.scenery, set.course, actor.pose.place.origin);
    return staging;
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

Staging stage_drive(const Set& set, const Figure& figure, const Character& character, float share) {
    return stage_actors(set, {{&figure, pose_of(character, figure, share), 0}}, character.mediator.now);
}

Staging stage_bout(const Set& set, const std::array<Side, 2>& sides, const Bout& bout, float share) {
    std::vector<Actor> actors;
    for (const Fighter& fighter : bout.fighters) {
        const Figure* figure = sides[static_cast<std::size_t>(fighter.team)].figure;
        actors.push_back({figure, pose_of(fighter.character, *figure, share), static_cast<int>(fighter.team)});
    }
    return stage_actors(set, actors, bout.now);
}

}  // namespace md3
