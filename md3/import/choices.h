#pragma once

#include "md3/import/recipe.h"
#include "md3/rigging/biped_finding.h"

namespace md3 {

// What a recipe's choices come to for one source.

/// The file's own space, or that of an export of ours, under the recipe's overrides.
ModelSpace space_of(const SourceModel& source, const Recipe& recipe);

/// Returns the name of the tag that a node becomes, or nothing. A node called tag_* is that tag, unless the recipe says
/// otherwise.
std::string tag_name_of(const Node& node, const Recipe& recipe);
/// Gathers what the recipe says about the character's skeleton and meshes.
BipedHints biped_hints(const SourceModel& source, const Recipe& recipe);

/// Whether the node's meshes are left out: because the recipe says so, or because they only mark a tag.
bool is_left_out(const Node& node, const Recipe& recipe);

/// Finds a clip by its name, in any letter case if need be, and with or without what FBX puts before a '|'. Null if
/// there is none.
const Clip* find_clip(const SourceModel& source, std::string_view name);
/// The time of a clip's first frame in one MD3.
float first_frame_time(const Clip& clip);
std::size_t frame_count(const Clip& clip, float fps);

/// A choice that names what the source lacks is kept, for the next export may have it again.
struct UnknownName {
    std::string_view kind;
    std::string name;
    std::vector<std::string> known;
};
std::vector<UnknownName> unknown_names(const SourceModel& source, const Recipe& recipe);

/// The name that the output gets by default, which is made from the source's.
std::string usual_output_name(const Recipe& recipe);
/// Fills in the output if the recipe names none, after the source's name. An export of a player becomes a player, and
/// anything else a model.
Recipe with_usual_output(Recipe recipe, const SourceModel& source);

}  // namespace md3
