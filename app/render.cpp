#include <future>

#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/lettering.h"
#include "md3/view/staging.h"
#include "renderer/renderer.h"

namespace app {

ExitStatus run_render(const Parse& parse) {
    SceneArguments arguments;
    std::string output;
    bool portrait = false;
    parse(scene_options(arguments,
                        {text_option("-o,--output", "FILE", "The picture to write: .png, .tga or .jpg", output),
                         flag("--portrait", "Draws the head alone, as the status bar shows it", portrait)}));
    if (output.empty()) md3::fail("name the picture to write with -o FILE");

    auto loading = std::async(std::launch::async, load_scene, arguments);
    const auto window = renderer::GlWindow::headless();
    const auto cast = loading.get();
    const md3::View& view = arguments.view;
    const renderer::Size size = arguments.size.value_or(renderer::Size(800, 800));
    const float aspect = renderer::aspect_of(size);
    const md3::Scene scene = portrait ? md3::portrait(cast->lead, view.display, view.stance.time)
                                      : md3::stage(*cast, view.display, md3::poser_for(view.stance),
                                                   md3::camera_for(*cast, view, aspect), aspect, view.stance.time)
                                            .scene;
    md3::Image image =
        renderer::Renderer().picture(scene, size, {arguments.samples.value_or(4)}, arguments.transparent);
    md3::write_labels(image, scene);
    md3::write_file(md3::disk_path(output), md3::write_image(image, md3::extension_of(output)));
    return exit_done;
}

}  // namespace app
