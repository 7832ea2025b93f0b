#include "md3/format/binary.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

struct PcxHeader {
    std::uint8_t magic, version, encoding, bits;
    std::uint16_t min_x, min_y, max_x, max_y;
    std::array<std::uint8_t, 53> unused;
    std::uint8_t planes;
    std::array<std::uint8_t, 62> padding;
};
static_assert(sizeof(PcxHeader) == 128);

}  // namespace

DecodedImage read_pcx(std::string_view bytes) {
    constexpr std::size_t palette_size = 768;
    constexpr unsigned run_mark = 0xC0;
    const auto header = BinaryReader(bytes).record<PcxHeader>(0, "PCX header");
    if (header.magic != 10 || header.version != 5 || header.encoding != 1 || header.bits != 8 || header.planes != 1 ||
        header.max_x >= 1023 || header.max_y >= 1023 || bytes.size() <= sizeof header + palette_size) {
        fail("only 8-bit, one-plane, run-length PCX files under 1024 a side can be read");
    }
    const std::string_view palette = bytes.substr(bytes.size() - palette_size);
    std::string_view data = bytes.substr(sizeof header, bytes.size() - sizeof header - palette_size);
    const auto next = [&] {
        if (data.empty()) fail("it is cut short");
        const auto byte = static_cast<std::uint8_t>(data[0]);
        data.remove_prefix(1);
        return std::size_t{byte};
    };

    Image image = blank_image(header.max_x + 1, header.max_y + 1, {0, 0, 0, 255});
    std::size_t left = 0;
    std::size_t entry = 0;
    for (Pixel& pixel : image.pixels) {
        while (left == 0) {
            entry = next();
            left = entry >= run_mark ? entry - run_mark : 1;
            if (entry >= run_mark) entry = next();
        }
        std::memcpy(pixel.data(), palette.data() + 3 * entry, 3);
        --left;
    }
    return {std::move(image), {}};
}

}  // namespace md3
