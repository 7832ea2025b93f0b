#include "ui/dialogs/system_dialog.h"

#include <utility>

#include "md3/export/capture.h"
#include "md3/files/file_dialog.h"
#include "md3/files/output.h"
#include "ui/dialogs/starting_folder.h"

namespace ui {

void ask_system_for_path(Session& session) {
    using Kind = md3::FileDialog::Kind;
    if (!md3::has_file_dialogs() || !session.question || !std::holds_alternative<PathQuestion>(*session.question))
        return;
    const auto question = std::get<PathQuestion>(*std::exchange(session.question, {}));
    md3::FileDialog dialog{.title = question.title, .extensions = question.extensions, .name = question.name};
    dialog.kind = question.wants == Wanted::new_file                            ? Kind::save
                  : question.wants == Wanted::folder || question.prefers_folder ? Kind::folder
                                                                                : Kind::open;
    if (dialog.kind == Kind::folder) dialog.extensions.clear();
    dialog.folder = starting_folder(session, question);
    attempt(session.notice, [&] {
        const std::optional<md3::fs::path> path = md3::run_file_dialog(dialog);
        if (!path) return;
        if (question.wants == Wanted::new_file) md3::require_output(md3::numbered(*path, 0));
        if (question.wants == Wanted::folder) md3::require_output_folder(*path);
        question.take(*path);
    });
}

}  // namespace ui
