#include "md3/compile/packing.h"

#include <meshoptimizer.h>
#include <map>
#include "md3/core/parallel.h"
#include "md3/import/names.h"

namespace md3 {
namespace {

constexpr float farthest = 32767 / steps_per_unit;

/// The meshes that share a surface's name and a material, as one list of triangles.
struct JoinedSurface {
    const PaintedMesh* first = nullptr;
    std::vector<Triangle> triangles;
    std::vector<MeshVertex> origins;
};

void append_mesh(JoinedSurface& joined, const Mesh& mesh, std::uint32_t number, bool is_mirrored,
                 const SurfaceLimits& limits) {
    std::vector<Triangle> triangles = mesh.triangles;
    // In this order, neighbouring triangles share most of their vertices, so that a split doubles few.
    if (mesh.vertex_count() > limits.vertices)
        meshopt_optimizeVertexCache(triangles[0].data(), mesh.triangles[0].data(), 3 * triangles.size(),
                                    mesh.vertex_count());
    if (is_mirrored) flip_triangles(triangles);
    const auto first = static_cast<std::uint32_t>(joined.origins.size());
    for (const auto& [a, b, c] : triangles) joined.triangles.push_back({first + a, first + b, first + c});
    for (std::uint32_t i = 0; i < mesh.vertex_count(); ++i) joined.origins.push_back({number, i});
}

/// The first surface of a name keeps that name as it is, since a player's other skins may know it.
std::string free_surface_name(const std::string& wanted, std::set<std::string>& taken) {
    constexpr std::size_t longest = 32;
    const std::string as_in_skins = skin_name_of({Name(wanted)});
    return taken.insert(as_in_skins).second ? wanted : unique_surface_name(as_in_skins, longest, taken);
}

Model blank_model(const SurfaceLayout& layout, std::size_t frames, std::size_t tags) {
    Model model{
        .frames = std::vector<Frame>(frames), .tags = std::vector<Tag>(frames * tags), .surfaces = layout.surfaces};
    for (Surface& surface : model.surfaces) surface.vertices.resize(surface.vertex_count() * frames);
    return model;
}

/// Fills in one frame's vertices, and returns how far they reach from the origin along any axis. A mesh that has vertex
/// frames gives its own frame of that number as it is.
float pack_vertices(Model& model, std::size_t index, const PosedFrame& posed, std::span<const PaintedMesh> meshes,
                    const SurfaceLayout& layout) {
    std::vector<MeshShape> shapes;
    for (const PaintedMesh& one : meshes)
        shapes.push_back(one.mesh.frames ? MeshShape() : shape_mesh(one.mesh, posed.pose, posed.source_to_game));
    float reach = 0;
    for (std::size_t k = 0; k < model.surfaces.size(); ++k) {
        PackedVertex* packed = &model.surfaces[k].vertices[index * layout.origins[k].size()];
        for (const auto [mesh, vertex] : layout.origins[k]) {
            if (const std::optional<PackedFrames>& frames = meshes[mesh].mesh.frames) {
                *packed++ = frames->at(static_cast<int>(index))[vertex];
                continue;
            }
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
    // Splitting into surfaces doubles some of the vertices.
    return frames_within_file(vertices + vertices / 2);
}

SurfaceLayout lay_out_surfaces(std::span<const PaintedMesh> meshes, const PosedFrame& frame,
                               const SurfaceLimits& limits) {
    std::vector<JoinedSurface> all;
    std::map<std::pair<std::string, std::string>, std::size_t> numbers;
    for (std::uint32_t i = 0; i < meshes.size(); ++i) {
        const PaintedMesh& painted = meshes[i];
        const auto [entry, is_new] = numbers.try_emplace({painted.surface, painted.material}, all.size());
        if (is_new) all.push_back({&painted});
        append_mesh(all[entry->second], painted.mesh, i, is_mirrored(painted.mesh, frame.pose, frame.source_to_game),
                    limits);
    }
    SurfaceLayout layout;
    std::set<std::string> names;
    for (const JoinedSurface& joined : all) {
        for (MeshPiece& piece : split_triangles(joined.triangles, joined.origins.size(), limits)) {
            flip_triangles(piece.triangles);  // An MD3's front is clockwise.
            Surface& surface =
                layout.surfaces.emplace_back(Surface{.name = Name(free_surface_name(joined.first->surface, names)),
                                                     .shaders = {{Name(joined.first->material)}},
                                                     .triangles = std::move(piece.triangles)});
            std::vector<MeshVertex>& origins = layout.origins.emplace_back();
            for (const std::uint32_t vertex : piece.vertices) {
                const MeshVertex origin = origins.emplace_back(joined.origins[vertex]);
                surface.uvs.push_back(meshes[origin.mesh].mesh.uvs[origin.index]);
            }
        }
    }
    return layout;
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
