#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/material_copy.h"
#include "md3/export/uv_template.h"
#include "md3/files/output.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

/// The layout of every surface that shares the selected one's material, at the size of its image.
md3::Image uv_layout(const OnShow& on_show, bool over_image) {
    constexpr int size_without_image = 1024;
    const SurfaceChoice chosen = require_surface(on_show);
    const md3::MaterialBinding& binding = *chosen.binding;
    std::vector<const md3::Surface*> surfaces{chosen.surface};
    for (const md3::Part& part : on_show.figure().parts) {
        for (std::size_t i = 0; i < part.levels[0].surfaces.size(); ++i) {
            if (binding.record && part.levels[0].surfaces[i].record == binding.record)
                surfaces.push_back(&part.model()->surfaces[i]);
        }
    }
    md3::Image picture = md3::blank_image(size_without_image, size_without_image);
    if (const md3::ImageUse* shown = selected_image(on_show.selection, binding); shown != nullptr && shown->texture) {
        const md3::Texture& texture = *shown->texture;
        picture = over_image ? texture.levels[0] : md3::blank_image(texture.file_width, texture.file_height);
    }
    return md3::with_uv_layout(picture, surfaces);
}

/// At the size of its file, with its alpha, to paint on.
md3::Image plain_image(const OnShow& on_show) {
    const md3::ImageUse* shown = selected_image(on_show.selection, *require_surface(on_show).binding);
    if (shown == nullptr || !shown->texture.lookup.found) md3::fail("this surface wears no image");
    return md3::whole_image(*shown);
}

Command image_command(Session& session, const char* id, const char* title, const char* help, const char* ending,
                      const std::function<md3::Image()>& make) {
    const auto write = [&session, make](const md3::fs::path& path) {
        md3::require_output(path, md3::images_on_disk(*session.loaded));
        md3::write_picture(path, md3::write_image(make(), "png"));
        inform(session.notice, "Wrote " + md3::utf8_of(path));
    };
    return {.id = id,
            .title = title,
            .menu = "Inspect",
            .help = help,
            .run =
                [&session, ending, write] {
                    ask(session,
                        save_as("Save as", md3::replaced(session.selection.surface, "/", "_") + ending, write));
                },
            .needs = {"a selected surface", [&session] { return selected_surface(session).has_value(); }}};
}

void show_all_surfaces(OnShow& on_show) {
    on_show.display.hidden_surfaces.clear();
    on_show.display.solo_surface.clear();
    on_show.selection.solo_stage.reset();
}

bool hides_any(const OnShow& on_show) {
    return !on_show.display.hidden_surfaces.empty() || !on_show.display.solo_surface.empty() ||
           on_show.selection.solo_stage;
}

void select_nothing(Session& session) {
    select_surface(session.selection, {});
    select_tag(session, {});
    session.notice = {};
}

}  // namespace

CommandList surface_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Session& session = workspace.session;
    return {
        {.id = "surface.show_all",
         .title = "Show all surfaces",
         .menu = "-Inspect",
         .shortcut = "Alt+H",
         .run = [&session] { show_all_surfaces(session); },
         .needs = {"a hidden surface", [&session] { return hides_any(session); }}},
        {.id = "select.nothing",
         .title = "Select nothing",
         .menu = "Inspect",
         .shortcut = "Escape",
         .run = [&session] { select_nothing(session); }},
        image_command(
            session, "surface.template", "Save the UV layout…",
            "A transparent PNG to lay over the image in a paint program, with every surface that wears this material",
            "_uv.png", [&session] { return uv_layout(session, false); }),
        image_command(session, "surface.template_over_image", "Save the UV layout over its image…",
                      "A PNG of the image with the layout of every surface that wears this material", "_uv.png",
                      [&session] { return uv_layout(session, true); }),
        image_command(session, "surface.image", "Save the surface's image…",
                      "A PNG to paint on, and then drop on the surface", ".png",
                      [&session] { return plain_image(session); }),
    };
}

}  // namespace ui
