#include "md3/inspect/seam.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

#include "md3/scene/posing.h"

namespace md3 {
namespace {

constexpr std::size_t nearest_kept = 40;
/// A rim farther from the joint than this is a sleeve, a hem or a lock of hair.
constexpr float joint_reach = 12;

/// So is one that is much farther than the part itself, such as a hole in the crown of a closed neck.
constexpr float rim_margin = 5;

using FaceCorners = std::array<vec3, 3>;

struct PosedSide {
    std::vector<std::vector<vec3>> vertices;
    std::vector<FaceCorners> faces;

    [[nodiscard]] const vec3& at(const Seam::Corner& corner) const { return vertices[corner.surface][corner.vertex]; }
};

PosedSide pose_side(const Part& part, const PlacedPart& placed) {
    const Model& model = *part.model();
    PosedSide side;
    for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
        const auto& at = side.vertices.emplace_back(
            posed_vertices(model.surfaces[i], mesh_frames(model, placed.frames), placed.transform));
        if (part.levels[0].surfaces[i].is_invisible()) continue;
        for (const auto& [a, b, c] : model.surfaces[i].triangles) side.faces.push_back({at[a], at[b], at[c]});
    }
    return side;
}

/// Returns the share of all directions from the point that the faces fill. It stays meaningful for a mesh with holes.
float winding_number(const vec3& point, std::span<const FaceCorners> faces) {
    float half_angles = 0;
    for (const FaceCorners& face : faces) {
        const vec3 a = face[0] - point;
        const vec3 b = face[1] - point;
        const vec3 c = face[2] - point;
        const vec3 l(glm::length(a), glm::length(b), glm::length(c));
        half_angles += std::atan2(glm::dot(a, glm::cross(b, c)),
                                  l.x * l.y * l.z + glm::dot(a, b) * l.z + glm::dot(b, c) * l.x + glm::dot(c, a) * l.y);
    }
    return std::abs(half_angles) / (2 * std::numbers::pi_v<float>);
}

bool is_inside(const vec3& point, std::span<const FaceCorners> faces) {
    return winding_number(point, faces) > 0.45F;
}

/// Whether a loop lies under other faces of its own part, as the edge of a body that ends under its clothes does. By
/// itself, a mesh fills at most about half of the directions from its own rim.
bool is_covered(std::span<const std::array<Seam::Corner, 2>> loop, const PosedSide& posed) {
    constexpr std::size_t samples = 5;
    constexpr float covered_share = 0.75F;
    std::size_t covered = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        if (winding_number(posed.at(loop[i * loop.size() / samples][0]), posed.faces) > covered_share) ++covered;
    }
    return 2 * covered > samples;
}

vec3 nearest_on_face(const vec3& point, const FaceCorners& face) {
    const vec3 normal = unit(glm::cross(face[1] - face[0], face[2] - face[0]));
    bool over_face = normal != vec3(0);
    vec3 best = face[0];
    for (std::size_t i = 0; i < 3; ++i) {
        const vec3 edge = face[(i + 1) % 3] - face[i];
        over_face = over_face && glm::dot(glm::cross(edge, point - face[i]), normal) >= 0;
        const vec3 on_edge =
            face[i] +
            edge * std::clamp(glm::dot(point - face[i], edge) / std::max(glm::dot(edge, edge), 1e-12F), 0.0F, 1.0F);
        if (glm::distance(point, on_edge) < glm::distance(point, best)) best = on_edge;
    }
    return over_face ? point - normal * glm::dot(point - face[0], normal) : best;
}

/// From a point to the nearest place on the faces; of no width if it lies inside them.
Gap standoff(const vec3& point, std::span<const FaceCorners> faces) {
    if (is_inside(point, faces)) return {0, point, point};
    Gap gap{std::numeric_limits<float>::max(), point, point};
    for (const FaceCorners& face : faces) {
        const vec3 outside_box = glm::max(glm::max(glm::min(face[0], glm::min(face[1], face[2])) - point,
                                                   point - glm::max(face[0], glm::max(face[1], face[2]))),
                                          0.0F);
        if (glm::dot(outside_box, outside_box) >= gap.width * gap.width) continue;
        const vec3 nearest = nearest_on_face(point, face);
        if (const float distance = glm::distance(point, nearest); distance < gap.width)
            gap = {distance, point, nearest};
    }
    return gap;
}

