#include "ui/session/recovery.h"

#include "md3/core/error.h"
#include "md3/files/saving.h"
#include "ui/session/loading.h"
#include "ui/session/saving.h"

namespace ui {
namespace {

constexpr std::chrono::seconds time_between_copies{1};
constexpr std::string_view copy_name = "unsaved.zip";

/// A copy that no window holds, locked so that no other offers it too.
struct Abandoned {
    md3::fs::path folder;
    md3::FolderLock lock;
    UnsavedWork work;
};

WorkVersion version_of_work(const Session& session, std::span<Document* const> documents) {
    WorkVersion version;
    for (const auto& [key, file] : session.edits.draft.unsaved()) version.edits.push_back(file.revision);
    for (const Document* document : documents) version.documents += document->unsaved_version();
    if (version == WorkVersion() || !session.loaded) return {};
    version.request = session.loaded->request;
    return version;
}

void make_own_folder(Recovery& recovery) {
    if (md3::disk_state(recovery.folder).kind == md3::DiskKind::folder) return;
    recovery.folder = recovery.home / md3::name_for_now();
    std::error_code ignored;
    md3::fs::create_directories(recovery.folder, ignored);
    recovery.lock.emplace(recovery.folder, time_between_copies);
}

void start_copy(Session& session, Recovery& recovery) {
    std::vector<std::function<void(UnsavedWork&)>> snapshots;
    for (const Document* document : recovery.documents) {
        if (!document->unsaved_version().empty()) snapshots.push_back(document->snapshot());
    }
    make_own_folder(recovery);
    // An import that is being tried out lies in no folder. It comes back from its recipe.
    const md3::Request& shown = session.loaded->request;
    const md3::Request request = shown.roots.made ? md3::Request{.roots = {.path = session.samples}} : shown;
    recovery.writer.post("copy",
                         [&session, &recovery, snapshots, path = recovery.folder / copy_name,
                          work = UnsavedWork{request, session.edits.draft.unsaved()}]() mutable -> Then {
                             try {
                                 for (const auto& add_to : snapshots) add_to(work);
                                 md3::write_file(path, write_recovery_copy(work));
                                 return [&recovery] { recovery.has_failed = false; };
                             } catch (...) {
                                 return [&session, &recovery, cause = md3::caught_message()] {
                                     if (!std::exchange(recovery.has_failed, true) && !session.notice.is_error)
                                         report_error(session.notice,
                                                      "no recovery copy can be kept, so save often: " + cause);
                                 };
                             }
                         });
}

void remove_folder(const md3::fs::path& folder) {
    std::error_code ignored;
    if (!folder.empty()) md3::fs::remove_all(folder, ignored);
}

void wait_for(Worker& writer) {
    for (; writer.is_busy(); writer.finish()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

/// Each document comes back by itself. `failures` holds what has gone wrong so far, which keeps the copy where it is.
void take_over(Session& session, Recovery& recovery, Abandoned& copy, std::vector<std::string> failures,
               const std::string& remark) {
    for (std::size_t i = recovery.documents.size(); i-- > 0;) {
        try {
            recovery.documents[i]->restore(copy.work);
        } catch (const md3::Error& error) {
            failures.emplace_back(error.what());
        }
    }
    if (!failures.empty()) {
        return report_error(session.notice, fmt::format("{}. Your work is still in {}", md3::join(failures, "; "),
                                                        md3::utf8_of(copy.folder / copy_name)));
    }

    // The copy becomes this window's own, so there is no moment without one.
    wait_for(recovery.writer);
    remove_folder(std::exchange(recovery.folder, copy.folder));
    recovery.lock = std::move(copy.lock);
    recovery.kept = version_of_work(session, recovery.documents);
    inform(session.notice, "Recovered. It is not saved yet" + remark);
}

void recover(Session& session, Recovery& recovery, const std::shared_ptr<Abandoned>& copy) {
    // A copy of the draft, so that its files get revisions that the cache has not seen.
    md3::Draft draft = session.edits.draft;
    draft.restore({}, "Recover", copy->work.edits);
    recovery.before_recovering();
    session.request = copy->work.request;
    const Then with_scene = [&session, &recovery, draft, copy] {
        session.edits.draft = draft;
        take_over(session, recovery, *copy, {}, {});
    };
    const auto without_scene = [&session, &recovery, copy](const std::string& cause) {
        const Then documents_alone = [&session, &recovery, copy, cause] {
            if (copy->work.edits.empty())
                return take_over(session, recovery, *copy, {}, ". What was on show cannot be opened: " + cause);
            take_over(session, recovery, *copy, {"the edits cannot be recovered: " + cause}, {});
        };
        if (session.loaded) return documents_alone();
        session.request = {.roots = {.path = session.samples}};
        load(session, AfterLoad::frame, documents_alone);
    };
    load_with(session, draft.source(), AfterLoad::frame, with_scene, without_scene);
}

std::string describe(const Abandoned& copy, std::span<Document* const> documents) {
    const UnsavedWork& work = copy.work;
    std::string words = fmt::format("md3lab was closed before this work was saved. The copy is from {}.\n",
                                    md3::date_of_file(copy.folder / copy_name));
    if (!work.edits.empty())
        words +=
            fmt::format("\nEdits in {}:\n{}\n", md3::utf8_of(work.request.roots.foremost()), unsaved_list(work.edits));
    for (const Document* document : documents) {
        try {
            if (const std::string line = document->describe(work); !line.empty()) words += fmt::format("\n{}\n", line);
        } catch (const md3::Error& error) {
            words += fmt::format("\nOne document cannot be read: {}\n", error.what());
        }
    }
    return words;
}

void when_documents_are_saved(std::span<Document* const> documents, const Then& then) {
    if (documents.empty()) return then();
    documents[0]->when_saved([documents, then] { when_documents_are_saved(documents.subspan(1), then); });
}

}  // namespace

bool keep_recovery_copy(Session& session, Recovery& recovery) {
    recovery.writer.finish();
    if (recovery.home.empty()) return false;
    WorkVersion version = version_of_work(session, recovery.documents);
    if (version == recovery.kept) return false;
    const auto now = std::chrono::steady_clock::now();
    const bool is_all_saved = version == WorkVersion();
    if (recovery.writer.is_busy() || (!is_all_saved && now - recovery.kept_at < time_between_copies)) return true;
    if (is_all_saved) {
        remove_folder(std::exchange(recovery.folder, {}));
    } else {
        start_copy(session, recovery);
        recovery.kept_at = now;
    }
    recovery.kept = std::move(version);
    return false;
}

void drop_recovery_copy(Recovery& recovery) {
    wait_for(recovery.writer);
    remove_folder(recovery.folder);
}

bool offer_recovery(Session& session, Recovery& recovery) {
    std::vector<md3::fs::path> folders = md3::sorted_entries(recovery.home);
    std::ranges::reverse(folders);
    for (const md3::fs::path& folder : folders) {
        const md3::fs::path path = folder / copy_name;
        if (folder == recovery.folder || md3::disk_state(path).kind != md3::DiskKind::file) continue;
        const auto copy = std::make_shared<Abandoned>(Abandoned{folder, {folder, {}}});
        if (copy->lock.is_taken()) continue;
        const Answer discard{"Discard",
                             [&session, &recovery, copy] {
                                 remove_folder(copy->folder);
                                 offer_recovery(session, recovery);
                             },
                             true};
        const Answer take{"Recover", [&session, &recovery, copy] {
                              when_all_is_saved(session, recovery.documents,
                                                [&session, &recovery, copy] { recover(session, recovery, copy); });
                          }};
        try {
            copy->work = read_recovery_copy(path);
            ask(session,
                Confirmation{"Recover unsaved work?", describe(*copy, recovery.documents), {take, discard}, "Later"});
        } catch (const md3::Error& error) {
            ask(session, Confirmation{"Unsaved work cannot be recovered",
                                      fmt::format("{}: {}.", md3::utf8_of(path), error.what()),
                                      {discard},
                                      "Later"});
        }
        return true;
    }
    return false;
}

void when_all_is_saved(Session& session, std::span<Document* const> documents, const Then& then) {
    when_edits_are_saved(session, [documents, then] { when_documents_are_saved(documents, then); });
}

}  // namespace ui
