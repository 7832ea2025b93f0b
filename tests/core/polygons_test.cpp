#include "md3/core/polygons.h"

#include <numbers>

#include "tests/support/support.h"

namespace md3::test {
namespace {

vec3 area_of(const vec3& a, const vec3& b, const vec3& c) {
    return glm::cross(b - a, c - a) / 2.0F;
}

TEST(Polygons, AnyStarInAnyPlaneIsCoveredOnceAndKeepsItsFront) {
    std::mt19937 random(3);
    std::uniform_real_distribution<float> share(0.1F, 1);
    for (std::size_t count = 4; count < 300; count += 7) {
        const mat3 plane = axes_of({360 * share(random), 360 * share(random), 0});
        std::vector<vec3> corners;
        for (std::size_t i = 0; i < count; ++i) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(count);
            corners.push_back(plane * vec3(std::cos(angle), std::sin(angle), 0) * share(random));
        }
        float area = 0;
        for (std::size_t i = 0; i < count; ++i) area += glm::length(area_of({}, corners[i], corners[(i + 1) % count]));
        const auto triangles = triangulate(corners);
        EXPECT_EQ(triangles.size(), count - 2);
        for (const auto& [a, b, c] : triangles) {
            EXPECT_GE(glm::dot(area_of(corners[a], corners[b], corners[c]), plane[2]), -1e-6F);
            area -= glm::length(area_of(corners[a], corners[b], corners[c]));
        }
        EXPECT_NEAR(area, 0, 1e-4) << count;
    }
}

TEST(Polygons, OneWithoutAnAreaStillEnds) {
    EXPECT_EQ(triangulate(std::vector(9, vec3(1))).size(), 7);
    EXPECT_THAT(triangulate(std::vector(2, vec3(1))), IsEmpty());
}

}  // namespace
}  // namespace md3::test
