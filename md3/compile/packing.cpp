#include "md3/compile/packing.h"

#include <meshoptimizer.h>
#include <map>
#include "md3/core/parallel.h"
#include "md3/import/names.h"

namespace md3 {
namespace {

constexpr float farthest = 32767 / steps_per_unit;

class SurfaceSplitter : public SurfaceLayout {
public:
    explicit SurfaceSplitter(const SurfaceLimits& limits) : limits_(limits) {}

    void add(const PaintedMesh& painted, std::uint32_t number, bool is_mirrored) {
        const Mesh& mesh = painted.mesh;
        // Neighbours in a row share most vertices, so few are doubled at a split.
        std::vector<Triangle> triangles = mesh.triangles;
        if (mesh.positions.size() > limits_.vertices)
            meshopt_optimizeVertexCache(triangles[0].data(), mesh.triangles[0].data(), 3 * triangles.size(),
                                        mesh.positions.size());
        std::vector<std::pair<std::size_t, std::uint32_t>> placed(mesh.positions.size(),
                                                                  {std::numeric_limits<std::size_t>::max(), 0});
        std::size_t at = open_.try_emplace({painted.surface, painted.material}, surfaces.size()).first->second;
        if (at == surfaces.size()) at = start_surface(painted);
        for (Triangle triangle : triangles) {
            const auto added = static_cast<std::size_t>(
                std::ranges::count_if(triangle, [&](std::uint32_t corner) { return placed[corner].first != at; }));
            if (origins[at].size() + added > limits_.vertices || surfaces[at].triangles.size() == limits_.triangles)
                at = start_surface(painted);
            for (std::uint32_t& corner : triangle) {
                if (placed[corner].first != at) {
                    placed[corner] = {at, origins[at].size()};
                    origins[at].push_back({number, corner});
                    surfaces[at].uvs.push_back(mesh.uvs[corner]);
                }
                corner = placed[corner].second;
            }
            // The game's front is clockwise.
            if (!is_mirrored) std::swap(triangle[1], triangle[2]);
            surfaces[at].triangles.push_back(triangle);
        }
    }

private:
    std::size_t start_surface(const PaintedMesh& painted) {
        // The first keeps its name as it is, which a player's other skins may know.
        const std::string as_in_skins = skin_name_of({Name(painted.surface)});
        const std::string name =
            names_.insert(as_in_skins).second ? painted.surface : unique_surface_name(as_in_skins, 32, names_);
        surfaces.push_back({.name = Name(name), .shaders = {{Name(painted.material)}}});
        origins.emplace_back();
        return open_[{painted.surface, painted.material}] = surfaces.size() - 1;
    }

