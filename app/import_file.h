#pragma once

#include "md3/compile/compile.h"
#include "md3/view/loaded_scene.h"

namespace app {

/// Whether a file that is too large for an MD3 is an error, or is shown at a scale that fits.
enum class Oversize { refused, shrunk };

/// For a subcommand that is given a recipe or a model of another format: imports it in memory, tells of the warnings,
/// and returns the files to lay over the content. The request then shows the result. Null for any other path.
std::shared_ptr<const md3::Source> files_imported_for(md3::Request& request, Oversize oversize);

}  // namespace app
