#include "md3/core/error.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/tag_edits.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

bool tag_is_selected(const OnShow& on_show) {
    return selected_tag(on_show).has_value();
}

Command axes_edit(Session& session, const TagTools& tag_tools, const char* id, const std::string& verb,
                  const char* help, void (*change)(md3::Model&, std::string_view, md3::FrameRange)) {
    return {.id = id,
            .title = verb + " the tag",
            .menu = "Edit/Tag",
            .help = help,
            .run =
                [&session, &tag_tools, verb, change] {
                    const TagChoice tag = require_tag(session);
                    edit_tags_of(session, *tag.part, fmt::format("{} {}", verb, tag.name), [&](md3::Model& model) {
                        change(model, tag.name, tag_scope(session, tag_tools, *tag.part));
                    });
                },
            .needs = {"a selected tag", [&session] { return tag_is_selected(session); }}};
}

void add_and_select(Gui& gui, Session& session, Viewing& viewing, const md3::Part& part, const std::string& name,
                    const std::function<void(md3::Model&)>& add) {
    edit_tags_of(session, part, "Add " + name, add);
    show_tag(gui, session, viewing, md3::key_of(part, name));
    viewing.tag_tools.is_editing = true;
    viewing.seam_view = {};
}

void add_fixed_tag(Gui& gui, Session& session, Viewing& viewing) {
    std::vector<std::string> parts;
    for (const md3::Part& part : session.figure().parts)
        parts.push_back(md3::replaced(md3::printable(part.name), "#", "_"));
    ask(session,
        NameQuestion{"Add a tag",
                     "It stands at the origin of this part in every frame. For one that follows the mesh, click a "
                     "triangle in the viewport instead.",
                     "tag_", "Add",
                     [&gui, &session, &viewing](const std::string& name, std::size_t part) {
                         if (part >= session.figure().parts.size()) md3::fail("that part is gone");
                         add_and_select(gui, session, viewing, session.figure().parts[part], name,
                                        [&](md3::Model& model) { md3::add_tag(model, name); });
                     },
                     parts, session.figure().has_torso() ? 1U : 0U});
}

void add_triangle_tag(Gui& gui, Session& session, Viewing& viewing) {
    ask(session,
        NameQuestion{"Add a tag on the triangle",
                     "It follows the triangle that you clicked through all frames, with z pointing out of the surface.",
                     "tag_", "Add", [&gui, &session, &viewing](const std::string& name, std::size_t) {
                         const SurfaceChoice chosen = require_surface(session);
                         const std::size_t triangle = session.selection.triangle.value_or(SIZE_MAX);
                         add_and_select(gui, session, viewing, *chosen.part, name, [&](md3::Model& model) {
                             md3::add_following_tag(model, name, chosen.index, triangle);
                         });
                     }});
}

void rename_selected_tag(Session& session) {
    ask(session, NameQuestion{"Rename the tag", "The game's are tag_torso, tag_head and tag_weapon, in lower case.",
                              require_tag(session).name, "Rename", [&session](const std::string& name, std::size_t) {
                                  const TagChoice tag = require_tag(session);
                                  edit_tags_of(session, *tag.part, "Rename " + tag.name,
                                               [&](md3::Model& model) { md3::rename_tag(model, tag.name, name); });
                                  session.selection.tag = md3::key_of(*tag.part, name);
                              }});
}

}  // namespace

CommandList tag_commands(const Workspace& workspace, Viewing& viewing) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    return {
        {.id = "tag.add",
         .title = "Add a tag…",
         .menu = "Edit/Tag",
         .run = [&gui, &session, &viewing] { add_fixed_tag(gui, session, viewing); }},
        {.id = "tag.add_on_triangle",
         .title = "Add a tag on the clicked triangle…",
         .menu = "Edit/Tag",
         .help = "Click the model in the viewport, at full detail. The tag follows that triangle through all frames",
         .run = [&gui, &session, &viewing] { add_triangle_tag(gui, session, viewing); },
         .needs = {"a clicked triangle",
                   [&session] { return session.selection.triangle && selected_surface(session); }}},
        {.id = "tag.rename",
         .title = "Rename the tag…",
         .menu = "Edit/Tag",
         .run = [&session] { rename_selected_tag(session); },
         .needs = {"a selected tag", [&session] { return tag_is_selected(session); }}},
        axes_edit(session, viewing.tag_tools, "tag.remove", "Remove", "From all frames",
                  [](md3::Model& model, std::string_view name, md3::FrameRange) { md3::remove_tag(model, name); }),
        axes_edit(session, viewing.tag_tools, "tag.normalise", "Normalise", "Makes its axes 1 long, as the game does",
                  md3::normalise_tag),
        axes_edit(session, viewing.tag_tools, "tag.invert", "Invert",
                  "Transposes its axes, for an exporter that wrote them so", md3::invert_tag),
        axes_edit(session, viewing.tag_tools, "tag.unmirror", "Unmirror",
                  "Reverses one axis where they are left-handed", md3::unmirror_tag),
    };
}

}  // namespace ui
