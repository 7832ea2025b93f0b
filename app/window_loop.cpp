#include "app/window_loop.h"

#include <fstream>

#include "app/controllers.h"
#include "app/settings_file.h"
#include "app/window_report.h"

#include "ui/dialogs/system_dialog.h"
#include "ui/session/loading.h"
#include "ui/shell/left_off.h"

namespace app {
namespace {

using Time = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// ImGui needs a few frames to lay out what an event changed, and a moment more before it shows a tooltip.
constexpr int frames_after_event = 3;
constexpr auto wait_for_tooltip = 450ms;
/// Paces a driver that ignores vsync.
constexpr auto shortest_frame = 6ms;
/// So that a failure which comes again at each step does not take a whole core.
constexpr auto pause_after_failure = 20ms;
constexpr double longest_step_ms = 250;

class Loop {
public:
    Loop(const Screen& screen, ui::Shell& shell, md3::fs::path report, ui::Settings saved)
        : screen_(screen), shell_(shell), report_(std::move(report)), saved_(std::move(saved)) {}

    void run() {
        if (saved_.window_maximised && screen_.may_resize) SDL_MaximizeWindow(screen_.window.handle());
        while (!shell_.quitting) {
            if (!ui::attempt(session_.notice, [&] { step(); })) std::this_thread::sleep_for(pause_after_failure);
        }
        save_changed_settings();
        ui::drop_recovery_copy(shell_.recovery);
    }

private:
    void step() {
        const bool copy_is_due = ui::keep_recovery_copy(session_, shell_.recovery);
        if (!is_animating() && frames_due_ == 0) sleep_until_event(copy_is_due);
        take_events();
        if (ui::take_results(session_)) frames_due_ = frames_after_event;
        if (!is_animating() && frames_due_ == 0) return;

        ui::ask_system_for_path(session_);
        const Time::time_point start = Time::now();
        draw_frame();
        screen_.backend.note_frame_time(std::chrono::duration<float>(Time::now() - start).count());
        if (!ImGui::IsAnyMouseDown()) save_changed_settings();
        std::this_thread::sleep_until(start + shortest_frame);
    }

    [[nodiscard]] bool is_animating() const {
        const bool minimised = (SDL_GetWindowFlags(screen_.window.handle()) & SDL_WINDOW_MINIMIZED) != 0;
        return !minimised &&
               ((session_.loaded && shell_.mode().is_moving()) || session_.tasks.current() || ImGui::IsAnyMouseDown());
    }

    void sleep_until_event(bool briefly) {
        const bool may_tip = std::exchange(mouse_moved_, false);
        const int longest = may_tip || briefly ? static_cast<int>(wait_for_tooltip.count()) : -1;
        if (SDL_WaitEventTimeout(nullptr, longest) == 0 && may_tip) frames_due_ = frames_after_event;
        last_frame_ = Time::now();
    }

    [[nodiscard]] bool is_occupied() const { return session_.question || ImGui::GetIO().WantTextInput; }

    void take_key(const SDL_KeyboardEvent& key) {
        std::string shortcut = shortcut_of(key.keysym);
        if (shell_.current().info.is_steered() && shortcut.starts_with("Shift+"))
            shortcut.erase(0, shortcut.find('+') + 1);
        const bool may_repeat =
            shortcut == "Left" || shortcut == "Right" || shortcut == "," || shortcut == "." || shortcut.ends_with("+Z");
        const bool is_free = shortcut == "Ctrl+S" ? !session_.question : !is_occupied();
        if (is_free && !ImGui::IsAnyMouseDown() && (key.repeat == 0 || may_repeat))
            ui::run_shortcut(shell_.commands(), shortcut);
    }

    bool mode_takes(const SDL_Event& event) {
        controllers_.take_event(event);
        return session_.loaded && !is_occupied() && shell_.mode().take_event(event);
    }

    void take_events() {
        SDL_Event event;
        for (bool must_draw = false; !must_draw && SDL_PollEvent(&event) != 0;) {
            if (event.type != SDL_USEREVENT) {
                frames_due_ = frames_after_event;
                ++events_taken_;
            }
            if (mode_takes(event)) continue;
            must_draw = screen_.backend.take_event(event);
            mouse_moved_ = mouse_moved_ || event.type == SDL_MOUSEMOTION;
            if (event.type == SDL_QUIT) ui::run(shell_.commands(), "file.quit");
            if (event.type == SDL_WINDOWEVENT) follow_size(event.window);
            if (event.type == SDL_KEYDOWN) take_key(event.key);
            if (event.type == SDL_DROPFILE) {
                const std::unique_ptr<char, void (*)(void*)> path(event.drop.file, SDL_free);
                ui::take_drop(shell_, md3::disk_path(path.get()), screen_.backend.pointer());
            }
        }
    }

