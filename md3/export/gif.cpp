#include "md3/export/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <cmath>

#include "md3/core/error.h"
#include "md3/export/palette.h"

namespace md3 {
namespace {

void require_gif(int status) {
    if (status != GIF_OK) fail("the GIF could not be encoded");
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

    auto [palette, indices] = paletted(frame);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](Pixel one) { return GifColorType{one[0], one[1], one[2]}; });
    const ColorMapObject map{256, 8, false, colours.data()};
    require_gif(EGifPutImageDesc(file_.get(), 0, 0, frame.width, frame.height, false, &map));
    require_gif(EGifPutLine(file_.get(), indices.data(), static_cast<int>(indices.size())));
}

Bytes GifWriter::finish() {
    file_.reset();
    return std::move(*bytes_);
}

}  // namespace md3
