#include "md3/format/binary.h"
#include "md3/format/mdr_layout.h"
#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

mat4 expanded_bone(const mdr::CompressedBone& stored) {
    const auto value = [&](int index) { return static_cast<float>(stored[static_cast<std::size_t>(index)]) - 32768; };
    mat4 bone(1);
    for (int row = 0; row < 3; ++row) {
        bone[3][row] = value(row) / 64;
        for (int column = 0; column < 3; ++column) bone[column][row] = value(3 + 3 * row + column) / 32766;
    }
    return bone;
}

std::vector<Frame> read_mdr_frames(BinaryReader& reader, const mdr::Header& header, SkeletalModel& skeletal) {
    std::vector<Frame> frames;
    std::int64_t at = std::abs(std::int64_t{header.frames_at});
    for (int i = 0; i < header.frames; ++i) {
        const std::string what = fmt::format("frame {}", i);
        if (header.frames_at < 0) {
            const mdr::CompressedFrame frame = reader.next<mdr::CompressedFrame>(at, 1, what)[0];
            frames.push_back({frame.bounds, frame.origin, frame.radius});
            std::ranges::transform(reader.next<mdr::CompressedBone>(at, header.bones, what),
                                   std::back_inserter(skeletal.bones), expanded_bone);
        } else {
            frames.push_back(reader.next<Frame>(at, 1, what)[0]);
            for (const mdr::BoneRows& rows : reader.next<mdr::BoneRows>(at, header.bones, what))
                skeletal.bones.push_back(glm::transpose(mat4(rows)));
        }
    }
    return frames;
}

Surface read_mdr_surface(BinaryReader& reader, const mdr::SurfaceHeader& header, std::int64_t start,
                         std::size_t bones) {
    const std::string what = fmt::format("surface '{}'", header.name.text());
    Surface surface{.name = header.name, .shaders = {{header.material}}};
    surface.triangles = reader.records<Triangle>(start + header.triangles_at, header.triangles, what);
    WeightedVertices vertices;
    std::int64_t at = start + header.vertices_at;
    for (int i = 0; i < header.vertices; ++i) {
        const mdr::Vertex vertex = reader.next<mdr::Vertex>(at, 1, what)[0];
        if (vertex.weights == 0) vertices.weights.emplace_back();
        for (const BoneWeight& weight : reader.next<BoneWeight>(at, vertex.weights, what)) {
            if (weight.bone >= bones)
                fail("vertex {} of {} uses bone {}, but there are only {}", i, what, weight.bone, bones);
            vertices.weights.push_back(weight);
        }
        if (std::cmp_greater(vertex.weights, most_weighted_bones))
            fail("vertex {} of {} has {} weights, and the limit is {}", i, what, vertex.weights, most_weighted_bones);
        vertices.end_vertex(vertex.normal);
        surface.uvs.push_back(vertex.uv);
    }
    for (std::size_t i = 0; i < surface.triangles.size(); ++i) {
        if (const std::uint32_t highest = std::ranges::max(surface.triangles[i]); highest >= surface.vertex_count())
            fail("triangle {} of {} uses vertex {}, but there are only {}", i, what, highest, surface.vertex_count());
    }
    surface.weighted = std::make_shared<const WeightedVertices>(std::move(vertices));
    return surface;
}

}  // namespace

Model read_mdr(std::string_view bytes) {
    constexpr int shown_levels = 3;
    if (!bytes.starts_with("RDM5")) fail("it starts with '{}', where an MDR has 'RDM5'", printable(bytes.substr(0, 4)));
    BinaryReader reader(bytes);
    const auto header = reader.record<mdr::Header>(0, "header");
    if (header.version != mdr::version)
        fail("its version is {}, where the game needs {}", header.version, mdr::version);
    if (header.frames < 1) fail("it has no frames");
    if (header.bones < 0 || std::cmp_greater(header.bones, most_weighted_bones))
        fail("it has {} bones, and the limit is {}", header.bones, most_weighted_bones);

    SkeletalModel skeletal{.format = ModelFormat::mdr,
                           .joints = std::vector<SkeletalJoint>(static_cast<std::size_t>(header.bones))};
    const std::vector<Frame> frames = read_mdr_frames(reader, header, skeletal);
    for (const auto& [bone, name] : reader.records<mdr::TagRecord>(header.tags_at, header.tags, "tags")) {
        if (bone >= skeletal.joints.size())
            fail("tag '{}' uses bone {}, but there are only {}", name.text(), bone, header.bones);
        skeletal.tags.emplace_back(Name(name.text()), bone);
    }
    if (header.end_at < 0 || std::cmp_greater(header.end_at, bytes.size()))
        skeletal.refusal = fmt::format("it claims to have {} bytes, and has {}", header.end_at, bytes.size());
    skeletal.memory_bytes = std::min(static_cast<std::size_t>(header.end_at), bytes.size()) +
                            (header.frames_at < 0 ? 16 * frames.size() + 24 * skeletal.bones.size() : 0);

    std::vector<Model> levels;
    std::int64_t level_at = header.levels_at;
    std::int64_t end = std::int64_t{header.tags_at} + std::int64_t{header.tags} * std::int64_t{sizeof(mdr::TagRecord)};
    for (int number = 0; number < header.levels; ++number) {
        const mdr::Level level = reader.records<mdr::Level>(level_at, 1, fmt::format("level {}", number))[0];
        std::vector<Surface> surfaces;
        std::int64_t at = level_at + level.surfaces_at;
        for (int i = 0; i < level.surfaces; ++i) {
            const auto surface =
                reader.records<mdr::SurfaceHeader>(at, 1, fmt::format("surface {} of level {}", i, number))[0];
            surfaces.push_back(read_mdr_surface(reader, surface, at, skeletal.joints.size()));
            at += surface.next_at;
        }
        end = std::max(end, at);
        if (number < shown_levels) levels.push_back({.surfaces = std::move(surfaces)});
        level_at += level.next_at;
    }
    if (skeletal.refusal.empty() && end > header.end_at)
        skeletal.refusal = fmt::format("it claims to have {} bytes, and its contents need {}", header.end_at, end);

    const auto shared = std::make_shared<const SkeletalModel>(std::move(skeletal));
    if (levels.empty()) levels.emplace_back();
    for (Model& level : levels) {
        std::tie(level.name, level.frames, level.skeletal) = std::tie(header.name, frames, shared);
        work_out_frames(level);
    }
    for (Model& level : std::span(levels).subspan(1))
        levels[0].coarser.push_back(std::make_shared<const Model>(std::move(level)));
    return std::move(levels[0]);
}

}  // namespace md3
