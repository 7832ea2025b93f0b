// The sounds that the game plays for a player.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/error.h"
#include "md3/format/wave_sound.h"
#include "md3/player/candidates.h"
#include "md3/player/sounds.h"

namespace md3 {
namespace {

/// The first packet of Vorbis and of Opus each hold the count of channels at a fixed place.
bool is_stereo_ogg(std::string_view bytes) {
    constexpr std::size_t first_packet = 28;
    const std::string_view packet = bytes.substr(std::min(first_packet, bytes.size()));
    const std::size_t channels_at = packet.starts_with("OpusHead") ? 9 : 11;
    return packet.size() > channels_at && packet[channels_at] == 2;
}

void check_sound(Inspection& inspection, const Lookup& sound) {
    check_own_name(inspection, sound, {});
    const bool is_wave = extension_of(sound.path()) == "wav";
    std::string cause;
    bool is_stereo = false;
    try {
        const Bytes bytes = sound.found->read();
        cause = is_wave ? wave_refusal(bytes) : bytes.starts_with("OggS") ? "" : "it is not an Ogg file";
        is_stereo = cause.empty() && (is_wave ? is_stereo_wave(bytes) : is_stereo_ogg(bytes));
    } catch (const Error& error) {
        cause = error.what();
    }
    Finding finding{.severity = Severity::warning,
                    .code = "sound-unplayable",
                    .file = sound.path(),
                    .message = fmt::format("The game cannot play this sound: {}.", cause),
                    .fix = "Save it as an uncompressed WAV: mono, 16 bits, 22,050 samples a second."};
    if (is_stereo) {
        finding.severity = sound.found->is_stock ? Severity::note : Severity::warning;
        finding.code = "sound-stereo";
        finding.message =
            "It is stereo. The original game refuses it, and under OpenAL it does not fade with distance.";
    }
    if (is_stereo || !cause.empty()) inspection.add(std::move(finding));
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
        } else {
            check_sound(inspection, sound);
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
