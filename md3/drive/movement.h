#pragma once

#include <cstdint>

#include "md3/content/game.h"
#include "md3/drive/sliding.h"
#include "md3/player/look.h"

// The game's movement and weapon timing. It reports what happened, and names no animation.
namespace md3 {

inline constexpr int gauntlet = 1;
inline constexpr int machine_gun = 2;

struct Weapon {
    std::string_view folder;
    Milliseconds refire;
};
/// Weapon number n is at n - 1.
inline constexpr std::array<Weapon, 9> weapons{{{"gauntlet", 400},
                                                {"machinegun", 100},
                                                {"shotgun", 1000},
                                                {"grenadel", 800},
                                                {"rocketl", 800},
                                                {"lightning", 50},
                                                {"railgun", 1500},
                                                {"plasma", 100},
                                                {"bfg", 200}}};

/// What the player asks for in one tick.
struct Controls {
    int forward = 0, right = 0, up = 0;  ///< Up to `full_push` either way.
    Look view;
    bool walk = false, attack = false, gesture = false;
    int weapon = machine_gun;
    bool hit = false, die = false, respawn = false;
    /// For the mediator, by hand: "ACTION" fires one, "INPUT=VALUE" holds an input, and "INPUT=" lets it go.
    std::string order;

    bool operator==(const Controls&) const = default;
};

enum class Posture { standing, crouched, dead };
enum class Pace { still, coasting, walk, run };
enum class WeaponState { ready, firing, lowering, raising };
enum class Event {
    take_off,
    landing,
    timers_drop,
    gesture,
    lower_weapon,
    raise_weapon,
    weapon_ready,
    shot,
    far_landing,
    hard_landing,
    jump,
    footstep
};

struct Mover {
    Travel travel;
    Look view;
    Posture posture = Posture::standing;
    Pace pace = Pace::still;
    bool on_ground = true;
    bool at_ladder = false;
    int depth = 0;  ///< In water: 0 dry, 1 the feet, 2 the waist, 3 the eyes.
    int move_dir = 0;
    int step_counter = 0;  ///< It runs from 0 to 255 during two footsteps.
    bool jump_held = false;
    bool took_off_backward = false;
    bool hopping = false;  ///< Out of the water, onto a bank.
    Milliseconds hold_timer = 0;
    bool is_thrown = false;   ///< Out of a teleporter. All ground is slick until the hold timer runs out.
    std::uint32_t floor = 0;  ///< The surface flags of what it last stood on.
    int weapon = machine_gun;
    WeaponState weapon_state = WeaponState::ready;
    Milliseconds weapon_timer = 0;
};

Bounds box_of(Posture posture);

/// One tick. Returns what happened in it, in order.
std::vector<Event> move(Mover& mover, const Course& course, Controls controls, float run_speed);

/// What the game adds to the hand's angles in first person.
Angles hand_sway(const Mover& mover, Milliseconds now);

}  // namespace md3
