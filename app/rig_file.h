#pragma once

#include "md3/compile/bake.h"
#include "md3/view/posed_scene.h"

namespace app {

/// Bakes the rig at `request`'s path, and tells of the warnings. The request then shows the result, once that lies over
/// it.
md3::Baked bake_rig(md3::Request& request, md3::Cache& cache, const std::function<md3::Image(const md3::Scene&)>& draw);

/// For a subcommand that is given a rig: bakes it in memory, and returns the files to lay over the content.
/// Null for any other path.
std::shared_ptr<const md3::Source> files_baked_for(md3::Request& request, md3::Cache& cache);

}  // namespace app
