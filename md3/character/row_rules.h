#pragma once

#include "md3/character/clip_library.h"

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
    std::string_view
        wanted;  ///< Phrases with commas between, the best first. A clip's name must have all words of one.
    std::string_view unwanted;  ///< Words.
};

/// A row that md3lab does not know is a gesture or a loop, with no name to look for.
RowRule rule_for(std::string_view row);

bool loops(RowUse use);
bool is_gait(RowUse use);

/// One that has the row's very name, and so is taken whole and on trust. Null if there is none.
const UsableClip* clip_made_for(std::string_view row, std::span<const UsableClip> clips);
/// Those whose names suit the row, the likeliest first.
std::vector<const UsableClip*> candidates_for(const RowRule& rule, std::span<const UsableClip> clips);

}  // namespace md3
