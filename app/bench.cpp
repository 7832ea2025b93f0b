#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/view/posed_scene.h"
#include "renderer/gl_window.h"
#include "renderer/renderer.h"

namespace app {

ExitStatus run_bench(const Parse& parse) {
    using Time = std::chrono::steady_clock;
    constexpr md3::Milliseconds frame_step = 16;
    md3::View view;
    int frames = 100;
    bool as_json = false;
    parse(scene_options(view, {{"--frames", "N", "How many frames to draw",
                                [&](const std::string& text) { frames = parse_whole(text, 1, 1000000); }},
                               flag("--json", "Prints JSON", as_json)}));

    auto loading = std::async(std::launch::async, load_view, view);
    const auto window = renderer::GlWindow::on_screen(view.size.value_or(renderer::Size(1280, 720)), false);
    const auto loaded = loading.get();
    const renderer::Size size = window.size_in_pixels();
    const float aspect = renderer::aspect_of(size);

    const md3::Camera camera = md3::camera_for(*loaded, view, aspect);
    renderer::Renderer drawer;
    std::vector<double> times;
    for (int i = 0; i < frames; ++i, view.stance.time += frame_step) {
        const Time::time_point start = Time::now();
        SDL_PumpEvents();
        const md3::PosedScene posed =
            md3::pose_scene(*loaded, view.display, md3::poser_for(view.stance), camera, aspect, view.stance.time);
        drawer.draw_in_window(posed.scene, {.size = size}, {view.samples.value_or(4)});
        glFinish();
        window.present();
        times.push_back(std::chrono::duration<double, std::milli>(Time::now() - start).count());
    }
    std::ranges::sort(times);
    const double median = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    if (as_json) {
        fmt::print("{{\"frames\": {}, \"median_frame_ms\": {:.3f}}}\n", frames, median);
    } else {
        fmt::print("median_frame_ms {:.3f}\n", median);
    }
    flush_output();  // Whoever times the launch need not wait for the driver to be unloaded.
    return exit_done;
}

}  // namespace app
