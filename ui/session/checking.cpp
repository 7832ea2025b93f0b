#include "ui/session/checking.h"

#include <iterator>

#include "md3/check/check.h"
#include "md3/core/error.h"
#include "ui/session/loading.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

std::vector<md3::Finding> findings_of(md3::Loader& loader, const md3::LoadedScene& loaded) {
    std::vector<md3::Finding> findings = md3::check_content(loader);
    const md3::Outfit& outfit = loaded.main_figure.outfit;
    // What is only shown as its last good version is not there to be checked.
    for (const md3::Outfit& tried : {outfit, md3::Outfit{.model = outfit.model, .game = outfit.game}}) {
        try {
            std::ranges::move(md3::check(loader, loaded.catalogue, tried), std::back_inserter(findings));
            break;
        } catch (const md3::Error&) {
            continue;
        }
    }
    md3::put_in_order(findings);
    return findings;
}

void start_check(Session& session) {
    Checks& checks = session.checks;
    session.upkeep.post("check", [&checks, &survey = session.survey, &worker = session.upkeep, loaded = session.loaded,
                                  cache = session.cache, held = checks.held] {
        md3::Loader loader(loaded->content, *cache, {.pixels = false, .give_way = [&worker] { worker.give_way(); }});
        std::vector<md3::Finding> findings = findings_of(loader, *loaded);
        return [&checks, &survey, findings = std::move(findings),
                now_held = std::make_shared<const md3::HeldAssets>(loader.take_held_assets())] {
            checks.findings = findings;
            checks.held = now_held;
            survey.merged.reset();
        };
    });
    session.upkeep.hurry("check");  // Tiles may be waiting, and some take a tenth of a second each.
}

void start_comparison(Session& session, const md3::Figure& before) {
    Checks& checks = session.checks;
    checks.before = std::make_shared<const md3::Figure>(before);
    session.upkeep.post("comparison", [&checks, old = checks.before, loaded = session.loaded] {
        return
            [&checks, difference = md3::compare_figures(*old, loaded->main_figure)] { checks.difference = difference; };
    });
}

void point_at(OnShow& on_show, const md3::Finding& finding) {
    const md3::Culprit& culprit = finding.culprit;
    const md3::Figure& figure = on_show.figure();
    const md3::Part* part = figure.part(culprit.part);
    const auto key = [&](const std::string& name) {
        return part == nullptr || name.empty() ? "" : md3::key_of(*part, name);
    };
    select_surface(on_show.selection, key(culprit.surface));
    select_tag(on_show, key(culprit.tag));
    on_show.display.hidden_surfaces.erase(on_show.selection.surface);
    if (part != nullptr) on_show.display.lod = culprit.detail_level;
    if (finding.code == "bounds-wrong") on_show.display.overlays.insert(md3::Overlay::bounds);

    for (const md3::Channel channel : {md3::Channel::legs, md3::Channel::torso}) {
        if (md3::find_animation(figure.animations, culprit.animation, channel) != nullptr)
            md3::pick_animation(on_show.playback, figure, channel, culprit.animation);
    }
    if (part != nullptr && !finding.frames.empty() && part->is_animated())
        md3::show_frame(on_show.playback, figure, md3::lane_of(*part), finding.frames[0]);
}

}  // namespace

void check_loaded(Session& session, const LoadChange& change) {
    if (change.other_model) {
        session.checks = {.held = session.checks.held};
        session.upkeep.cancel("comparison");
    } else if (change.cause == LoadCause::changed_files &&
               md3::models_differ(change.before->main_figure, session.figure())) {
        start_comparison(session, change.before->main_figure);
    }
    start_check(session);
}

std::size_t problem_count(const Session& session) {
    const auto is_problem = [](const md3::Finding& finding) { return finding.severity != md3::Severity::note; };
    const auto& findings = session.checks.findings;
    return findings ? static_cast<std::size_t>(std::ranges::count_if(*findings, is_problem)) : 0;
}

void show_culprit(Session& session, const md3::Finding& finding, const Then& then) {
    const md3::Culprit& culprit = finding.culprit;
    md3::Outfit& outfit = session.request.outfit;
    const md3::Part* part = session.figure().part(culprit.part);
    const auto show = [&session, finding, then] {
        point_at(session, finding);
        then();
    };
    // A fault of a model shows in any skin that uses the model.
    const bool is_shown = part != nullptr && std::ranges::any_of(part->levels, [&](const md3::DetailLevel& level) {
                              return level.model.lookup.path() == finding.file;
                          });
    if (culprit.model.empty() || is_shown ||
        (outfit.model == culprit.model && outfit.head == culprit.head && outfit.team.empty()))
        return show();
    outfit.model = culprit.model;
    outfit.head = culprit.head;
    outfit.team.clear();
    load(session, AfterLoad::keep_camera, show);
}

}  // namespace ui
