#include "md3/export/film.h"

#include <webp/encode.h>
#include <webp/mux.h>
#include <cmath>
#include "md3/core/error.h"

namespace md3 {

bool is_film_format(std::string_view extension) {
    return extension == "gif" || extension == "webp";
}

void FilmWriter::Deleter::operator()(WebPAnimEncoder* encoder) const {
    WebPAnimEncoderDelete(encoder);
}

FilmWriter::FilmWriter(std::string_view extension, int width, int height, float frames_a_second)
    : rate_(frames_a_second) {
    if (extension == "gif") {
        gif_.emplace(width, height, frames_a_second);
        return;
    }
    if (width > WEBP_MAX_DIMENSION || height > WEBP_MAX_DIMENSION)
        fail("a WebP has at most {} pixels a side", WEBP_MAX_DIMENSION);
    WebPAnimEncoderOptions options;
    WebPAnimEncoderOptionsInit(&options);
    options.anim_params.bgcolor = 0;
    webp_.reset(WebPAnimEncoderNew(width, height, &options));
    if (!webp_) fail("the WebP could not be encoded");
}

int FilmWriter::milliseconds_so_far() const {
    return static_cast<int>(std::lround(1000 * static_cast<float>(frames_) / rate_));
}

void FilmWriter::add(const Image& frame) {
    constexpr float quality = 85;
    if (gif_) return gif_->add(frame);
    WebPConfig config;
    WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, quality);
    WebPPicture picture;
    WebPPictureInit(&picture);
    picture.width = frame.width;
    picture.height = frame.height;
    picture.use_argb = 1;
    const bool is_added = WebPPictureImportRGBA(&picture, frame.pixels[0].data(), 4 * frame.width) != 0 &&
                          WebPAnimEncoderAdd(webp_.get(), &picture, milliseconds_so_far(), &config) != 0;
    WebPPictureFree(&picture);
    if (!is_added) fail("the WebP could not be encoded: {}", WebPAnimEncoderGetError(webp_.get()));
    ++frames_;
}

Bytes FilmWriter::finish() {
    if (gif_) return gif_->finish();
    WebPData data{};
    if (WebPAnimEncoderAdd(webp_.get(), nullptr, milliseconds_so_far(), nullptr) == 0 ||
        WebPAnimEncoderAssemble(webp_.get(), &data) == 0)
        fail("the WebP could not be encoded: {}", WebPAnimEncoderGetError(webp_.get()));
    Bytes bytes(data.bytes, data.bytes + data.size);
    WebPDataClear(&data);
    return bytes;
}

}  // namespace md3
