#include "renderer/meshes.h"
#include "md3/scene/sprites.h"

#include <cassert>
#include <map>

#include <embedded_shaders.h>
#include <algorithm>
#include <cstddef>

namespace renderer {
namespace {

// The attribute locations of mesh.glsl.
enum Attribute : GLuint {
    st_at = 0,
    quad_edges_at = 1,
    axes_at = 2,
    origin_at = 5,
    colour_at = 6,
    frames_at = 7,
    blend_at = 8,
    has_frames_at = 9,
    ambient_at = 10,
    directed_at = 11,
    light_direction_at = 12,
    vertex_colour_at = 13
};

struct InstanceRecord {
    mat3 axes;
    vec3 origin;
    vec4 colour;
    glm::ivec2 frame_starts;
    float blend;
    int has_frames;
    vec4 ambient;
    vec3 directed;
    vec3 light_direction;
};

/// A mesh without vertex frames is uploaded as two: the high halves of its positions' floats, and then the low halves.
/// So the shader reads two texels for a vertex of either kind of mesh.
md3::PackedFrames halves_of_floats(const md3::Mesh& mesh) {
    std::vector<md3::PackedVertex> texels;
    for (const unsigned shift : {16U, 0U}) {
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            const glm::vec<3, std::int16_t> half(glm::floatBitsToUint(mesh.positions[i]) >> shift);
            texels.push_back({{half.x, half.y, half.z}, md3::pack_vertex(vec3(0), mesh.normals[i]).normal});
        }
    }
    return {std::make_shared<const std::vector<md3::PackedVertex>>(std::move(texels)), mesh.positions.size()};
}

/// See the weighted `posed` in mesh.glsl.
std::vector<glm::ivec4> texels_of(const md3::WeightedVertices& vertices) {
    constexpr unsigned low_bits = 1023, more_follow = 512;
    const std::size_t count = vertices.normals.size();
    std::vector<glm::ivec4> texels(count);
    for (std::size_t i = 0; i < count; ++i) {
        texels[i] = {glm::floatBitsToInt(vertices.normals[i]), texels.size()};
        const std::span<const md3::BoneWeight> weights = vertices.weights_of(i);
        for (const md3::BoneWeight& one : weights) {
            const unsigned rounded = (glm::floatBitsToUint(one.weight) + low_bits / 2) & ~low_bits;
            texels.emplace_back(glm::floatBitsToInt(one.position),
                                rounded | one.bone | (&one == &weights.back() ? 0 : more_follow));
        }
    }
    return texels;
}

void upload_bones(const GlTexture& texture, std::vector<glm::mat3x4> bones, const SoftwareDriver& software) {
    constexpr std::size_t each_row = 256;
    const std::size_t rows = software.texture_rows(bones.size() / each_row + 1);
    bones.resize(rows * each_row);
    glActiveTexture(GL_TEXTURE0 + bones_unit);
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * each_row, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                 bones.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void feed_attribute(Attribute location, const Buffer& buffer, GLint size, GLenum type) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glEnableVertexAttribArray(location);
    point_attribute(location, size, type, 0, 0);
}

void point_at_record(std::size_t index) {
    constexpr std::size_t stride = sizeof(InstanceRecord);
    const std::size_t start = index * stride;
    for (GLuint axis = 0; axis < 3; ++axis)
        point_attribute(axes_at + axis, 3, GL_FLOAT, stride, start + axis * sizeof(vec3));
    point_attribute(origin_at, 3, GL_FLOAT, stride, start + offsetof(InstanceRecord, origin));
    point_attribute(colour_at, 4, GL_FLOAT, stride, start + offsetof(InstanceRecord, colour));
    point_attribute(frames_at, 2, GL_INT, stride, start + offsetof(InstanceRecord, frame_starts));
    point_attribute(blend_at, 1, GL_FLOAT, stride, start + offsetof(InstanceRecord, blend));
    point_attribute(has_frames_at, 1, GL_INT, stride, start + offsetof(InstanceRecord, has_frames));
    point_attribute(ambient_at, 4, GL_FLOAT, stride, start + offsetof(InstanceRecord, ambient));
    point_attribute(directed_at, 3, GL_FLOAT, stride, start + offsetof(InstanceRecord, directed));
    point_attribute(light_direction_at, 3, GL_FLOAT, stride, start + offsetof(InstanceRecord, light_direction));
}

}  // namespace

std::string mesh_code(Posing posing) {
    constexpr std::array<const char*, 3> switches{"", "#define WEIGHTED\n", "#define MAP\n"};
    return std::string(switches.at(static_cast<std::size_t>(posing))).append(glsl::mesh_glsl);
}

void set_mesh_units(GLuint program) {
    glUniform1i(glGetUniformLocation(program, "u_vertices"), vertices_unit);
    glUniform1i(glGetUniformLocation(program, "u_bones"), bones_unit);
}

