#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "md3/core/limits.h"
#include "md3/mesh/character.h"

namespace md3 {

struct RecoveredPlayer;

/// What every reader of another program's format returns: a character in the file's own axes and units, and what only
/// an import needs to know of that file.
struct SourceModel : Character {
    mat3 unturned{1};       ///< The axes of a node that its author never rotated.
    std::string generator;  ///< The program that wrote the file.
    std::vector<std::string> warnings;
    std::shared_ptr<const RecoveredPlayer>
        recovered;  ///< It is set if the source is a player that exists only as frames.
};

/// Throws if `count` is over the limit, which the message names. Readers call it before they allocate.
void require_at_most(std::size_t count, std::size_t most, std::string_view things);

/// Leaves out each clip that `validate` would refuse, with a warning.
void drop_unsound_clips(SourceModel& source);
/// The warning for a clip that is left out.
std::string clip_left_out(std::string_view clip, std::string_view cause);

/// Throws, with the place, for an index out of range, a list of the wrong length or a number that is not finite.
void validate(const SourceModel& source);

/// Drops the number that Blender adds to a name which is taken, such as ".001".
std::string_view without_copy_number(std::string_view name);

}  // namespace md3
