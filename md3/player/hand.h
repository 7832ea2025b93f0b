#pragma once

#include <array>
#include <span>

#include "md3/format/model.h"
#include "md3/format/row_names.h"
#include "md3/player/animation.h"

namespace md3 {

// The model that is never drawn, and on whose tag a weapon hangs as its holder sees it.

inline constexpr std::string_view hand_tag = "tag_weapon";
/// The game shows frames 0 to 14.
inline constexpr int hand_frame_count = 15;

/// So many of the torso's frames, from a row's first on, become the hand's from `first` on.
struct HandRun {
    std::string_view row;
    int count;
    int first;
};

/// The first that fits counts. The drop's run goes on through the raise.
inline constexpr std::array<HandRun, 3> hand_runs{
    {{row_name::torso_drop, 9, 6}, {row_name::torso_attack, 6, 1}, {row_name::torso_attack2, 6, 1}}};

FrameBlend hand_frames(std::span<const Animation> animations, const FrameBlend& torso);

/// Rows that keep a hand in step, for a weapon that no player holds. They are marked as stand-ins.
std::vector<Animation> rows_for_a_hand();

/// Low and to the right of the eye, with the weapon's top in view.
Transform usual_weapon_place(const Model& weapon);
/// Makes a first-person hand with a recoil, a drop and a raise around that resting place.
Model make_hand(std::string_view path, const Transform& rest);

}  // namespace md3
