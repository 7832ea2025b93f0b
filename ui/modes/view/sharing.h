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

void write_sheet(Session& session, const md3::CaptureRequest& request);
void write_pack(Session& session, md3::PackRequest request, const md3::fs::path& path);
void write_gltf(Session& session, const md3::fs::path& path, md3::GltfForm form);
void write_obj(Session& session, const md3::fs::path& path);

/// Asks for the game and the name of a pk3, and writes the player into that as one for that game.
void ask_where_to_port(Session& session);

}  // namespace ui
