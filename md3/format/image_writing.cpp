#include <libdeflate.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "md3/core/error.h"
#include "md3/format/image.h"

namespace md3 {
namespace {

/// In place of stb's own, which is many times slower. stb frees the result.
unsigned char* deflate_for_stb(const unsigned char* data, int size, int* deflated_size, int /*quality*/) {
    // A long search for repeats gains little on a large image, and would take most of the time.
    constexpr int large = 16 << 20;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(size > large ? 1 : 6), libdeflate_free_compressor);
    const auto length = static_cast<std::size_t>(size);
    const std::size_t room = libdeflate_zlib_compress_bound(nullptr, length);
    auto* deflated = static_cast<unsigned char*>(compressor ? std::malloc(room) : nullptr);
    if (deflated != nullptr)
        *deflated_size = static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, length, deflated, room));
    return deflated;
}

}  // namespace
}  // namespace md3

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, static_cast<std::size_t>(size))
#define STBIW_ZLIB_COMPRESS md3::deflate_for_stb
#include <stb_image_write.h>

namespace md3 {

Bytes write_image(const Image& image, std::string_view extension) {
    const bool opaque = is_opaque(image);
    const int channels = opaque ? 3 : 4;
    std::vector<std::array<std::uint8_t, 3>> rgb(opaque ? image.pixels.size() : 0);
    for (std::size_t i = 0; i < rgb.size(); ++i) std::copy_n(image.pixels[i].begin(), 3, rgb[i].begin());
    const void* samples = opaque ? static_cast<const void*>(rgb.data()) : image.pixels.data();
    // Paeth's filter suits nearly every row, and trying all five takes longer than the rest of the work.
    [[maybe_unused]] static const int paeth = stbi_write_force_png_filter = 4;

    Bytes bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<Bytes*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (extension == "png") {
        stbi_write_png_to_func(append, &bytes, image.width, image.height, channels, samples, 0);
    } else if (extension == "tga") {
        stbi_write_tga_to_func(append, &bytes, image.width, image.height, channels, samples);
    } else if (extension == "jpg" || extension == "jpeg") {
        stbi_write_jpg_to_func(append, &bytes, image.width, image.height, channels, samples, 92);
    } else {
        fail("pictures are written as .png, .tga or .jpg, not as '.{}'", extension);
    }
    if (bytes.empty()) fail("the picture could not be encoded");
    return bytes;
}

}  // namespace md3
