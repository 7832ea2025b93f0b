#pragma once

#include <map>
#include <tuple>

#include "md3/scene/material.h"
#include "renderer/asset_map.h"
#include "renderer/gl.h"

namespace renderer {

/// Images on the GPU, each uploaded when first needed.
class Textures {
public:
    Textures();

    /// For drawing it outside a scene; it has mipmaps.
    GLuint id(const std::shared_ptr<const md3::Texture>& texture);
    void bind(GLuint unit, const md3::StageImage& image, int picmip);
    void prune() { textures_.prune(); }

private:
    AssetMap<md3::Texture, GlTexture> textures_;
    GlTexture white_;
    std::map<std::tuple<bool, bool, int>, Sampler> samplers_;  ///< By clamping, mipmaps and picmip.
};

}  // namespace renderer
