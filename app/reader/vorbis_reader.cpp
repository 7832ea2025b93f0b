#include "app/reader/vorbis_reader.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/format/wave_sound.h"

namespace app {

md3::Bytes read_vorbis(std::string_view bytes) {
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> stream(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                               nullptr, nullptr),
        stb_vorbis_close);
    if (!stream) md3::fail("it is a damaged Ogg file, or holds no Vorbis sound");
    const stb_vorbis_info info = stb_vorbis_get_info(stream.get());
    const auto channels = static_cast<std::size_t>(info.channels);
    // A second more than the limit, so that whoever asked can tell that it is passed.
    std::vector<std::int16_t> samples(std::size_t{std::min(info.sample_rate, 192000U)} * channels *
                                      (md3::limit::sound_seconds + 1));
    const int moments = stb_vorbis_get_samples_short_interleaved(stream.get(), info.channels, samples.data(),
                                                                 static_cast<int>(samples.size()));
    samples.resize(static_cast<std::size_t>(moments) * channels);
    return md3::write_wave(samples, static_cast<int>(info.sample_rate), info.channels);
}

}  // namespace app
