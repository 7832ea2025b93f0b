#include "md3/format/wave_sound.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "md3/format/binary.h"

namespace md3 {
namespace {

struct RiffChunk {
    std::array<char, 4> name;
    std::uint32_t size;
};

struct WaveFormat {
    std::uint16_t encoding, channels;
    std::uint32_t rate, bytes_per_second;
    std::uint16_t block_size, bits;
};

std::string format_refusal(const WaveFormat& format) {
    constexpr std::uint16_t plain = 1;
    constexpr std::uint16_t extensible = 0xFFFE;
    if (format.encoding != plain && format.encoding != extensible)
        return "it is compressed, or has floating-point samples";
    if (format.bits != 8 && format.bits != 16) return fmt::format("it has {} bits a sample, not 8 or 16", format.bits);
    return format.channels == 1 || format.channels == 2 ? "" : fmt::format("it has {} channels", format.channels);
}

constexpr std::size_t first_chunk = 12;

bool is_wave(std::string_view bytes) {
    return bytes.size() >= first_chunk && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
}

struct Chunk {
    std::string_view name;
    std::size_t start, claimed_size;
};

/// Up to the one that holds the samples.
std::vector<Chunk> chunks_of(std::string_view bytes) {
    std::vector<Chunk> chunks;
    for (std::size_t at = first_chunk; at < bytes.size() && (chunks.empty() || chunks.back().name != "data");) {
        const auto header = BinaryReader(bytes).record<RiffChunk>(static_cast<std::int64_t>(at), "chunk");
        chunks.push_back({bytes.substr(at, header.name.size()), at + sizeof header, header.size});
        at += sizeof header + header.size + header.size % 2;
    }
    return chunks;
}

}  // namespace

std::string wave_refusal(std::string_view bytes) {
    if (!is_wave(bytes)) return "it is not a WAV file";
    std::string refusal = "its samples come before their format";
    for (const Chunk& chunk : chunks_of(bytes)) {
        if (chunk.name == "fmt ") {
            refusal = format_refusal(
                BinaryReader(bytes).record<WaveFormat>(static_cast<std::int64_t>(chunk.start), "format"));
        }
        if (chunk.name == "data") return refusal;
    }
    return "it has no samples";
}

bool is_stereo_wave(std::string_view bytes) {
    return std::ranges::any_of(chunks_of(bytes), [&](const Chunk& chunk) {
        return chunk.name == "fmt " &&
               BinaryReader(bytes).record<WaveFormat>(static_cast<std::int64_t>(chunk.start), "format").channels == 2;
    });
}

Bytes wave_with_true_size(std::string_view bytes) {
    Bytes wave(bytes);
    if (!is_wave(bytes)) return wave;
    for (const Chunk& chunk : chunks_of(bytes)) {
        const auto size = static_cast<std::uint32_t>(std::min(chunk.claimed_size, bytes.size() - chunk.start));
        std::memcpy(wave.data() + chunk.start - sizeof size, &size, sizeof size);
    }
    return wave;
}

Bytes write_wave(std::span<const std::int16_t> samples, int rate, int channels) {
    Bytes bytes;
    const auto add = [&](const auto& record) { bytes.append(reinterpret_cast<const char*>(&record), sizeof record); };
    const auto size = static_cast<std::uint32_t>(samples.size_bytes());
    const auto block = static_cast<std::uint16_t>(2 * channels);
    add(RiffChunk{{'R', 'I', 'F', 'F'}, size + 36});
    bytes += "WAVE";
    add(RiffChunk{{'f', 'm', 't', ' '}, sizeof(WaveFormat)});
    add(WaveFormat{1, static_cast<std::uint16_t>(channels), static_cast<std::uint32_t>(rate),
                   static_cast<std::uint32_t>(rate) * block, block, 16});
    add(RiffChunk{{'d', 'a', 't', 'a'}, size});
    return bytes.append(reinterpret_cast<const char*>(samples.data()), size);
}

}  // namespace md3
