#include "md3/player/sounds.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/row_names.h"
#include "md3/player/candidates.h"

namespace md3 {
namespace {

constexpr std::string_view footstep_stem = "footstep";
constexpr int footstep_count = 4;

Lookup find_sound(const Loader& loader, std::span<const std::string> folders, std::string_view name) {
    std::vector<std::string> paths;
    for (const std::string& folder : folders) {
        for (const char* extension : {".wav", ".opus", ".ogg"}) paths.push_back(path_in(folder, name) + extension);
    }
    return loader.find(paths);
}

Lookup find_footstep(const Loader& loader, std::string_view kind, int step) {
    return find_sound(loader, std::array{std::string("sound/player/footsteps")}, fmt::format("{}{}", kind, step + 1));
}

std::string footstep_kind(const Figure& figure) {
    const ConfigKeyword* keyword = figure.config ? find_keyword(*figure.config, "footsteps") : nullptr;
    const std::string kind = keyword != nullptr && !keyword->values.empty() ? lower(keyword->values[0].text) : "";
    return kind != "normal" && contains_name(figure.game->footsteps, kind) ? kind : "step";
}

bool has_started(const Lane& before, const Lane& after) {
    return before.clock.animation != after.clock.animation || before.clock.toggle != after.clock.toggle;
}

}  // namespace

std::vector<SoundSlot> find_sounds(const Loader& loader, const Figure& figure) {
    const Game& game = *figure.game;
    if (!figure.player || game.sounds_folder.empty()) return {};
    const std::vector<std::string> folders = sound_folders(game, *figure.player, figure.outfit.model.skin);
    std::vector<SoundSlot> slots;
    for (const std::string& name : game.sounds) {
        SoundSlot slot{name, path_in(folders.back(), name + ".wav"), find_sound(loader, folders, name)};
        if (slot.lookup.found) {
            slot.own_path = fmt::format("{}.wav", without_extension(slot.lookup.expected));
        } else if (!game.default_player.empty()) {
            slot.lookup = find_sound(loader, std::array{path_in(game.sounds_folder, game.default_player)}, name);
            slot.is_default_players = slot.lookup.found.has_value();
        }
        slots.push_back(std::move(slot));
    }
    for (int i = 0; i < footstep_count; ++i)
        slots.push_back({footstep_name(i), {}, find_footstep(loader, footstep_kind(figure), i)});
    return slots;
}

std::vector<SoundSlot> find_metal_footsteps(const Loader& loader) {
    std::vector<SoundSlot> slots;
    slots.reserve(footstep_count);
    for (int i = 0; i < footstep_count; ++i)
        slots.push_back({metal_footstep_name(i), {}, find_footstep(loader, "clank", i)});
    return slots;
}

std::string footstep_name(std::int64_t step) {
    return fmt::format("{}{}", footstep_stem, step % footstep_count + 1);
}

std::string metal_footstep_name(std::int64_t step) {
    return footstep_name(step) + " on metal";
}

bool is_footstep(std::string_view name) {
    return name.starts_with(footstep_stem);
}

std::vector<std::string> sounds_between(const Playback& before, const Playback& after) {
    // At a run, the game's step counter gains 3 in 8 ms, and a step is 128 of it.
    constexpr Milliseconds step_time = 341;
    if (after.now <= before.now) return {};
    std::vector<std::string> sounds;
    const std::string& legs = after.legs.clock.animation;
    if (!after.legs.raw_frame) {
        if (has_started(before.legs, after.legs) && legs.starts_with("LEGS_JUMP")) sounds.emplace_back("jump1");
        if (has_started(before.legs, after.legs) && legs.starts_with("BOTH_DEATH"))
            sounds.push_back(lower(legs.substr(legs.find('_') + 1)));
        if ((legs == row_name::legs_run || legs == row_name::legs_back) &&
            after.now / step_time != before.now / step_time)
            sounds.push_back(footstep_name(after.now / step_time));
    }
    if (!after.torso.raw_frame && has_started(before.torso, after.torso) &&
        after.torso.clock.animation == row_name::torso_gesture)
        sounds.emplace_back("taunt");
    return sounds;
}

}  // namespace md3
