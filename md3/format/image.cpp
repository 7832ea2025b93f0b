#include "md3/format/image.h"

#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/format/file_kind.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

/// The format that the first bytes announce. A TGA has no signature.
std::string_view format_by_signature(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "png";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "jpg";
    if (bytes.starts_with("BM")) return "bmp";
    return {};
}

/// stb fills in what a JPEG lacks, so a half-written one would pass for whole.
bool jpeg_is_cut_short(std::string_view bytes) {
    const auto last_scan = bytes.rfind("\xFF\xDA");
    return last_scan == std::string_view::npos || bytes.find("\xFF\xD9", last_scan) == std::string_view::npos;
}

/// stb converts these, but the game's libjpeg does not.
bool jpeg_is_cmyk(std::string_view bytes) {
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(bytes[at]); };
    for (std::size_t at = 2; at + 9 < bytes.size() && byte(at) == 0xFF;) {
        const std::size_t marker = byte(at + 1);
        if (marker >= 0xC0 && marker <= 0xC2) return byte(at + 9) == 4;
        at += marker == 0xFF ? 1 : 2 + (byte(at + 2) << 8U) + byte(at + 3);
    }
    return false;
}

/// stb does not miss the last chunk's checksum.
bool png_is_cut_short(std::string_view bytes) {
    const auto end = bytes.rfind("IEND");
    return end == std::string_view::npos || end + 8 > bytes.size();
}

}  // namespace

void require_image_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) fail("its size is {} x {}", width, height);
    if (width > limit::image_side || height > limit::image_side || width * height > limit::image_pixels) {
        fail("{} x {} is past the limit for an image: 16,384 a side and 64 megapixels", width, height);
    }
}

Image blank_image(int width, int height, Pixel fill) {
    require_image_size(width, height);
    return {width, height, std::vector(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill)};
}

void flip_rows(Image& image) {
    // Copying whole rows is several times as quick as swapping their pixels.
    std::vector<Pixel> spare(static_cast<std::size_t>(image.width));
    for (int y = 0; y < image.height / 2; ++y) {
        Pixel* top = &image.at(0, y);
        Pixel* bottom = &image.at(0, image.height - 1 - y);
        std::copy_n(top, image.width, spare.begin());
        std::copy_n(bottom, image.width, top);
        std::ranges::copy(spare, bottom);
    }
}

bool is_opaque(const Image& image) {
    return std::ranges::all_of(image.pixels, [](const Pixel& pixel) { return pixel[3] == 255; });
}

bool is_image_name(std::string_view path) {
    return std::ranges::find(image_extensions, extension_of(path)) != image_extensions.end();
}

Image read_with_stb(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0) require_image_size(width, std::abs(height));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!pixels) fail("it is damaged, cut short, too large or not an image");
    require_image_size(width, height);
    const auto* first = reinterpret_cast<const Pixel*>(pixels.get());
    return {width, height, {first, first + std::ptrdiff_t{width} * height}};
}

std::int64_t pixels_by_header(std::string_view bytes) {
    int width = 0;
    int height = 0;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                          &height, nullptr);
    return std::abs(std::int64_t{width} * height);
}

DecodedImage read_image(std::string_view bytes, std::string_view extension) {
    if (bytes.empty()) fail("the file is empty");
    const std::string_view named = extension == "jpeg" ? "jpg" : extension;
    const std::string_view actual = format_by_signature(bytes);
    const FileKind* kind = actual.empty() ? kind_by_content(bytes.substr(0, signature_bytes)) : nullptr;
    if (kind != nullptr) fail("it is {}, not a {} file", kind->title, upper(named));
    if ((actual == "jpg" && jpeg_is_cut_short(bytes)) || (actual == "png" && png_is_cut_short(bytes)))
        fail("it is cut short after {} bytes", bytes.size());
    if (!actual.empty() && actual != named) {
        return {read_with_stb(bytes), {.refusal = fmt::format("it is a {} file named .{}", upper(actual), extension)}};
    }
    if (named == "tga") return read_tga(bytes);
    if (named == "pcx") return read_pcx(bytes);
    if (actual.empty()) fail("it is not a {} file", upper(named));
    if (named == "bmp") return read_bmp(bytes);
    return {read_with_stb(bytes),
            {.refusal = named == "jpg" && jpeg_is_cmyk(bytes) ? "its colours are CMYK, not RGB" : ""}};
}

}  // namespace md3
