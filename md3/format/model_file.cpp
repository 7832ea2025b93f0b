// The layout of an MD3 file, read and written.
#include "md3/format/binary.h"
#include "md3/format/model.h"

namespace md3 {
namespace {

constexpr std::array<char, 4> md3_magic{'I', 'D', 'P', '3'};
constexpr std::int32_t md3_version = 15;

struct FileHeader {
    std::array<char, 4> magic = md3_magic;
    std::int32_t version = md3_version;
    Name name;
    std::int32_t flags = 0;
    std::int32_t frames = 0, tags = 0, surfaces = 0, skins = 0;
    std::int32_t frames_at = 0, tags_at = 0, surfaces_at = 0, end_at = 0;
};

struct SurfaceHeader {
    std::array<char, 4> magic = md3_magic;
    Name name;
    std::int32_t flags = 0;
    std::int32_t frames = 0, shaders = 0, vertices = 0, triangles = 0;
    std::int32_t triangles_at = 0, shaders_at = 0, coordinates_at = 0, vertices_at = 0, next_at = 0;
};

static_assert(sizeof(FileHeader) == 108 && sizeof(SurfaceHeader) == 108 && sizeof(Frame) == 56);
static_assert(sizeof(Tag) == 112 && sizeof(ShaderName) == 68 && sizeof(PackedVertex) == 8);

void require_md3(std::string_view bytes) {
    if (bytes.empty()) fail("the file is empty");
    if (bytes.starts_with("version https://git-lfs"))
        fail("it is a Git LFS pointer, not the model: run 'git lfs pull'");
    if (bytes.starts_with("INTERQUAKEMODEL") || bytes.starts_with("RDM5"))
        fail("it is a skeletal model, and md3lab edits only MD3s. Import it, or export it as an MD3");
    if (bytes.starts_with("IDP2")) fail("it is a Quake 2 model (MD2), not an MD3");
    if (!bytes.starts_with("IDP3")) fail("it starts with '{}', where an MD3 has 'IDP3'", printable(bytes.substr(0, 4)));
}

Surface read_surface(BinaryReader& reader, const SurfaceHeader& header, std::int64_t start) {
    const auto of = [&](std::string_view block) {
        return fmt::format("{} of surface '{}'", block, header.name.text());
    };
    if (header.frames < 1 && header.vertices != 0) fail("at byte {}, {}: there are none", start, of("frames"));
    Surface surface{.name = header.name, .flags = header.flags};
    surface.shaders = reader.records<ShaderName>(start + header.shaders_at, header.shaders, of("shader names"));
    surface.triangles = reader.records<Triangle>(start + header.triangles_at, header.triangles, of("triangles"));
    surface.uvs = reader.records<vec2>(start + header.coordinates_at, header.vertices, of("coordinates"));
    surface.vertices = reader.records<PackedVertex>(start + header.vertices_at,
                                                    std::int64_t{header.vertices} * header.frames, of("vertices"));
    for (std::size_t i = 0; i < surface.triangles.size(); ++i) {
        const std::uint32_t highest = std::ranges::max(surface.triangles[i]);
        if (highest < surface.vertex_count()) continue;
        fail("{} uses vertex {}, but there are only {}", of(fmt::format("triangle {}", i)),
             static_cast<std::int32_t>(highest), surface.vertex_count());
    }
    return surface;
}

std::size_t stored_size(const Surface& surface) {
    return sizeof(SurfaceHeader) + std::span(surface.shaders).size_bytes() + std::span(surface.triangles).size_bytes() +
           std::span(surface.uvs).size_bytes() + std::span(surface.vertices).size_bytes();
}

Bytes write_surface(const Surface& surface, int model_frames) {
    SurfaceHeader header{.name = surface.name, .flags = surface.flags};
    header.frames = surface.vertices.empty() ? model_frames : surface.frame_count();
    header.shaders = count_of(surface.shaders);
    header.vertices = count_of(surface.uvs);
    header.triangles = count_of(surface.triangles);
    Bytes bytes(sizeof header, '\0');
    header.shaders_at = append_block(bytes, surface.shaders);
    header.triangles_at = append_block(bytes, surface.triangles);
    header.coordinates_at = append_block(bytes, surface.uvs);
    header.vertices_at = append_block(bytes, surface.vertices);
    header.next_at = count_of(bytes);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace

Model read_model(std::string_view bytes) {
    require_md3(bytes);
    BinaryReader reader(bytes);
    const auto header = reader.record<FileHeader>(0, "header");
    if (header.version != md3_version) fail("its version is {}, where the game needs {}", header.version, md3_version);
    if (header.frames == 0) fail("it has no frames");
    if (header.surfaces < 0) fail("surfaces: the count is negative ({})", header.surfaces);

    Model model{.name = header.name, .flags = header.flags};
    model.frames = reader.records<Frame>(header.frames_at, header.frames, "frames");
    model.tags = reader.records<Tag>(header.tags_at, std::int64_t{header.tags} * header.frames, "tags");
    std::int64_t start = header.surfaces_at;
    for (int i = 0; i < header.surfaces; ++i) {
        const auto surface = reader.records<SurfaceHeader>(start, 1, fmt::format("surface {}", i)).front();
        model.surfaces.push_back(read_surface(reader, surface, start));
        start += surface.next_at;
    }
    return model;
}

Bytes write_model(const Model& model) {
    FileHeader header{.name = model.name, .flags = model.flags};
    header.frames = model.frame_count();
    header.tags = static_cast<std::int32_t>(model.tag_count());
    header.surfaces = count_of(model.surfaces);
    Bytes bytes(sizeof header, '\0');
    header.frames_at = append_block(bytes, model.frames);
    header.tags_at = append_block(bytes, model.tags);
    header.surfaces_at = count_of(bytes);
    std::size_t size = bytes.size();
    for (const Surface& surface : model.surfaces) size += stored_size(surface);
    bytes.reserve(size);  // Growing by itself, it would hold a large model nearly twice.
    for (const Surface& surface : model.surfaces) bytes += write_surface(surface, header.frames);
    header.end_at = count_of(bytes);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace md3
