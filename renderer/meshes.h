#pragma once

#include <optional>
#include <vector>

#include "md3/scene/scene.h"
#include "renderer/asset_map.h"
#include "renderer/gl.h"
#include "renderer/software_driver.h"
#include "renderer/vertex_texture.h"

namespace renderer {

inline constexpr int bones_unit = vertices_unit + 1;

/// What moves vertices on the GPU; a map's stand still. Each needs programs of its own.
enum class Posing { frames, weights, map };

inline Posing posing_of(const md3::Mesh& mesh) {
    return mesh.weighted ? Posing::weights : Posing::frames;
}

/// The start of every vertex shader that draws a model.
std::string mesh_code(Posing posing);

/// Tells the program that is in use where the models' textures are bound.
void set_mesh_units(GLuint program);

/// How a surface's vertices are joined up.
enum class Topology { triangles, sprites, beams, normals };

/// Models on the GPU. Each is uploaded once, with its vertex frames packed as they are in memory.
class Meshes {
public:
    explicit Meshes(SoftwareDriver& software) : software_(software) {}

    struct Placement {
        const md3::Instance* instance = nullptr;
        std::size_t surface = 0;
    };

    /// Otherwise the model is uploaded when it is first placed.
    void prepare(const md3::Instance& instance) { model_of(instance); }

    /// Uploads what the draws that follow need to know of their instances.
    void place(std::span<const Placement> placements);

    /// Draws `count` placements from `first` on, which must all be of one surface, with the program in use.
    void draw(std::size_t first, std::size_t count, Topology topology);

    void prune() { models_.prune(); }

private:
    struct GpuSurface {
        Buffer uvs, triangles;
        std::optional<Buffer> sprite_triangles, quad_edges;  ///< Made when first needed.
        std::optional<Buffer> colours;                       ///< Only for weighted vertices.
        int first_vertex = 0;
    };
    struct GpuModel {
        GlTexture vertices;
        std::vector<GpuSurface> surfaces;
    };

    [[nodiscard]] GpuModel upload_model(const md3::MeshList& model) const;
    GpuModel& model_of(const md3::Instance& instance) {
        return models_.get(instance.meshes, [this](const md3::MeshList& model) { return upload_model(model); });
    }

    SoftwareDriver& software_;
    AssetMap<md3::MeshList, GpuModel> models_;
    std::vector<Placement> placements_;
    Buffer records_;
    GlTexture bones_;
};

}  // namespace renderer
