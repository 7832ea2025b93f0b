#include "ui/session/skinning.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/bright_skins.h"
#include "md3/edit/material_copy.h"
#include "md3/edit/skins.h"
#include "md3/edit/team_colours.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"
#include "ui/session/paint_program.h"
#include "ui/session/posing.h"
#include "ui/session/saving.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

std::string skin_key(const md3::Outfit& outfit) {
    return fmt::format("{} {}", outfit.model.text(), outfit.head.text());
}

bool is_of_skin(const md3::Figure& figure, const md3::Part& part) {
    return figure.player && part.skin && (part.role != md3::PartRole::head || figure.outfit.head.empty());
}

void open_to_paint(Session& session, const std::string& path) {
    const std::optional<md3::File> file = session.loaded->content.search.find(path);
    const std::optional<md3::fs::path> place = file ? file->source->on_disk(file->entry.path) : std::nullopt;
    if (!place) md3::fail("{} was saved, but is not there", path);
    open_in_paint_program(session, *place);
}

void write_icon_and_teams(Session& session, md3::Editor& editor) {
    const md3::Figure& figure = session.figure();
    const md3::IconFraming& framing = session.skinning.framing;
    const std::string& path = figure.icon.expected;
    editor.write(
        path, md3::write_image(icon_drawer(session)(md3::head_icon_scene(figure, framing)), md3::extension_of(path)));
    const std::optional<md3::TeamPaint>& paint = session.skinning.followed[skin_key(figure.outfit)];
    if (paint && figure.outfit.team.empty() && !figure.outfit.glow)
        md3::write_team_skins(editor, figure, *paint, framing, icon_drawer(session));
}

bool look_alike(const md3::Figure& before, const md3::Figure& after) {
    return std::ranges::equal(
        md3::images_of_skin(before), md3::images_of_skin(after), [](const md3::ImageUse* a, const md3::ImageUse* b) {
            return a->texture.value == b->texture.value || a->texture->levels.front() == b->texture->levels.front();
        });
}

void save_bright_skins(Session& session) {
    const md3::Figure& figure = session.figure();
    const bool glows = figure.game->has(md3::Capability::glow_skins);
    edit(session, glows ? "Make glow skins" : "Make bright skins", [&](md3::Editor& editor) {
        if (glows) return md3::write_glow_skins(editor, figure);
        md3::write_bright_skins(editor, figure,
                                icon_drawer(session)(md3::head_icon_scene(figure, session.skinning.framing)));
    });
    save(session, [&session, glows] {
        inform(session.notice,
               glows ? "Saved the glow skins. Try their tint under Light"
                     : "Saved the skins 'bright', which is green, and 'pm', which mods tint. Try the tint under Light");
    });
}

}  // namespace

void write_new_skin(Session& session, md3::Editor& editor, const std::string& name) {
    md3::Loader loader(session.loaded->content, *session.cache, {});
    const md3::Figure alone = md3::wearing_own_head(loader, session.loaded->catalogue, session.figure());
    md3::save_as_new_skin(editor, session.figure(), name,
                          icon_drawer(session)(md3::head_icon_scene(alone, session.skinning.framing)));
    session.skinning.followed.try_emplace(skin_key({.model = editor.outfit.value().model}));
}

bool painting_needs_new_skin(const OnShow& on_show) {
    const md3::Part& part = *require_surface(on_show).part;
    if (!is_of_skin(on_show.figure(), part) || !part.skin->lookup.found) return false;
    const std::optional<md3::File> saved = md3::saved_file(on_show.loaded->content.search, part.skin->lookup.path());
    return saved && !saved->source->on_disk(saved->entry.path);
}

void paint_image(Session& session, const std::string& new_skin) {
    const md3::Figure& figure = session.figure();
    const SurfaceChoice chosen = require_surface(session);
    const md3::ImageUse* image = selected_image(session.selection, *chosen.binding);
    if (image == nullptr || !image->texture) md3::fail("this surface wears no image");
    const std::string version = !new_skin.empty()                  ? new_skin
                                : is_of_skin(figure, *chosen.part) ? figure.outfit.model.skin
                                                                   : "painted";
    std::string path;
    edit(session, fmt::format("Paint {}", md3::file_name_of(image->texture.lookup.path())), [&](md3::Editor& editor) {
        path = md3::copy_image_to_paint(editor, figure, *chosen.part, *image, version);
        if (!new_skin.empty()) write_new_skin(session, editor, new_skin);
    });
    if (new_skin.empty() && is_of_skin(figure, *chosen.part))
        session.skinning.followed.try_emplace(skin_key(figure.outfit));
    session.selection.is_outlined = false;
    save(session,
         [&session, path] { load(session, AfterLoad::edited, [&session, path] { open_to_paint(session, path); }); });
}

void draw_icon_anew(Session& session, const md3::IconFraming& framing) {
    session.skinning.framing = framing;
    edit(session, "Draw the icon", [&](md3::Editor& editor) { write_icon_and_teams(session, editor); });
}

md3::TeamPaint team_paint_of(const Session& session) {
    const auto known = session.skinning.followed.find(skin_key(session.figure().outfit));
    return known != session.skinning.followed.end() && known->second ? *known->second
                                                                     : md3::suggest_team_paint(session.figure());
}

void save_team_colours(Session& session, const md3::TeamPaint& paint) {
    edit(session, "Make team colours", [&](md3::Editor& editor) {
        md3::write_team_skins(editor, session.figure(), paint, session.skinning.framing, icon_drawer(session));
    });
    session.skinning.followed[skin_key(session.figure().outfit)] = paint;
    save(session);
}

void save_recoloured(Session& session, const md3::TeamPaint& paint, const vec3& colour, const std::string& name) {
    edit(session, "Recolour the skin", [&](md3::Editor& editor) {
        md3::Loader loader(session.loaded->content, *session.cache, {});
        const md3::Figure alone = md3::wearing_own_head(loader, session.loaded->catalogue, session.figure());
        const md3::Scene icon =
            md3::head_icon_scene(md3::in_team_colour(alone, paint, colour), session.skinning.framing);
        md3::write_recoloured_skin(editor, session.figure(), paint, colour, name, icon_drawer(session)(icon));
    });
    save(session);
}

void make_bright_skins(Session& session) {
    std::vector<std::string> present = md3::bright_skin_files(session.figure());
    std::erase_if(present, [&](const std::string& path) { return !session.loaded->content.search.find(path); });
    if (present.empty()) return save_bright_skins(session);
    ask(session, Confirmation{"Replace these skins?",
                              fmt::format("The player has them already:\n\n{}\n\nReplacing keeps a backup.",
                                          short_list(present)),
                              {{"Replace", [&session] { save_bright_skins(session); }, true}}});
}

void follow_repaint(Session& session, const LoadChange& change) {
    if (change.other_path) session.skinning = {};
    const md3::Figure& figure = session.figure();
    if (change.other_path || change.before->request.outfit != figure.outfit ||
        look_alike(change.before->main_figure, figure))
        return;
    session.selection.is_outlined = false;
    // After an undo, a new edit would cost the user their redo.
    const bool is_undone = change.cause == LoadCause::edit && session.edits.draft.history().can_redo();
    if (is_undone || !figure.outfit.team.empty() || figure.outfit.glow ||
        !session.skinning.followed.contains(skin_key(figure.outfit)))
        return;
    const Notice told = session.notice;
    if (attempt(session.notice, [&] {
            edit(session, "Follow the repaint", [&](md3::Editor& editor) { write_icon_and_teams(session, editor); });
        }))
        session.notice = told;
}

}  // namespace ui
