#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/output_options.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/sharing.h"
#include "ui/modes/view/viewing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr std::size_t animations_of_legs = 2;

struct CaptureOptions {
    md3::CaptureRequest capture;
    glm::ivec2 size{480};
    std::size_t kind = 0;  ///< The index of the chosen film format, or of the kind of sheet.
    float seconds = 0;
};

using Write = void (*)(Session&, const md3::CaptureRequest&);

bool ask_for_picture(Gui& gui, Session& session, const std::string& ending, const md3::CaptureRequest& capture,
                     Write write) {
    return ask_for_file(gui, session, ending, [&session, request = capture, write](const md3::fs::path& path) mutable {
        request.output = path;
        write(session, request);
    });
}

void draw_transparency(Gui& gui, bool& transparent) {
    field_name("", option_label_width);
    checkbox("Transparent background", transparent);
    name_item(gui, "share/transparent");
}

bool draw_screenshot_options(Gui& gui, Session& session, CaptureOptions& options) {
    wrapped("The viewport as it is now, with its overlays.", colour::dim);
    draw_size(gui, options.size);
    draw_transparency(gui, options.capture.transparent);
    options.capture.size = options.size;
    return ask_for_picture(gui, session, ".png", options.capture, &write_screenshot);
}

bool draw_film_options(Gui& gui, Session& session, CaptureOptions& options) {
    auto& [capture, size, format, seconds] = options;
    wrapped("The present animations from their start, seen by the present camera.", colour::dim);
    field_name("Format", option_label_width);
    format = segmented(gui, "format", std::array{"Looping GIF", "Numbered PNGs"}, format).value_or(format);
    draw_size(gui, size);
    field_name("Length", option_label_width);
    slider("##length", seconds, 0, 20, seconds > 0 ? "%.1f s" : "whole loops", ImGuiSliderFlags_AlwaysClamp);
    field_name("Rate", option_label_width);
    slider("##rate", capture.fps, 5, 50, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp);
    field_name("", option_label_width);
    checkbox("Turntable", capture.turntable);
    name_item(gui, "share/turntable");
    draw_transparency(gui, capture.transparent);
    capture.size = size;
    capture.duration = seconds > 0 ? std::optional(static_cast<md3::Milliseconds>(1000 * seconds)) : std::nullopt;
    return ask_for_picture(gui, session, format == 0 ? ".gif" : "_%04d.png", capture, &write_film);
}

bool draw_sheet_options(Gui& gui, Session& session, CaptureOptions& options) {
    std::size_t& kind = options.kind;
    wrapped("A labelled picture of each, in one image.", colour::dim);
    field_name("Of", option_label_width);
    kind =
        segmented(gui, "sheet", std::array{"Skins", "Heads", "Legs", "Torso", "Players", "Maps"}, kind).value_or(kind);
    if (static_cast<md3::Sheet>(kind) == md3::Sheet::maps)
        wrapped("Near and at fighting distance in up to six maps. In a team, it shows both teams.", colour::dim);
    draw_transparency(gui, options.capture.transparent);
    options.capture.sheet = static_cast<md3::Sheet>(kind);
    return ask_for_picture(gui, session, fmt::format("_{}.png", md3::sheet_names[kind]), options.capture, &write_sheet);
}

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

template <typename Options>
void show_options(Gui& gui, Session& session, const char* title, bool (*draw)(Gui&, Session&, Options&),
                  Options options) {
    ask(session,
        Form{title, options_size, [&gui, &session, draw, options]() mutable { return draw(gui, session, options); }});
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
         .run =
             [&gui, &session, &viewport] {
                 show_options(gui, session, "Screenshot", &draw_screenshot_options,
                              {{.camera = viewport.camera}, glm::ivec2(viewport.rect.size) * 2});
             }},
        {.id = "share.film",
         .title = "GIF or PNG sequence…",
         .menu = "File",
         .help = "Of the animation, or a turntable",
         .run =
             [&gui, &session, &viewport] {
                 show_options(gui, session, "Animation", &draw_film_options, {{.camera = viewport.camera}});
             }},
        {.id = "share.sheet",
         .title = "Contact sheet…",
         .menu = "File",
         .help = "All players, skins, heads or animations, or several maps, in one labelled picture",
         .run =
             [&gui, &session] {
                 show_options(gui, session, "Contact sheet", &draw_sheet_options,
                              {.kind = session.figure().player ? 0 : animations_of_legs});
             }},
        {.id = "share.pack",
         .title = "Pack a pk3…",
         .menu = "File",
         .help = "The player, a skin, a head or a weapon, ready for the game",
         .run = [&gui, &session] { show_options(gui, session, "Pack a pk3", &draw_pack_options, {}); }},
        {.id = "share.pack_skin",
         .title = "Pack this skin…",
         .menu = "File",
         .help = "As a pk3, with its team and glow versions and their icons",
         .run = [&gui,
                 &session] { show_options(gui, session, "Pack a pk3", &draw_pack_options, {md3::PackKind::skin}); },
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
