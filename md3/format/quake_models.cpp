#include "md3/format/quake_models.h"

#include <map>

#include "md3/format/binary.h"

namespace md3 {
namespace {

struct Md2Header {
    std::int32_t magic, version;
    glm::ivec2 skin_size;
    std::int32_t frame_bytes, skins, points, uvs, triangles, commands, frames;
    std::int32_t skins_at, uvs_at, triangles_at, frames_at, commands_at, end_at;
};

struct Md2Triangle {
    std::array<std::uint16_t, 3> points, uvs;
};

struct Md2Frame {
    vec3 scale, origin;
    StoredName<16> name;
};

struct QuakePoint {
    glm::vec<3, std::uint8_t> steps;
    std::uint8_t normal;
};

struct MdlHeader {
    std::int32_t magic, version;
    vec3 scale, origin;
    float radius;
    vec3 eye;
    std::int32_t skins;
    glm::ivec2 skin_size;
    std::int32_t points, triangles, frames, sync, flags;
    float size;
};

struct MdlUv {
    std::int32_t is_on_seam;
    glm::ivec2 texel;
};

struct MdlTriangle {
    std::int32_t faces_front;
    Triangle points;
};

struct MdlFrame {
    QuakePoint minimum, maximum;
    StoredName<16> name;
};

static_assert(sizeof(Md2Header) == 68 && sizeof(MdlHeader) == 84 && sizeof(MdlFrame) == 24 && sizeof(Md2Frame) == 40);

/// What both formats hold.
struct QuakeMesh {
    std::vector<std::pair<std::uint32_t, vec2>>
        corners;  ///< Three for each triangle, clockwise: a point and its texel.
    std::vector<Frame> frames;
    std::vector<std::vector<vec3>> points;  ///< For each frame.

