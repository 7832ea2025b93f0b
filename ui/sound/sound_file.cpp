#include "ui/sound/sound_file.h"

#include <algorithm>
#include <memory>

#include <SDL.h>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/format/wave_sound.h"
#include "md3/import/ogg_sound.h"

namespace ui {

Samples read_sound(std::string_view bytes, int rate) {
    if (md3::is_ogg(bytes)) return read_sound(md3::wave_of_ogg(bytes), rate);
    if (!bytes.starts_with("RIFF")) md3::fail("it is neither WAV nor Ogg Vorbis");
    // SDL allocates whatever a file claims.
    const md3::Bytes wave = md3::wave_with_true_size(bytes);
    SDL_AudioSpec format{};
    Uint8* start = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1, &format, &start, &size) ==
        nullptr)
        md3::fail("it is no WAV file that can be read: {}", SDL_GetError());
    const std::unique_ptr<Uint8, void (*)(Uint8*)> data(start, SDL_FreeWAV);
    constexpr int least_rate = 1000;
    constexpr int most_rate = 384000;
    if (format.freq < least_rate || format.freq > most_rate)
        md3::fail("it has {} samples a second, and the limits are {} and {}", format.freq, least_rate, most_rate);
    const double seconds = size * 8.0 / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
    if (seconds > md3::limit::sound_seconds)
        md3::fail("the limit for a sound is {} seconds", md3::limit::sound_seconds);
    if (size == 0) md3::fail("it has no samples");
    // An SDL_AudioStream would lose the last moments.
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, format.format, format.channels, format.freq, AUDIO_S16SYS, 1, rate) < 0)
        md3::fail("it cannot be converted: {}", SDL_GetError());
    Samples samples(std::size_t{size} * static_cast<std::size_t>(conversion.len_mult) / sizeof(std::int16_t) + 1);
    conversion.buf = reinterpret_cast<Uint8*>(samples.data());
    conversion.len = static_cast<int>(size);
    std::copy_n(data.get(), size, conversion.buf);
    if (SDL_ConvertAudio(&conversion) != 0) md3::fail("it cannot be converted: {}", SDL_GetError());
    return {samples.begin(), samples.begin() + conversion.len_cvt / 2};
}

}  // namespace ui