    void draw_frame() {
        const Time::time_point now = Time::now();
        const double elapsed = std::chrono::duration<double, std::milli>(now - std::exchange(last_frame_, now)).count();
        app::draw_frame(screen_, shell_, std::min(elapsed, longest_step_ms));
        controllers_.want(shell_.current().info.is_steered());
        if (const SDL_bool held = shell_.mode().holds_mouse() ? SDL_TRUE : SDL_FALSE;
            held != SDL_GetRelativeMouseMode())
            SDL_SetRelativeMouseMode(held);
        if (std::string title = ui::window_title(shell_); title != SDL_GetWindowTitle(screen_.window.handle()))
            SDL_SetWindowTitle(screen_.window.handle(), title.c_str());
        frames_due_ = std::max(frames_due_ - 1, 0);
        ++frames_drawn_;
        if (!report_.empty()) write_report();
    }

    /// Renamed into place, so a reader never sees half; but not flushed to the disk, which would stall every frame.
    void write_report() const {
        const md3::fs::path temporary = md3::fs::path(report_) += ".new";
        std::ofstream(temporary, std::ios::binary)
            << window_report(shell_, {frames_drawn_, events_taken_, frames_due_ == 0, is_animating()});
        if (const std::error_code error = md3::rename_file(temporary, report_))
            throw std::system_error(error, md3::utf8_of(report_));
    }

    [[nodiscard]] bool is_maximised() const {
        return (SDL_GetWindowFlags(screen_.window.handle()) & SDL_WINDOW_MAXIMIZED) != 0;
    }

    [[nodiscard]] renderer::Size window_size() const {
        renderer::Size size(0);
        SDL_GetWindowSize(screen_.window.handle(), &size.x, &size.y);
        return size;
    }

    /// A window manager may tell of the larger size before it tells that the window is maximised.
    void follow_size(const SDL_WindowEvent& event) {
        const renderer::Size size(event.data1, event.data2);
        if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED && !is_maximised() && size != restored_sizes_.front())
            restored_sizes_ = {size, restored_sizes_.front()};
        if (event.event == SDL_WINDOWEVENT_MAXIMIZED && restored_sizes_.front() == window_size())
            restored_sizes_.front() = restored_sizes_.back();
    }

    void save_changed_settings() {
        ui::Settings& settings = session_.settings;
        // Writing the file for each change of skin would hold up frames, so the outfit is noted only with the files.
        if (session_.loaded &&
            (std::exchange(noted_roots_, session_.loaded->request.roots) != session_.loaded->request.roots ||
             shell_.quitting || settings.recent != saved_.recent))
            ui::note_left_off(shell_);
        if (shell_.quitting) {
            settings.window_maximised = is_maximised();
            // The size to go back to is the one that it had before it was maximised.
            const renderer::Size size = settings.window_maximised ? restored_sizes_.front() : window_size();
            settings.window_width = size.x;
            settings.window_height = size.y;
        }
        if (saved_ != settings || frames_drawn_ == 1)
            save_settings(settings_path(), std::exchange(saved_, settings), settings);
    }

    Screen screen_;
    ui::Shell& shell_;
    ui::Session& session_ = shell_.session;
    md3::fs::path report_;
    ui::Settings saved_;
    md3::ContentRoots noted_roots_;
    Controllers controllers_;
    /// The last two that it had while it was not maximised, the later first.
    std::array<renderer::Size, 2> restored_sizes_{window_size(), window_size()};
    Time::time_point last_frame_ = Time::now();
    std::uint64_t frames_drawn_ = 0;
    std::uint64_t events_taken_ = 0;
    int frames_due_ = frames_after_event;
    bool mouse_moved_ = false;
};

}  // namespace

void wake_window() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void run_window_loop(const Screen& screen, ui::Shell& shell, const md3::fs::path& report, const ui::Settings& saved) {
    Loop(screen, shell, report, saved).run();
}

}  // namespace app
