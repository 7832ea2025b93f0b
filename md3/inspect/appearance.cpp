#include "md3/inspect/appearance.h"

#include <algorithm>
#include <set>

#include "md3/format/image_sampling.h"
#include "md3/mesh/ray_casting.h"

namespace md3 {
namespace {

constexpr int rays_a_side = 40;
/// The `paint_distance` within which a colour is a shade of the skin.
constexpr float same_skin = 0.1F;

struct Sighting {
    RayHit hit;
    vec3 place{0}, colour{0};
    float area = 0;
};

std::vector<Sighting> look_at(const TexturedMeshes& meshes, const TriangleTree& tree, const ParallelView& view) {
    constexpr int most_layers = 6;
    std::vector<Sighting> seen;
    for (Ray ray : view.rays()) {
        for (int layer = 0; layer < most_layers; ++layer) {
            const std::optional<RayHit> hit = tree.nearest_hit(ray, HitSide::either);
            if (!hit) break;
            const Mesh& mesh = meshes.meshes[hit->mesh];
            const vec4 colour = sample_image(*meshes.images[mesh.material], interpolate(mesh, mesh.uvs, *hit));
            ray.origin += ray.direction * (hit->distance + 1e-3F);
            if (colour.a < 0.5F && meshes.has_holes[mesh.material]) continue;
            seen.push_back({*hit, ray.origin, colour, view.ray_area()});
            break;
        }
    }
    return seen;
}

std::vector<Sighting> look_from_all_sides(const TexturedMeshes& meshes) {
    const TriangleTree tree(meshes.meshes);
    std::vector<Sighting> seen;
    for (const Direction way : {Direction::x, Direction::minus_x, Direction::y, Direction::minus_y})
        std::ranges::copy(look_at(meshes, tree, {bounds_of(meshes.meshes), way, rays_a_side}),
                          std::back_inserter(seen));
    return seen;
}

/// Returns the hue of a warm colour, from 0 for red to 1 for yellow.
float warm_hue_of(const vec3& colour) {
    return (colour.g - colour.b) / std::max(colour.r - colour.b, 0.01F);
}

/// Whether it is human skin, even a deeply tanned one, and both too light for leather and too red for sand or gold.
bool is_lighter_skin(const vec3& colour) {
    return colour.r > 0.55F && warm_hue_of(colour) < 0.4F && is_skin_tone(colour + 0.15F);
}

/// Returns the colour that most fills the place where a face usually is: in the middle, and rather low.
vec3 likeliest_skin(std::span<const Sighting> seen, const Bounds& head) {
    constexpr vec2 usual_place{0.5F, 0.38F};
    constexpr vec2 usual_spread{0.2F, 0.22F};
    constexpr float human_bias = 2.5F;
    std::map<std::array<int, 3>, ColourArea> bins;
    for (const Sighting& one : seen) {
        const vec3 share = (one.place - head.minimum) / glm::max(head.size(), 1e-6F);
        const vec2 off = (vec2(share.y, share.z) - usual_place) / usual_spread;
        const glm::ivec3 bin(one.colour * 15.99F);
        bins.try_emplace({bin.r, bin.g, bin.b}, ColourArea{one.colour}).first->second.area +=
            std::exp(-glm::dot(off, off) / 2);
    }
    return std::ranges::max_element(
               bins, {},
               [&](const auto& tried) {
                   float sum = 0;
                   for (const auto& [bin, other] : bins)
                       sum += other.area *
                              std::max(1 - paint_distance(tried.second.colour, other.colour) / same_skin, 0.0F);
                   return is_skin_tone(tried.second.colour) ? human_bias * sum : sum;
               })
        ->second.colour;
}

/// Leaves out the few that lie farthest along each axis, such as the tips of ears.
Bounds box_round_most(std::vector<vec3> places) {
    const std::size_t outliers = places.size() / 40;
    Bounds box;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::sort(places, {}, [axis](const vec3& place) { return place[axis]; });
        box.minimum[axis] = places[outliers][axis];
        box.maximum[axis] = places[places.size() - 1 - outliers][axis];
    }
    return box;
}

}  // namespace

void TexturedMeshes::add(Mesh mesh, const Image& image, std::string path, bool has_alpha_test) {
    mesh.material = images.size();
    meshes.push_back(std::move(mesh));
    images.push_back(&image);
    paths.push_back(std::move(path));
    has_holes.push_back(has_alpha_test);
}

void add_textured_part(TexturedMeshes& meshes, const Part& part, const PlacedPart& placed) {
    for (std::size_t i = 0; part.model() && i < part.levels[0].surfaces.size(); ++i) {
        const MaterialBinding& binding = part.levels[0].surfaces[i];
        const ImageUse* use = main_image_use(binding);
        const Surface& surface = part.model()->surfaces[i];
        if (use == nullptr || use->texture->levels.empty() || surface.vertices.empty()) continue;
        Mesh mesh{.triangles = surface.triangles, .uvs = surface.uvs};
        flip_triangles(mesh.triangles);
        for (const PackedVertex& vertex : surface.frame(placed.frames.frame))
            mesh.positions.push_back(placed.transform * position_of(vertex));
        meshes.add(std::move(mesh), use->texture->levels[0], use->texture.lookup.path(),
                   !binding.record->definitions.empty());
    }
}

