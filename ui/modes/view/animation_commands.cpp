#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/viewing.h"

namespace ui {
namespace {

Command stepper(OnShow& on_show, std::string id, std::string title, std::string shortcut, int frames) {
    return {std::move(id), std::move(title), "Animation", std::move(shortcut), {}, [&on_show, frames] {
                md3::step(on_show.playback, on_show.figure(), frames);
            }};
}

Command look_mode(md3::Playback& playback, std::string id, std::string title, std::string menu, std::string help,
                  md3::LookMode mode) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .help = std::move(help),
            .run = [&playback, mode] { md3::set_look_mode(playback, mode); },
            .checked = [&playback, mode] { return playback.look_mode == mode; }};
}

void play_or_pause(md3::Playback& playback) {
    playback.playing = !playback.playing;
    if (!playback.playing) return;
    playback.legs.raw_frame.reset();
    playback.torso.raw_frame.reset();
}

}  // namespace

CommandList animation_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Session& session = workspace.session;
    return {

        {.id = "animation.play",
         .title = "Play or pause",
         .menu = "Animation",
         .shortcut = "Space",
         .run = [&session] { play_or_pause(session.playback); }},
        stepper(session, "animation.previous", "Previous frame", "Left", -1),
        stepper(session, "animation.next", "Next frame", "Right", 1),
        {.id = "animation.rewind",
         .title = "Back to the start",
         .menu = "Animation",
         .shortcut = "Home",
         .run = [&session] { md3::rewind(session.playback, session.figure()); }},
        toggle(session.playback.repeat, {.id = "animation.repeat",
                                         .title = "Repeat one-shot animations",
                                         .menu = "-Animation",
                                         .shortcut = "R",
                                         .help = "Starts jumps, attacks and deaths again when they end"}),
        toggle(session.playback.blending,
               {.id = "animation.blend",
                .title = "Blend between frames",
                .menu = "Animation",
                .help = "The game always blends. Turn it off to see the frames as they were exported"}),
        toggle(session.playback.fire_on_attack, {.id = "animation.fire",
                                                 .title = "Fire the weapon in attacks",
                                                 .menu = "Animation",
                                                 .help = "Spins the barrel and shows the flash"}),
        look_mode(session.playback, "look.planted", "Look with the feet planted", "-Animation",
                  "The head turns, and the torso takes what is too much for it", md3::LookMode::planted),
        look_mode(session.playback, "look.game", "Look as in the game", "Animation",
                  "Torso and legs swing after the head, and the legs shuffle round", md3::LookMode::as_in_game),
        {.id = "look.ahead",
         .title = "Look straight ahead",
         .menu = "Animation",
         .shortcut = "L",
         .run = [&session] { session.playback.look = {}; }},
    };
}

}  // namespace ui