    void add_frame(const StoredName<16>& name, std::span<const QuakePoint> stored, const vec3& scale,
                   const vec3& origin) {
        if (!is_finite(255.0F * scale + origin))
            fail("frame {}: its scale or origin is not a finite number", frames.size());
        frames.push_back({.name = name});
        points.emplace_back();
        for (const QuakePoint& point : stored) points.back().push_back(vec3(point.steps) * scale + origin);
    }
};

/// The files' normals are one of 162 directions, so finer ones are worked out from the triangles.
Model model_of(const QuakeMesh& mesh, const glm::ivec2& skin_size, const Name& material) {
    if (mesh.frames.empty() || mesh.corners.empty()) fail("it has no frames, or no triangles");
    if (mesh.corners.size() * mesh.frames.size() > limit::skeletal_vertices)
        fail("its corners and frames are past the limit of {} for their product", limit::skeletal_vertices);
    Surface surface{
        .name = Name("body"), .shaders = {{material}}, .triangles = std::vector<Triangle>(mesh.corners.size() / 3)};
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> numbers;
    std::vector<std::uint32_t> points;
    for (std::size_t i = 0; const auto& [point, texel] : mesh.corners) {
        const auto [entry, is_new] = numbers.try_emplace({point, texel.x, texel.y}, points.size());
        surface.triangles[i / 3][i % 3] = entry->second;
        ++i;
        if (!is_new) continue;
        points.push_back(point);
        surface.uvs.push_back((texel + 0.5F) / vec2(glm::max(skin_size, 1)));
    }
    for (const std::vector<vec3>& places : mesh.points) {
        std::vector<vec3> normals(places.size(), vec3(0));
        for (const auto& [a, b, c] : surface.triangles) {
            const vec3 normal = area_normal(places, {points[a], points[c], points[b]});
            for (const std::uint32_t corner : {a, b, c}) normals[points[corner]] += normal;
        }
        for (const std::uint32_t point : points)
            surface.vertices.push_back(pack_vertex(places[point], unit(normals[point])));
    }
    Model model{.frames = mesh.frames, .surfaces = {std::move(surface)}};
    fit_bounds(model);
    return model;
}

}  // namespace

Model read_md2(std::string_view bytes) {
    if (!bytes.starts_with("IDP2")) fail("it starts with '{}', where an MD2 has 'IDP2'", printable(bytes.substr(0, 4)));
    BinaryReader reader(bytes);
    const auto header = reader.record<Md2Header>(0, "header");
    if (header.version != 8) fail("its version is {}, where an MD2 has 8", header.version);
    const auto uvs = reader.records<glm::vec<2, std::int16_t>>(header.uvs_at, header.uvs, "texture coordinates");
    QuakeMesh mesh;
    for (const auto& [points, corners] :
         reader.records<Md2Triangle>(header.triangles_at, header.triangles, "triangles")) {
        if (std::ranges::max(points) >= header.points || std::ranges::max(corners) >= uvs.size())
            fail("triangle {} uses a vertex that the model does not have", mesh.corners.size() / 3);
        for (std::size_t i = 0; i < points.size(); ++i) mesh.corners.emplace_back(points[i], vec2(uvs[corners[i]]));
    }
    for (int i = 0; i < header.frames; ++i) {
        std::int64_t at = header.frames_at + std::int64_t{i} * header.frame_bytes;
        const Md2Frame frame = reader.next<Md2Frame>(at, 1, fmt::format("frame {}", i))[0];
        mesh.add_frame(frame.name, reader.next<QuakePoint>(at, header.points, fmt::format("frame {}", i)), frame.scale,
                       frame.origin);
    }
    const std::vector<Name> skins = reader.records<Name>(header.skins_at, header.skins, "skins");
    return model_of(mesh, header.skin_size, skins.empty() ? Name() : skins[0]);
}

Model read_mdl(std::string_view bytes) {
    if (!bytes.starts_with("IDPO"))
        fail("it starts with '{}', where a model of Quake has 'IDPO'", printable(bytes.substr(0, 4)));
    BinaryReader reader(bytes);
    const auto header = reader.record<MdlHeader>(0, "header");
    if (header.version != 6) fail("its version is {}, where a model of Quake has 6", header.version);
    std::int64_t at = sizeof header;
    const auto number = [&](std::string_view what) { return reader.next<std::int32_t>(at, 1, what)[0]; };
    for (int i = 0; i < header.skins; ++i) {
        const std::size_t pictures = number("skins") == 0 ? 1 : reader.next<float>(at, number("skins"), "skins").size();
        for (std::size_t k = 0; k < pictures; ++k)
            reader.next<char>(at, std::int64_t{header.skin_size.x} * header.skin_size.y, "skins");
    }
    const std::vector<MdlUv> uvs = reader.next<MdlUv>(at, header.points, "texture coordinates");
    QuakeMesh mesh;
    for (const auto& [faces_front, points] : reader.next<MdlTriangle>(at, header.triangles, "triangles")) {
        if (std::ranges::max(points) >= uvs.size())
            fail("triangle {} uses a vertex that the model does not have", mesh.corners.size() / 3);
        // The right half of the picture is the model's back.
        for (const std::uint32_t point : points)
            mesh.corners.emplace_back(
                point, vec2(uvs[point].texel) +
                           vec2(uvs[point].is_on_seam != 0 && faces_front == 0 ? header.skin_size.x / 2 : 0, 0));
    }
    for (int i = 0; i < header.frames; ++i) {
        const std::string what = fmt::format("frame {}", i);
        std::int32_t count = 1;
        if (number(what) != 0) {
            count = number(what);
            reader.next<float>(at, std::int64_t{count} + 2, what);  // The group's box, and its frames' times.
        }
        for (int k = 0; k < count; ++k) {
            const MdlFrame frame = reader.next<MdlFrame>(at, 1, what)[0];
            mesh.add_frame(frame.name, reader.next<QuakePoint>(at, header.points, what), header.scale, header.origin);
        }
    }
    return model_of(mesh, header.skin_size, Name());
}

}  // namespace md3
