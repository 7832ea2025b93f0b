#pragma once

#include <span>
#include <vector>

#include "md3/format/model.h"

// A body is a spline of balls, melted into one closed skin.
namespace md3 {

struct SpinePoint {
    vec3 centre{0};
    float radius = 1;

    bool operator==(const SpinePoint&) const = default;
};

/// A place on a body that follows its spine.
struct Glue {
    float along = 0;          ///< 0 is the first point, 1 the second, and so on.
    vec3 direction{0, 0, 1};  ///< From the spine to the skin: headward, left and up.

    bool operator==(const Glue&) const = default;
};

struct SkinPoint {
    vec3 position, normal;
    vec3 headward;
};

class Metaballs {
public:
    /// From the head to the tail. There must be at least one.
    explicit Metaballs(std::vector<SpinePoint> spine);

    [[nodiscard]] const std::vector<SpinePoint>& spine() const { return spine_; }
    /// Closed, and with no seam: u runs from head to tail, and v down both sides from the back to the belly.
    [[nodiscard]] Surface skin() const;
    [[nodiscard]] SkinPoint glued(const Glue& glue) const;
    [[nodiscard]] Glue glue_at(const vec3& point) const;

private:
    struct Ball {
        vec3 centre;
        float reach, weight;
        float along, distance;  ///< How far it is from the head: counted in the spine's points, and in units.
    };

    /// The gradient, and in w how far the field is above its level at the skin.
    [[nodiscard]] vec4 field_at(const vec3& point) const;
    /// Interpolates a ball at the nearest place on the spine. Its `reach` and `weight` are 0.
    [[nodiscard]] Ball nearest_on_spine(const vec3& point) const;
    [[nodiscard]] mat3 axes_at(float along) const;
    void add_vertex(Surface& surface, vec3 position) const;

    std::vector<SpinePoint> spine_;
    std::vector<Ball> balls_;
    Bounds reach_;
    float cell_ = 1;
};

/// A Catmull-Rom curve through the points.
SpinePoint spine_at(std::span<const SpinePoint> spine, float along);

}  // namespace md3
