#include "md3/world/collision.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace md3 {
namespace {

constexpr float sweep_gap = 0.125F;

void sweep_against(const Solid& solid, const Bounds& box, const vec3& from, const vec3& to, Sweep& result) {
    float entry = -1;
    float exit = 1;
    const SolidSide* entered = nullptr;
    bool ever_outside = false;
    for (const SolidSide& side : solid.sides) {
        const vec3 nearest_corner = glm::mix(box.minimum, box.maximum, glm::lessThan(side.normal, vec3(0)));
        const float grown = side.distance - glm::dot(nearest_corner, side.normal);
        const float start = glm::dot(from, side.normal) - grown;
        const float end = glm::dot(to, side.normal) - grown;
        if (start > 0 && (end >= sweep_gap || end >= start)) return;
        if (start <= 0 && end <= 0) continue;
        ever_outside = true;
        if (start <= end) {
            exit = std::min(exit, (start + sweep_gap) / (start - end));
        } else if (const float here = std::max((start - sweep_gap) / (start - end), 0.0F); here > entry) {
            entry = here;
            entered = &side;
        }
    }
    if (!ever_outside && !solid.is_facet) result = {.fraction = 0, .stuck = true};
    if (entered == nullptr || (solid.is_facet && entered == &solid.sides.back())) return;
    if (entry < exit && entry < result.fraction)
        result = {.fraction = entry, .normal = entered->normal, .flags = entered->flags};
}

}  // namespace

Solid solid_box(const Bounds& box, std::uint32_t filling, std::uint32_t flags) {
    Solid solid{.box = box, .contents = filling};
    for (int axis = 0; axis < 3; ++axis) {
        solid.sides.push_back({vec3(0) - mat3(1)[axis], -box.minimum[axis], flags});
        solid.sides.push_back({mat3(1)[axis], box.maximum[axis], flags});
    }
    return solid;
}

Solid facet_of(const std::array<vec3, 3>& corners, std::uint32_t filling, std::uint32_t flags) {
    constexpr float same_direction = 0.9999F;
    constexpr float touching = 0.1F;
    const vec3 front = unit(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    Solid facet{.contents = filling, .is_facet = true};
    const auto side_toward = [&](const vec3& normal) {
        return SolidSide{
            normal,
            std::max({glm::dot(normal, corners[0]), glm::dot(normal, corners[1]), glm::dot(normal, corners[2])}),
            flags};
    };
    const auto add = [&](const vec3& normal) {
        const auto is_alike = [&](const SolidSide& side) { return glm::dot(side.normal, normal) > same_direction; };
        if (normal != vec3(0) && glm::dot(normal, front) > -same_direction &&
            std::ranges::none_of(facet.sides, is_alike))
            facet.sides.push_back(side_toward(normal));
    };
    add(front);
    // A box that is swept needs a bevel along each axis, and across each pair of an axis and an edge.
    for (std::size_t i = 0; i < corners.size(); ++i) {
        facet.box.add(corners[i]);
        const vec3 edge = corners[(i + 1) % 3] - corners[i];
        add(unit(glm::cross(edge, front)));
        for (int axis = 0; axis < 6; ++axis) {
            const vec3 along = mat3(axis < 3 ? 1.0F : -1.0F)[axis % 3];
            const vec3 bevel = unit(glm::cross(edge, along));
            add(along);
            if (side_toward(bevel).distance < glm::dot(bevel, corners[i]) + touching) add(bevel);
        }
    }
    facet.sides.push_back(side_toward(-front));
    return facet;
}

bool overlap(const Bounds& a, const Bounds& b) {
    return glm::all(glm::lessThanEqual(a.minimum, b.maximum)) && glm::all(glm::lessThanEqual(b.minimum, a.maximum));
}

Collision::Collision(std::vector<Solid> solids) : solids_(std::move(solids)), order_(solids_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    if (!solids_.empty()) add_branch(0, solids_.size());
}

void Collision::add_branch(std::size_t first, std::size_t count) {
    constexpr std::size_t most_in_a_leaf = 8;
    const std::span<std::size_t> own = std::span(order_).subspan(first, count);
    Bounds box;
    for (const std::size_t solid : own) {
        box.add(solids_[solid].box.minimum);
        box.add(solids_[solid].box.maximum);
    }
    const std::size_t index = branches_.size();
    branches_.push_back({box, first, count <= most_in_a_leaf ? count : 0});
    if (count > most_in_a_leaf) {
        const vec3 size = box.size();
        const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {},
                                 [&](std::size_t solid) { return solids_[solid].box.centre()[axis]; });
        add_branch(first, count / 2);
        add_branch(first + count / 2, count - count / 2);
    }
    branches_[index].next = branches_.size();
}

std::vector<const Solid*> Collision::touching(const Bounds& box) const {
    std::vector<const Solid*> found;
    for (std::size_t i = 0; i < branches_.size();) {
        const Branch& branch = branches_[i];
        const bool meets = overlap(branch.box, box);
        i = meets ? i + 1 : branch.next;
        for (const std::size_t solid : std::span(order_).subspan(branch.first, meets ? branch.count : 0)) {
            if (overlap(solids_[solid].box, box)) found.push_back(&solids_[solid]);
        }
    }
    std::ranges::sort(found);
    return found;
}

Sweep sweep(const Collision& collision, const Bounds& box, const vec3& from, const vec3& to, std::uint32_t stopped_by) {
    Sweep result;
    for (const Solid* solid :
         collision.touching({glm::min(from, to) + box.minimum - 1.0F, glm::max(from, to) + box.maximum + 1.0F})) {
        if ((solid->contents & stopped_by) != 0) sweep_against(*solid, box, from, to, result);
    }
    result.end = result.hit() ? from + result.fraction * (to - from) : to;
    return result;
}

bool lies_in(const Collision& collision, const vec3& point, std::uint32_t filling) {
    return std::ranges::any_of(collision.touching({point, point}), [&](const Solid* solid) {
        return !solid->is_facet && (solid->contents & filling) != 0 &&
               std::ranges::all_of(
                   solid->sides, [&](const SolidSide& side) { return glm::dot(side.normal, point) <= side.distance; });
    });
}

}  // namespace md3