Meshes::GpuModel Meshes::upload_model(const md3::MeshList& model) const {
    GpuModel gpu;
    std::size_t first_vertex = 0;
    std::vector<md3::PackedFrames> frames;
    std::vector<std::vector<glm::ivec4>> weights;
    for (const md3::Mesh& surface : model) {
        GpuSurface& part = gpu.surfaces.emplace_back();
        part.first_vertex = static_cast<int>(first_vertex);
        upload<md3::Triangle>(GL_ARRAY_BUFFER, part.triangles, surface.triangles);
        upload<vec2>(GL_ARRAY_BUFFER, part.uvs, surface.uvs);
        if (surface.weighted) {
            first_vertex += weights.emplace_back(texels_of(*surface.weighted)).size();
            std::vector<vec4> colours = surface.weighted->colours;
            colours.resize(surface.vertex_count(), vec4(0));
            upload<vec4>(GL_ARRAY_BUFFER, part.colours.emplace(), colours);
        } else {
            first_vertex +=
                frames.emplace_back(surface.frames ? *surface.frames : halves_of_floats(surface)).vertices->size();
        }
    }
    assert(frames.empty() || weights.empty());
    std::vector<std::span<const md3::PackedVertex>> packed;
    packed.reserve(frames.size());
    for (const md3::PackedFrames& one : frames) packed.emplace_back(*one.vertices);
    weights.empty() ? upload_vertices(gpu.vertices, packed, software_)
                    : upload_vertices<glm::ivec4>(gpu.vertices, {weights.begin(), weights.end()}, software_);
    return gpu;
}

void Meshes::place(std::span<const Placement> placements) {
    placements_.assign(placements.begin(), placements.end());
    std::vector<InstanceRecord> records;
    records.reserve(placements.size());
    std::vector<glm::mat3x4> bones;
    std::map<const md3::Instance*, std::size_t> first_bones;
    for (const auto& [instance, index] : placements) {
        const md3::Mesh& surface = (*instance->meshes)[index];
        const glm::ivec2 frames = surface.frames
                                      ? glm::clamp(glm::ivec2(instance->frames.old_frame, instance->frames.frame), 0,
                                                   std::max(surface.frames->count() - 1, 0))
                                      : glm::ivec2(0, 1);
        const glm::ivec2 starts =
            model_of(*instance).surfaces[index].first_vertex + frames * static_cast<int>(surface.vertex_count());
        const md3::Light& light = instance->light;
        records.push_back({.axes = instance->transform.axes,
                           .origin = instance->transform.origin,
                           .colour = instance->colour,
                           .frame_starts = starts,
                           .blend = surface.frames ? instance->frames.blend : 1,
                           .has_frames = surface.frames ? 1 : 0,
                           .ambient = {light.ambient, light.ceiling},
                           .directed = light.directed,
                           .light_direction = md3::axes_of({-light.elevation, light.yaw})[0]});
        if (!surface.weighted) continue;
        const auto [first_bone, is_new] = first_bones.try_emplace(instance, bones.size());
        for (std::size_t i = 0; is_new && i < instance->bones.size(); ++i)
            bones.emplace_back(glm::transpose(instance->bones[i]));
        records.back().frame_starts = {model_of(*instance).surfaces[index].first_vertex, first_bone->second};
        records.back().has_frames = surface.weighted->normal_rule == md3::NormalRule::cofactors ? 1 : 0;
    }
    if (!first_bones.empty()) upload_bones(bones_, std::move(bones), software_);
    upload<InstanceRecord>(GL_ARRAY_BUFFER, records_, records, GL_STREAM_DRAW);
}

void Meshes::draw(std::size_t first, std::size_t count, Topology topology) {
    const auto& [instance, index] = placements_[first];
    const md3::Mesh& surface = (*instance->meshes)[index];
    GpuModel& model = model_of(*instance);
    GpuSurface& gpu = model.surfaces[index];
    glActiveTexture(GL_TEXTURE0 + vertices_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, model.vertices.id());
    software_.bind_vertex_array();
    for (const Attribute optional : {st_at, quad_edges_at, vertex_colour_at}) glDisableVertexAttribArray(optional);
    if (topology == Topology::sprites && !gpu.sprite_triangles) {
        upload<md3::Triangle>(GL_ELEMENT_ARRAY_BUFFER, gpu.sprite_triangles.emplace(),
                              md3::sprite_triangles_of(surface.vertex_count()));
    }
    if (topology == Topology::beams) {
        if (!gpu.quad_edges)
            upload<std::uint32_t>(GL_ARRAY_BUFFER, gpu.quad_edges.emplace(),
                                  md3::quad_edges_of(surface.triangles, surface.vertex_count()));
        feed_attribute(quad_edges_at, *gpu.quad_edges, 1, GL_UNSIGNED_INT);
    }
    // Normals are drawn with twice as many vertices as this array holds.
    if (topology != Topology::normals) feed_attribute(st_at, gpu.uvs, 2, GL_FLOAT);
    if (topology != Topology::normals && gpu.colours) feed_attribute(vertex_colour_at, *gpu.colours, 4, GL_FLOAT);
    glBindBuffer(GL_ARRAY_BUFFER, records_.id());
    enable_instanced_attributes(axes_at, light_direction_at);
    point_at_record(first);

    const auto instances = static_cast<GLsizei>(count);
    if (topology == Topology::normals)
        return glDrawArraysInstanced(GL_LINES, 0, static_cast<GLsizei>(2 * surface.vertex_count()), instances);
    const bool sprites = topology == Topology::sprites;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, (sprites ? *gpu.sprite_triangles : gpu.triangles).id());
    const std::size_t triangles = sprites ? surface.vertex_count() / 4 * 2 : surface.triangles.size();
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles), GL_UNSIGNED_INT, nullptr, instances);
}

}  // namespace renderer
