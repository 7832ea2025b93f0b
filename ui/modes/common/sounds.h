#pragma once

#include <span>

#include "md3/player/sounds.h"
#include "ui/session/command.h"
#include "ui/session/session.h"
#include "ui/sound/speaker.h"

namespace ui {

struct Sound {
    md3::SoundSlot slot;
    std::shared_ptr<const Samples> samples;
    std::string error;  ///< Why a file that is there cannot be played.
};

/// The sounds of the player on show.
struct Sounds {
    bool play_in_time = false;
    std::vector<Sound> all;
    std::weak_ptr<const md3::LoadedScene> asked_of;
    std::string selected;
    Speaker speaker;
};

/// Has them read, off the UI thread, unless that was done for what is loaded now.
void want_sounds(Session& session, Sounds& sounds);
/// Throws if there is no audio device.
void play_sound(Sounds& sounds, const Sound& sound);
/// Those that an animation or a tick has just set off. Nothing is heard while the sound is off.
void play_in_time(Session& session, Sounds& sounds, std::span<const std::string> names);
/// Makes a file the player's own for that slot, as an edit, in the form that the game plays.
void replace_sound(Session& session, Sounds& sounds, const std::string& name, const md3::fs::path& file);

CommandList sound_commands(Session& session, Sounds& sounds);

}  // namespace ui
