#include <fmt/core.h>

#include "md3/core/error.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editing.h"
#include "ui/inspection.h"

namespace ui {
namespace {

bool tag_is_selected(const State& state) {
    return selected_tag(state).has_value();
}

bool edit_tags_of(State& state, const md3::Part& part, std::string title,
                  const std::function<void(md3::Model&)>& change) {
    return edit(state, std::move(title),
                [&](md3::Editor& editor) { md3::edit_tags(editor, part.model().lookup.path(), change); });
}

Command axes_edit(const char* id, const std::string& verb, const char* help,
                  void (*change)(md3::Model&, std::string_view, md3::FrameRange)) {
    return {.id = id,
            .title = verb + " the tag",
            .menu = "Edit/Tag",
            .help = help,
            .run =
                [verb, change](State& state, Argument) {
                    const TagChoice tag = selected_tag(state).value();
                    edit_tags_of(state, *tag.part, fmt::format("{} {}", verb, tag.name),
                                 [&](md3::Model& model) { change(model, tag.name, tag_scope(state, *tag.part)); });
                },
            .enabled = tag_is_selected};
}

bool add_and_select(State& state, const md3::Part& part, const std::string& name,
                    const std::function<void(md3::Model&)>& add) {
    if (!edit_tags_of(state, part, "Add " + name, add)) return false;
    run(state, "tag.select", md3::key_of(part, name));
    state.editing.tag_tools = true;
    state.inspection.joint.reset();
    state.inspection.seam.reset();
    return true;
}

void add_fixed_tag(State& state, Argument /*unused*/) {
    std::vector<std::string> parts;
    for (const md3::Part& part : state.figure().parts)
        parts.push_back(md3::replaced(md3::printable(part.name), "#", "_"));
    ask_name(state, {"Add a tag",
                     "It stands at the origin of this part in every frame. For one that follows the mesh, click a "
                     "triangle in the viewport instead.",
                     "tag_", "Add",
                     [](State& now, Argument name, std::size_t part) {
                         return part < now.figure().parts.size() &&
                                add_and_select(now, now.figure().parts[part], name,
                                               [&](md3::Model& model) { md3::add_tag(model, name); });
                     },
                     parts, state.figure().has_torso() ? 1U : 0U});
}

void add_triangle_tag(State& state, Argument /*unused*/) {
    ask_name(state, {"Add a tag on the triangle",
                     "It follows the triangle that you clicked through all frames, with z pointing out of the surface.",
                     "tag_", "Add", [](State& now, Argument name, std::size_t) {
                         const auto chosen = selected_surface(now);
                         const auto triangle = now.editing.triangle;
                         return chosen && triangle && add_and_select(now, *chosen->part, name, [&](md3::Model& model) {
                                    md3::add_following_tag(model, name, chosen->index, *triangle);
                                });
                     }});
}

void rename_selected_tag(State& state, Argument /*unused*/) {
    ask_name(state, {"Rename the tag", "The game's are tag_torso, tag_head and tag_weapon, in lower case.",
                     selected_tag(state).value().name, "Rename", [](State& now, Argument name, std::size_t) {
                         const auto tag = selected_tag(now);
                         if (!tag || !edit_tags_of(now, *tag->part, "Rename " + tag->name,
                                                   [&](md3::Model& model) { md3::rename_tag(model, tag->name, name); }))
                             return false;
                         now.selected_tag = md3::key_of(*tag->part, name);
                         return true;
                     }});
}

}  // namespace

std::vector<Command> tag_edit_commands() {
    return {
        {"tag.add", "Add a tag…", "Edit/Tag", {}, {}, add_fixed_tag},
        {.id = "tag.add_on_triangle",
         .title = "Add a tag on the clicked triangle…",
         .menu = "Edit/Tag",
         .help = "Click the model in the viewport, at full detail. The tag follows that triangle through all frames",
         .run = add_triangle_tag,
         .enabled = [](const State& state) { return state.editing.triangle && selected_surface(state); }},
        {.id = "tag.rename",
         .title = "Rename the tag…",
         .menu = "Edit/Tag",
         .run = rename_selected_tag,
         .enabled = tag_is_selected},
        axes_edit("tag.remove", "Remove", "From all frames",
                  [](md3::Model& model, std::string_view name, md3::FrameRange) { md3::remove_tag(model, name); }),
        axes_edit("tag.normalise", "Normalise", "Makes its axes 1 long, as the game does", md3::normalise_tag),
        axes_edit("tag.invert", "Invert", "Transposes its axes, for an exporter that wrote them so", md3::invert_tag),
        axes_edit("tag.unmirror", "Unmirror", "Reverses one axis where they are left-handed", md3::unmirror_tag),
    };
}

}  // namespace ui
