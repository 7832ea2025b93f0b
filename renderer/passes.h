#pragma once

#include <optional>
#include <vector>

#include "md3/format/shading.h"
#include "md3/mesh/mesh.h"

// Which stages of a material can be drawn together and still give the game's picture.
namespace renderer {

/// What the game draws at once: a stage, or the first two merged.
struct Layer {
    std::size_t stage = 0;
    enum class Merge { none, multiply, add } merge = Merge::none;  ///< How this stage is combined with the next one.
    md3::Blend blend;
};

/// One draw. Its layers are combined in the fragment shader, and the result is blended by `blend`.
struct Pass {
    std::vector<Layer> layers;
    md3::Blend blend;
    bool depth_write = true;
    bool depth_equal = false;

    [[nodiscard]] bool is_opaque() const {
        return blend.source == md3::BlendFactor::one && blend.target == md3::BlendFactor::zero;
    }
    /// The picture does not depend on the order in which instances are drawn.
    [[nodiscard]] bool is_order_free() const;
};

/// Where triangles coincide, the game blends a later stage once for each of them, so no stages may share a pass.
enum class Sharing { allowed, forbidden };

std::vector<Pass> plan_passes(const md3::Shading& shading, Sharing sharing = Sharing::allowed);

/// For each surface: forbidden if one of its triangles coincides with another of the model.
std::vector<Sharing> sharing_for(const md3::MeshList& meshes);

}  // namespace renderer
