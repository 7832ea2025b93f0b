#pragma once

#include "md3/character/usable_clip.h"

namespace md3 {

/// What a row does, which says how a clip is cut, fitted and checked for it.
enum class RowUse {
    death,
    gesture,
    aim,
    shot,
    strike,
    guard,
    swap,
    gait,
    crouched_gait,
    back_gait,
    floating,
    jump,
    land,
    idle,
    crouched_idle,
    turn
};

struct RowRule {
    std::string_view row;
    RowUse use = RowUse::gesture;
    /// Phrases with commas between, the best first. A clip's name must have all the words of one.
    std::string_view wanted;
    std::string_view unwanted;  ///< A clip whose name has one of these words is passed over.
};

/// A row that md3lab does not know is a gesture or a loop, with no name to look for.
RowRule rule_for(std::string_view row);

bool loops(RowUse use);
bool is_gait(RowUse use);

/// Returns the clip that has the row's exact name, or null. Such a clip is used whole, and is not checked.
const UsableClip* clip_made_for(std::string_view row, std::span<const UsableClip> clips);
/// Returns the clips whose names suit the row, the likeliest first.
std::vector<const UsableClip*> candidates_for(const RowRule& rule, std::span<const UsableClip> clips);

}  // namespace md3
