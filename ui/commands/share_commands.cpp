#include <fmt/core.h>

#include "md3/export/gltf.h"
#include "md3/files/output.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"

namespace ui {
namespace {

Worker::Finish wrote(const std::string& path) {
    return [path](State& state) { inform(state, "Wrote " + path); };
}

/// Drawing needs the window's thread, so it takes one picture for each of the window's frames.
void start_shoot(State& state, std::shared_ptr<const md3::Cast> cast, const md3::View& view,
                 const md3::ShootRequest& request) {
    const auto shoot = std::make_shared<md3::Shoot>(std::move(cast), view, request);
    cancel_task(state);
    state.task = {"Drawing", std::make_shared<md3::Progress>(), [shoot, request](State& now) {
                      const md3::Scene scene = shoot->next_scene();
                      shoot->take(now.renderer.picture(scene, shoot->size(), {}, request.transparent), scene);
                      now.task->progress->done =
                          static_cast<float>(shoot->taken()) / static_cast<float>(shoot->count());
                      if (shoot->taken() < shoot->count()) return;
                      start_task(now, "Writing", [shoot, request](md3::Progress&) {
                          shoot->finish();
                          return wrote(md3::utf8_of(request.output));
                      });
                  }};
}

void write_picture(State& state, Argument path, bool from_start) {
    md3::View view = current_view(state);
    view.display.selected_surface.clear();
    state.sharing.shoot.output = md3::disk_path(path);
    state.sharing.shoot.pose = from_start ? std::nullopt : std::optional(md3::pose_of(state.playback, state.figure()));
    view.stance.time = from_start ? 0 : state.playback.now;
    if (from_start) view.stance.frame.reset();
    start_shoot(state, state.cast, view, state.sharing.shoot);
}

void write_sheet(State& state, Argument path) {
    md3::ShootRequest shoot = state.sharing.shoot;
    shoot.output = md3::disk_path(path);
    md3::View view = current_view(state);
    view = {
        view.request, {.legs = view.stance.legs, .torso = view.stance.torso}, {.background = view.display.background}};
    view.request.lineup = md3::lineup_for(shoot);
    view.request.beside = {};
    start_task(state, "Loading", [view, shoot, cache = state.cache, edits = state.draft.source()](md3::Progress&) {
        return [view, shoot, cast = md3::load_cast(view.request, *cache, nullptr, edits)](State& later) {
            start_shoot(later, cast, view, shoot);
        };
    });
}

void write_pack(State& state, Argument path) {
    start_task(state, "Packing", [cast = state.cast, request = state.sharing.pack, path](md3::Progress& progress) {
        return [remarks = md3::write_pack(*cast, request, md3::disk_path(path), progress), path](State& later) {
            constexpr std::size_t most = 6;
            inform(later,
                   fmt::format("Wrote {}{}", path, remarks.empty() ? ", and its check found nothing wrong" : ""));
            const std::string more =
                remarks.size() > most ? fmt::format("\n\n…and {} more.", remarks.size() - most) : "";
            if (!remarks.empty())
                confirm(later, "Packed, with warnings",
                        md3::join(std::span(remarks).first(std::min(most, remarks.size())), "\n\n") + more, {},
                        "Close");
        };
    });
}

void write_gltf(State& state, Argument path) {
    start_task(state, "Exporting",
               [cast = state.cast, pose = md3::pose_of(state.playback, state.figure()), path](md3::Progress& progress) {
                   const md3::Bytes bytes = md3::write_glb(cast->lead, pose);
                   if (!progress.cancelled) md3::write_output(md3::disk_path(path), bytes);
                   return wrote(path);
               });
}

}  // namespace

std::vector<Command> share_commands() {
    return {
        {"share.screenshot", "Screenshot…", "-File", "F12", "Of any size, and transparent if you like",
         [](State& state, Argument) { show_screenshot_options(state); }},
        {"share.film",
         "GIF or PNG sequence…",
         "File",
         {},
         "Of the animation, or a turntable",
         [](State& state, Argument) { show_film_options(state); }},
        {"share.sheet",
         "Contact sheet…",
         "File",
         {},
         "All skins, heads or animations in one labelled picture",
         [](State& state, Argument) { show_sheet_options(state); }},
        {"share.pack",
         "Pack a pk3…",
         "File",
         {},
         "The player, a skin or a head, ready for the game",
         [](State& state, Argument) { show_pack_options(state); }},
        {"share.gltf",
         "Export glTF…",
         "File",
         {},
         "A .glb with the parts, tags, textures and animations, for Blender and the web",
         [](State& state, Argument) {
             browse(state, {.title = "Export glTF",
                            .wants = Wanted::new_file,
                            .extensions = {"glb"},
                            .command = "share.write_gltf",
                            .name = share_name(state) + ".glb"});
         }},
        {.id = "share.write_picture", .run = [](State& state, Argument path) { write_picture(state, path, false); }},
        {.id = "share.write_film", .run = [](State& state, Argument path) { write_picture(state, path, true); }},
        {.id = "share.write_sheet", .run = write_sheet},
        {.id = "share.write_pack", .run = write_pack},
        {.id = "share.write_gltf", .run = write_gltf},
    };
}

}  // namespace ui
