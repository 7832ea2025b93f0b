#pragma once

#include "md3/export/capture.h"
#include "md3/export/gltf.h"
#include "md3/export/pack.h"
#include "ui/session/session.h"

// Writes pictures, packs and exports of what is shown, each as a task.
namespace ui {

void write_screenshot(Session& session, const md3::CaptureRequest& wanted);

/// Writes a film of the present animations, from their start.
void write_film(Session& session, const md3::CaptureRequest& request);

/// What `write_film` shows.
md3::View view_for_film(const Session& session, const md3::CaptureRequest& request);

struct SheetContent {
    std::shared_ptr<const md3::LoadedScene> loaded;
    md3::View view;
    std::vector<std::shared_ptr<const md3::Map>> maps;
};

/// Returns the slow part of loading what a sheet of that kind shows, which may run on any thread.
std::function<SheetContent(md3::Progress&)> sheet_loader(const Session& session, md3::Sheet kind);

void write_sheet(Session& session, const md3::CaptureRequest& request);
void write_pack(Session& session, md3::PackRequest request, const md3::fs::path& path);
void write_gltf(Session& session, const md3::fs::path& path, md3::GltfForm form);
void write_obj(Session& session, const md3::fs::path& path);

/// Asks for the game and the name of a pk3, and writes the player into that as one for that game.
void ask_where_to_port(Session& session);

}  // namespace ui
