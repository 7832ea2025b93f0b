#include "ui/modes/common/sounds_panel.h"

#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::string detail_of(const Sound& sound) {
    if (!sound.slot.lookup.found) return "none";
    if (!sound.samples) return "unreadable";
    if (sound.slot.is_default_players)
        return fmt::format("{}'s", md3::file_name_of(md3::folder_of(sound.slot.lookup.path())));
    return fmt::format("{:.1f} s", static_cast<double>(sound.samples->size()) / Speaker::rate);
}

std::string story_of(const Sound& sound) {
    const md3::Lookup& lookup = sound.slot.lookup;
    if (!lookup.found)
        return fmt::format("There is no {}.", sound.slot.own_path.empty() ? lookup.expected : sound.slot.own_path);
    return fmt::format("{} in {}{}", lookup.path(), lookup.found->origin(), sound.samples ? "" : ": " + sound.error);
}

}  // namespace

void draw_sounds(Gui& gui, Session& session, Sounds& sounds) {
    want_sounds(session, sounds);
    command_checkbox(gui, "sound.on", "In time");
    ImGui::SameLine();
    command_button(gui, "sound.replace", "Replace…", -1);
    ImGui::BeginChild("sounds", {0, -em(2.9F)});
    if (sounds.all.empty())
        placeholder(session.background.is_busy("sounds") ? "Loading…" : "This game's sounds are not known.");
    std::string story = "Click one to hear it, or drop a WAV or Ogg file on it.";
    for (std::size_t i = 0; i < sounds.all.size(); ++i) {
        const Sound& sound = sounds.all[i];
        const Id id(i);
        const bool is_own = sound.samples && !sound.slot.is_default_players;
        if (row(sound.slot.name, sounds.selected == sound.slot.name, detail_of(sound),
                !sound.error.empty() ? colour::error
                : is_own             ? colour::text
                                     : colour::dim)) {
            sounds.selected = sound.slot.name;
            attempt(session.notice, [&] { play_sound(sounds, sound); });
        }
        name_item(gui, "sound/" + sound.slot.name);
        tip(story_of(sound));
        if (sounds.selected == sound.slot.name) story = story_of(sound);
    }
    ImGui::EndChild();
    const WithFont small(gui.theme.small);
    wrapped(story, colour::dim);
}

bool take_sound_drop(const Gui& gui, Session& session, Library& library, const md3::fs::path& path, vec2 point) {
    const std::string file = md3::lower(md3::utf8_of(path));
    if (!md3::contains_name(std::array<std::string, 5>{"wav", "ogg", "opus", "mp3", "flac"}, md3::extension_of(file)))
        return false;
    const bool names_slot = md3::contains_name(session.figure().game->sounds, md3::stem_of(file));
    std::string name = names_slot ? std::string(md3::stem_of(file)) : library.sounds.selected;
    for (const Sound& sound : library.sounds.all) {
        const auto item = gui.items.find("sound/" + sound.slot.name);
        if (item != gui.items.end() && item->second.contains(point)) name = sound.slot.name;
    }
    library.bottom_tab = OutfitTab::sounds;
    replace_sound(session, library.sounds, name, path);
    return true;
}

}  // namespace ui
