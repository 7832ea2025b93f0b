#include "md3/check/finding.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "md3/core/text.h"

namespace md3 {
namespace {
constexpr std::size_t most_listed = 6;
}

std::string_view name_of(Severity severity) {
    return std::array{"error", "warning", "note"}[static_cast<std::size_t>(severity)];
}

std::string frames_text(const std::vector<int>& frames) {
    std::vector<std::string> runs;
    for (std::size_t from = 0, to = 0; from < frames.size(); from = ++to) {
        if (runs.size() == most_listed)
            return fmt::format("frames {} and {} more", join(runs, ", "), frames.size() - from);
        while (to + 1 < frames.size() && frames[to + 1] == frames[to] + 1) ++to;
        runs.push_back(from == to ? std::to_string(frames[from]) : fmt::format("{}-{}", frames[from], frames[to]));
    }
    return (frames.size() == 1 ? "frame " : "frames ") + join(runs, ", ");
}

std::string tally(std::span<const Finding> findings) {
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
        counts.push_back(counted(static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity)),
                                 name_of(severity)));
    }
    return join(counts, ", ");
}

}  // namespace md3
