#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/compile/model_formats.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/gltf.h"
#include "md3/export/obj.h"
#include "md3/export/pack.h"
#include "md3/files/output.h"

namespace app {
namespace {

md3::Bytes single_model(const md3::View& view, md3::ModelFormat format) {
    const md3::Request& request = view.request;
    if (format == md3::ModelFormat::md3 && request.outfit.model.empty() &&
        md3::extension_of(md3::utf8_of(request.roots.path)) == "md3")
        return md3::naming(md3::utf8_of(request.roots.path),
                           [&] { return md3::write_model(md3::read_model(md3::read_file(request.roots.path))); });
    const auto loaded = load_view(view);
    if (loaded->main_figure.player)
        md3::fail("such a file holds one model, and {} is a player: name one of its files, or export a .pk3 or .glb",
                  loaded->main_figure.outfit.model.text());
    const md3::Part& part = loaded->main_figure.parts[0];
    std::vector<md3::Model> levels;
    for (const md3::DetailLevel& level : part.levels) {
        if (level.model) levels.push_back(*level.model);
    }
    md3::Progress progress;
    std::vector<md3::Animation> animations = md3::animations_of_part(loaded->main_figure, part);
    animations.push_back(
        {.name = "all_frames", .count = part.model()->frame_count(), .loop = part.model()->frame_count()});
    return md3::write_in_format(format, levels, animations, progress);
}

}  // namespace

ExitStatus run_export(const Parse& parse) {
    md3::View view;
    std::string output;
    md3::PackRequest pack;
    std::string new_name;
    std::string other_game;
    bool in_metres = true;
    parse(scene_options(
        view, {text_option("-o,--output", "FILE",
                           "A .glb, .pk3 or .obj of a player or model, or an .md3 of a single model", output),
               flag("--metres", "A glTF is in metres and faces +z, as other programs expect; the default", in_metres),
               {"--no-metres",
                {},
                "A glTF is in game units and faces +x",
                [&](const std::string& value) { in_metres = !md3::parse_flag(value); }},
               text_option("--as", "NAME", "A pk3 of what is shown, with its legs, torso and head, as a new player",
                           new_name),
               text_option("--for", "quake3|wop", "A pk3 of the player, ported to that game", other_game),
               force_option(pack.overwrite),
               flag("--standalone", "A pk3 also takes what the base game supplies", pack.standalone),
               {"--only", "skin|head|weapon",
                "A pk3 of the one skin with its team and glow variants, of the head, or of the weapon",
                [&](const std::string& text) {
                    constexpr std::array<std::string_view, 3> kinds{"skin", "head", "weapon"};
                    pack.kind = static_cast<md3::PackKind>(parse_choice(text, kinds) + 1);
                }}}));
    const std::string extension = md3::extension_of(output);
    const md3::fs::path path = md3::disk_path(output);
    if (!new_name.empty() || !other_game.empty()) {
        if (extension != "pk3" || pack.kind != md3::PackKind::player)
            md3::fail("--as and --for make a whole player: name a .pk3 with -o");
        const auto loaded = load_view(view);
        const md3::Figure& figure = loaded->main_figure;
        if (new_name.empty() && figure.player) new_name = md3::file_name_of(figure.player->folder);
        const auto& game = other_game.empty() ? figure.game : md3::game_named(md3::built_in_games(), other_game);
        for (const std::string& remark : md3::write_new_player_pack(*loaded, md3::lower(new_name), game, pack, path))
            tell(remark);
    } else if (md3::is_model_path(md3::utf8_of(path))) {
        md3::require_output(path);
        md3::write_output(path, single_model(view, md3::format_of_path(md3::utf8_of(path))), pack.overwrite);
    } else if (extension == "pk3") {
        md3::require_pack_output(view.request.roots, path);
        md3::Progress progress;
        for (const std::string& remark : md3::write_pack(*load_view(view), pack, path, progress)) tell(remark);
    } else if (extension == "glb") {
        md3::require_output(path, std::array{view.request.roots.path});
        const auto loaded = load_view(view);
        md3::write_output(path,
                          md3::write_glb(loaded->main_figure, md3::pose_at(loaded->main_figure, view.stance),
                                         in_metres ? md3::GltfForm::metres : md3::GltfForm::game_units),
                          pack.overwrite);
    } else if (extension == "obj") {
        md3::require_output(path, std::array{view.request.roots.path});
        const auto loaded = load_view(view);
        md3::write_obj(loaded->main_figure, md3::pose_at(loaded->main_figure, view.stance), path,
                       md3::images_on_disk(*loaded), pack.overwrite);
    } else {
        md3::fail("name what to write with -o FILE, ending in .glb, .pk3, .obj, .md3, .iqm or .mdr");
    }
    return exit_done;
}

}  // namespace app
