#include "ui/modes/view/problem_list.h"

#include "md3/core/game_path.h"
#include "ui/session/survey.h"

#include <fmt/core.h>

namespace ui {

std::span<const md3::Finding> listed_findings(Session& session, const ProblemList& list) {
    if (list.whole_folder) return findings_of_folder(session);
    return session.checks.findings ? *session.checks.findings : std::span<const md3::Finding>();
}

std::vector<md3::ModelRef> listed_models(Session& session, const ProblemList& list) {
    if (!list.whole_folder) return {session.figure().outfit.model};
    std::vector<md3::ModelRef> models;
    std::ranges::transform(surveyed_models(session), std::back_inserter(models), md3::read_model_ref);
    return models;
}

std::string name_of_finding(const md3::Finding& finding) {
    return fmt::format("{}/{}{}{}", finding.code, md3::file_name_of(finding.file), finding.subject.empty() ? "" : "/",
                       finding.subject);
}

std::vector<md3::Finding> mended_together(std::span<const md3::Finding* const> group) {
    const md3::Remedy& first = group.front()->remedy;
    std::vector<md3::Finding> findings;
    for (const md3::Finding* one : group) {
        if (one->remedy.kind == first.kind && one->remedy.takes_judgement == first.takes_judgement)
            findings.push_back(*one);
    }
    return findings;
}

const md3::Finding* cause_of_stand_ins(const Session& session) {
    constexpr std::array<std::string_view, 10> codes{
        "material-missing",  "path-too-long", "surface-not-in-skin", "surface-name-duplicate", "skin-missing",
        "image-unsupported", "script-error",  "script-discarded",    "script-misplaced",       "script-not-matched"};
    if (!session.checks.findings) return nullptr;
    const md3::Finding* cause = nullptr;
    for (const md3::Finding& finding : *session.checks.findings) {
        if (std::ranges::count(codes, finding.code) == 0) continue;
        if (finding.culprit.model == session.figure().outfit.model) return &finding;
        if (cause == nullptr) cause = &finding;
    }
    return cause;
}

}  // namespace ui
