#include "md3/inspect/difference.h"

#include <fmt/core.h>

#include <algorithm>

#include "md3/inspect/tag_motion.h"

namespace md3 {
namespace {

void keep_largest(std::optional<Change>& largest, float amount, const Part& part, std::string_view name, int frame) {
    constexpr float smallest_change = 0.005F;
    if (amount > (largest ? largest->amount : smallest_change))
        largest = Change{amount, part.name, std::string(name), frame};
}

void compare_tags(Difference& difference, const Part& part, const Model& before, const Model& after) {
    for (const std::string& name : tag_names(before)) {
        if (find_tag(after, 0, name) == nullptr)
            difference.remarks.push_back(fmt::format("{} lost {}", part.name, name));
    }
    for (const std::string& name : tag_names(after)) {
        if (find_tag(before, 0, name) == nullptr) {
            difference.remarks.push_back(fmt::format("{} gained {}", part.name, name));
            continue;
        }
        const std::vector<Transform> old_transforms = tag_transforms(before, name);
        const std::vector<Transform> transforms = tag_transforms(after, name);
        for (std::size_t i = 0; i < std::min(transforms.size(), old_transforms.size()); ++i) {
            keep_largest(difference.tag_move, glm::distance(old_transforms[i].origin, transforms[i].origin), part, name,
                         static_cast<int>(i));
            const float turn = old_transforms[i].axes == transforms[i].axes
                                   ? 0
                                   : degrees_between(old_transforms[i].axes, transforms[i].axes);
            keep_largest(difference.tag_turn, turn < 0.1F ? 0 : turn, part, name, static_cast<int>(i));
        }
    }
}

/// Surfaces may share a name, so it is the one that has as many of that name before it.
const Surface* counterpart(const Surface& surface, const Model& own, const Model& other) {
    const auto is_namesake = [&](const Surface& one) { return one.name.text() == surface.name.text(); };
    auto earlier = std::count_if(own.surfaces.data(), &surface, is_namesake);
    for (const Surface& candidate : other.surfaces) {
        if (is_namesake(candidate) && earlier-- == 0) return &candidate;
    }
    return nullptr;
}

void compare_surfaces(Difference& difference, const Part& part, const Model& before, const Model& after) {
    for (const Surface& surface : before.surfaces) {
        if (counterpart(surface, before, after) == nullptr)
            difference.remarks.push_back(fmt::format("{} lost the surface {}", part.name, surface.name.text()));
    }
    for (const Surface& surface : after.surfaces) {
        const Surface* old = counterpart(surface, after, before);
        if (old == nullptr || old->vertex_count() != surface.vertex_count()) {
            difference.remarks.push_back(old == nullptr
                                             ? fmt::format("{} gained the surface {}", part.name, surface.name.text())
                                             : fmt::format("{} went from {} to {} vertices", surface.name.text(),
                                                           old->vertex_count(), surface.vertex_count()));
            continue;
        }
        for (std::size_t i = 0; i < std::min(old->vertices.size(), surface.vertices.size()); ++i) {
            keep_largest(difference.vertex_move,
                         glm::distance(position_of(old->vertices[i]), position_of(surface.vertices[i])), part,
                         surface.name.text(), static_cast<int>(i / surface.vertex_count()));
        }
    }
}

const Model* earlier_version(const Figure& before, const Part& part) {
    const Part* old = before.part(part.name);
    return old != nullptr && part.model() && old->model().value != part.model().value ? old->model().value.get()
                                                                                      : nullptr;
}

}  // namespace

bool models_differ(const Figure& before, const Figure& after) {
    return std::ranges::any_of(after.parts, [&](const Part& part) { return earlier_version(before, part) != nullptr; });
}

Difference compare_figures(const Figure& before, const Figure& after) {
    Difference difference;
    for (const Part& part : after.parts) {
        const Model* old = earlier_version(before, part);
        if (old == nullptr) continue;
        if (old->frame_count() != part.model()->frame_count()) {
            difference.remarks.push_back(fmt::format("{} went from {} to {} frames", part.name, old->frame_count(),
                                                     part.model()->frame_count()));
        }
        compare_tags(difference, part, *old, *part.model());
        compare_surfaces(difference, part, *old, *part.model());
    }
    return difference;
}

Figure with_earlier_models(Figure now, const Figure& before) {
    for (Part& part : now.parts) {
        const Part* old = before.part(part.name);
        if (old != nullptr && old->model().lookup.path() == part.model().lookup.path()) part.levels = old->levels;
    }
    return now;
}

}  // namespace md3
