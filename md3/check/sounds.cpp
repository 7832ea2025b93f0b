// The sounds that the game plays for a player.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/error.h"
#include "md3/format/wave_sound.h"
#include "md3/player/candidates.h"
#include "md3/player/sounds.h"

namespace md3 {
namespace {

std::string why_unplayable(const File& file) {
    try {
        const Bytes bytes = file.read();
        if (extension_of(file.path) == "wav") return wave_refusal(bytes);
        return bytes.starts_with("OggS") ? "" : "it is not an Ogg file";
    } catch (const Error& error) {
        return error.what();
    }
}

}  // namespace

void check_sounds(Inspection& inspection) {
    const Figure& figure = inspection.main_figure();
    if (!figure.player || figure.game->sounds_folder.empty()) return;
    const std::vector<std::string> folders = sound_folders(*figure.game, *figure.player, figure.outfit.model.skin);
    const std::string& folder = folders.back();
    std::vector<std::string> missing;
    for (const auto& [name, own_path, sound, is_default_players] : find_sounds(inspection.loader, figure)) {
        if (own_path.empty()) continue;
        if (!sound.found || is_default_players) {
            missing.push_back(fmt::format("{}.wav", name));
        } else if (const std::string cause = why_unplayable(*sound.found); !cause.empty()) {
            inspection.add({.severity = Severity::warning,
                            .code = "sound-unplayable",
                            .file = sound.path(),
                            .message = fmt::format("The game cannot play this sound: {}.", cause),
                            .fix = "Save it as an uncompressed WAV: mono, 16 bits, 22,050 samples a second."});
        }
    }
    if (missing.empty()) return;
    const bool none = missing.size() == figure.game->sounds.size();
    inspection.add(
        {.severity = Severity::note,
         .code = "sounds-missing",
         .file = none ? folder : path_in(folder, missing[0]),
         .message = none ? "The player has no sounds, so the game uses its default player's."
                         : fmt::format("There is no {}, so the game uses its default player's.", quoted_list(missing)),
         .fix = fmt::format("Add {} to {}.", none ? "death1.wav, jump1.wav, taunt.wav and the rest" : "what is missing",
                            folder)});
}

}  // namespace md3
