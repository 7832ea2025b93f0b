#pragma once

// The rows of an animation table that md3lab's code refers to. Games and users can add others.
namespace md3::row_name {

// Every player has these, in this order.
inline constexpr const char* both_death1 = "BOTH_DEATH1";
inline constexpr const char* both_dead1 = "BOTH_DEAD1";
inline constexpr const char* both_death2 = "BOTH_DEATH2";
inline constexpr const char* both_dead2 = "BOTH_DEAD2";
inline constexpr const char* both_death3 = "BOTH_DEATH3";
inline constexpr const char* both_dead3 = "BOTH_DEAD3";
inline constexpr const char* torso_gesture = "TORSO_GESTURE";
inline constexpr const char* torso_attack = "TORSO_ATTACK";
inline constexpr const char* torso_attack2 = "TORSO_ATTACK2";
inline constexpr const char* torso_drop = "TORSO_DROP";
inline constexpr const char* torso_raise = "TORSO_RAISE";
inline constexpr const char* torso_stand = "TORSO_STAND";
inline constexpr const char* torso_stand2 = "TORSO_STAND2";
inline constexpr const char* legs_walkcr = "LEGS_WALKCR";
inline constexpr const char* legs_walk = "LEGS_WALK";
inline constexpr const char* legs_run = "LEGS_RUN";
inline constexpr const char* legs_back = "LEGS_BACK";
inline constexpr const char* legs_swim = "LEGS_SWIM";
inline constexpr const char* legs_jump = "LEGS_JUMP";
inline constexpr const char* legs_land = "LEGS_LAND";
inline constexpr const char* legs_jumpb = "LEGS_JUMPB";
inline constexpr const char* legs_landb = "LEGS_LANDB";
inline constexpr const char* legs_idle = "LEGS_IDLE";
inline constexpr const char* legs_idlecr = "LEGS_IDLECR";
inline constexpr const char* legs_turn = "LEGS_TURN";

// The game derives these by playing a walk backward.
inline constexpr const char* legs_backwalk = "LEGS_BACKWALK";
inline constexpr const char* legs_backcr = "LEGS_BACKCR";

// Team Arena and World of Padman add these.
inline constexpr const char* legs_flying = "LEGS_FLYING";
inline constexpr const char* legs_heavyland = "LEGS_HEAVYLAND";
inline constexpr const char* torso_affirmative = "TORSO_AFFIRMATIVE";
inline constexpr const char* torso_followme = "TORSO_FOLLOWME";
inline constexpr const char* torso_getflag = "TORSO_GETFLAG";
inline constexpr const char* torso_negative = "TORSO_NEGATIVE";
inline constexpr const char* torso_spraystand = "TORSO_SPRAYSTAND";

}  // namespace md3::row_name
