#pragma once

#include "md3/format/export_notes.h"
#include "md3/import/source_model.h"

namespace md3 {

// Reading md3lab's own glTF export again, also after a modelling program has saved it.

struct OwnExport {
    ExportNotes notes;
    std::map<std::string, std::size_t> parts;  ///< The node of each part: "lower", "upper" and "head", or else "model".

    [[nodiscard]] bool is_player() const { return parts.contains("lower") && parts.contains("upper"); }
};

/// Returns the name of the tag that a node stands for, which the export wrote after its part's name and a '/'. It is
/// empty for any other node.
std::string_view own_tag_name(const SourceModel& source, const Node& node);

/// Recognises an export by its nodes' names, and returns nothing for any other file.
std::optional<OwnExport> find_own_export(const SourceModel& source);

}  // namespace md3
