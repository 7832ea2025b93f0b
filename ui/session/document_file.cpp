#include "ui/session/document_file.h"

#include "md3/core/error.h"
#include "md3/files/saving.h"
#include "ui/session/opening.h"

namespace ui {
namespace {

void write_document(Session& session, const DocumentFile& file, const md3::fs::path& path, const Then& then) {
    const md3::Bytes bytes = file.text(path.parent_path());
    try {
        md3::save_files(std::array{md3::FileToSave{path, bytes}}, md3::state_folder());
    } catch (...) {
        report_error(session.notice, fmt::format("{}. Your {} is still here.", md3::caught_message(), file.kind));
        return ask(session,
                   Confirmation{"Not saved", session.notice.text, {{"Save in another folder…", [&session, file, then] {
                                                                        save_document_as(session, file, then);
                                                                    }}}});
    }
    file.note_saved(path, bytes);
    remember_recent(session, path);
    session.loaded->content.watch->observe(path);
    inform(session.notice, "Saved " + md3::utf8_of(path));
    if (then) then();
}

}  // namespace

void save_document_as(Session& session, const DocumentFile& file, const Then& then) {
    const std::string name = file.path.empty() ? file.name + '.' + file.kind : md3::utf8_of(file.path.filename());
    PathQuestion question = save_as("Save the " + file.kind, name, [&session, file, then](const md3::fs::path& path) {
        write_document(session, file, path, then);
    });
    question.folder = file.path.empty() ? file.folder : file.path.parent_path();
    ask(session, std::move(question));
}

void save_document(Session& session, const DocumentFile& file, const Then& then) {
    // A sample is never saved over.
    if (file.path.empty() || md3::utf8_of(file.path).starts_with(md3::utf8_of(session.samples)))
        return save_document_as(session, file, then);
    if (md3::disk_state(file.path).kind != md3::DiskKind::file || md3::read_file(file.path) == file.on_disk)
        return write_document(session, file, file.path, then);
    ask(session,
        Confirmation{"Changed on disk",
                     fmt::format("Since you opened it, another program has written {}. Replacing keeps a backup.",
                                 md3::utf8_of(file.path)),
                     {{"Replace", [&session, file, then] { write_document(session, file, file.path, then); }, true}}});
}

md3::fs::path root_folder() {
    return md3::tidy_path("/");
}

}  // namespace ui
