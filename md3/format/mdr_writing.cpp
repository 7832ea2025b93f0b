#include "md3/format/binary.h"
#include "md3/format/mdr_layout.h"
#include "md3/format/rigged_model.h"

namespace md3 {
namespace {

Bytes write_mdr_surface(const RiggedSurface& surface, std::span<const RiggedBone> bones) {
    const Mesh& mesh = surface.mesh;
    mdr::SurfaceHeader header{.name = surface.name,
                              .material = surface.material,
                              .vertices = count_of(mesh.positions),
                              .triangles = count_of(mesh.triangles)};
    Bytes bytes(sizeof header, '\0');
    header.vertices_at = count_of(bytes);
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        std::vector<BoneWeight> weights;
        for (const auto& [bone, weight] :
             std::span(mesh.influences).subspan(rigged_influences * i, rigged_influences)) {
            if (weight > 0) weights.push_back({bone, weight, mesh.positions[i] - bones[bone].place});
        }
        append_record(bytes, mdr::Vertex{mesh.normals[i], mesh.uvs[i], count_of(weights)});
        append_block(bytes, weights);
    }
    std::vector<Triangle> triangles = mesh.triangles;
    flip_triangles(triangles);
    header.triangles_at = append_block(bytes, triangles);
    header.references_at = header.next_at = count_of(bytes);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace

Bytes write_mdr(const RiggedModel& model) {
    const std::vector<RiggedBone> bones = bones_with_tags(model);
    mdr::Header header{.name = model.name,
                       .frames = count_of(model.frames),
                       .bones = count_of(bones),
                       .levels = count_of(model.levels)};
    Bytes bytes(sizeof header, '\0');
    header.frames_at = count_of(bytes);
    for (std::size_t frame = 0; frame < model.frames.size(); ++frame) {
        append_record(bytes, model.frames[frame]);
        for (const RiggedBone& bone : bones)
            append_record(bytes,
                          mdr::BoneRows(glm::transpose(bone.skinning[frame] * matrix_of(Transform{bone.place}))));
    }
    header.levels_at = count_of(bytes);
    for (const std::vector<RiggedSurface>& level : model.levels) {
        constexpr std::int32_t level_bytes = sizeof(mdr::Level);
        Bytes surfaces;
        for (const RiggedSurface& surface : level) surfaces += write_mdr_surface(surface, bones);
        append_record(bytes, mdr::Level{count_of(level), level_bytes, level_bytes + count_of(surfaces)});
        bytes += surfaces;
    }
    std::vector<mdr::TagRecord> tags;
    for (auto i = static_cast<std::uint32_t>(model.bones.size()); i < bones.size(); ++i) {
        const mdr::TagRecord& tag = tags.emplace_back(mdr::TagRecord{i, StoredName<32>(bones[i].name)});
        if (tag.name.text() != bones[i].name)
            fail("the tag '{}' has too long a name for an MDR, which takes 31 bytes", bones[i].name);
    }
    header.tags = count_of(tags);
    header.tags_at = append_block(bytes, tags);
    header.end_at = count_of(bytes);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace md3
