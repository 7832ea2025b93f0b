#include "md3/files/output.h"
#include "md3/inspect/tag_motion.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/seam_view.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

Command seam_command(const OnShow& on_show, Viewport& viewport, Viewing& viewing, std::string id, std::string title,
                     std::string menu, std::optional<md3::PartRole> joint) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .run = [&on_show, &viewport, &viewing, joint] { show_seam(on_show, viewport, viewing, joint); },
            .checked = [&viewing, joint] { return viewing.seam_view.joint == joint; },
            .needs = {"a player in three parts", [&on_show, joint] { return !joint || on_show.figure().has_torso(); }}};
}

void export_tag(Session& session) {
    const auto write = [&session](const md3::fs::path& path) {
        const TagChoice tag = require_tag(session);
        md3::write_output(path, md3::tag_csv(*tag.part->model(), tag.name, session.figure().animations, tag.channel),
                          md3::Overwrite::anything);
        inform(session.notice, "Wrote " + md3::utf8_of(path));
    };
    ask(session, save_as("Save the tag's frames", md3::replaced(session.selection.tag, "/", "_") + ".csv", write));
}

}  // namespace

CommandList review_commands(const Workspace& workspace, Viewing& viewing) {
    Session& session = workspace.session;
    Viewport& viewport = workspace.viewport;

    return {
        {.id = "review.problems",
         .title = "Problems",
         .menu = "Inspect",
         .shortcut = "P",
         .run = [&viewing] { viewing.tab = ViewTab::problems; }},
        toggle(viewing.guides.show_trail, {.id = "tag.trail",
                                           .title = "Trail of the selected tag",
                                           .menu = "-Inspect",
                                           .help = "Its path over the animation, with a dot for each frame"}),
        {.id = "pane.graphs",
         .title = "Wide graphs of the selected tag",
         .menu = "Inspect",
         .help = "Under the model, where there is room",
         .run = [&viewing] { viewing.pane = viewing.pane == Pane::graphs ? Pane::none : Pane::graphs; },
         .checked = [&viewing] { return viewing.pane == Pane::graphs; }},
        {.id = "tag.export",
         .title = "Save the tag's frames as CSV…",
         .menu = "Inspect",
         .run = [&session] { export_tag(session); },
         .needs = {"a selected tag", [&session] { return selected_tag(session).has_value(); }}},
        seam_command(session, viewport, viewing, "seam.waist", "Seam at the waist", "-Inspect", md3::PartRole::torso),
        seam_command(session, viewport, viewing, "seam.neck", "Seam at the neck", "Inspect", md3::PartRole::head),
        seam_command(session, viewport, viewing, "seam.none", "No seam view", "Inspect", std::nullopt),
        {.id = "seam.search",
         .title = "Find the seam's worst pose",
         .menu = "Inspect",
         .help = "Tries every frame that an animation plays, then the worst in every look, and goes to the widest gap",
         .run = [&session, &viewport, &viewing] { search_seam(session, viewport, viewing.seam_view); },
         .needs = {"a seam view", [&session, &viewing] { return viewing.seam_view.seam && !session.tasks.current(); }}},
        {.id = "review.onion_skins",
         .title = "Onion skins",
         .menu = "-Inspect",
         .shortcut = "O",
         .help = "Earlier frames in blue, and later ones in orange",
         .run = [&viewing] { viewing.guides.onion_skins = viewing.guides.onion_skins > 0 ? 0 : 1; },
         .checked = [&viewing] { return viewing.guides.onion_skins > 0; }},
        toggle(viewing.guides.show_ghost,
               {.id = "review.ghost",
                .title = "Ghost of the version before",
                .menu = "Inspect",
                .help = "The models as they were before they last changed",
                .needs = {"a model that has changed", [&session] { return session.checks.before != nullptr; }}}),

    };
}

}  // namespace ui
