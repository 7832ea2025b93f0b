#pragma once

#include <memory>
#include <string_view>

#include "md3/files/disk.h"
#include "md3/format/image.h"
#include "md3/scene/scene.h"

struct stbtt_fontinfo;

namespace md3 {

/// Writes on pictures. Without a system font it writes nothing.
class Lettering {
public:
    Lettering();
    ~Lettering();

    /// White with a dark edge, so that it can be read on anything. `at` is the left end or middle of the text.
    void write(Image& image, std::string_view text, vec2 at, float height, bool centred) const;

    [[nodiscard]] float width_of(std::string_view text, float height) const;

private:
    Bytes file_;
    std::unique_ptr<stbtt_fontinfo> font_;
};

struct PlacedLabel {
    std::string text;
    vec2 anchor;  ///< In pixels: what it points at.
    vec2 at;      ///< The left end or middle of the text, moved down where labels would overlap.
    bool centred;
};

/// Where a scene's labels go in a picture of that size.
std::vector<PlacedLabel> place_labels(const Scene& scene, vec2 size, float text_height);

void write_labels(Image& image, const Scene& scene);

}  // namespace md3
