#include "md3/import/own_export.h"

#include <fmt/core.h>
#include <algorithm>

namespace md3 {
namespace {

constexpr std::array<std::string_view, 4> part_names{"lower", "upper", "head", "model"};

}  // namespace

std::string_view own_tag_name(const SourceModel& source, const Node& node) {
    if (!node.parent) return {};
    const std::string start = fmt::format("{}/", without_copy_number(source.skeleton[*node.parent].name));
    return node.name.starts_with(start) ? std::string_view(node.name).substr(start.size()) : "";
}

std::optional<OwnExport> find_own_export(const SourceModel& source) {
    std::vector<std::string> names;
    OwnExport own;
    bool has_tags = false;
    for (std::size_t i = 0; i < source.skeleton.size(); ++i) {
        const std::string_view name = without_copy_number(names.emplace_back(source.skeleton[i].name));
        if (std::ranges::count(part_names, name) > 0) own.parts.emplace(name, i);
        has_tags = has_tags || own_tag_name(source, source.skeleton[i]).starts_with("tag_");
    }
    const std::optional<ExportNotes> notes = read_export_notes(names);
    if (!notes && (own.parts.empty() || (!has_tags && source.generator != "md3lab"))) return std::nullopt;
    own.notes = notes.value_or(ExportNotes());
    return own;
}

}  // namespace md3
