#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Whether a source that is no biped can be a player all the same. It needs a clip that moves it.
bool can_be_creature(const SourceModel& source);

/// Whether it is plainly an animal, and so becomes a player unasked.
bool looks_like_creature(const SourceModel& source, const Recipe& recipe);

/// Makes a player that has its whole body in the legs' model. Its torso and its head have only tags, and ride on its
/// back with the weapon. `why_no_biped` is for the report.
void make_creature_player(Compilation& work, std::string why_no_biped);

}  // namespace md3
