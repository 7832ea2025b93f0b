#pragma once

#include "md3/drive/scenery.h"
#include "md3/drive/sparring.h"
#include "md3/view/posed_scene.h"

// A drive or a bout as a scene.
namespace md3 {

struct DriveCamera {
    Camera orbit{.yaw = 0, .pitch = 14, .distance = 130, .fov = 55};
    /// A chase camera turns with the player's view, from which `orbit` is then an offset. A free one only follows.
    bool chases = true;
};

/// It comes closer where a wall would hide the player. `share` is as for `pose_of`.
Camera camera_on(const DrivenPlayer& character, const Course& course, const DriveCamera& camera, float share);

struct DriveSetting {
    const Course& course;
    const Scenery& scenery;
    const Display& display;
    Camera camera;
    const Surroundings& surroundings;
    float aspect;
};

PosedScene drive_scene(const DriveSetting& setting, const Figure& figure, const DrivenPlayer& character, float share);
/// The setting's camera is not used.
PosedScene first_person_drive_scene(DriveSetting setting, const Figure& figure, const DrivenPlayer& character,
                                    float share);
PosedScene bout_scene(const DriveSetting& setting, const std::array<Side, 2>& sides, const Bout& bout, float share);

}  // namespace md3
