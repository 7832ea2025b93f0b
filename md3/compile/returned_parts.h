#pragma once

#include "md3/compile/packing.h"
#include "md3/import/own_export.h"

// The meshes, frames and table of a model that md3lab exported as glTF, and that is now imported again.
namespace md3 {

/// Whether that part's frames are still there, as morph targets or as the tags' clip.
bool has_own_frames(const SourceModel& source, const OwnExport& own, const std::string& part);

/// The meshes on or under that part's node, with their surfaces' old names where those can be told.
std::vector<PaintedMesh> meshes_of_part(const SourceModel& source, const OwnExport& own, const std::string& part,
                                        const Recipe& recipe);

/// Plans a frame for each morph target. The plan points into `source`.
FramePlan frames_of_part(const SourceModel& source, const OwnExport& own, const std::string& part, const Recipe& recipe,
                         Imported& imported);

/// Adds its animation.cfg, if it has one: as it was noted, or else as the clips play the frames.
void write_table(const SourceModel& source, const OwnExport& own, const std::string& path, Imported& imported);

}  // namespace md3
