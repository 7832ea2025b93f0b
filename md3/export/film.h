#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include "md3/export/gif.h"
#include "md3/format/image.h"

struct WebPAnimEncoder;

namespace md3 {

/// Whether a file with that extension is a looping animation that md3lab can write: a GIF or a WebP.
bool is_film_format(std::string_view extension);

/// Encodes a looping animation frame by frame. A WebP keeps all its colours and its soft edges.
class FilmWriter {
public:
    FilmWriter(std::string_view extension, int width, int height, float frames_a_second);

    void add(const Image& frame);
    Bytes finish();

private:
    struct Deleter {
        void operator()(WebPAnimEncoder* encoder) const;
    };

    [[nodiscard]] int milliseconds_so_far() const;

    std::optional<GifWriter> gif_;
    std::unique_ptr<WebPAnimEncoder, Deleter> webp_;
    float rate_;
    int frames_ = 0;
};

}  // namespace md3
