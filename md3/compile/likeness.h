#pragma once

#include "md3/compile/surface_colour.h"
#include "md3/mesh/skinning.h"

namespace md3 {

/// Small pictures of some meshes from four sides, with which a simpler version of them can be compared.
class Likeness {
public:
    Likeness(std::span<const Mesh> meshes, const Paints& paints, const Pose& pose);

    /// Returns the share of the covered pixels, from 0 to 1, in which these meshes plainly differ from the first.
    [[nodiscard]] float unlike_share(std::span<const Mesh> meshes, const Paints& paints) const;

private:
    /// The sRGB levels under a light at the viewer, with an alpha of 0 where there is nothing.
    [[nodiscard]] std::vector<vec4> pixels_of(std::span<const Mesh> posed, const Paints& paints) const;

    Pose pose_;
    std::vector<Ray> rays_;
    std::vector<vec4> pixels_;
};

}  // namespace md3
