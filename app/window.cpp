#include <fmt/core.h>
#include <future>
#include "app/scene_options.h"
#include "app/settings_file.h"
#include "app/subcommands.h"
#include "app/window_loop.h"
#include "md3/blocks/rig.h"
#include "md3/core/error.h"
#include "md3/files/process.h"
#include "md3/files/system.h"
#include "md3/import/recipe.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"
#include "ui/session/posing.h"
#include "ui/shell/left_off.h"
#include "ui/shell/rendering.h"
#include "ui/shell/welcome_panel.h"

namespace app {
namespace {

constexpr renderer::Size smallest_window{800, 500};

/// A size that was remembered or is our default follows the display; one that was asked for is kept.
void fit_to_display(const renderer::GlWindow& window, const ui::Settings& settings, float scale) {
    const bool is_default = settings.window_width == ui::Settings{}.window_width;
    const bool counts_pixels = window.size_in_pixels().x == settings.window_width;
    const renderer::Size wanted =
        md3::vec2(settings.window_width, settings.window_height) * (is_default && counts_pixels ? scale : 1);
    SDL_Rect room{0, 0, wanted.x, wanted.y};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window.handle()), &room);
    const renderer::Size size = glm::min(wanted, renderer::Size(room.w, room.h));
    if (size == renderer::Size(settings.window_width, settings.window_height)) return;
    SDL_SetWindowSize(window.handle(), size.x, size.y);
    SDL_SetWindowPosition(window.handle(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

struct FirstScene {
    std::shared_ptr<const md3::LoadedScene> loaded;
    std::string remark;
};

/// Loads what was last on show. If that is gone it tries the same files with their first player, and then `otherwise`.
FirstScene load_left_off(const ui::Settings& settings, const md3::Request& otherwise, md3::Cache& cache) {
    std::string cause;
    for (const bool with_outfit : {true, false}) {
        try {
            md3::Request request = ui::request_left_off(settings, md3::samples_folder());
            if (!with_outfit) request = {.roots = request.roots, .outfit = {.whole_weapon = true}};
            find_named_files(request, cache);
            return {md3::load_scene(request, cache), cause};
        } catch (const md3::Error& error) {
            cause = fmt::format("What was last on show cannot be opened: {}", error.what());
        }
    }
    return {md3::load_scene(otherwise, cache), cause};
}

/// A wrong name on the command line is wrong usage. A file with nothing in it leaves the window up, and says so.
void show_scene(ui::Shell& shell, const md3::View& view, std::future<FirstScene> loading) {
    ui::Session& session = shell.session;
    try {
        const FirstScene first = loading.get();
        ui::show_first(session, first.loaded);
        ui::inform(session.notice, first.remark);
    } catch (const std::exception& error) {
        const bool exists = md3::disk_state(view.request.roots.path).kind != md3::DiskKind::nothing;
        if (!exists || view.request.outfit != md3::Outfit{} || !view.request.beside.empty()) throw;
        tell(error.what());
        return ui::report_error(session.notice, error.what());
    }
    md3::start_at(session.playback, session.figure(), view.stance);
    shell.viewport.camera = md3::camera_for(*session.loaded, view, 1);
    shell.viewport.frame_due = !view.eye && !view.target;
}

}  // namespace

ExitStatus run_window(const Parse& parse) {
    md3::View view;
    bool paused = false;
    std::string report;
    std::vector<Option> options = scene_options(
        view,
        {flag("--paused", "Starts with the timeline paused", paused),
         text_option("--report", "FILE", "Rewrites FILE after each frame with the window's state, as JSON", report)});
    // The window has a grid, a shadow and a backdrop unless it is told what to show.
    view.display.overlays = {md3::Overlay::grid, md3::Overlay::shadow, md3::Overlay::backdrop};
    Option& show = *std::ranges::find(options, "--show", &Option::names);
    show.take = [&, take = show.take, is_first = true](const std::string& text) mutable {
        if (std::exchange(is_first, false)) view.display.overlays.clear();
        take(text);
    };
    parse(std::move(options));

    validate_camera(view);
    const ui::Settings saved = load_settings(settings_path());
    ui::Settings settings = saved;
    const std::vector<md3::fs::path> own_bases = view.request.roots.bases;
    md3::ContentRoots& roots = view.request.roots;
    const bool names_nothing = view.request == md3::Request();
    const bool resumes = names_nothing && settings.left_off != ui::LeftOff();
    const md3::fs::path modes_file = resumes ? md3::disk_path(settings.left_off.document) : roots.path;
    const bool is_for_a_mode = (md3::is_rig_path(modes_file) || md3::is_import_path(modes_file)) &&
                               md3::disk_state(modes_file).kind != md3::DiskKind::nothing;
    if (roots == md3::ContentRoots{} || is_for_a_mode) roots.path = md3::samples_folder();
    roots.bases = ui::bases_of(settings, own_bases);

    const auto cache = std::make_shared<md3::Cache>();
    find_named_files(view.request, *cache);
    md3::Request request = view.request;
    request.outfit.whole_weapon =
        request.outfit.whole_weapon || request.outfit.model.empty() || view.display.first_person;
    auto loading = std::async(std::launch::async, [&] {
        return resumes ? load_left_off(saved, request, *cache) : FirstScene{md3::load_scene(request, *cache)};
    });
    const auto window = renderer::GlWindow::on_screen(
        view.size.value_or(renderer::Size(settings.window_width, settings.window_height)), true);
    GuiBackend backend(window);
    if (!view.size) {
        SDL_SetWindowMinimumSize(window.handle(), smallest_window.x, smallest_window.y);
        fit_to_display(window, settings, backend.display_scale());
    }
    if (view.samples) settings.smooth_edges = *view.samples > 1;

    renderer::Renderer drawer;
    ui::Shell shell(wake_window);
    ui::connect_renderer(shell, drawer);
    ui::Session& session = shell.session;
    session.hooks.start_program = md3::start_detached;
    session.cache = cache;
    session.settings = settings;
    session.own_bases = own_bases;
    session.samples = md3::samples_folder();
    ui::set_display(session, view.display);

    session.playback.playing = !paused;
    show_scene(shell, view, std::move(loading));
    if (is_for_a_mode) ui::attempt(session.notice, [&] { ui::open_when_saved(shell, modes_file); });
    if (names_nothing) ui::offer_welcome(shell);
    shell.recovery.home = md3::state_folder() / "recovery";
    ui::attempt(session.notice, [&] { ui::offer_recovery(session, shell.recovery); });
    run_window_loop({window, backend, drawer, !view.size}, shell, md3::disk_path(report), saved);
    return exit_done;
}

}  // namespace app
