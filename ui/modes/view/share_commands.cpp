#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/output_options.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/picture_forms.h"
#include "ui/modes/view/sharing.h"
#include "ui/modes/view/viewing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::string pack_name(const md3::Figure& figure, md3::PackKind kind) {
    if (kind == md3::PackKind::weapon && figure.weapon)
        return std::string(md3::stem_of(figure.parts[figure.weapon->part].model().lookup.path()));
    return share_name(figure) + (kind == md3::PackKind::skin ? "_skin" : kind == md3::PackKind::head ? "_head" : "");
}

bool draw_pack_options(Gui& gui, Session& session, md3::PackRequest& pack) {
    wrapped("Exactly what the game needs, with your unsaved edits. The result is checked.", colour::dim);
    const auto kind = static_cast<std::size_t>(pack.kind);
    const md3::Figure& figure = session.figure();
    constexpr std::array kinds{"Whole player", "This skin", "This head", "Weapon"};
    if (figure.has_torso())
        pack.kind = static_cast<md3::PackKind>(
            segmented(gui, "pack", std::span(kinds).first(figure.weapon ? 4 : 3), kind).value_or(kind));
    if (pack.kind == md3::PackKind::skin) wrapped("With its team and glow versions, and their icons.", colour::dim);
    checkbox("Standalone: also take what the base game supplies", pack.standalone);
    name_item(gui, "share/standalone");
    ImGui::Spacing();
    const int clicked = dialog_buttons(gui, {"Save as…", "Cancel"});
    if (clicked == 0)
        ask(session, save_as("Save as", pack_name(figure, pack.kind) + ".pk3",
                             [&session, pack](const md3::fs::path& path) { write_pack(session, pack, path); }));
    return clicked < 0;
}

void ask_how_to_pack(Gui& gui, Session& session, md3::PackRequest pack) {
    ask(session, Form{"Pack a pk3", options_size,
                      [&gui, &session, pack]() mutable { return draw_pack_options(gui, session, pack); }});
}

void ask_for_gltf(Session& session, md3::GltfForm form) {
    ask(session, save_as("Export glTF", share_name(session.figure()) + ".glb",
                         [&session, form](const md3::fs::path& path) { write_gltf(session, path, form); }));
}

}  // namespace

CommandList share_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    Viewport& viewport = workspace.viewport;
    return {
        {.id = "share.screenshot",
         .title = "Screenshot…",
         .menu = "-File",
         .shortcut = "F12",
         .help = "Of any size, and transparent if you like",
         .run = [&gui, &session, &viewport] { ask(session, screenshot_form(gui, session, viewport)); }},
        {.id = "share.film",
         .title = "Animated GIF or WebP…",
         .menu = "File",
         .help = "Of the animation, or a turntable; also as numbered PNGs",
         .run = [&gui, &session, &viewport] { ask(session, film_form(gui, session, viewport)); }},
        {.id = "share.sheet",
         .title = "Contact sheet…",
         .menu = "File",
         .help = "All players, skins, heads or animations, or several maps, in one labelled picture",
         .run = [&gui, &session] { ask(session, sheet_form(gui, session)); }},
        {.id = "share.pack",
         .title = "Pack a pk3…",
         .menu = "File",
         .help = "The player, a skin, a head or a weapon, ready for the game",
         .run = [&gui, &session] { ask_how_to_pack(gui, session, {}); }},
        {.id = "share.pack_skin",
         .title = "Pack this skin…",
         .menu = "File",
         .help = "As a pk3, with its team and glow versions and their icons",
         .run = [&gui, &session] { ask_how_to_pack(gui, session, {md3::PackKind::skin}); },
         .needs = {"a player in three parts", [&session] { return session.figure().has_torso(); }}},
        {.id = "share.gltf",
         .title = "Export glTF…",
         .menu = "File",
         .help = "A .glb with the parts, tags, textures and animations, in metres, for Blender and the web. It can be "
                 "imported "
                 "again",
         .run = [&session] { ask_for_gltf(session, md3::GltfForm::metres); }},
        {.id = "share.gltf_units",
         .title = "Export glTF in game units…",
         .menu = "File",
         .help = "The same, facing +x, as the command line writes it",
         .run = [&session] { ask_for_gltf(session, md3::GltfForm::game_units); }},
        {.id = "share.obj",
         .title = "Export this pose as OBJ…",
         .menu = "File",
         .help = "With its materials and images beside it",
         .run =
             [&session] {
                 ask(session, save_as("Export OBJ", share_name(session.figure()) + ".obj",
                                      [&session](const md3::fs::path& path) { write_obj(session, path); }));
             }},
    };
}

}  // namespace ui
