#include "md3/export/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <cmath>
#include <glm/vec4.hpp>

#include "md3/core/error.h"

namespace md3 {
namespace {

constexpr int clear_index = 255;

void require_gif(int status) {
    if (status != GIF_OK) fail("the GIF could not be encoded");
}

struct Paletted {
    std::array<GifColorType, 256> palette{};
    std::vector<GifByteType> indices;
};

Paletted quantised(const Image& image) {
    std::array<std::vector<GifByteType>, 3> planes;
    for (const Pixel& pixel : image.pixels) {
        for (std::size_t i = 0; i < 3; ++i) planes[i].push_back(pixel[i]);
    }
    Paletted result{.indices = std::vector<GifByteType>(image.pixels.size())};
    int colours = clear_index;
    require_gif(GifQuantizeBuffer(static_cast<unsigned>(image.width), static_cast<unsigned>(image.height), &colours,
                                  planes[0].data(), planes[1].data(), planes[2].data(), result.indices.data(),
                                  result.palette.data()));
    // The quantiser keeps five bits a channel. The true mean of each entry's pixels keeps a plain background steady.
    std::array<glm::dvec4, 256> sums{};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Pixel& pixel = image.pixels[i];
        if (pixel[3] < 128) result.indices[i] = clear_index;
        sums[result.indices[i]] += glm::dvec4(pixel[0], pixel[1], pixel[2], 1);
    }
    std::ranges::transform(sums, result.palette.begin(), [](const glm::dvec4& sum) {
        const auto mean = [&](double total) {
            return static_cast<GifByteType>(std::lround(total / std::max(sum.w, 1.0)));
        };
        return GifColorType{mean(sum.x), mean(sum.y), mean(sum.z)};
    });
    return result;
}

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(int width, int height, float frames_a_second) : rate_(frames_a_second) {
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<Bytes*>(file->UserData)->append(data, data + size);
        return size;
    };
    file_.reset(EGifOpen(bytes_.get(), append, nullptr));
    require_gif(file_ ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file_.get(), true);
    require_gif(EGifPutScreenDesc(file_.get(), width, height, 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file_.get(), loop_for_ever.size(), loop_for_ever.data());
    require_gif(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(const Image& frame) {
    // Delays are whole hundredths of a second; the remainders are carried, so that the whole keeps its length.
    const auto due = [&](int index) { return static_cast<int>(std::lround(100 * static_cast<float>(index) / rate_)); };
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, std::max(due(frames_ + 1) - due(frames_), 2),
                                       clear_index};
    ++frames_;
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require_gif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    Paletted paletted = quantised(frame);
    const ColorMapObject map{256, 8, false, paletted.palette.data()};
    require_gif(EGifPutImageDesc(file_.get(), 0, 0, frame.width, frame.height, false, &map));
    require_gif(EGifPutLine(file_.get(), paletted.indices.data(), static_cast<int>(paletted.indices.size())));
}

Bytes GifWriter::finish() {
    file_.reset();
    return std::move(*bytes_);
}

}  // namespace md3
