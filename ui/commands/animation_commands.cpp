#include "ui/commands/command.h"

namespace ui {
namespace {

using md3::Channel;

Command picker(std::string id, Channel part) {
    return {.id = std::move(id), .run = [part](State& state, Argument name) {
                md3::pick_animation(state.playback, state.figure(), part, name);
                state.editing.lane = part;
                state.editing.range.reset();
            }};
}

Command stepper(std::string id, std::string title, std::string shortcut, int frames) {
    return {std::move(id), std::move(title), "Animation", std::move(shortcut), {}, [frames](State& state, Argument) {
                md3::step(state.playback, state.figure(), frames);
            }};
}

Command look_mode(std::string id, std::string title, std::string menu, std::string help, md3::LookMode mode) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .help = std::move(help),
            .run = [mode](State& state, Argument) { md3::set_look_mode(state.playback, mode); },
            .checked = [mode](const State& state) { return state.playback.look_mode == mode; }};
}

void play_or_pause(State& state, Argument /*unused*/) {
    md3::Playback& playback = state.playback;
    playback.playing = !playback.playing;
    if (!playback.playing) return;
    playback.legs.raw_frame.reset();
    playback.torso.raw_frame.reset();
}

}  // namespace

std::vector<Command> animation_commands() {
    return {
        picker("animation.legs", Channel::legs),
        picker("animation.torso", Channel::torso),
        {"animation.play", "Play or pause", "Animation", "Space", {}, play_or_pause},
        stepper("animation.previous", "Previous frame", "Left", -1),
        stepper("animation.next", "Next frame", "Right", 1),
        {"animation.rewind",
         "Back to the start",
         "Animation",
         "Home",
         {},
         [](State& state, Argument) { md3::rewind(state.playback, state.figure()); }},
        toggle(
            {.id = "animation.repeat",
             .title = "Repeat one-shot animations",
             .menu = "-Animation",
             .shortcut = "R",
             .help = "Starts jumps, attacks and deaths again when they end"},
            [](auto& state) -> auto& { return state.playback.repeat; }),
        toggle(
            {.id = "animation.blend",
             .title = "Blend between frames",
             .menu = "Animation",
             .help = "The game always blends. Turn it off to see the frames as they were exported"},
            [](auto& state) -> auto& { return state.playback.blending; }),
        toggle(
            {.id = "animation.fire",
             .title = "Fire the weapon in attacks",
             .menu = "Animation",
             .help = "Spins the barrel and shows the flash"},
            [](auto& state) -> auto& { return state.playback.fire_on_attack; }),
        look_mode("look.planted", "Look with the feet planted", "-Animation",
                  "The head turns, and the torso takes what is too much for it", md3::LookMode::planted),
        look_mode("look.game", "Look as in the game", "Animation",
                  "Torso and legs swing after the head, and the legs shuffle round", md3::LookMode::as_in_game),
        {"look.ahead",
         "Look straight ahead",
         "Animation",
         "L",
         {},
         [](State& state, Argument) { state.playback.look = {}; }},
    };
}

}  // namespace ui
