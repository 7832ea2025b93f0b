#include "ui/session/survey.h"

#include "md3/check/check.h"
#include "md3/core/error.h"

namespace ui {
namespace {

const Survey::Entry& ask_for(Session& session, const std::string& model, std::uint64_t since) {
    Survey& survey = session.survey;
    Survey::Entry& entry = survey.models[model];
    if (entry.asked_at >= since) return entry;
    entry.asked_at = survey.version;
    session.surveyor.post(
        model, [&survey, &worker = session.surveyor, model, loaded = session.loaded, cache = session.cache] {
            md3::Loader loader(loaded->content, *cache,
                               {.pixels = false, .holds_models = false, .give_way = [&worker] { worker.give_way(); }});
            std::vector<md3::Finding> findings;
            try {
                findings = md3::check(loader, loaded->catalogue,
                                      {.model = md3::read_model_ref(model), .game = loaded->request.outfit.game});
            } catch (const md3::Error&) {
                findings.clear();  // It is listed only for its last good version.
            }
            for (md3::Finding& finding : findings) {
                if (finding.culprit.model.empty()) finding.culprit.model = md3::read_model_ref(model);
            }
            return [&survey, model, findings = std::move(findings)] {
                survey.models[model].findings = findings;
                survey.merged.reset();
            };
        });
    return entry;
}

}  // namespace

void outdate_survey(Session& session, const LoadChange& change) {
    Survey& survey = session.survey;
    const md3::Request& now = session.loaded->request;
    if (change.other_path || change.before->request.roots != now.roots ||
        change.before->request.outfit.game != now.outfit.game) {
        for (const auto& [model, entry] : survey.models) session.surveyor.cancel(model);
        survey = {};
    } else if (change.cause != LoadCause::other_request) {
        ++survey.version;
        if (change.cause == LoadCause::changed_files) survey.last_change_on_disk = survey.version;
        survey.at_path.reset();
    }
    // The one that was on show may have been edited meanwhile.
    if (change.other_model && !change.other_path && survey.version > survey.last_change_on_disk) {
        if (const auto left = survey.models.find(change.before->request.outfit.model.name); left != survey.models.end())
            left->second.asked_at = 0;
    }
}

const std::vector<md3::Finding>* findings_of_player(Session& session, const md3::PlayerEntry& player) {
    const bool is_on_show = session.figure().player && session.figure().player->name == player.name;
    const auto& findings =
        is_on_show ? session.checks.findings
                   : ask_for(session, player.name, player.at_path ? session.survey.last_change_on_disk : 1).findings;
    return findings ? &*findings : nullptr;
}

const std::vector<std::string>& surveyed_models(Session& session) {
    std::optional<std::vector<std::string>>& names = session.survey.at_path;
    if (!names) names = md3::models_at_path(session.loaded->content, session.loaded->catalogue);
    return *names;
}

const std::vector<md3::Finding>& findings_of_folder(Session& session) {
    Survey& survey = session.survey;
    for (const std::string& model : surveyed_models(session)) ask_for(session, model, survey.version);
    if (survey.merged) return *survey.merged;
    std::vector<md3::Finding> all;
    for (const std::string& model : surveyed_models(session)) {
        if (const auto& findings = survey.models[model].findings)
            all.insert(all.end(), findings->begin(), findings->end());
    }
    // These include what concerns no one model.
    if (const auto& own = session.checks.findings) all.insert(all.end(), own->begin(), own->end());
    md3::put_in_order(all);
    return survey.merged.emplace(std::move(all));
}

}  // namespace ui
