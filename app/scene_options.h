#pragma once

#include <optional>

#include "app/command_line.h"
#include "md3/view/cast.h"
#include "renderer/gl_window.h"

namespace app {

struct SceneArguments {
    md3::View view;
    std::optional<renderer::Size> size;
    bool transparent = false;
    std::optional<int> samples;
    bool overlays_given = false;
};

Option base_option(md3::Places& places);
Option game_option(md3::Outfit& outfit);

/// PATH and the scene options, followed by a subcommand's own.
std::vector<Option> scene_options(SceneArguments& arguments, std::vector<Option> own = {});

/// Throws if the camera is told to look at itself.
void require_sound_camera(const md3::View& view);

/// The samples' game folder, beside the program or where it is installed.
md3::fs::path samples_folder();

/// Loads what was asked for, or the samples if nothing was, and tells of whatever is broken. Throws for an unknown
/// name, or if no model loaded.
std::shared_ptr<const md3::Cast> load_scene(const SceneArguments& arguments);

}  // namespace app
