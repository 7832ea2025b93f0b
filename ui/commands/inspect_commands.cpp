#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/uv_template.h"
#include "md3/files/output.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"

namespace ui {
namespace {

void flip(std::set<std::string>& names, const std::string& name) {
    if (names.erase(name) == 0) names.insert(name);
}

void select_surface(State& state, Argument key) {
    state.display.selected_surface = key;
    state.display.solo_stage.reset();
    state.panels.texture_shown = 0;
    state.editing.triangle.reset();
    if (key.empty()) return;
    state.panels.inspector_tab = "Surfaces";
    state.panels.revealed = "surface/" + key;
}

void solo_stage(State& state, Argument number) {
    const auto stage = static_cast<std::size_t>(md3::leading_int(number));
    state.display.solo_stage = state.display.solo_stage == stage ? std::nullopt : std::optional(stage);
}

/// The layout of every surface that shares the selected one's material, at the size of its image.
void write_template(State& state, const std::string& path, bool over_image) {
    constexpr int size_without_image = 1024;
    const auto chosen = selected_surface(state);
    if (!chosen) return;
    const md3::MaterialBinding& binding = *chosen->binding;
    std::vector<const md3::Surface*> surfaces{chosen->surface};
    for (const md3::Part& part : state.figure().parts) {
        for (std::size_t i = 0; i < part.levels[0].surfaces.size(); ++i) {
            if (binding.record && part.levels[0].surfaces[i].record == binding.record)
                surfaces.push_back(&part.model()->surfaces[i]);
        }
    }
    md3::Image picture = md3::blank_image(size_without_image, size_without_image);
    if (const md3::ImageUse* shown = image_shown(state, binding); shown != nullptr && shown->texture) {
        const md3::Texture& texture = *shown->texture;
        picture = over_image ? texture.levels[0] : md3::blank_image(texture.file_width, texture.file_height);
    }
    md3::require_output(md3::disk_path(path), md3::images_on_disk(*state.loaded));
    md3::write_output(md3::disk_path(path), md3::write_image(md3::with_uv_layout(picture, surfaces), "png"));
    inform(state, "Wrote " + path);
}

/// At the size of its file, with its alpha, to paint on.
void write_plain_image(State& state, Argument path) {
    const auto chosen = selected_surface(state);
    const md3::ImageUse* shown = chosen ? image_shown(state, *chosen->binding) : nullptr;
    if (shown == nullptr || !shown->texture.lookup.found) md3::fail("this surface wears no image");
    const md3::File& file = *shown->texture.lookup.found;
    md3::require_output(md3::disk_path(path), md3::images_on_disk(*state.loaded));
    md3::write_output(md3::disk_path(path),
                      md3::write_image(md3::read_image(file.read(), md3::extension_of(file.path)).image, "png"));
    inform(state, "Wrote " + path);
}

Command template_dialog(std::string id, std::string title, std::string help, const std::string& writer) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = "Inspect",
            .help = std::move(help),
            .run =
                [writer](State& state, Argument) {
                    const std::string name = md3::replaced(state.display.selected_surface, "/", "_") +
                                             (writer == "surface.write_image" ? ".png" : "_uv.png");
                    browse(state, {.title = "Save as",
                                   .wants = Wanted::new_file,
                                   .extensions = {"png"},
                                   .command = writer,
                                   .name = name});
                },
            .enabled = [](const State& state) { return selected_surface(state).has_value(); }};
}

}  // namespace

std::vector<Command> inspect_commands() {
    return {
        {.id = "surface.select", .run = select_surface},
        {.id = "surface.hide", .run = [](State& state, Argument key) { flip(state.display.hidden_surfaces, key); }},
        {.id = "surface.solo",
         .run = [](State& state,
                   Argument key) { state.display.solo_surface = state.display.solo_surface == key ? "" : key; }},
        {.id = "surface.solo_stage", .run = solo_stage},
        {.id = "surface.show_all",
         .title = "Show all surfaces",
         .menu = "-Inspect",
         .shortcut = "Alt+H",
         .run =
             [](State& state, Argument) {
                 state.display.hidden_surfaces.clear();
                 state.display.solo_surface.clear();
                 state.display.solo_stage.reset();
             },
         .enabled =
             [](const State& state) {
                 return !state.display.hidden_surfaces.empty() || !state.display.solo_surface.empty() ||
                        state.display.solo_stage;
             }},
        {.id = "select.nothing",
         .title = "Select nothing",
         .menu = "Inspect",
         .shortcut = "Escape",
         .run =
             [](State& state, Argument) {
                 select_surface(state, {});
                 state.selected_tag.clear();
                 state.notice = {};
             }},
        template_dialog(
            "surface.template", "Save the UV layout…",
            "A transparent PNG to lay over the image in a paint program, with every surface that wears this material",
            "surface.write_template"),
        template_dialog("surface.template_over_image", "Save the UV layout over its image…",
                        "A PNG of the image with the layout of every surface that wears this material",
                        "surface.write_template_over_image"),
        template_dialog("surface.image", "Save the surface's image…", "A PNG to paint on, and then drop on the surface",
                        "surface.write_image"),
        {.id = "surface.write_image", .run = write_plain_image},
        {.id = "surface.write_template",
         .run = [](State& state, Argument path) { write_template(state, path, false); }},
        {.id = "surface.write_template_over_image",
         .run = [](State& state, Argument path) { write_template(state, path, true); }},
        {.id = "tag.select",
         .run =
             [](State& state, Argument key) {
                 state.selected_tag = key;
                 state.panels.revealed = "tag/" + key;
                 state.panels.inspector_tab = "Tags";
                 state.display.overlays.insert(md3::Overlay::tags);
                 state.display.hidden_tags.erase(key);
             }},
        {.id = "tag.switch",
         .run =
             [](State& state, Argument key) {
                 // With the overlay off, switching one tag on shows that one alone.
                 if (state.display.overlays.insert(md3::Overlay::tags).second) {
                     for (const md3::Part& part : state.figure().parts) {
                         if (!part.model()) continue;
                         for (const std::string& tag : md3::tag_names(*part.model()))
                             state.display.hidden_tags.insert(md3::key_of(part, tag));
                     }
                 }
                 flip(state.display.hidden_tags, key);
             }},
    };
}

}  // namespace ui
