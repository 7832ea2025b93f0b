#include "samples/generator/raster.h"

namespace samples {
namespace {

constexpr float far_away = -1000;

float signed_area(const vec2& a, const vec2& b, const vec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

std::size_t depth_index(const View& view, int x, int y) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(view.size) + static_cast<std::size_t>(x);
}

void draw_triangle(View& view, const Vertex& first, const Vertex& second, const Vertex& third, const Plot& plot) {
    const vec3 a = view.to_pixels * first.at;
    const vec3 b = view.to_pixels * second.at;
    const vec3 c = view.to_pixels * third.at;
    const float area = signed_area(a, b, c);
    if (std::abs(area) < 1e-6F) return;
    const glm::ivec2 low = glm::max(glm::ivec2(glm::min(a, glm::min(b, c))), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(a, glm::max(b, c))), view.size - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const vec2 p = vec2(x, y) + 0.5F;
            const vec3 share = vec3(signed_area(p, b, c), signed_area(a, p, c), signed_area(a, b, p)) / area;
            const float depth = glm::dot(share, vec3(a.z, b.z, c.z));
            float& nearest = view.depths[depth_index(view, x, y)];
            if (share.x < 0 || share.y < 0 || share.z < 0 || depth < nearest) continue;
            nearest = depth;
            if (!plot) continue;
            plot(x, y,
                 {mat3(first.at, second.at, third.at) * share,
                  unit(mat3(first.normal, second.normal, third.normal) * share),
                  first.uv * share.x + second.uv * share.y + third.uv * share.z,
                  {}});
        }
    }
}

}  // namespace

View make_view(const vec3& toward_eye, const vec3& centre, float radius, int size) {
    const float half = ratio(size, 2);
    const vec3 right = unit(glm::cross(vec3(0, 0, 1), toward_eye));
    const vec3 down = glm::cross(right, toward_eye);
    const mat3 axes = glm::transpose(mat3(right * (half / radius), down * (half / radius), toward_eye));
    View view{{vec3(half, half, 0) - axes * centre, axes}, size, {}};
    view.depths.assign(depth_index(view, 0, size), far_away);
    return view;
}

void draw(View& view, const Mesh& mesh, const Plot& plot) {
    for (const auto& [a, b, c] : mesh.triangles) {
        draw_triangle(view, mesh.vertices[a], mesh.vertices[b], mesh.vertices[c], plot);
    }
}

float depth_behind(const View& view, const vec3& point) {
    const vec3 seen = view.to_pixels * point;
    const glm::ivec2 pixel = glm::clamp(glm::ivec2(seen), 0, view.size - 1);
    return view.depths[depth_index(view, pixel.x, pixel.y)] - seen.z;
}

}  // namespace samples
