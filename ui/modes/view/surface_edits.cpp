#include "ui/modes/view/surface_edits.h"

#include <fmt/core.h>

#include "md3/edit/skins.h"
#include "ui/session/editing.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

void wear_material(Session& session, const std::function<std::string(md3::Editor&, const md3::Part&)>& material) {
    const SurfaceChoice chosen = require_surface(session);
    edit(session, fmt::format("Change the material of {}", chosen.surface->name.text()), [&](md3::Editor& editor) {
        md3::set_material(editor, *chosen.part, *chosen.surface, material(editor, *chosen.part));
    });
}

}  // namespace

void set_surface_material(Session& session, const std::string& name) {
    wear_material(session, [&](md3::Editor&, const md3::Part&) { return name; });
}

void set_surface_image(Session& session, const md3::fs::path& source) {
    wear_material(session, [&](md3::Editor& editor, const md3::Part& part) {
        std::string path = md3::adopt_image(editor, session.loaded->content.search, part, source);
        if (!md3::game_path_of(session.loaded->content.search, source)) session.edits.painted[path] = {source};
        return path;
    });
}

void rename_selected_surface(Session& session, const std::string& name) {
    const SurfaceChoice chosen = require_surface(session);
    edit(session, "Rename a surface", [&](md3::Editor& editor) {
        md3::rename_surface(editor, session.loaded->content.search, *chosen.part, *chosen.surface, name);
    });
    session.selection.surface = md3::key_of(*chosen.part, name);
}

}  // namespace ui
