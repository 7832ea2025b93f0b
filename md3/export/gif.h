#pragma once

#include <memory>

#include "md3/format/image.h"

struct GifFileType;

namespace md3 {

/// Frames a second. Viewers slow down any frame that is shorter than two hundredths of a second.
inline constexpr int fastest_gif = 50;

/// Encodes a looping GIF frame by frame, each with a palette of its own. Pixels under half alpha become transparent.
class GifWriter {
public:
    GifWriter(int width, int height, float frames_a_second);

    void add(const Image& frame);
    Bytes finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };
    std::unique_ptr<Bytes> bytes_ = std::make_unique<Bytes>();
    std::unique_ptr<GifFileType, Closer> file_;
    float rate_;
    int frames_ = 0;
};

}  // namespace md3
