#include "md3/format/wave_sound.h"

#include <array>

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

}  // namespace

std::string wave_refusal(std::string_view bytes) {
    constexpr std::int64_t first_chunk = 12;
    if (bytes.size() < first_chunk || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE")
        return "it is not a WAV file";
    const BinaryReader reader(bytes);
    std::string refusal = "its samples come before their format";
    for (std::int64_t at = first_chunk; at < static_cast<std::int64_t>(bytes.size());) {
        const auto chunk = reader.record<RiffChunk>(at, "chunk");
        const std::string_view name(chunk.name.data(), chunk.name.size());
        at += std::int64_t{sizeof chunk};
        if (name == "fmt ") refusal = format_refusal(reader.record<WaveFormat>(at, "format"));
        if (name == "data") return refusal;
        at += std::int64_t{chunk.size} + chunk.size % 2;
    }
    return "it has no samples";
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
