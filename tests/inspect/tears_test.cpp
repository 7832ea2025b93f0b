#include "md3/inspect/tears.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Two bands of eight triangles, 20 units apart, in nine frames. `change` alters the points of the last three frames.
Surface two_bands(const std::function<void(std::vector<vec3>&)>& change) {
    Surface surface;
    std::vector<vec3> points;
    for (const float y : {-10.0F, 10.0F}) {
        const auto first = static_cast<std::uint32_t>(points.size());
        for (const vec2& corner : {vec2(1, 1), vec2(-1, 1), vec2(-1, -1), vec2(1, -1)})
            points.insert(points.end(), {vec3(corner.x, y + corner.y, 0), vec3(corner.x, y + corner.y, 0.5F)});
        for (std::uint32_t i = 0; i < 8; ++i)
            surface.triangles.push_back({first + i, first + (i + 1) % 8, first + (i + 2) % 8});
    }
    surface.uvs.resize(points.size());
    for (int frame = 0; frame < 9; ++frame) {
        if (frame == 6) change(points);
        for (const vec3& point : points) surface.vertices.push_back(pack_vertex(point, {1, 0, 0}));
    }
    return surface;
}

TEST(Tears, ACoarseJointThatBendsIsNoTearButVerticesInAnotherOrderAre) {
    const auto bend = [](std::vector<vec3>& points) {
        for (vec3& point : points) point.z *= 12;
    };
    EXPECT_THAT(torn_frames(two_bands(bend)), IsEmpty());
    const auto reorder = [](std::vector<vec3>& points) {
        std::rotate(points.begin(), points.begin() + 3, points.end());
    };
    EXPECT_THAT(torn_frames(two_bands(reorder)), ElementsAre(6, 7, 8));
}

}  // namespace
}  // namespace md3::test
