#include "ui/session/saving.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/edit/save_plan.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"

namespace ui {
namespace {

void write_edits(Session& session, const md3::ContentRoots& roots, const Then& then, bool may_replace);

/// Asks for a folder in which to save `all` of the files, or else only those that come from archives.
void ask_for_folder(Session& session, std::string title, bool all, const Then& then) {
    const auto take = [&session, all, then](const md3::fs::path& folder) {
        md3::ContentRoots roots = session.request.roots;
        roots.save_folder = folder;
        roots.saves_all_there = all;
        write_edits(session, roots, then, false);
    };
    ask(session, PathQuestion{.title = std::move(title), .wants = Wanted::folder, .take = take});
}

void offer_another_folder(Session& session, const std::string& cause, const Then& then) {
    report_error(session.notice, cause + ". Your edits are still here.");
    const auto pick = [&session, then] {
        ask_for_folder(session, "Pick a folder for the changed files, which will lie on top of what is open", true,
                       then);
    };
    ask(session, Confirmation{"Not saved", session.notice.text, {{"Save in another folder…", pick}}});
}

void ask_to_replace(Dialogue& dialogue, const md3::SavePlan& plan, Then replace) {
    const std::string words =
        fmt::format("These files are not the ones that your edits were made from:\n\n{}\n\nReplacing keeps a backup.",
                    md3::join(plan.changed, "\n"));
    ask(dialogue, Confirmation{"Changed on disk", words, {{"Replace", std::move(replace), true}}});
}

void write_edits(Session& session, const md3::ContentRoots& roots, const Then& then, bool may_replace) {
    md3::UnsavedFiles unsaved;
    try {
        follow_painted_images(session);
        unsaved = session.edits.draft.unsaved();
        // The files are looked for afresh, since the last load's view of them may be a moment old.
        md3::Request request = session.request;
        request.roots = roots;
        const md3::SavePlan plan = md3::plan_save(unsaved, roots, md3::content_for(request, *session.cache));
        if (!plan.homeless.empty())
            return ask_for_folder(session, "An archive is never rewritten: pick a folder for the changed files", false,
                                  then);
        if (std::ranges::any_of(plan.files, [&](const md3::FileToSave& file) { return is_sample(session, file.path); }))
            return ask_for_folder(session, "The samples stay as they are: pick a folder for the changed files", true,
                                  then);
        if (!plan.changed.empty() && !may_replace)
            return ask_to_replace(session, plan, [&session, roots, then] { write_edits(session, roots, then, true); });
        const md3::fs::path backup = md3::save_files(plan.files, md3::state_folder());
        const bool has_backup = md3::disk_state(backup).kind == md3::DiskKind::folder;
        inform(session.notice, fmt::format("Saved {}{}{}", md3::counted(unsaved.size(), "file"),
                                           roots.saves_all_there ? " in " + md3::utf8_of(roots.save_folder) : "",
                                           has_backup ? "; backup in " + md3::utf8_of(backup.parent_path()) : ""));
    } catch (...) {
        return offer_another_folder(session, md3::caught_message(), then);
    }
    session.request.roots = roots;
    session.edits.draft.mark_saved(unsaved);
    load(session, AfterLoad::edited);
    if (then) then();
}

void discard_edits(Session& session) {
    md3::Draft& draft = session.edits.draft;
    // Step by step, so that a skin or head that only the edits made is taken off.
    while (draft.history().can_undo() && !draft.unsaved().empty()) step_through_edits(session, UndoDirection::back);
    draft.clear();
    session.notice = {};
    load(session, AfterLoad::edited);
}

}  // namespace

void save(Session& session, const Then& then) {
    write_edits(session, session.request.roots, then, false);
}

void when_edits_are_saved(Session& session, const Then& then) {
    const md3::UnsavedFiles& unsaved = session.edits.draft.unsaved();
    if (unsaved.empty()) return then();
    const auto discard = [&session, then] {
        discard_edits(session);
        then();
    };
    ask(session, Confirmation{"Unsaved edits",
                              "These files have edits that are not saved:\n\n" + unsaved_list(unsaved),
                              {{"Save", [&session, then] { save(session, then); }}, {"Discard", discard}}});
}

std::string short_list(std::vector<std::string> lines) {
    constexpr std::size_t most = 10;
    if (const std::size_t count = lines.size(); count > most) {
        lines.resize(most);
        lines.back() = fmt::format("…and {} more", count - most + 1);
    }
    return md3::join(lines, "\n");
}

std::string unsaved_list(const md3::UnsavedFiles& files) {
    std::vector<std::string> paths;
    for (const auto& [key, file] : files) paths.push_back(file.path);
    return short_list(std::move(paths));
}

}  // namespace ui
