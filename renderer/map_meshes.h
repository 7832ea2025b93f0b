#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "md3/scene/scene.h"
#include "renderer/asset_map.h"
#include "renderer/gl.h"
#include "renderer/software_driver.h"

namespace renderer {

/// Maps on the GPU. The vertices are uploaded once, and the triangles that are in view for each picture.
class MapMeshes {
public:
    explicit MapMeshes(SoftwareDriver& software) : software_(software) {}

    /// Otherwise the vertices are uploaded when they are first drawn.
    void prepare(const md3::MapDraw& draw) { vertices_of(draw); }

    /// Uploads the triangles of the draws that follow.
    void place(std::span<const md3::MapDraw> draws);

    /// Draws one of those that were placed, with the program in use.
    void draw(const md3::MapDraw& draw);

private:
    const GlTexture& vertices_of(const md3::MapDraw& draw);

    SoftwareDriver& software_;
    AssetMap<std::vector<md3::MapVertex>, GlTexture> vertices_;
    std::span<const md3::MapDraw> placed_;
    std::vector<std::size_t> first_triangles_;
    Buffer triangles_;
    VertexArray no_attributes_;
};

}  // namespace renderer
