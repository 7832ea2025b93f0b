#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "renderer/map_meshes.h"
#include "renderer/meshes.h"
#include "renderer/pass_code.h"
#include "renderer/software_driver.h"
#include "renderer/textures.h"

namespace renderer {

/// Draws a scene's surfaces with their materials, in the game's order.
class SurfaceDrawer {
public:
    SurfaceDrawer(Meshes& meshes, Textures& textures, SoftwareDriver& software)
        : meshes_(meshes), textures_(textures), software_(software) {}

    void draw(const md3::Scene& scene, const mat4& view_projection, int samples);

    /// Links the programs that a surface needs.
    void link(const md3::Instance& instance, const md3::SurfaceDraw& draw) { link(passes_of(instance, draw)); }

    /// Uploads its vertices, and links its programs.
    void prepare(const md3::MapDraw& draw);

    /// Whether nothing like it has been drawn yet, so that the driver may have code to compile for it.
    bool is_untried(const md3::Instance& instance, const md3::SurfaceDraw& draw, int samples);

private:
    struct Linked {
        Program program;
        GLint values = -1;
        std::uint64_t drawing = 0;  ///< The drawing whose camera and light its uniforms hold.
    };
    struct ReadyPass {
        Pass pass;
        PassCode code;
        std::size_t variant = 0;
        Linked* linked = nullptr;
        int samples_drawn = 0;
    };
    struct Item;

    std::vector<ReadyPass>& passes_of(const md3::Instance& instance, const md3::SurfaceDraw& draw);
    std::vector<ReadyPass>& passes_of(const std::shared_ptr<const md3::Material>& material, Posing posing,
                                      Sharing sharing);
    Linked& linked_for(const PassCode& code);
    void link(std::span<ReadyPass> passes);
    void use(const md3::Scene& scene, const md3::Material& material, const ReadyPass& ready, double time);
    std::vector<Item> sorted_items(const md3::Scene& scene, int samples);
    void draw_batch(const md3::Scene& scene, std::span<const Item> items, std::size_t first, std::size_t end);
    void draw_of_map(const md3::Scene& scene, const md3::MapDraw& draw);

    Meshes& meshes_;
    Textures& textures_;
    SoftwareDriver& software_;
    MapMeshes map_meshes_{software_};
    std::map<std::string, Linked> programs_;       ///< By their source, so each is compiled once.
    std::set<std::pair<std::size_t, int>> tried_;  ///< Variants, each with a count of samples.
    /// There is a map for each pair of a `Posing` and a `Sharing`.
    std::array<AssetMap<md3::Material, std::vector<ReadyPass>>, 6> materials_;
    AssetMap<md3::MeshList, std::vector<Sharing>> sharing_;
    mat4 view_projection_{1};
    std::uint64_t drawing_ = 0;
};

}  // namespace renderer
