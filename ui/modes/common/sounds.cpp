#include "ui/modes/common/sounds.h"

#include <algorithm>
#include <iterator>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/wave_sound.h"
#include "ui/session/editing.h"

namespace ui {
namespace {

std::vector<Sound> read_sounds(const md3::LoadedScene& loaded, md3::Cache& cache) {
    const auto parse = [](const md3::Bytes& bytes) {
        return std::make_shared<const Samples>(read_sound(bytes, Speaker::rate));
    };
    std::vector<Sound> all;
    const md3::Loader loader(loaded.content, cache, {});
    std::vector<md3::SoundSlot> slots = md3::find_sounds(loader, loaded.main_figure);
    if (loaded.surroundings.map && !slots.empty())
        std::ranges::move(md3::find_metal_footsteps(loader), std::back_inserter(slots));
    for (md3::SoundSlot& slot : slots) {
        const auto [value, error] =
            slot.lookup.found ? cache.parsed(*slot.lookup.found, "sound", parse) : md3::Cache::Outcome();
        all.push_back({std::move(slot), std::static_pointer_cast<const Samples>(value), error});
    }
    return all;
}

}  // namespace

void want_sounds(Session& session, Sounds& sounds) {
    if (sounds.asked_of.lock() == session.loaded) return;
    sounds.asked_of = session.loaded;
    session.background.post("sounds", [&sounds, loaded = session.loaded, cache = session.cache] {
        return [&sounds, all = read_sounds(*loaded, *cache)] { sounds.all = all; };
    });
}

void play_sound(Sounds& sounds, const Sound& sound) {
    if (sound.samples)
        sounds.speaker.play(md3::is_footstep(sound.slot.name) ? SoundTrack::feet : SoundTrack::voice, sound.samples);
}

void play_in_time(Session& session, Sounds& sounds, std::span<const std::string> names) {
    if (!sounds.play_in_time) return;
    want_sounds(session, sounds);
    for (const Sound& sound : sounds.all) {
        if (md3::contains_name(names, sound.slot.name)) play_sound(sounds, sound);
    }
}

void replace_sound(Session& session, Sounds& sounds, const std::string& name, const md3::fs::path& file) {
    const std::vector<md3::SoundSlot> slots =
        md3::find_sounds(md3::Loader(session.loaded->content, *session.cache, {}), session.figure());
    const auto slot = std::ranges::find(slots, name, &md3::SoundSlot::name);
    if (slot == slots.end()) md3::fail("drop a sound on one of a player's slots, in the Sounds tab");
    if (slot->own_path.empty())
        md3::fail("footsteps are the game's, for all players. The config's 'footsteps' chooses among them");
    const Samples samples =
        md3::naming(md3::utf8_of(file), [&] { return read_sound(md3::read_file(file), md3::game_sound_rate); });
    edit(session, "Change the sound " + name,
         [&](md3::Editor& editor) { editor.write(slot->own_path, md3::write_wave(samples)); });
    sounds.selected = name;
    inform(session.notice, fmt::format("{} is now {}: mono, 16 bits, 22,050 samples a second",
                                       md3::utf8_of(file.filename()), slot->own_path));
}

CommandList sound_commands(Session& session, Sounds& sounds) {
    const auto switch_sound = [&session, &sounds] {
        if (!sounds.play_in_time) sounds.speaker.open();
        sounds.play_in_time = !sounds.play_in_time;
        want_sounds(session, sounds);
    };
    const auto choose = [&session, &sounds] {
        ask(session,
            open_file("A sound for " + sounds.selected, {"wav", "ogg"}, [&session, &sounds](const md3::fs::path& file) {
                replace_sound(session, sounds, sounds.selected, file);
            }));
    };
    return {{.id = "sound.on",
             .title = "Play sounds in time",
             .menu = "-Player",
             .shortcut = "Ctrl+M",
             .help = "Jumps, pain, deaths, the taunt and footsteps, in View and in Drive",
             .run = switch_sound,
             .checked = [&sounds] { return sounds.play_in_time; }},
            {.id = "sound.replace",
             .title = "Replace the sound…",
             .menu = "Player",
             .help = "With any WAV or Ogg Vorbis file, which is converted. You can also drop one on its slot",
             .run = choose,
             .needs = {"one of the player's own slots to be selected under Sounds",
                       [&sounds] { return !sounds.selected.empty() && !md3::is_footstep(sounds.selected); }}}};
}

}  // namespace ui
