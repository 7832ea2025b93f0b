#include <fmt/core.h>

#include <iterator>

#include "md3/content/player_files.h"
#include "md3/core/game_path.h"
#include "md3/edit/frames.h"
#include "md3/edit/head_fitting.h"
#include "md3/edit/heads.h"
#include "md3/edit/meshes.h"
#include "md3/edit/skins.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/seam_view.h"
#include "ui/modes/view/surface_edits.h"
#include "ui/session/editing.h"
#include "ui/session/posing.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

using FrameOperation = std::function<void(md3::Editor&, const md3::Figure&, const md3::Part&, md3::FrameRange)>;

bool surface_is_selected(const OnShow& on_show) {
    return selected_surface(on_show).has_value();
}

bool has_config(const md3::Figure& figure) {
    return static_cast<bool>(figure.config);
}

Command frame_edit(Session& session, const char* id, const std::string& verb, const char* help,
                   const FrameOperation& operation) {
    return {.id = id,
            .title = verb + " the frames",
            .menu = "Edit/Frames",
            .help = help,
            .run = [&session, verb, operation] {
                const md3::FrameRange range = edited_range(session);
                const auto change = [&](md3::Editor& editor) {
                    operation(editor, session.figure(), edited_part(session), range);
                };
                edit(session, fmt::format("{} frames {} to {}", verb, range.first, range.end() - 1), change);
                session.selection.range.reset();
            }};
}

void generate_levels(Session& session) {
    const auto generate = [&](md3::Editor& editor) {
        for (const md3::Part& part : session.figure().parts) {
            if (part.model() && part.role <= md3::PartRole::head)
                md3::generate_detail_levels(editor, part.model().lookup.path());
        }
    };
    edit(session, "Generate detail levels", generate);
    inform(session.notice, "Generated detail levels 1 and 2. See them under Show.");
}

void choose_material(Session& session, Library& library) {
    const SurfaceChoice chosen = require_surface(session);
    md3::Loader loader(session.loaded->content, *session.cache, {});
    const std::vector<std::string> names =
        md3::likely_materials(loader, *chosen.part, *chosen.surface, chosen.binding->material);
    ListQuestion question{.title = "Give the surface an image or a material"};
    question.from_disk = open_file(question.title, {md3::image_extensions.begin(), md3::image_extensions.end()},
                                   [&session](const md3::fs::path& path) { set_surface_image(session, path); });
    for (const std::string& name : names)
        question.items.push_back(
            {.label = name,
             .take = [&session, name] { set_surface_material(session, name); },
             .detail = md3::is_image_name(name) ? "image" : "script",
             .picture = [&session, &library, name] { return thumbnail_of(session, library, name); }});
    ask(session, std::move(question));
}

void ask_for_surface_name(Session& session) {
    ask(session,
        NameQuestion{"Rename the surface", "Its detail levels and the skins beside it follow.",
                     std::string(require_surface(session).surface->name.text()), "Rename",
                     [&session](const std::string& name, std::size_t) { rename_selected_surface(session, name); }});
}

void add_table_row(Session& session) {
    ask(session,
        NameQuestion{"Add a row",
                     "For a mod's own animation, such as LEGS_CLIMB. It starts as a copy of the present one.",
                     "LEGS_CLIMB", "Add", [&session](const std::string& name, std::size_t) {
                         const md3::Figure& figure = session.figure();
                         const md3::Animation& like = md3::animation_of(
                             session.playback, figure,
                             md3::starts_ignoring_case(name, "TORSO_") ? md3::Channel::torso : md3::Channel::legs);
                         const int first = like.first + (md3::starts_ignoring_case(name, "BOTH_") ? 0 : like.reduction);
                         edit(session, "Add the row " + name, [&](md3::Editor& editor) {
                             md3::add_row(editor, figure, md3::upper(name), {first, like.count, like.loop, like.fps});
                         });
                     }});
}

void start_fitting(Session& session, Viewport& viewport, Viewing& viewing) {
    show_seam(session, viewport, viewing, md3::PartRole::head);
    const md3::Figure& figure = session.figure();
    if (md3::has_fittable_head(figure)) return;
    const bool for_each_skin = figure.game->has(md3::Capability::skin_heads);
    const std::string skin = figure.outfit.model.skin;
    const bool skin_can_bring_it = for_each_skin && !md3::is_usual_skin(skin);
    ask(session,
        NameQuestion{
            "Fit this head",
            for_each_skin
                ? "A copy becomes the own head of this skin, or of a new skin of another name. head.md3 stays as it is."
                : "A copy goes under models/players/heads with this name, where the game's headmodel command finds it. "
                  "head.md3 stays as it is.",
            skin_can_bring_it ? skin : "myhead", "Copy and fit", [&session](const std::string& name, std::size_t) {
                edit(session, "Copy the head", [&](md3::Editor& editor) {
                    md3::Loader loader(session.loaded->content, *session.cache, {});
                    md3::copy_head_for_fitting(editor, loader, session.figure(), session.loaded->catalogue, name,
                                               icon_drawer(session));
                });
            }});
}

