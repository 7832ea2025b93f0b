#pragma once

#include "md3/character/row_report.h"
#include "md3/character/usable_clip.h"
#include "md3/mesh/character.h"

// The motion of a player that is no biped, and has its whole body in the legs' model.
namespace md3 {

/// One frame of a creature: a moment of one of its clips, and how the whole body is then moved, in the game's space.
struct CreatureFrame {
    ClipMoment moment;
    mat4 move{1};
    /// What is held on its back takes no part in a squash or a tilt, but does roll over with it.
    mat3 mount_turn{1};
    bool operator==(const CreatureFrame&) const = default;
};

struct CreatureRow {
    RowReport report;
    std::vector<CreatureFrame> frames;  ///< It is empty for a row that plays another's.
};

/// A character that has been turned, scaled and stood on the game's floor.
struct Creature {
    const Character& character;
    MeshList meshes;  ///< Those that are not left out, in the character's own space.
    std::vector<UsableClip> clips;
    mat4 to_game{1};

    /// The box round its vertices in the game's space.
    [[nodiscard]] Bounds bounds_in(const CreatureFrame& frame) const;
};

/// Whether it has a clip that is named as a walk or a run.
bool has_gait(std::span<const UsableClip> clips);

/// The moment at which it stands still: the start of the clip that suits LEGS_IDLE, or else the rest pose.
ClipMoment standing_moment(const Creature& creature, const AnimationChoices& choices);

/// Makes the rows that move the legs' model, in the table's order. Each takes the user's clip, or else the best.
/// Without one, the whole body is bobbed, squashed, tilted or rolled over, while it plays its walk or stands.
std::vector<CreatureRow> make_creature_rows(const Creature& creature, const AnimationChoices& choices,
                                            std::vector<std::string>& warnings);

}  // namespace md3
