#include <algorithm>

#include "md3/format/binary.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

enum TgaType : std::uint8_t { tga_palette = 1, tga_colour = 2, tga_grey = 3, tga_run_length = 8 };

#pragma pack(push, 1)
struct TgaHeader {
    std::uint8_t id_length, has_palette, type;
    std::uint16_t palette_first, palette_length;
    std::uint8_t palette_bits;
    std::uint16_t x, y, width, height;
    std::uint8_t bits, flags;
};
#pragma pack(pop)

constexpr std::size_t longest_packet = 128;

std::size_t bytes_for(unsigned bits) {
    return (bits + 7) / 8;
}

std::string tga_refusal(const TgaHeader& header) {
    if (header.has_palette != 0) return "it has a colour palette";
    if (header.type == (tga_grey | tga_run_length)) return "it is run-length grey (type 11)";
    if (header.bits == 15 || header.bits == 16) return "it has 16 bits a pixel";
    if (header.type != tga_grey && header.bits == 8) return "it is a colour image with 8 bits a pixel";
    return {};
}

/// Nearly all files hold these. By itself it is small enough to be inlined.
Pixel true_colour_pixel(const char* data, std::size_t size) {
    const auto byte = [&](int i) { return static_cast<std::uint8_t>(data[i]); };
    return {byte(2), byte(1), byte(0), size == 4 ? byte(3) : std::uint8_t{255}};
}

Pixel tga_pixel(const char* data, std::size_t size, bool grey) {
    if (size >= 3) return true_colour_pixel(data, size);
    const auto byte = [&](int i) { return static_cast<std::uint8_t>(data[i]); };
    if (size == 1 || grey) return {byte(0), byte(0), byte(0), size == 2 ? byte(1) : std::uint8_t{255}};
    const unsigned packed = byte(0) | static_cast<unsigned>(byte(1)) << 8U;
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>((packed >> shift & 31U) * 255 / 31); };
    return {channel(10), channel(5), channel(0), 255};
}

/// Calls `decode` on each stored pixel of `size` bytes. Runs may cross rows.
template <typename Decode>
void unpack_tga(std::string_view data, std::size_t size, bool run_length, std::span<Pixel> pixels, Decode decode) {
    while (!pixels.empty()) {
        std::size_t count = pixels.size();
        bool repeats = false;
        if (run_length && !data.empty()) {
            const auto packet = static_cast<std::uint8_t>(data[0]);
            count = std::min(count, packet % longest_packet + 1);
            repeats = packet >= longest_packet;
            data.remove_prefix(1);
        }
        const std::size_t stored = (repeats ? 1 : count) * size;
        if (data.size() < stored) fail("it is cut short");
        for (std::size_t i = 0; i < count; ++i) pixels[i] = decode(data.data() + (repeats ? 0 : i * size));
        data.remove_prefix(stored);
        pixels = pixels.subspan(count);
    }
}

}  // namespace

DecodedImage read_tga(std::string_view bytes) {
    const auto header = BinaryReader(bytes).record<TgaHeader>(0, "TGA header");
    const unsigned kind = header.type & ~unsigned{tga_run_length};
    const bool run_length = header.type != kind;
    const std::size_t size = bytes_for(header.bits);
    const std::size_t entry_size = header.has_palette != 0 ? bytes_for(header.palette_bits) : 0;
    if (kind < tga_palette || kind > tga_grey || size < 1 || size > 4 || entry_size > 4 ||
        (kind == tga_palette && entry_size == 0)) {
        fail("it is not a TGA file (type {}, {} bits a pixel)", header.type, header.bits);
    }
    require_image_size(header.width, header.height);

    const std::size_t palette_at = sizeof header + header.id_length;
    const std::size_t pixels_at = palette_at + header.palette_length * entry_size;
    const std::size_t least = std::size_t{header.width} * header.height * size / (run_length ? longest_packet : 1);
    if (bytes.size() < pixels_at + least) fail("it is cut short");

    DecodedImage result{blank_image(header.width, header.height), {.refusal = tga_refusal(header)}};
    const auto unpack = [&](auto decode) {
        unpack_tga(bytes.substr(pixels_at), size, run_length, result.image.pixels, decode);
    };
    if (kind == tga_palette) {
        unpack([&](const char* data) {
            const std::size_t entry = static_cast<std::uint8_t>(data[0]) - std::size_t{header.palette_first};
            if (entry >= header.palette_length) return Pixel{0, 0, 0, 255};
            return tga_pixel(bytes.data() + palette_at + entry * entry_size, entry_size, false);
        });
    } else if (size >= 3) {
        unpack([size](const char* data) { return true_colour_pixel(data, size); });
    } else {
        unpack([&](const char* data) { return tga_pixel(data, size, kind == tga_grey); });
    }
    // The game ignores the origin flag. Where it refuses the file anyway, show what the author meant.
    const bool top_down = (header.flags & 0x20U) != 0;
    result.quirks.upside_down = top_down && result.quirks.refusal.empty();
    if (!top_down || result.quirks.upside_down) flip_rows(result.image);
    return result;
}

}  // namespace md3
