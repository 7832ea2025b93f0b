#include "md3/drive/scenery.h"

namespace md3 {
namespace {

constexpr float tile_size = 64;
constexpr float rung_spacing = 12;
/// The shadow's mesh is the top of this box, which shows its image once.
constexpr Bounds shadow_box{vec3(0), vec3(tile_size)};
constexpr vec3 sky_colour{0.70F, 0.81F, 0.91F};

/// Unlit, and tinted by the instance's colour. `shade` gives the grey and alpha at a point of the image.
template <typename Shade>
std::shared_ptr<const Material> painted(Shade shade, std::optional<float> blended_at_sort = std::nullopt) {
    constexpr int side = 128;
    Image image = blank_image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec<2, std::uint8_t> level =
                glm::clamp(vec2(shade((vec2(x, y) + 0.5F) / vec2(side))), 0.0F, 1.0F) * 255.0F;
            image.at(x, y) = {level.x, level.x, level.x, level.y};
        }
    }
    Material material =
        lit_material({.texture = std::make_shared<Texture>(make_texture({image, {}})), .picmip = false});
    Stage& stage = material.shading.stages[0];
    stage.rgb_gen = RgbGen::entity;
    if (blended_at_sort) {
        stage.blend = {BlendFactor::source_alpha, BlendFactor::one_minus_source_alpha};
        stage.depth_write = false;
        material.shading.sort = *blended_at_sort;
        material.shading.sides = Sides::both;
    }
    return std::make_shared<const Material>(std::move(material));
}

std::shared_ptr<const Material> tiles(float light) {
    return painted([light](vec2 at) {
        const vec2 from_joint = 0.5F - glm::abs(at - 0.5F);
        const float chequer = (at.x < 0.5F) == (at.y < 0.5F) ? 1 : 0.955F;
        return vec2(light * (std::min(from_joint.x, from_joint.y) < 0.01F ? 0.82F : chequer), 1);
    });
}

struct Palette {
    std::array<std::shared_ptr<const Material>, 3> faces{tiles(0.8F), tiles(0.66F),
                                                         tiles(1)};  ///< By the axis that they face.
    std::shared_ptr<const Material> water = painted(
        [](vec2 at) {
            const vec2 angle = at * glm::radians(360.0F);
            return vec2(0.93F + 0.07F * std::sin(angle.x + 1.5F * std::sin(angle.y)), 0.55F);
        },
        10);
};

vec3 corner_of(const Brush& brush, unsigned index) {
    vec3 corner = Bounds{vec3(0), vec3(1)}.corner(index);
    if (glm::dot(vec2(corner) - 0.5F, brush.rise) < 0) corner.z = 0;
    return corner;
}

/// The brush's faces toward -axis and +axis, or the latter alone. Tiles line up from one brush to the next.
Mesh faces_of(const Brush& brush, int axis, bool both) {
    const int across = (axis + 1) % 3;
    const int along = (axis + 2) % 3;
    Mesh mesh;
    for (unsigned side = both ? 0 : 1; side < 2; ++side) {
        const auto first = static_cast<std::uint32_t>(mesh.vertex_count());
        for (unsigned i = 0; i < 4; ++i) {
            const vec3 corner = corner_of(brush, side << axis | (i & 1U) << across | (i >> 1U) << along);
            const vec3 place = mesh.positions.emplace_back(brush.box.minimum + corner * brush.box.size());
            mesh.normals.push_back(mat3(side == 0 ? -1.0F : 1.0F)[axis]);
            mesh.uvs.push_back(vec2(place[across], place[along]) / tile_size);
        }
        mesh.triangles.push_back({first, first + 2 - side, first + 1 + side});
        mesh.triangles.push_back({first + 3, first + 1 + side, first + 2 - side});
    }
    return mesh;
}

/// Returns the transform that stretches a mesh which fills the box `from` until it fills the box `to`.
Transform stretching(const Bounds& from, const Bounds& to) {
    const vec3 scale = to.size() / from.size();
    return {to.minimum - from.minimum * scale, mat3(scale.x, 0, 0, 0, scale.y, 0, 0, 0, scale.z)};
}

