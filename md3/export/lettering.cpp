#include "md3/export/lettering.h"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include "md3/files/system.h"

namespace md3 {
namespace {

void blend_pixel(Image& image, glm::ivec2 at, float level, float coverage) {
    if (at.x < 0 || at.y < 0 || at.x >= image.width || at.y >= image.height || coverage <= 0) return;
    Pixel& pixel = image.at(at.x, at.y);
    const float below = static_cast<float>(pixel[3]) / 255 * (1 - coverage);
    for (std::size_t i = 0; i < 3; ++i) {
        pixel[i] = static_cast<std::uint8_t>(
            std::lround((level * coverage + static_cast<float>(pixel[i]) * below) / (coverage + below)));
    }
    pixel[3] = static_cast<std::uint8_t>(std::lround(255 * (coverage + below)));
}

}  // namespace

Lettering::Lettering() {
    const fs::path path = system_font(Typeface::bold);
    if (path.empty()) return;
    file_ = read_file(path);
    font_ = std::make_unique<stbtt_fontinfo>();
    if (stbtt_InitFont(font_.get(), reinterpret_cast<const unsigned char*>(file_.data()), 0) == 0) font_.reset();
}

Lettering::~Lettering() = default;

float Lettering::width_of(std::string_view text, float height) const {
    int width = 0;
    for (const char32_t code : font_ ? code_points(printable(text)) : U"") {
        int advance = 0;
        stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(code), &advance, nullptr);
        width += advance;
    }
    return font_ ? stbtt_ScaleForPixelHeight(font_.get(), height) * static_cast<float>(width) : 0;
}

void Lettering::write(Image& image, std::string_view text, vec2 at, float height, bool centred) const {
    if (!font_) return;
    const float scale = stbtt_ScaleForPixelHeight(font_.get(), height);
    const std::u32string codes = code_points(printable(text));
    const auto advance_of = [&](char32_t code) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(code), &advance, nullptr);
        return scale * static_cast<float>(advance);
    };
    if (centred) at.x -= width_of(text, height) / 2;

    const int edge = std::max(1, static_cast<int>(height / 16));
    for (const bool is_edge : {true, false}) {
        vec2 pen(at.x, at.y + 0.3F * height);
        for (const char32_t code : codes) {
            glm::ivec2 size(0);
            glm::ivec2 corner(0);
            unsigned char* glyph =
                stbtt_GetCodepointBitmapSubpixel(font_.get(), scale, scale, pen.x - std::floor(pen.x), 0,
                                                 static_cast<int>(code), &size.x, &size.y, &corner.x, &corner.y);
            for (int i = 0; i < size.x * size.y; ++i) {
                const glm::ivec2 place = glm::ivec2(glm::floor(pen)) + corner + glm::ivec2(i % size.x, i / size.x);
                const float coverage = static_cast<float>(glyph[i]) / 255;
                if (!is_edge) blend_pixel(image, place, 245, coverage);
                for (int k = 0; is_edge && k < 9; ++k)
                    blend_pixel(image, place + edge * glm::ivec2(k % 3 - 1, k / 3 - 1), 16, coverage * 0.45F);
            }
            stbtt_FreeBitmap(glyph, nullptr);
            pen.x += advance_of(code);
        }
    }
}

std::vector<PlacedLabel> place_labels(const Scene& scene, vec2 size, float text_height) {
    const auto width_of = [&](const PlacedLabel& label) {
        return 0.48F * text_height * static_cast<float>(label.text.size());
    };
    const auto middle_of = [&](const PlacedLabel& label) {
        return label.at.x + (label.centred ? 0 : width_of(label) / 2);
    };
    std::vector<PlacedLabel> placed;
    for (const Label& label : scene.labels) {
        const vec3 screen = to_screen(scene.camera, size.x / size.y, label.position);
        if (!(screen.z > 0 && std::abs(screen.x - 0.5F) < 0.5F && std::abs(screen.y - 0.5F) < 0.5F)) continue;
        const vec2 anchor = vec2(screen) * size;
        PlacedLabel next{printable(label.text), anchor,
                         anchor + (label.centred ? vec2(0) : text_height * vec2(0.6F, 0.9F)), label.centred};
        const auto overlaps = [&](const PlacedLabel& other) {
            return std::abs(other.at.y - next.at.y) < 1.2F * text_height &&
                   std::abs(middle_of(other) - middle_of(next)) < (width_of(other) + width_of(next)) / 2;
        };
        for (auto other = std::ranges::find_if(placed, overlaps); other != placed.end();
             other = std::ranges::find_if(placed, overlaps)) {
            next.at.y = other->at.y + 1.25F * text_height;
        }
        placed.push_back(std::move(next));
    }
    return placed;
}

void write_labels(Image& image, const Scene& scene) {
    if (scene.labels.empty()) return;
    const Lettering lettering;
    const vec2 size(image.width, image.height);
    const float height = std::max(13.0F, std::min(size.x, size.y) / 40);
    for (const PlacedLabel& label : place_labels(scene, size, height))
        lettering.write(image, label.text, label.at, height, label.centred);
}

}  // namespace md3
