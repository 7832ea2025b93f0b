#pragma once

#include <optional>

#include "md3/scene/scene.h"

namespace md3 {

/// Degrees; positive is left and down.
struct Look {
    float yaw = 0;
    float pitch = 0;

    bool operator==(const Look&) const = default;
};

/// The angles of the body's parts in the world, not relative to one another.
struct BodyAngles {
    Angles legs, torso, head;
};

/// The config's `fixedlegs` and `fixedtorso`.
struct Stiffness {
    bool legs = false;
    bool torso = false;
};

/// A look with the feet planted.
BodyAngles posed_look(const Look& look, Stiffness stiffness);

/// The game's state for a body that swings after its head.
struct Swing {
    struct Chaser {
        float angle = 0;
        bool moving = false;
    };
    Chaser torso_yaw, legs_yaw, torso_pitch;
    std::optional<Milliseconds> pain_time;
    bool pain_to_right = false;
};

struct SwingInput {
    Look view;
    bool at_rest = true;  ///< The legs idle and the torso stands.
    int move_dir = 0;     ///< 0 is forward, and on to the left in eighths of a turn.
    vec3 velocity{0};
};

Swing swing_facing(const Look& view);

/// A hit that comes too soon after the last is ignored.
void flinch(Swing& swing, Milliseconds now);

/// Call once for each drawn frame, `elapsed` after the last. Idle legs play LEGS_TURN while `legs_yaw` still moves.
BodyAngles advance(Swing& swing, const SwingInput& input, Stiffness stiffness, Milliseconds now, Milliseconds elapsed);

/// The game's 16-bit angles, in [0, 360).
float grid_angle(float degrees);

/// How a part is turned on its parent's tag. The game subtracts angle by angle, which is no true inverse.
mat3 relative_turn(const Angles& part, const Angles& parent);

}  // namespace md3