std::vector<ColourArea> visible_colours(const TexturedMeshes& meshes) {
    std::vector<ColourArea> areas;
    for (const Sighting& seen : look_from_all_sides(meshes)) areas.push_back({seen.colour, seen.area});
    return areas;
}

float paint_distance(const vec3& a, const vec3& b) {
    const auto paint_of = [](const vec3& colour) {
        const vec3 lifted = colour + 0.06F;
        const vec3 shares = lifted / (lifted.r + lifted.g + lifted.b);
        return vec3(2.2F * shares.r, 2.2F * shares.b, 0.4F * luma_of(colour));
    };
    return glm::distance(paint_of(a), paint_of(b));
}

bool is_skin_tone(const vec3& colour) {
    const float warmth = (colour.r - colour.b) / std::max(colour.r, 0.01F);
    const float hue = warm_hue_of(colour);
    return colour.r > 0.3F && warmth > 0.15F && warmth < 0.62F && hue > 0.15F && hue < 0.65F;
}

std::optional<vec3> skin_of_arms(const TexturedMeshes& torso) {
    std::vector<Sighting> seen = look_from_all_sides(torso);
    // The arms are the quarter that lies farthest out.
    std::ranges::sort(seen, std::greater(), [](const Sighting& one) { return glm::length(vec2(one.place)); });
    seen.resize(seen.size() / 4);
    for (const Sighting& tried : seen) {
        const auto is_like = [&](const Sighting& one) { return paint_distance(one.colour, tried.colour) < same_skin; };
        if (is_lighter_skin(tried.colour) && 2 * std::ranges::count_if(seen, is_like) > std::ssize(seen))
            return tried.colour;
    }
    return std::nullopt;
}

std::optional<Face> find_face(const TexturedMeshes& meshes, const Bounds& head) {
    std::vector<Sighting> seen = look_at(meshes, TriangleTree(meshes.meshes), {head, Direction::minus_x, rays_a_side});
    if (seen.empty()) return std::nullopt;
    Face face{likeliest_skin(seen, head)};
    const auto is_skin = [&](const Sighting& one) { return paint_distance(one.colour, face.skin) < same_skin; };
    std::vector<vec3> places;
    for (const Sighting& one : seen) {
        if (is_skin(one)) places.push_back(one.place);
    }
    face.bounds = box_round_most(std::move(places));
    std::erase_if(seen, [&](const Sighting& one) {
        const vec3 within = glm::clamp(one.place, face.bounds.minimum, face.bounds.maximum);
        return !is_skin(one) && (within.y != one.place.y || within.z != one.place.z);
    });
    face.has_features = !std::ranges::all_of(seen, is_skin);
    std::set<std::pair<std::uint32_t, std::uint32_t>> triangles;
    for (const Sighting& one : seen) triangles.emplace(one.hit.mesh, one.hit.triangle);
    for (const auto& [index, triangle] : triangles) {
        const Mesh& mesh = meshes.meshes[index];
        const auto& [a, b, c] = mesh.triangles[triangle];
        face.triangles[meshes.paths[mesh.material]].push_back({mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]});
    }
    return face;
}

std::optional<Face> find_face(const TexturedMeshes& head) {
    Bounds box = bounds_of(head.meshes);
    if (box.empty()) return std::nullopt;
    // Long hair hangs below the neck.
    if (box.centre().z > 0) box.minimum.z = std::max(box.minimum.z, 0.0F);
    return find_face(head, box);
}

bool has_own_head(const Figure& figure) {
    constexpr std::size_t fewest_triangles = 12;
    const Part* head = figure.part(PartRole::head);
    return head != nullptr && head->model() && triangle_count(*head->model()) >= fewest_triangles;
}

std::optional<Face> face_of(const Figure& figure) {
    constexpr float head_width = 10;
    constexpr float head_height = 11;
    TexturedMeshes meshes;
    if (has_own_head(figure)) {
        add_textured_part(meshes, *figure.part(PartRole::head));
        return find_face(meshes);
    }
    const std::vector<PlacedPart> placed = place_parts(figure, pose_at(figure, {}));
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
        if (figure.parts[i].role < PartRole::head) add_textured_part(meshes, figure.parts[i], placed[i]);
    }
    // Wings may reach higher than the head, but not over the player's own middle.
    Bounds column;
    for (const Mesh& mesh : meshes.meshes) {
        for (const vec3& position : mesh.positions) {
            if (std::abs(position.y) < head_width / 2) column.add(position);
        }
    }
    if (column.empty()) return std::nullopt;
    column.minimum.z = column.maximum.z - head_height;
    return find_face(meshes, column);
}

}  // namespace md3
