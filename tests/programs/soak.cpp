#include <SDL.h>

#include <random>

#include "md3/core/error.h"
#include "md3/core/parse.h"
#include "tests/support/live_window.h"
#include "tests/support/support.h"

// Random commands, clicks and keys in all modes, while files change underneath: md3lab-soak [COMMANDS [SEED]].
// It fails on a crash or an OpenGL error; run under a sanitizer, on whatever that finds too.
namespace md3::test {
namespace {

class Monkey {
public:
    Monkey(const TempFolder& home, unsigned seed) : home_(home), dice_(seed), live_({800, 500}, home / "game") {
        live_.session.samples = home / "samples";  // They too get opened and edited.
        live_.shell.recovery.home = home / "state/recovery";
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home / "game")) {
            if (entry.is_regular_file()) files_.push_back(entry.path().lexically_relative(home / "game"));
        }
        std::ranges::sort(files_);
    }

    void step() {
        ui::Session& session = live_.session;
        // A file browser is drawn but never used, so that nothing is written outside the home folder.
        if (session.question && !shows_browser() && chance(2)) click(pick_widget("dialog/"));
        session.question.reset();
        if (chance(12)) disturb_a_file();
        if (chance(4)) click(pick_widget(""));
        if (chance(4)) press_a_key();
        if (chance(30)) live_.settle();
        if (chance(40)) ui::take_drop(live_.shell, any_file(), live_.shell.viewport.rect.at({0.5F, 0.5F}));

        const ui::Commands& commands = live_.shell.commands();
        std::vector<const ui::Command*> enabled;
        for (const ui::Command& command : commands.offered) {
            if (ui::is_enabled(commands, command) && command.id != "file.quit") enabled.push_back(&command);
        }
        const ui::Command& command = *one_of(enabled);
        ui::run(commands, command.id);
        while (session.question && !chance(4)) ui::attempt(session.notice, [&] { answer_question(); });
        session.display.copies = std::min(session.display.copies, 4);
        live_.frame();
        ++modes_[live_.shell.current().info.name];
        if (const GLenum error = glGetError(); error != GL_NO_ERROR)
            fail("OpenGL error {:#x} after {}", error, command.id);
    }

    [[nodiscard]] const std::map<std::string, int>& modes() const { return modes_; }

private:
    bool chance(unsigned one_in) { return dice_() % one_in == 0; }

    template <typename List>
    typename List::value_type one_of(const List& list) {
        return list[dice_() % list.size()];
    }

    [[nodiscard]] bool shows_browser() const { return live_.shell.gui.items.contains("browser/name"); }

    fs::path any_file() {
        return home_ / one_of(std::array{"game", "game", "game/rigs/skitter.rig", "game/rigs/horned.rig",
                                         "game/models/blocks/leg.block", "game/models/players/rivet/head.md3",
                                         "game/drive/lively.mediator", "out", "out.png", "out.csv", "out.pk3",
                                         "out.rig", "game/models/weapons2/spinner/spinner_hand.md3",
                                         "game/sound/player/rivet/jump1.wav", "game/characters/tinker.recipe"});
    }

    void answer_question() {
        std::visit([&](const auto& question) { answer(question); }, *std::exchange(live_.session.question, {}));
    }

    void answer(const ui::Confirmation& question) {
        if (!question.answers.empty()) one_of(question.answers).act();
    }

    void answer(const ui::PathQuestion& question) {
        if (question.wants == ui::Wanted::new_file) return question.take(home_ / ("out." + question.extensions[0]));
        question.take(question.wants == ui::Wanted::folder ? home_ / "out" : any_file());
    }

    void answer(const ui::NameQuestion& question) {
        question.take(
            one_of(std::array{"tag_a", "tag_head", "mine", "LEGS_CLIMB", "", "%s%n##\"\xFF\1", "../../x", "nan"}),
            dice_() % 4);
    }

    void answer(const ui::ListQuestion& question) {
        if (question.none && chance(4)) return question.none->take();
        if (question.from_disk && chance(4)) return answer(*question.from_disk);
        if (!question.items.empty() && !question.title.starts_with("Find a command")) one_of(question.items).take();
    }

    /// This one can only be answered by clicks.
    void answer(const ui::Form& form) { ui::ask(live_.session, form); }

    ui::Rect pick_widget(std::string_view prefix) {
        std::vector<ui::Rect> rects{live_.shell.viewport.rect, live_.shell.viewport.rect};
        for (const auto& [name, rect] : live_.shell.gui.items) {
            if (name.starts_with(prefix)) rects.push_back(rect);
        }
        return one_of(rects);
    }

    void send_mouse(Uint32 type, glm::ivec2 at) {
        if (shows_browser()) live_.session.question.reset();
        SDL_Event event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
        live_.backend.take_event(event);
        live_.frame();
    }

    void click(const ui::Rect& rect) {
        const auto inside = [&] { return glm::ivec2(rect.at(vec2(20 + dice_() % 60, 20 + dice_() % 60) / 100.0F)); };
        glm::ivec2 at = inside();
        send_mouse(SDL_MOUSEMOTION, at);
        send_mouse(SDL_MOUSEBUTTONDOWN, at);
        if (chance(3)) send_mouse(SDL_MOUSEMOTION, at = inside() + 20);
        send_mouse(SDL_MOUSEBUTTONUP, at);
    }

    void press_a_key() {
        const SDL_Scancode key = one_of(std::array{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_SPACE, SDL_SCANCODE_C,
                                                   SDL_SCANCODE_LEFT, SDL_SCANCODE_F});
        live_.shell.mode().take_event(SDL_Event{.key = {.type = chance(2) ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
    }

    /// It is put back before the next one is harmed.
    void disturb_a_file() {
        const auto put = [&](const Bytes& bytes) { home_.write({{"game/" + utf8_of(harmed_), bytes}}); };
        if (!harmed_.empty()) put(read_file(samples() / harmed_));
        harmed_ = one_of(files_);
        Bytes bytes = read_file(samples() / harmed_);
        bytes[dice_() % std::min<std::size_t>(bytes.size(), 2000)] = static_cast<char>(dice_());
        put(bytes.substr(0, chance(2) ? bytes.size() : dice_() % bytes.size()));
        if (chance(4)) fs::remove(home_ / "game" / harmed_);
    }

    const TempFolder& home_;
    std::mt19937 dice_;
    LiveWindow live_;
    std::vector<fs::path> files_;
    fs::path harmed_;
    std::map<std::string, int> modes_;
};

int soak(std::span<char*> words) {
    const int commands = words.size() > 1 ? parse_whole(words[1], 1, 100000000) : 10000;
    const TempFolder home;
    for (const char* copy : {"game", "samples"}) fs::copy(samples(), home / copy, fs::copy_options::recursive);
    fs::current_path(home.path());
    SDL_setenv("XDG_STATE_HOME", (home / "state").c_str(), 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("MESA_DEBUG", "1", 1);  // Mesa then names the call behind an error.
    Monkey monkey(home, static_cast<unsigned>(words.size() > 2 ? parse_whole(words[2], 0, 100000000) : 1));
    for (int i = 1; i <= commands; ++i) {
        monkey.step();
        if (i % 1000 == 0) fmt::print(stderr, "{} commands so far\n", i);
    }
    for (const auto& [mode, count] : monkey.modes()) fmt::print("{} commands in {} mode\n", count, mode);
    return 0;
}

}  // namespace
}  // namespace md3::test

// NOLINTNEXTLINE(bugprone-exception-escape): an abort with the message is the failure that is wanted.
int main(int count, char** words) {
    return md3::test::soak({words, static_cast<std::size_t>(count)});
}
