#include <fmt/core.h>

#include "app/command_line.h"
#include "app/folder_saving.h"
#include "app/icon_drawer.h"
#include "app/import_file.h"
#include "app/rig_file.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/edit/heads.h"
#include "md3/files/output.h"

namespace app {

ExitStatus run_bake(const Parse& parse) {
    md3::View view;
    md3::Request& request = view.request;
    md3::fs::path output;
    md3::Overwrite overwrite = md3::Overwrite::own;
    parse({path_option("FILE", "FILE.rig", "The rig", request.roots.path),
           path_option("-o,--output", "DIR", "The game folder to write into", output), scene_option("--base", view),
           scene_option("--game", view), force_option(overwrite)});
    if (request.roots.path.empty() || output.empty())
        md3::fail("name the rig and where it goes: md3lab bake FILE.rig -o DIR");

    md3::require_output_folder(output);
    md3::Cache cache;
    const md3::Baked baked = bake_rig(request, cache, icon_drawer());
    for (const auto& [path, bytes] : save_and_tell(md3::folder_output_of(baked, output), overwrite).files)
        fmt::print("{}\n", md3::printable(path));
    if (!baked.command.empty()) {
        tell("in the game, type: " + baked.command);
        tell(std::string(md3::pure_server_advice));
    }
    return exit_done;
}

}  // namespace app
