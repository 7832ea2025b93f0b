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
void start_capture(State& state, std::shared_ptr<const md3::LoadedScene> loaded, const md3::View& view,
                   const md3::CaptureRequest& request) {
    const auto capture = std::make_shared<md3::Capture>(std::move(loaded), view, request);
    cancel_task(state);
    state.task = {"Drawing", std::make_shared<md3::Progress>(), [capture, request](State& now) {
                      const md3::Scene scene = capture->next_scene();
                      capture->take(now.renderer.picture(scene, capture->size(), {}, request.transparent), scene);
                      now.task->progress->done =
                          static_cast<float>(capture->taken()) / static_cast<float>(capture->count());
                      if (capture->taken() < capture->count()) return;
                      start_task(now, "Writing", [capture, request](md3::Progress&) {
                          capture->finish();
                          return wrote(md3::utf8_of(request.output));
                      });
                  }};
}

void write_picture(State& state, Argument path, bool from_start) {
    md3::View view = current_view(state);
    view.display.selected_surface.clear();
    state.sharing.capture.output = md3::disk_path(path);
    state.sharing.capture.pose =
        from_start ? std::nullopt : std::optional(md3::pose_of(state.playback, state.figure()));
    view.stance.time = from_start ? 0 : state.playback.now;
    if (from_start) view.stance.frame.reset();
    start_capture(state, state.loaded, view, state.sharing.capture);
}

void write_sheet(State& state, Argument path) {
    md3::CaptureRequest capture = state.sharing.capture;
    capture.output = md3::disk_path(path);
    md3::View view = current_view(state);
    view = {
        view.request, {.legs = view.stance.legs, .torso = view.stance.torso}, {.background = view.display.background}};
    view.request.lineup = md3::lineup_for(capture);
    view.request.beside = {};
    start_task(state, "Loading", [view, capture, cache = state.cache, edits = state.draft.source()](md3::Progress&) {
        return [view, capture, loaded = md3::load_scene(view.request, *cache, nullptr, edits)](State& later) {
            start_capture(later, loaded, view, capture);
        };
    });
}

void write_pack(State& state, Argument path) {
    start_task(state, "Packing", [loaded = state.loaded, request = state.sharing.pack, path](md3::Progress& progress) {
        return [remarks = md3::write_pack(*loaded, request, md3::disk_path(path), progress), path](State& later) {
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
    start_task(
        state, "Exporting",
        [loaded = state.loaded, pose = md3::pose_of(state.playback, state.figure()), path](md3::Progress& progress) {
            const md3::Bytes bytes = md3::write_glb(loaded->main_figure, pose);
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
