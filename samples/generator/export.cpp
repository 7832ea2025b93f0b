#include "samples/generator/export.h"

#include <algorithm>

#include "md3/core/error.h"

namespace samples {
namespace {

md3::PackedVertex posed_vertex(const Vertex& vertex, const PosedFrame& frame, Finish finish) {
    const Transform& first = frame.skeleton[vertex.weight.first];
    const Transform& second = frame.skeleton[vertex.weight.second];
    vec3 at = glm::mix(first * vertex.at, second * vertex.at, vertex.weight.share);
    if (finish == Finish::fabric && frame.to_world) {
        vec3 in_world = *frame.to_world * at;
        in_world.z = std::max(in_world.z, floor_z + 0.2F);
        at = inverse_of(*frame.to_world) * in_world;
    }
    const vec3 normal = glm::mix(first.axes * vertex.normal, second.axes * vertex.normal, vertex.weight.share);
    return md3::pack_vertex(at, unit(normal));
}

md3::Surface posed_surface(const Home& home, const Mesh& mesh, const std::vector<PosedFrame>& frames) {
    md3::Surface surface;
    surface.name = md3::Name(mesh.plan.name);
    surface.shaders.push_back({md3::Name(material_name(home, mesh.plan))});
    surface.triangles = mesh.triangles;
    for (const Vertex& vertex : mesh.vertices) surface.uvs.push_back(vertex.uv);
    for (const PosedFrame& frame : frames) {
        for (const Vertex& vertex : mesh.vertices) {
            surface.vertices.push_back(posed_vertex(vertex, frame, mesh.plan.finish));
        }
    }
    if (md3::is_too_large(surface, {})) {
        md3::fail("{} is too large for the game: {} vertices", mesh.plan.name, surface.vertex_count());
    }
    return surface;
}

}  // namespace

std::string frame_name(const std::string& animation, int index) {
    return fmt::format("{}{}{:02}", animation, md3::is_digit(animation.back()) ? "_" : "", index + 1);
}

std::vector<PosedFrame> still_frame() {
    return {{"still", {}, {}}};
}

void add_model(GameFolder& game, const Home& home, const std::string& file, const std::vector<Mesh>& part,
               const std::vector<PosedFrame>& frames, const std::vector<TagPlan>& tags) {
    const std::string path = home.folder + "/" + file;
    md3::Model model;
    model.name = md3::Name(path);
    for (const PosedFrame& frame : frames) {
        model.frames.emplace_back().name = md3::StoredName<16>(frame.name);
        for (const TagPlan& tag : tags) {
            model.tags.push_back({md3::Name(tag.name), frame.skeleton[tag.bone] * tag.modelled});
        }
    }
    for (const Mesh& mesh : part) model.surfaces.push_back(posed_surface(home, mesh, frames));
    md3::fit_bounds(model);
    game[path] = md3::write_model(model);
}

}  // namespace samples