void fit_automatically(Session& session) {
    const md3::Figure& figure = session.figure();
    md3::Loader loader(session.loaded->content, *session.cache, {});
    const md3::Figure usual = md3::load_figure(
        loader, session.loaded->catalogue, {.model = md3::by_name(figure.player->name), .game = figure.outfit.game});
    const md3::Reshape fit = md3::suggest_head_fit(figure, usual);
    edit(session, "Fit the head automatically",
         [&](md3::Editor& editor) { md3::fit_head(editor, figure, fit.offset, fit.turn, fit.scale); });
}

}  // namespace

CommandList edit_commands(const Workspace& workspace, Viewing& viewing) {
    Session& session = workspace.session;
    Viewport& viewport = workspace.viewport;
    using md3::Editor;
    using md3::FrameRange;
    using md3::Part;
    return {
        {.id = "head.fit",
         .title = "Fit the head to the neck…",
         .menu = "-Edit",
         .help = "Nudges, turns and scales a copy of it, kept where the game will look",
         .run = [&session, &viewport, &viewing] { start_fitting(session, viewport, viewing); },
         .needs = {"a player in three parts", [&session] { return session.figure().has_torso(); }}},
        {.id = "head.auto_fit",
         .title = "Fit the head automatically",
         .menu = "Edit",
         .help = "Gives it the place and the size of the player's own head, and lowers it if that closes the neck",
         .run = [&session] { fit_automatically(session); },
         .needs = {"a copy of the head, which Fit… makes",
                   [&session] { return md3::has_fittable_head(session.figure()); }}},
        {.id = "edit.detail_levels",
         .title = "Generate detail levels",
         .menu = "Edit",
         .help = "Each part with half and a quarter of its triangles, for the game to show from afar",
         .run = [&session] { generate_levels(session); }},
        {.id = "table.new",
         .title = "Write a new animation.cfg",
         .menu = "Edit/Animation table",
         .run =
             [&session] {
                 edit(session, "New animation.cfg",
                      [&](Editor& editor) { md3::write_new_config(editor, session.figure()); });
             },
         .needs = {"a player without an animation table",
                   [&session] {
                       return session.figure().has_torso() &&
                              (!has_config(session.figure()) || session.figure().config->rows.empty());
                   }}},
        {.id = "table.add_row",
         .title = "Add a row…",
         .menu = "Edit/Animation table",
         .run = [&session] { add_table_row(session); },
         .needs = {"an animation.cfg", [&session] { return has_config(session.figure()); }}},
        {.id = "table.remove_row",
         .title = "Remove the last row",
         .menu = "Edit/Animation table",
         .run =
             [&session] {
                 edit(session, "Remove the last row",
                      [&](Editor& editor) { md3::remove_last_row(editor, session.figure()); });
             },
         .needs = {"a row beyond the usual 25",
                   [&session] {
                       return has_config(session.figure()) && session.figure().config->rows.size() > md3::needed_rows;
                   }}},
        frame_edit(session, "frames.copy", "Copy", "Adds a copy after the last frame, for a new row to play",
                   [](Editor& editor, const md3::Figure&, const Part& part, FrameRange range) {
                       md3::copy_frames(editor, part, range);
                   }),
        frame_edit(session, "frames.delete", "Delete", "Later rows move up",
                   [](Editor& editor, const md3::Figure& figure, const Part& part, FrameRange range) {
                       md3::delete_frames(editor, figure, part, range);
                   }),
        frame_edit(session, "frames.reverse", "Reverse", "Puts them in the opposite order",
                   [](Editor& editor, const md3::Figure& figure, const Part& part, FrameRange range) {
                       md3::reverse_frames(editor, figure, part, range);
                   }),
        frame_edit(session, "frames.resample", "Resample",
                   "Blends more or fewer frames from them. Animations keep their duration",
                   [&viewing](Editor& editor, const md3::Figure& figure, const Part& part, FrameRange range) {
                       md3::resample_frames(editor, figure, part, range, viewing.table_tools.resample_to);
                   }),
        {.id = "surface.choose_material",
         .title = "Another image or material…",
         .menu = "Edit/Surface",
         .help = "You can also drop an image on a surface",
         .run = [&session, &library = workspace.library] { choose_material(session, library); },
         .needs = {"a selected surface", [&session] { return surface_is_selected(session); }}},

        {.id = "surface.rename",
         .title = "Rename the surface…",
         .menu = "Edit/Surface",
         .run = [&session] { ask_for_surface_name(session); },
         .needs = {"a selected surface", [&session] { return surface_is_selected(session); }}},
    };
}

}  // namespace ui
