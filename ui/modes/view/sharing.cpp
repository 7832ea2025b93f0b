#include "ui/modes/view/sharing.h"

#include <fmt/core.h>

#include <utility>

#include "md3/core/game_path.h"
#include "md3/export/gltf.h"
#include "md3/export/obj.h"
#include "md3/files/output.h"
#include "ui/session/posing.h"

namespace ui {
namespace {

Then tell_of_writing(Notice& notice, const md3::fs::path& path) {
    return [&notice, path] { inform(notice, "Wrote " + md3::utf8_of(path)); };
}

/// Drawing needs the window's thread, so it takes one picture for each of the window's frames.
void start_capture(Session& session, std::shared_ptr<const md3::LoadedScene> loaded, const md3::View& view,
                   const md3::CaptureRequest& request) {
    const auto capture = std::make_shared<md3::Capture>(std::move(loaded), view, request);
    capture->require_outputs();
    session.tasks.start_in_steps("Drawing", [&session, capture, request](md3::Progress& progress) {
        const md3::Scene scene = capture->next_scene();
        capture->take(session.hooks.render(scene, capture->size(), request.transparent), scene);
        progress.done = static_cast<float>(capture->taken()) / static_cast<float>(capture->count());
        if (capture->taken() < capture->count()) return;
        session.tasks.start("Writing", [&session, capture, request](md3::Progress&) {
            capture->finish();
            return tell_of_writing(session.notice, request.output);
        });
    });
}

md3::View view_to_share(const Session& session, const md3::CaptureRequest& request) {
    md3::View view = current_view(session, request.camera.value_or(md3::Camera()));
    view.display.selected_surface.clear();
    return view;
}

void tell_of_packing(Dialogue& dialogue, const md3::fs::path& path, std::span<const std::string> remarks) {
    constexpr std::size_t most = 6;
    inform(dialogue.notice,
           fmt::format("Wrote {}{}", md3::utf8_of(path), remarks.empty() ? ", and its check found nothing wrong" : ""));
    if (remarks.empty()) return;
    const std::string more =
        remarks.size() > most
            ? fmt::format("\n\n…and {} more. Open the pk3 to see them under Problems.", remarks.size() - most)
            : "";
    ask(dialogue, Confirmation{"Packed, with warnings",
                               md3::join(remarks.first(std::min(most, remarks.size())), "\n\n") + more,
                               {},
                               "Close"});
}

}  // namespace

void write_screenshot(Session& session, const md3::CaptureRequest& wanted) {
    md3::CaptureRequest request = wanted;
    md3::View view = view_to_share(session, request);
    view.stance.time = session.playback.now;
    request.pose = md3::pose_of(session.playback, session.figure());
    start_capture(session, session.loaded, view, request);
}

md3::View view_for_film(const Session& session, const md3::CaptureRequest& request) {
    md3::View view = view_to_share(session, request);
    view.stance.time = 0;
    view.stance.frame.reset();
    return view;
}

void write_film(Session& session, const md3::CaptureRequest& request) {
    start_capture(session, session.loaded, view_for_film(session, request), request);
}

std::function<SheetContent(md3::Progress&)> sheet_loader(const Session& session, md3::Sheet kind) {
    md3::View view{session.loaded->request,
                   {.legs = session.playback.legs.animation, .torso = session.playback.torso.animation},
                   {.background = session.display.background, .entity_colour = session.display.entity_colour}};
    view.request.lineup = md3::lineup_for(kind, view.request.outfit);
    view.request.beside = {};
    return [view, kind, cache = session.cache, edits = session.edits.draft.source()](md3::Progress& progress) {
        SheetContent content{md3::load_scene(view.request, *cache, nullptr, edits), view};
        if (kind == md3::Sheet::maps) content.maps = md3::maps_for_sheet(*content.loaded, {}, *cache, progress);
        return content;
    };
}

void write_sheet(Session& session, const md3::CaptureRequest& request) {
    session.tasks.start("Loading", [&session, request,
                                    load = sheet_loader(session, request.sheet.value().kind)](md3::Progress& progress) {
        return [&session, whole = request, content = load(progress)]() mutable {
            whole.sheet->maps = content.maps;
            start_capture(session, content.loaded, content.view, whole);
        };
    });
}

void write_pack(Session& session, md3::PackRequest request, const md3::fs::path& path) {
    request.overwrite = md3::Overwrite::anything;
    session.tasks.start("Packing", [&session, loaded = session.loaded, request, path](md3::Progress& progress) {
        return [&session, path, remarks = md3::write_pack(*loaded, request, path, progress)] {
            tell_of_packing(session, path, remarks);
        };
    });
}

void write_obj(Session& session, const md3::fs::path& path) {
    session.tasks.start("Exporting", [&session, loaded = session.loaded,
                                      pose = md3::pose_of(session.playback, session.figure()), path](md3::Progress&) {
        // The dialog has asked only if the OBJ itself is there, and then the answer covers the files beside it.
        const bool has_asked = md3::disk_state(path).kind == md3::DiskKind::file;
        md3::write_obj(loaded->main_figure, pose, path, md3::images_on_disk(*loaded),
                       has_asked ? md3::Overwrite::anything : md3::Overwrite::own);
        return tell_of_writing(session.notice, path);
    });
}

void write_gltf(Session& session, const md3::fs::path& path, md3::GltfForm form) {
    session.tasks.start(
        "Exporting", [&session, loaded = session.loaded, pose = md3::pose_of(session.playback, session.figure()), path,
                      form](md3::Progress& progress) {
            const md3::Bytes bytes = md3::write_glb(loaded->main_figure, pose, form);
            if (!progress.cancelled) md3::write_output(path, bytes, md3::Overwrite::anything);
            return tell_of_writing(session.notice, path);
        });
}

void ask_where_to_port(Session& session) {
    ListQuestion question{"Port to which game?"};
    const std::string name = md3::lower(md3::file_name_of(session.figure().player->folder));
    for (const std::shared_ptr<const md3::Game>& game : md3::built_in_games()) {
        if (game->player_folders.empty() || game->icons.empty() ||
            game->player_folders == session.figure().game->player_folders)
            continue;
        const auto port = [&session, name, game](const md3::fs::path& path) {
            session.tasks.start("Porting", [&session, loaded = session.loaded, name, game, path](md3::Progress&) {
                return
                    [&session, path,
                     remarks = md3::write_new_player_pack(*loaded, name, game, {.overwrite = md3::Overwrite::anything},
                                                          path)] { tell_of_packing(session, path, remarks); };
            });
        };
        question.items.push_back({game->title, [&session, file = fmt::format("{}_{}.pk3", name, game->id), port] {
                                      ask(session, save_as("Port the player", file, port));
                                  }});
    }
    ask(session, std::move(question));
}

}  // namespace ui
