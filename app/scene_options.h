#pragma once

#include <optional>

#include "app/command_line.h"
#include "md3/view/loaded_scene.h"

namespace app {

/// One of the scene options, such as "--base", for a subcommand that takes only a few.
Option scene_option(std::string_view name, md3::View& view);

/// PATH, a subcommand's own options, and the scene options.
std::vector<Option> scene_options(md3::View& view, std::vector<Option> own = {});

/// Settles which of the request's MD3s are files in the working folder. That is the first place to look for a head, a
/// weapon or an attachment; --model is a game path first.
void find_named_files(md3::Request& request, md3::Cache& cache);

/// Throws if the camera is told to look at itself.
void validate_camera(const md3::View& view);

/// Loads what was asked for, or the samples if nothing was, and tells of whatever is broken. Throws for an unknown
/// name, or if no model loaded.
std::shared_ptr<const md3::LoadedScene> load_view(const md3::View& view);

}  // namespace app
