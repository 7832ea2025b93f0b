#include "md3/core/rigid_fit.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

std::vector<vec3> corners_of_box(const vec3& size) {
    const Bounds box{vec3(3, -2, 1), vec3(3, -2, 1) + size};
    std::vector<vec3> corners;
    for (unsigned i = 0; i < 8; ++i) corners.push_back(box.corner(i));
    return corners;
}

Transform fit_to(const std::vector<vec3>& points, const Transform& transform) {
    std::vector<vec3> moved = points;
    for (vec3& point : moved) point = transform * point;
    return rigid_fit(points, moved);
}

TEST(RigidFit, FindsAnyRotationOfACubeALongBoxOrAFlatOne) {
    std::mt19937 random(7);
    std::uniform_real_distribution<float> degrees(-180, 180);
    std::vector<Angles> rotations{{.yaw = 180}, {.roll = 90}, {.pitch = 180}, {}};
    while (rotations.size() < 100) rotations.push_back({degrees(random), degrees(random), degrees(random)});
    for (const vec3 size : {vec3(4), vec3(40, 1, 2), vec3(5, 3, 0)}) {
        for (const Angles& angles : rotations) {
            const Transform wanted{{1, 20, -3}, axes_of(angles)};
            const Transform found = fit_to(corners_of_box(size), wanted);
            EXPECT_THAT(found.origin, IsNear(wanted.origin, 0.01F));
            for (int i = 0; i < 3; ++i) EXPECT_THAT(found.axes[i], IsNear(wanted.axes[i], 0.001F));
        }
    }
}

TEST(RigidFit, NeverMirrorsAndDoesNotRollALineOrAPoint) {
    EXPECT_NEAR(glm::determinant(fit_to(corners_of_box({4, 2, 1}), {{}, mat3(-1)}).axes), 1, 1e-5);
    for (const vec3 size : {vec3(9, 0, 0), vec3(0)})
        EXPECT_LT(degrees_between(fit_to(corners_of_box(size), {{0, 5, 0}}).axes, mat3(1)), 0.1F);
}

}  // namespace
}  // namespace md3::test
