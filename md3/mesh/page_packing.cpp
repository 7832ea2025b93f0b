#include "md3/mesh/page_packing.h"

#include <stb_rect_pack.h>

namespace md3 {
namespace {

std::optional<PackedPage> pack_at(const glm::ivec2& page, const CellSizes& sizes, float scale) {
    std::vector<stbrp_rect> rectangles;
    for (const vec2& size : sizes(scale)) {
        if (!(size.x <= static_cast<float>(page.x) && size.y <= static_cast<float>(page.y))) return std::nullopt;
        const glm::ivec2 whole = glm::max(glm::ivec2(glm::ceil(size)), 1) + 2 * cell_margin;
        rectangles.push_back({.w = static_cast<stbrp_coord>(whole.x), .h = static_cast<stbrp_coord>(whole.y)});
    }
    stbrp_context context;
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(page.x));
    stbrp_init_target(&context, page.x, page.y, nodes.data(), page.x);
    if (stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size())) == 0) return std::nullopt;
    PackedPage packed{scale};
    for (const stbrp_rect& one : rectangles)
        packed.cells.push_back({glm::ivec2(one.x, one.y) + cell_margin, glm::ivec2(one.w, one.h) - 2 * cell_margin});
    return packed;
}

}  // namespace

std::optional<PackedPage> pack_page(const glm::ivec2& page, const CellSizes& sizes, float most_scale) {
    constexpr int halvings = 12;
    constexpr int refinements = 6;
    std::optional<PackedPage> best = pack_at(page, sizes, most_scale);
    if (best) return best;
    float too_large = 2 * most_scale;
    for (int i = 0; i < halvings && !best; ++i) {
        too_large /= 2;
        best = pack_at(page, sizes, too_large / 2);
    }
    for (int i = 0; i < refinements && best; ++i) {
        const float between = (best->scale + too_large) / 2;
        if (std::optional<PackedPage> larger = pack_at(page, sizes, between)) {
            best = std::move(larger);
        } else {
            too_large = between;
        }
    }
    return best;
}

}  // namespace md3