Instance instance_of(const Brush& brush, const Palette& palette) {
    const bool is_water = brush.kind == Brush::Kind::water;
    MeshList meshes;
    Instance instance{.colour = {brush.colour, 1}};
    for (int axis = is_water ? 2 : 0; axis < 3; ++axis) {
        instance.surfaces.push_back(
            {meshes.size(), is_water ? palette.water : palette.faces[static_cast<std::size_t>(axis)], axis - 3});
        meshes.push_back(faces_of(brush, axis, !is_water));
    }
    instance.meshes = std::make_shared<const MeshList>(std::move(meshes));
    return instance;
}

/// Two rails, and rungs between them.
void add_ladder(Scenery& scenery, const Brush& ladder, const Palette& palette) {
    constexpr float bar = 2.5F;
    constexpr int most_rungs = 64;
    const vec3 size = ladder.box.size();
    const int wide = size.x > size.y ? 0 : 1;
    // All bars share one mesh, which shows a plain part of a tile.
    const Bounds plain{vec3(tile_size / 8), vec3(tile_size / 4)};
    Instance piece = instance_of({.box = plain, .colour = ladder.colour}, palette);
    const auto add = [&](const Bounds& box) {
        piece.transform = stretching(plain, box);
        scenery.instances.push_back(piece);
    };
    for (const float edge : {ladder.box.minimum[wide], ladder.box.maximum[wide] - bar}) {
        Bounds rail = ladder.box;
        rail.minimum[wide] = edge;
        rail.maximum[wide] = edge + bar;
        add(rail);
    }
    const int rungs = std::min(static_cast<int>(size.z / rung_spacing), most_rungs);
    for (int i = 0; i < rungs; ++i) {
        Bounds rung{ladder.box.minimum + size / 8.0F, ladder.box.maximum - size / 8.0F};
        rung.minimum[wide] = ladder.box.minimum[wide] + bar;
        rung.maximum[wide] = ladder.box.maximum[wide] - bar;
        rung.minimum.z = ladder.box.minimum.z + size.z * (static_cast<float>(i) + 0.6F) / static_cast<float>(rungs);
        rung.maximum.z = rung.minimum.z + bar;
        add(rung);
    }
}

Instance blob_shadow() {
    const Mesh square = faces_of({.box = shadow_box}, 2, false);
    const auto blob =
        painted([](vec2 at) { return vec2(0, 0.4F * (1 - glm::smoothstep(0.15F, 0.48F, glm::length(at - 0.5F)))); }, 4);
    return {std::make_shared<const MeshList>(1, square), {{0, blob}}};
}

}  // namespace

Scenery make_scenery(const Course& course) {
    const Palette palette;
    Scenery scenery{.labels = course.labels, .shadow = blob_shadow()};
    for (const Brush& brush : course.brushes) {
        if (brush.kind == Brush::Kind::ladder) {
            add_ladder(scenery, brush, palette);
        } else {
            scenery.instances.push_back(instance_of(brush, palette));
        }
    }
    return scenery;
}

void add_scenery(Scene& scene, const Scenery& scenery) {
    scene.instances.insert(scene.instances.end(), scenery.instances.begin(), scenery.instances.end());
    scene.labels.insert(scene.labels.end(), scenery.labels.begin(), scenery.labels.end());
    scene.background = sky_colour;
    scene.camera.reach = 8192;
}

void add_shadow(Scene& scene, const Scenery& scenery, const Course& course, const vec3& origin) {
    constexpr float farthest = 256;
    const Sweep below = sweep(*course.collision, point_box, origin, origin - vec3(0, 0, farthest));
    if (!below.hit() || below.stuck) return;
    const float radius = 24 * (1 - below.fraction / 2);
    const vec3 side = unit(glm::cross(below.normal, vec3(1, 0, 0)));
    const Transform floor{below.end, mat3(glm::cross(side, below.normal), side, below.normal)};
    scene.instances.emplace_back(scenery.shadow).transform =
        floor * stretching(shadow_box, {{-radius, -radius, 0}, {radius, radius, 0.2F}});
}

}  // namespace md3
