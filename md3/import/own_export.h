#pragma once

#include "md3/format/export_notes.h"
#include "md3/import/packing.h"

namespace md3 {

// Reading md3lab's own glTF export again, also after a modelling program has saved it.

struct OwnExport {
    ExportNotes notes;
    std::map<std::string, std::size_t> parts;  ///< Their nodes: "lower", "upper" and "head", or "model".

    [[nodiscard]] bool is_player() const { return parts.contains("lower") && parts.contains("upper"); }
};

/// By its nodes' names. Nothing for any other file.
std::optional<OwnExport> find_own_export(const SourceModel& source);

/// Whether that part's frames are still there, as morph targets or as the tags' clip.
bool has_own_frames(const SourceModel& source, const OwnExport& own, const std::string& part);

/// The meshes on or under that part's node, with their surfaces' old names where those can be told.
std::vector<PaintedMesh> meshes_of_part(const SourceModel& source, const OwnExport& own, const std::string& part,
                                        const Recipe& recipe);

/// A frame for each morph target. It points into `source`.
FramePlan frames_of_part(const SourceModel& source, const OwnExport& own, const std::string& part, const Recipe& recipe,
                         Imported& imported);

/// Adds its animation.cfg, if it has one: as it was noted, or else as the clips play the frames.
void write_table(const SourceModel& source, const OwnExport& own, const std::string& path, Imported& imported);

}  // namespace md3
