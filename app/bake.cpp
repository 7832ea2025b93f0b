#include <fmt/core.h>

#include "app/rig_file.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "renderer/renderer.h"

namespace app {

ExitStatus run_bake(const Parse& parse) {
    md3::Request request;
    std::string output;
    parse(
        {{"FILE", "FILE.rig", "The rig", [&](const std::string& text) { request.places.path = md3::disk_path(text); }},
         text_option("-o,--output", "DIR", "The game folder to write into", output),
         base_option(request.places),
         game_option(request.outfit)});
    if (request.places.path.empty() || output.empty())
        md3::fail("name the rig and where it goes: md3lab bake FILE.rig -o DIR");

    md3::Cache cache;
    const md3::Baked baked = bake_rig(request, cache, [](const md3::Scene& scene) {
        const auto window = renderer::GlWindow::headless();
        return renderer::Renderer().picture(scene, renderer::Size(md3::icon_side), {});
    });
    md3::save_baked(baked, md3::disk_path(output));
    for (const auto& [path, bytes] : baked.files) fmt::print("{}\n", md3::printable(path));
    if (!baked.command.empty()) tell("in the game, type: " + baked.command);
    return exit_done;
}

}  // namespace app
