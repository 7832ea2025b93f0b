#include <fmt/core.h>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/frames.h"
#include "md3/edit/heads.h"
#include "md3/edit/meshes.h"
#include "md3/edit/skins.h"
#include "md3/edit/table.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editing.h"

namespace ui {
namespace {

bool surface_is_selected(const State& state) {
    return selected_surface(state).has_value();
}

bool has_config(const State& state) {
    return static_cast<bool>(state.figure().config);
}

template <typename Operation>
Command frame_edit(const char* id, const std::string& verb, const char* help, Operation operation) {
    return {.id = id,
            .title = verb + " the frames",
            .menu = "Edit/Frames",
            .help = help,
            .run = [verb, operation](State& state, Argument) {
                const md3::FrameRange range = edited_range(state);
                const auto change = [&](md3::Editor& editor) { operation(editor, state, edited_part(state), range); };
                if (edit(state, fmt::format("{} frames {} to {}", verb, range.first, range.end() - 1), change))
                    state.editing.range.reset();
            }};
}

void generate_levels(State& state, Argument /*unused*/) {
    const auto generate = [&](md3::Editor& editor) {
        for (const md3::Part& part : state.figure().parts) {
            if (part.model() && part.role <= md3::PartRole::head)
                md3::generate_detail_levels(editor, part.model().lookup.path());
        }
    };
    if (edit(state, "Generate detail levels", generate))
        inform(state, "Generated detail levels 1 and 2. See them under Show.");
}

void wear_material(State& state, const std::function<std::string(md3::Editor&, const md3::Part&)>& material) {
    const SurfaceChoice chosen = selected_surface(state).value();
    edit(state, fmt::format("Change the material of {}", chosen.surface->name.text()), [&](md3::Editor& editor) {
        md3::set_material(editor, *chosen.part, *chosen.surface, material(editor, *chosen.part));
    });
}

/// The argument is a material's name, or an image on disk.
void set_surface_material(State& state, Argument name) {
    wear_material(state, [&](md3::Editor& editor, const md3::Part& part) {
        const md3::fs::path source = md3::disk_path(name);
        if (!source.is_absolute()) return name;
        std::string path = md3::adopt_image(editor, state.loaded->content.search, part, source);
        if (!md3::game_path_of(state.loaded->content.search, source)) state.editing.painted[path] = {source};
        return path;
    });
}

void choose_material(State& state, Argument /*unused*/) {
    const md3::Content& content = state.loaded->content;
    const std::string folder(md3::folder_of(selected_surface(state).value().part->model().lookup.path()));
    std::vector<std::string> names = content.search.files_below(folder, md3::image_extensions);
    std::ranges::move(md3::Loader(content, *state.cache, {}).material_names(), std::back_inserter(names));
    choose(state, {.title = "Give the surface an image or a material",
                   .items = std::move(names),
                   .command = "surface.set_material",
                   .extensions = {md3::image_extensions.begin(), md3::image_extensions.end()}});
}

void rename_selected_surface(State& state, Argument /*unused*/) {
    ask_name(state, {"Rename the surface", "Its detail levels and the skins beside it follow.",
                     std::string(selected_surface(state).value().surface->name.text()), "Rename",
                     [](State& now, Argument name, std::size_t) {
                         const auto chosen = selected_surface(now);
                         const auto rename = [&](md3::Editor& editor) {
                             md3::rename_surface(editor, now.loaded->content.search, *chosen->part, *chosen->surface,
                                                 name);
                         };
                         if (!chosen || !edit(now, "Rename a surface", rename)) return false;
                         now.display.selected_surface = md3::key_of(*chosen->part, name);
                         return true;
                     }});
}

void add_table_row(State& state, Argument /*unused*/) {
    ask_name(state,
             {"Add a row", "For a mod's own animation, such as LEGS_CLIMB. It starts as a copy of the present one.",
              "LEGS_CLIMB", "Add", [](State& now, Argument name, std::size_t) {
                  const md3::Figure& figure = now.figure();
                  const md3::Animation& like = md3::animation_of(
                      now.playback, figure,
                      md3::starts_ignoring_case(name, "TORSO_") ? md3::Channel::torso : md3::Channel::legs);
                  const int first = like.first + (md3::starts_ignoring_case(name, "BOTH_") ? 0 : like.reduction);
                  return edit(now, "Add the row " + name, [&](md3::Editor& editor) {
                      md3::add_row(editor, figure, md3::upper(name), {first, like.count, like.loop, like.fps});
                  });
              }});
}

void start_fitting(State& state, Argument /*unused*/) {
    run(state, "seam.neck");
    const md3::Figure& figure = state.figure();
    if (md3::has_fittable_head(figure)) return;
    const bool for_each_skin = figure.game->has(md3::Capability::skin_heads);
    const std::string skin = figure.outfit.model.skin;
    const bool skin_can_bring_it = for_each_skin && skin != "default" && skin != "red" && skin != "blue";
    ask_name(
        state,
        {"Fit this head",
         for_each_skin
             ? "A copy becomes the own head of this skin, or of a new skin of another name. head.md3 stays as it is."
             : "A copy goes under models/players/heads with this name, where the game's headmodel command finds it. "
               "head.md3 stays as it is.",
         skin_can_bring_it ? skin : "myhead", "Copy and fit", [](State& now, Argument name, std::size_t) {
             return edit(now, "Copy the head", [&](md3::Editor& editor) {
                 md3::copy_head_for_fitting(editor, now.figure(), now.loaded->catalogue, name, render_icon(now));
             });
         }});
}

}  // namespace

std::vector<Command> undo_commands() {
    return {
        {.id = "edit.undo",
         .title = "Undo",
         .menu = "Edit",
         .shortcut = "Ctrl+Z",
         .run = [](State& state, Argument) { undo(state); },
         .enabled = [](const State& state) { return !state.draft.undo_title().empty(); }},
        {.id = "edit.redo",
         .title = "Redo",
         .menu = "Edit",
         .shortcut = "Ctrl+Shift+Z",
         .run = [](State& state, Argument) { redo(state); },
         .enabled = [](const State& state) { return !state.draft.redo_title().empty(); }},
    };
}

std::vector<Command> edit_commands() {
    using md3::Editor;
    using md3::FrameRange;
    using md3::Part;
    return {
        {.id = "head.fit",
         .title = "Fit the head to the neck…",
         .menu = "-Edit",
         .help = "Nudges, turns and scales a copy of it, kept where the game will look",
         .run = start_fitting,
         .enabled = [](const State& state) { return state.figure().has_torso(); }},
        {"edit.detail_levels",
         "Generate detail levels",
         "Edit",
         {},
         "Each part with half and a quarter of its triangles, for the game to show from afar",
         generate_levels},
        {.id = "table.new",
         .title = "Write a new animation.cfg",
         .menu = "Edit/Animation table",
         .run =
             [](State& state, Argument) {
                 edit(state, "New animation.cfg",
                      [&](Editor& editor) { md3::write_new_config(editor, state.figure()); });
             },
         .enabled =
             [](const State& state) {
                 return state.figure().has_torso() && (!has_config(state) || state.figure().config->rows.empty());
             }},
        {.id = "table.add_row",
         .title = "Add a row…",
         .menu = "Edit/Animation table",
         .run = add_table_row,
         .enabled = has_config},
        {.id = "table.remove_row",
         .title = "Remove the last row",
         .menu = "Edit/Animation table",
         .run =
             [](State& state, Argument) {
                 edit(state, "Remove the last row",
                      [&](Editor& editor) { md3::remove_last_row(editor, state.figure()); });
             },
         .enabled =
             [](const State& state) {
                 return has_config(state) && state.figure().config->rows.size() > md3::needed_rows;
             }},
        frame_edit("frames.copy", "Copy", "Adds a copy after the last frame, for a new row to play",
                   [](Editor& editor, const State&, const Part& part, FrameRange range) {
                       md3::copy_frames(editor, part, range);
                   }),
        frame_edit("frames.delete", "Delete", "Later rows move up",
                   [](Editor& editor, const State& state, const Part& part, FrameRange range) {
                       md3::delete_frames(editor, state.figure(), part, range);
                   }),
        frame_edit("frames.reverse", "Reverse", "Puts them in the opposite order",
                   [](Editor& editor, const State& state, const Part& part, FrameRange range) {
                       md3::reverse_frames(editor, state.figure(), part, range);
                   }),
        frame_edit("frames.resample", "Resample",
                   "Blends more or fewer frames from them. Animations keep their duration",
                   [](Editor& editor, const State& state, const Part& part, FrameRange range) {
                       md3::resample_frames(editor, state.figure(), part, range, state.editing.resample_to);
                   }),
        {.id = "surface.choose_material",
         .title = "Another image or material…",
         .menu = "Edit/Surface",
         .help = "You can also drop an image on a surface",
         .run = choose_material,
         .enabled = surface_is_selected},
        {.id = "surface.set_material", .run = set_surface_material, .enabled = surface_is_selected},
        {.id = "surface.rename",
         .title = "Rename the surface…",
         .menu = "Edit/Surface",
         .run = rename_selected_surface,
         .enabled = surface_is_selected},
    };
}

}  // namespace ui
