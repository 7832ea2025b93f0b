#include "md3/check/grouping.h"

#include "md3/core/game_path.h"

#include <map>

namespace md3 {
namespace {

std::string cause_of(const Finding& finding) {
    if (finding.severity == Severity::note) return {};
    const std::string folder(folder_of(finding.file));
    if (extension_of(finding.file) != "skin" && finding.code != "icon-missing")
        return finding.file + '\n' + finding.message;
    // Of a material, only the folder counts.
    const std::string subject = normal_path(finding.subject);
    return folder + '\n' + (subject.find('/') == std::string::npos ? subject : std::string(folder_of(subject)));
}

}  // namespace

std::vector<std::vector<const Finding*>> group_findings(std::span<const Finding> findings) {
    std::vector<std::vector<const Finding*>> groups;
    std::map<std::tuple<Severity, std::string_view, std::string>, std::size_t> places;
    for (const Finding& finding : findings) {
        const auto [place, is_new] =
            places.try_emplace({finding.severity, finding.code, cause_of(finding)}, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(&finding);
    }
    return groups;
}

}  // namespace md3