/// The loop of open edges whose middle is nearest to the joint. Vertices that share a place count as one, since a
/// seam in the UV layout opens nothing.
std::vector<std::array<Seam::Corner, 2>> rim_round(const Part& part, const PosedSide& posed, const vec3& joint,
                                                   float reach) {
    std::map<std::array<float, 3>, std::size_t> by_place;
    std::vector<Seam::Corner> corners;
    std::map<std::pair<std::size_t, std::size_t>, int> edge_uses;
    for (std::size_t s = 0; s < posed.vertices.size(); ++s) {
        if (part.levels[0].surfaces[s].is_invisible()) continue;
        const auto welded = [&](std::uint32_t vertex) {
            const vec3& p = posed.vertices[s][vertex];
            const auto [entry, is_new] = by_place.try_emplace({p.x, p.y, p.z}, corners.size());
            if (is_new) corners.push_back({s, vertex});
            return entry->second;
        };
        for (const Triangle& triangle : part.model()->surfaces[s].triangles) {
            const std::array ends{welded(triangle[0]), welded(triangle[1]), welded(triangle[2])};
            if (ends[0] == ends[1] || ends[1] == ends[2] || ends[0] == ends[2]) continue;
            for (std::size_t i = 0; i < 3; ++i) ++edge_uses[std::minmax(ends[i], ends[(i + 1) % 3])];
        }
    }
    std::erase_if(edge_uses, [](const auto& edge) { return edge.second != 1; });

    std::vector<std::size_t> joined(corners.size());
    std::iota(joined.begin(), joined.end(), 0);
    const auto loop_of = [&](std::size_t corner) {
        while (joined[corner] != corner) corner = joined[corner] = joined[joined[corner]];
        return corner;
    };
    for (const auto& [ends, uses] : edge_uses) joined[loop_of(ends.first)] = loop_of(ends.second);
    std::map<std::size_t, std::vector<std::array<Seam::Corner, 2>>> loops;
    for (const auto& [ends, uses] : edge_uses)
        loops[loop_of(ends.first)].push_back({corners[ends.first], corners[ends.second]});

    std::vector<std::array<Seam::Corner, 2>> best;
    float least = reach;
    for (const auto& [first, loop] : loops) {
        Bounds box;
        for (const auto& edge : loop) box.add(posed.at(edge[0]));
        // It must ring the upright through the joint, as the rim of a cape or a mouth does not.
        const bool rings = glm::all(glm::lessThan(vec2(box.minimum), vec2(joint) + 1.0F)) &&
                           glm::all(glm::greaterThan(vec2(box.maximum), vec2(joint) - 1.0F));
        const float farthest = glm::distance(box.centre(), joint) + box.size().z / 2;
        if (!rings || farthest >= least || is_covered(loop, posed)) continue;
        least = farthest;
        best = loop;
    }
    return best;
}

std::vector<Seam::Corner> nearest_to(const Part& part, const PosedSide& posed, const vec3& joint) {
    std::vector<Seam::Corner> corners;
    for (std::size_t s = 0; s < posed.vertices.size(); ++s) {
        for (std::size_t v = 0; v < posed.vertices[s].size() && !part.levels[0].surfaces[s].is_invisible(); ++v)
            corners.push_back({s, v});
    }
    std::ranges::sort(corners, {}, [&](const Seam::Corner& corner) { return glm::distance(posed.at(corner), joint); });
    corners.resize(std::min(corners.size(), nearest_kept));
    return corners;
}

Gap separation(const Seam& seam, const std::array<PosedSide, 2>& posed) {
    Gap least{std::numeric_limits<float>::max()};
    for (std::size_t i = 0; i < nearest_kept; ++i) {
        for (std::size_t side = 0; side < 2; ++side) {
            if (i >= seam.sides[side].nearest.size()) continue;
            const Gap gap = standoff(posed[side].at(seam.sides[side].nearest[i]), posed[1 - side].faces);
            if (gap.width < least.width) least = gap;
            if (least.width == 0) return least;
        }
    }
    return least;
}

}  // namespace

std::optional<Seam> find_seam(const Figure& figure, PartRole child) {
    const Part* hung = figure.part(child);
    if (hung == nullptr || !hung->parent) return std::nullopt;
    const std::vector<PlacedPart> placed = place_parts(figure, pose_at(figure, {}));
    Seam seam{{Seam::Side{*hung->parent}, Seam::Side{static_cast<std::size_t>(hung - figure.parts.data())}}};
    const Transform& joint = placed[seam.sides[1].part].transform;
    for (Seam::Side& side : seam.sides) {
        const Part& part = figure.parts[side.part];
        if (!part.model() || !is_finite(joint)) return std::nullopt;
        const PosedSide posed = pose_side(part, placed[side.part]);
        if (posed.faces.empty()) return std::nullopt;
        side.nearest = nearest_to(part, posed, joint.origin);
        const float nearest = glm::distance(posed.at(side.nearest[0]), joint.origin);
        side.rim = rim_round(part, posed, joint.origin, std::min(joint_reach, nearest + rim_margin));
    }
    return seam;
}

Gap measure_gap(const Figure& figure, const Seam& seam, const FigurePose& pose) {
    const std::vector<PlacedPart> placed = place_parts(figure, pose);
    const Transform& joint = placed[seam.sides[1].part].transform;
    if (!is_finite(joint)) return {};
    std::array<PosedSide, 2> posed;
    for (std::size_t side = 0; side < 2; ++side)
        posed[side] = pose_side(figure.parts[seam.sides[side].part], placed[seam.sides[side].part]);

    std::optional<Gap> best;
    std::array<std::vector<std::array<vec3, 2>>, 2> rims;
    for (std::size_t side = 0; side < 2; ++side) {
        Gap widest;
        for (const auto& [from, to] : seam.sides[side].rim) {
            rims[side].push_back({posed[side].at(from), posed[side].at(to)});
            // Once the other rim is known to do better, this one need not be measured to its end.
            for (const vec3& end : rims[side].back()) {
                if (best && widest.width >= best->width) break;
                if (Gap gap = standoff(end, posed[1 - side].faces); gap.width > widest.width) widest = std::move(gap);
            }
        }
        if (!rims[side].empty() && (!best || widest.width < best->width)) best = widest;
    }
    Gap gap = best ? *best : separation(seam, posed);
    gap.joint = joint.origin;
    gap.rims = std::move(rims);
    return gap;
}

}  // namespace md3
