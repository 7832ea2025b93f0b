#include "ui/session/mending.h"

#include "md3/core/game_path.h"
#include "md3/edit/mending.h"
#include "md3/export/pack.h"
#include "md3/export/repack.h"
#include "md3/files/archive.h"
#include "md3/files/output.h"
#include "md3/view/posed_scene.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"

#include <fmt/core.h>
#include "md3/core/error.h"
#include "md3/view/icon.h"

namespace ui {
namespace {

md3::RemedyContext context_of(const Session& session) {
    return {session.loaded->content, session.loaded->catalogue, *session.cache, [&session](const md3::Scene& scene) {
                return session.hooks.render(scene, glm::ivec2(md3::icon_side), false);
            }};
}

void write_repacked(Session& session, const md3::fs::path& archive, const md3::fs::path& output) {
    md3::require_pack_output({archive}, output);
    const bool is_open = archive == session.request.roots.path;
    session.tasks.start("Packing", [=, &session, loaded = session.loaded,
                                    edits = session.edits.draft.unsaved()](md3::Progress& progress) {
        md3::Cache cache;
        const md3::Repacked repacked =
            is_open ? md3::repack(loaded->content, edits) : md3::repack(md3::open_content({archive}, cache), {});
        const md3::Bytes bytes = md3::write_archive(repacked.files);
        if (!progress.cancelled) md3::write_output(output, bytes, md3::Overwrite::anything);
        return [=, &session, left_out = repacked.left_out] {
            // The new archive holds the edits, unless there are newer ones.
            if (is_open && loaded == session.loaded) open_path(session, output);
            inform(session.notice, fmt::format("Wrote {}{}", md3::utf8_of(output),
                                               left_out.empty() ? "" : ", without " + md3::quoted_list(left_out)));
        };
    });
}

void ask_to_repack(Session& session, const md3::Finding& finding) {
    const md3::fs::path& opened = session.request.roots.path;
    const md3::fs::path archive =
        md3::is_archive_name(md3::utf8_of(opened)) ? opened : md3::disk_path(finding.remedy.from);
    ask(session,
        save_as("An archive is never rewritten: name the new one",
                fmt::format("{}-mended.pk3", md3::stem_of(finding.file)),
                [&session, archive](const md3::fs::path& output) { write_repacked(session, archive, output); }));
}

/// Icons are drawn here, since that needs the window's thread.
void take_mended(Session& session, const md3::Request& request, const md3::Draft& draft, md3::Mended mended) {
    const auto is_icon = [](const md3::Finding& one) { return one.remedy.kind == md3::Remedy::Kind::draw_icon; };
    edit(session, "Mend all", [&](md3::Editor& editor) {
        for (const auto& [key, file] : session.edits.draft.unsaved()) editor.revert(file.path);
        for (const auto& [key, file] : draft.unsaved()) editor.write(file.path, *file.bytes);
        if (std::ranges::none_of(mended.left, is_icon)) return;
        md3::Cache cache;
        const md3::Content content = md3::content_for(request, cache, draft.source());
        const md3::Catalogue catalogue = md3::make_catalogue(content);
        for (const md3::Finding& finding : mended.left) {
            if (!is_icon(finding)) continue;
            md3::apply_remedy(editor, finding, {content, catalogue, cache, context_of(session).draw_icon});
            mended.done.push_back(finding);
        }
    });
    std::erase_if(mended.left, is_icon);
    inform(session.notice,
           fmt::format("Mended {}{}", md3::counted(mended.done.size(), "finding"),
                       mended.left.empty() ? "" : fmt::format("; {} for you to decide", mended.left.size())));
    if (!mended.remarks.empty())
        report_error(session.notice, fmt::format("{}. {}", session.notice.text, md3::join(mended.remarks, ". ")));
}

}  // namespace

void mend(Session& session, std::span<const md3::Finding> findings) {
    // Until the check has caught up, a second click would mend what is mended, and so undo an inversion.
    const md3::Finding& first = findings.front();
    if (session.loader.is_busy() || session.upkeep.is_busy("check") ||
        session.surveyor.is_busy(first.culprit.model.name))
        return;
    if (first.remedy.kind == md3::Remedy::Kind::repack) return ask_to_repack(session, first);
    edit(session, first.remedy.title, [&](md3::Editor& editor) {
        for (const md3::Finding& finding : findings) md3::apply_remedy(editor, finding, context_of(session));
    });
    session.edits.preview = first.remedy.takes_judgement ? first.remedy.title : "";
    if (first.remedy.takes_judgement) session.checks.before = std::make_shared<const md3::Figure>(session.figure());
    if (first.remedy.reshape.scale != 1) load(session, AfterLoad::frame);
}

bool has_safe_remedy(const md3::Finding& finding) {
    return finding.remedy && !finding.remedy.takes_judgement && finding.remedy.kind != md3::Remedy::Kind::repack;
}

void mend_all(Session& session, const std::vector<md3::ModelRef>& models) {
    // Whoever has picked one of the game's own players means to change the game's files.
    const auto legs = md3::saved_file(session.loaded->content.search, session.figure().parts[0].model().lookup.path());
    const md3::MendRequest wanted{.request = session.loaded->request,
                                  .models = models,
                                  .spares_bases = !legs || legs->role <= md3::SourceRole::opened};
    session.tasks.start(
        "Mending",
        [&session, wanted, loaded = session.loaded, start = session.edits.draft](md3::Progress& progress) -> Then {
            md3::Draft draft = start;
            const md3::Mended mended = md3::mend_all(draft, wanted, progress);
            return [&session, wanted, loaded, draft, mended] {
                if (session.loaded != loaded || session.loader.is_busy())
                    md3::fail("the files changed meanwhile, so nothing was mended: try again");
                take_mended(session, wanted.request, draft, mended);
            };
        });
}

bool is_previewing(const Session& session) {
    const Edits& edits = session.edits;
    return !edits.preview.empty() && edits.preview == edits.draft.history().undo_title() &&
           !edits.draft.unsaved().empty();
}

void end_preview(Session& session, bool keep) {
    if (!keep) step_through_edits(session, UndoDirection::back);
    session.edits.preview.clear();
    session.checks.before.reset();
}

}  // namespace ui
