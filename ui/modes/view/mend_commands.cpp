#include "md3/core/error.h"
#include "md3/edit/reshape.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/problem_list.h"
#include "ui/modes/view/reshaping.h"
#include "ui/modes/view/text_editing.h"
#include "ui/session/editing.h"
#include "ui/session/mending.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

void show_cause(Gui& gui, Session& session, Viewing& viewing) {
    viewing.tab = ViewTab::problems;
    viewing.problems.whole_folder = false;
    if (const md3::Finding* cause = cause_of_stand_ins(session))
        show_finding(gui, session, viewing, md3::Finding(*cause));
}

void delete_selected_surface(Session& session) {
    const SurfaceChoice chosen = require_surface(session);
    edit(session, fmt::format("Delete {}", chosen.surface->name.text()), [&](md3::Editor& editor) {
        const std::string& path = chosen.part->model().lookup.path();
        md3::delete_surface(editor, path, chosen.surface->name.text());
    });
    select_surface(session.selection, {});
}

void choose_text(Session& session, Viewing& viewing) {
    const md3::Figure& figure = session.figure();
    std::map<std::string, int> lines;
    if (figure.config.lookup.found) lines[figure.config.lookup.path()] = 0;
    for (const md3::Part& part : figure.parts) {
        if (part.skin && part.skin->lookup.found) lines[part.skin->lookup.path()] = 0;
    }
    for (const auto& record : md3::materials_of({figure})) {
        if (!record->definitions.empty())
            lines.try_emplace(record->definitions[0].file.path, record->definitions[0].entry().span.line);
    }
    if (lines.empty()) md3::fail("this model has no config, skin or script");
    ListQuestion question{.title = "Edit as text"};
    for (const auto& file : lines)
        question.items.push_back(
            {file.first, [&session, &viewing, file] { show_text(session, viewing, file.first, file.second); }});
    ask(session, std::move(question));
}

}  // namespace

CommandList mend_commands(const Workspace& workspace, Viewing& viewing) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    const auto previews = [&session] { return is_previewing(session); };
    return {
        {.id = "problems.mend_all",
         .title = "Mend all",
         .menu = "-Edit/Mend",
         .help = "Makes every safe remedy, as one step that you can undo",
         .run = [&session, &viewing] { mend_all(session, listed_models(session, viewing.problems)); },
         .needs = {"a problem with a safe remedy",
                   [&session, &viewing] {
                       return !session.tasks.current() &&
                              std::ranges::any_of(listed_findings(session, viewing.problems), has_safe_remedy);
                   }}},
        {.id = "problems.cause",
         .title = "Show why the game draws this otherwise",
         .menu = "Edit/Mend",
         .run = [&gui, &session, &viewing] { show_cause(gui, session, viewing); }},
        {.id = "preview.keep",
         .title = "Keep the previewed remedy",
         .menu = "Edit/Mend",
         .run = [&session] { end_preview(session, true); },
         .needs = {"a previewed remedy", previews}},
        {.id = "preview.take_back",
         .title = "Take back the previewed remedy",
         .menu = "Edit/Mend",
         .run = [&session] { end_preview(session, false); },
         .needs = {"a previewed remedy", previews}},
        {.id = "pane.reshape",
         .title = "Move, turn and scale…",
         .menu = "Edit/Whole model",
         .shortcut = "M",
         .help = "The whole player or model, or one part, with its tags and detail levels",
         .run = [&viewing] { viewing.pane = viewing.pane == Pane::reshape ? Pane::none : Pane::reshape; }},
        {.id = "reshape.turn_left",
         .title = "Turn it 90° to its left",
         .menu = "Edit/Whole model",
         .run = [&session, &viewing] { apply_reshape(session, viewing.reshape_pane, {.turn = {.yaw = 90}}); }},
        {.id = "reshape.mirror",
         .title = "Mirror it",
         .menu = "Edit/Whole model",
         .help = "Swaps its left and right",
         .run = [&session, &viewing] { apply_reshape(session, viewing.reshape_pane, {.mirror = true}); }},
        {.id = "surface.delete",
         .title = "Delete the surface",
         .menu = "Edit/Surface",
         .help = "From the model and its detail levels",
         .run = [&session] { delete_selected_surface(session); },
         .needs = {"a selected surface", [&session] { return selected_surface(session).has_value(); }}},
        {.id = "pane.text",
         .title = "Edit a config, skin or script…",
         .menu = "Edit",
         .run = [&session, &viewing] { choose_text(session, viewing); }},
        {.id = "pane.close",
         .title = "Close the pane under the model",
         .menu = "Edit",
         .run =
             [&viewing] {
                 viewing.pane = Pane::none;
                 viewing.reshape_pane = {};
             },
         .needs = {"an open pane", [&viewing] { return viewing.pane != Pane::none; }}},
    };
}

}  // namespace ui