    SurfaceLimits limits_;
    std::map<std::pair<std::string, std::string>, std::size_t> open_;
    std::set<std::string> names_;
};

Model blank_model(const SurfaceLayout& layout, std::size_t frames, std::size_t tags) {
    Model model{
        .frames = std::vector<Frame>(frames), .tags = std::vector<Tag>(frames * tags), .surfaces = layout.surfaces};
    for (Surface& surface : model.surfaces) surface.vertices.resize(surface.vertex_count() * frames);
    return model;
}

/// Returns how far it reaches from the origin along any axis.
float pack_vertices(Model& model, std::size_t index, const PosedFrame& posed, std::span<const PaintedMesh> meshes,
                    const SurfaceLayout& layout) {
    std::vector<MeshShape> shapes;
    for (const PaintedMesh& one : meshes) shapes.push_back(shape_mesh(one.mesh, posed.pose, posed.source_to_game));
    float reach = 0;
    for (std::size_t k = 0; k < model.surfaces.size(); ++k) {
        PackedVertex* packed = &model.surfaces[k].vertices[index * layout.origins[k].size()];
        for (const auto [mesh, vertex] : layout.origins[k]) {
            const vec3& position = shapes[mesh].positions[vertex];
            const vec3& normal = shapes[mesh].normals[vertex];
            if (!std::isfinite(position.x + position.y + position.z))
                fail("in frame {}, a vertex's place is not a finite number", index);
            reach = std::max({reach, std::abs(position.x), std::abs(position.y), std::abs(position.z)});
            *packed++ = pack_vertex(position, std::isfinite(normal.x + normal.y + normal.z) ? normal : vec3(0, 0, 1));
        }
    }
    return reach;
}

void copy_vertices(Model& model, std::size_t index, const Model& earlier, int frame) {
    for (std::size_t k = 0; k < model.surfaces.size(); ++k)
        std::ranges::copy(earlier.surfaces[k].frame(frame),
                          &model.surfaces[k].vertices[index * model.surfaces[k].vertex_count()]);
}

void pack_name_and_tags(Model& model, std::size_t index, const PosedFrame& posed) {
    for (std::size_t k = 0; k < posed.tags.size(); ++k) {
        if (!is_finite(posed.tags[k].transform))
            fail("in frame {}, the place of {} is not a finite number", index, posed.tags[k].name.text());
        model.tags[index * posed.tags.size() + k] = posed.tags[k];
    }
    model.frames[index].name = StoredName<16>(posed.name);
}

[[noreturn]] void fail_too_large(float reach, float scale) {
    const double exact = static_cast<double>(scale) * farthest / reach;
    const double step = std::pow(10.0, std::floor(std::log10(exact)) - 1);
    const auto fitting = static_cast<float>(std::floor(exact / step * 0.999) * step);
    throw TooLarge(
        fmt::format("it reaches {:.0f} units from its origin, and an MD3 only 512. A scale of {:g} would fit", reach,
                    fitting),
        fitting);
}

std::size_t frames_within_file(std::size_t vertices) {
    constexpr std::size_t for_the_rest = 4096;
    return limit::file_bytes * 9 / 10 / (vertices * sizeof(PackedVertex) + for_the_rest);
}

}  // namespace

std::size_t frames_that_fit(std::span<const PaintedMesh> meshes) {
    std::size_t vertices = 0;
    for (const PaintedMesh& one : meshes) vertices += one.mesh.positions.size();
    // Splitting doubles some.
    return frames_within_file(vertices + vertices / 2);
}

SurfaceLayout lay_out_surfaces(std::span<const PaintedMesh> meshes, const PosedFrame& frame,
                               const SurfaceLimits& limits) {
    SurfaceSplitter splitter(limits);
    for (std::uint32_t i = 0; i < meshes.size(); ++i)
        splitter.add(meshes[i], i, is_mirrored(meshes[i].mesh, frame.pose, frame.source_to_game));
    return {std::move(splitter.surfaces), std::move(splitter.origins)};
}

Model pack_frame(std::span<const PaintedMesh> meshes, const SurfaceLayout& layout, const PosedFrame& frame) {
    Model model = blank_model(layout, 1, frame.tags.size());
    pack_vertices(model, 0, frame, meshes, layout);
    pack_name_and_tags(model, 0, frame);
    fit_bounds(model);
    return model;
}

Model pack_model(std::span<const PaintedMesh> meshes, const FramePlan& frames, const SurfaceLimits& limits, float scale,
                 Progress& progress) {
    require_at_most(frames.count, limit::imported_frames, "frames");
    const PosedFrame first = frames.frame(0);
    const SurfaceLayout layout = lay_out_surfaces(meshes, first, limits);
    std::size_t vertices = 0;
    for (const Surface& surface : layout.surfaces) vertices += surface.vertex_count();
    vertices += first.tags.size() * sizeof(Tag) / sizeof(PackedVertex);
    if (frames.count > frames_within_file(vertices))
        fail(
            "{} frames of {} vertices are past the limit for a file, 256 MiB. Take fewer clips, or give it a triangle "
            "budget",
            frames.count, vertices);

    Model model = blank_model(layout, frames.count, first.tags.size());
    std::vector<float> reaches(frames.count);
    in_parallel(frames.count, [&](std::size_t i) {
        if (progress.cancelled) fail("it was cancelled");
        const PosedFrame posed = frames.frame(i);
        if (frames.earlier != nullptr && posed.packed_before) {
            copy_vertices(model, i, *frames.earlier, *posed.packed_before);
        } else {
            reaches[i] = pack_vertices(model, i, posed, meshes, layout);
        }
        pack_name_and_tags(model, i, posed);
        progress.done = static_cast<float>(i) / static_cast<float>(frames.count);
    });
    if (const float reach = std::ranges::max(reaches); reach > farthest) fail_too_large(reach, scale);
    fit_bounds(model);
    return model;
}

Transform tag_transform(const mat4& node, const mat4& source_to_game, const mat3& unturned_in_game) {
    const mat4 placed = source_to_game * node;
    const mat3 axes = unit_axes(unit_axes(mat3(placed)) * glm::transpose(unturned_in_game));
    // A node that is scaled to nothing has no axes.
    return {vec3(placed[3]), std::abs(glm::determinant(axes)) > 1e-6F ? axes : mat3(1)};
}

}  // namespace md3
