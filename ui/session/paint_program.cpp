#include "ui/session/paint_program.h"

#include <array>
#include <utility>
#include "md3/core/error.h"
#include "md3/files/paint_programs.h"
#include "md3/files/process.h"

namespace ui {

void choose_paint_program(Session& session, const Then& then) {
    const TakePath take = [&session, then](const md3::fs::path& program) {
        if (!program.empty() && !md3::can_start(program))
            md3::fail("{} is no program that can be started", md3::utf8_of(program));
        session.settings.paint_program = md3::utf8_of(program);
        if (then) then();
    };
    ListQuestion question{.title = "Which program do you paint with?",
                          .from_disk = PathQuestion{.title = "Where is the paint program?", .take = take}};
    for (const md3::PaintProgram& found : md3::installed_paint_programs())
        question.items.push_back(
            {found.title, [take, program = found.program] { take(program); }, md3::utf8_of(found.program)});
    question.items.push_back({"None: I will open the image myself", [take] { take({}); }});
    ask(session, std::move(question));
}

void open_in_paint_program(Session& session, const md3::fs::path& image) {
    const std::string name = md3::utf8_of(image);
    inform(session.notice, fmt::format("Open {} in a paint program. Each save shows here", name));
    const std::optional<std::string>& chosen = session.settings.paint_program;
    if (chosen == "" || !session.hooks.start_program) return;
    if (!chosen || !md3::can_start(md3::disk_path(*chosen)))
        return choose_paint_program(session, [&session, image] { open_in_paint_program(session, image); });
    const md3::fs::path program = md3::disk_path(*chosen);
    session.hooks.start_program(program, std::array{name});
    inform(session.notice,
           fmt::format("Started {} with {}. Each save shows here", md3::utf8_of(program.filename()), name));
}

}  // namespace ui
