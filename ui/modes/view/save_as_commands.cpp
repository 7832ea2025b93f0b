#include <fmt/core.h>

#include "md3/edit/new_player.h"
#include "md3/edit/skins.h"
#include "md3/view/arguments.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/sharing.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/editing.h"
#include "ui/session/posing.h"
#include "ui/session/saving.h"
#include "ui/session/skinning.h"

namespace ui {
namespace {

bool is_player(const md3::Figure& figure) {
    return figure.player.has_value();
}

void ask_for_new_skin(Session& session) {
    ask(session,
        NameQuestion{"Save as a new skin",
                     "Writes its three skin files and an icon. Unsaved changes to the present skin's files go to the "
                     "new one alone.",
                     "", "Save", [&session](const std::string& name, std::size_t) {
                         edit(session, "New skin " + name,
                              [&](md3::Editor& editor) { write_new_skin(session, editor, name); });
                         save(session);
                     }});
}

/// It is the new player's copies that follow the paint program from now on.
void move_painted_images(Session& session, const std::string& new_player) {
    const md3::PlayerEntry& player = session.figure().player.value();
    const std::string from = player.folder + '/';
    for (auto& [copy, image] : std::exchange(session.edits.painted, {})) {
        const std::string moved = fmt::format("{}/{}/{}", player.game->player_folders[0], new_player,
                                              copy.substr(std::min(from.size(), copy.size())));
        session.edits.painted[md3::starts_ignoring_case(copy, from) ? moved : copy] = std::move(image);
    }
}

void ask_for_new_player(Session& session) {
    ask(session, NameQuestion{"Save as a new player",
                              "Copies its files, sounds and scripts, with the head, torso and legs that it wears. "
                              "Unsaved edits go to the copy alone.",
                              "", "Save", [&session](const std::string& name, std::size_t) {
                                  md3::Loader loader(session.loaded->content, *session.cache, {.pixels = false});
                                  edit_as_new_player(session, "New player " + name, [&](md3::Editor& editor) {
                                      md3::save_as_new_player(editor, loader, session.loaded->catalogue,
                                                              session.figure(), name);
                                      move_painted_images(session, name);
                                  });
                                  save(session);
                              }});
}

void copy_command(Session& session, Viewport& viewport) {
    md3::View view = current_view(session, viewport.camera);
    view.size = viewport.rect.size;
    if (!session.settings.smooth_edges) view.samples = 1;
    // What is hidden stays so through a change of weapon or head, but the command line takes only names that it has.
    const md3::Keys keys = md3::keys_of(*session.loaded);
    md3::Display& display = view.display;
    std::erase_if(display.hidden_surfaces, [&](const std::string& key) { return !keys.surfaces.contains(key); });
    std::erase_if(display.hidden_tags, [&](const std::string& key) { return !keys.tags.contains(key); });
    for (std::string* key : {&display.solo_surface, &display.selected_surface}) {
        if (!keys.surfaces.contains(*key)) key->clear();
    }
    ImGui::SetClipboardText(
        fmt::format("md3lab render {} -o picture.png", md3::shell_line(md3::scene_arguments(view))).c_str());
    inform(session.notice, session.edits.draft.unsaved().empty()
                               ? "Copied the command"
                               : "Copied the command, which will not show your unsaved edits");
}

}  // namespace

CommandList save_as_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Session& session = workspace.session;
    Viewport& viewport = workspace.viewport;
    return {
        {.id = "file.new_skin",
         .title = "Save as a new skin…",
         .menu = "File",
         .run = [&session] { ask_for_new_skin(session); },
         .needs = {"a player", [&session] { return is_player(session.figure()); }}},
        {.id = "file.new_player",
         .title = "Save as a new player…",
         .menu = "File",
         .run = [&session] { ask_for_new_player(session); },
         .needs = {"a player", [&session] { return is_player(session.figure()); }}},
        {.id = "file.port",
         .title = "Port to another game…",
         .menu = "File",
         .help = "A pk3 of the player for World of Padman, or for Quake 3",
         .run = [&session] { ask_where_to_port(session); },
         .needs = {"a player in three parts",
                   [&session] { return is_player(session.figure()) && session.figure().has_torso(); }}},
        {.id = "file.copy_command",
         .title = "Copy as command",
         .menu = "-File",
         .shortcut = "Ctrl+Shift+C",
         .help = "The command line that renders this view",
         .run = [&session, &viewport] { copy_command(session, viewport); }},
    };
}

}  // namespace ui
