#include "md3/format/binary.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

#pragma pack(push, 1)
struct BmpHeader {
    std::uint16_t magic;
    std::uint32_t file_size, reserved, pixels_at, header_size;
    std::int32_t width, height;
    std::uint16_t planes, bits;
    std::uint32_t compression;
    std::array<std::uint32_t, 5> unused;
};
#pragma pack(pop)

std::string bmp_refusal(const BmpHeader& header, std::size_t file_size) {
    if (header.compression != 0) return "it is compressed, or has colour masks";
    if (header.bits != 8 && header.bits != 24 && header.bits != 32) {
        return fmt::format("it has {} bits a pixel", unsigned{header.bits});
    }
    return header.file_size != file_size ? "its size field differs from its length" : "";
}

}  // namespace

DecodedImage read_bmp(std::string_view bytes) {
    const BinaryReader reader(bytes);
    const auto header = reader.record<BmpHeader>(0, "BMP header");
    const std::int64_t height = std::abs(std::int64_t{header.height});
    require_image_size(header.width, height);
    if (header.compression == 0 &&
        bytes.size() < header.pixels_at + static_cast<std::size_t>(header.width * height * header.bits / 8)) {
        fail("it is cut short");
    }
    if (std::string refusal = bmp_refusal(header, bytes.size()); !refusal.empty()) {
        return {read_with_stb(bytes), {.refusal = std::move(refusal)}};
    }

    const int size = header.bits / 8;
    DecodedImage result{blank_image(header.width, static_cast<int>(height)),
                        {.upside_down = header.height < 0, .sheared = header.width * size % 4 != 0}};
    // The game reads the pixels as one run, without skipping the padding of the rows.
    const char* data = bytes.data() + header.pixels_at;
    for (Pixel& pixel : result.image.pixels) {
        Pixel stored{0, 0, 0, 255};
        std::memcpy(stored.data(), data, static_cast<std::size_t>(size));
        if (size == 1)
            stored = reader.record<Pixel>(std::int64_t{sizeof header} + std::int64_t{4} * stored[0], "palette");
        pixel = {stored[2], stored[1], stored[0], size == 4 ? stored[3] : std::uint8_t{255}};
        data += size;
    }
    flip_rows(result.image);
    return result;
}

}  // namespace md3
