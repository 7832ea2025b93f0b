#include "md3/view/overlays.h"
#include "md3/format/skeletal_model.h"
#include "md3/view/backdrop.h"

#include <cmath>

namespace md3 {
namespace {

constexpr vec4 wire_colour{0.92F, 0.95F, 1, 0.4F};
constexpr vec4 normal_colour{0.3F, 0.9F, 0.95F, 0.85F};
constexpr vec4 invisible_colour{1, 0.2F, 0.8F, 0.45F};
constexpr vec4 selection_colour{1, 0.66F, 0.2F, 0.45F};
constexpr vec4 box_colour{1, 0.82F, 0.35F, 0.7F};
constexpr vec4 bounds_colour{0.7F, 0.55F, 1, 0.7F};

std::string key_at(const InstanceSource& origin, std::size_t surface) {
    return surface_key(*origin.part, *origin.part->levels[origin.level].model, surface);
}

/// A disc of cells that fades toward its rim, so that it has no edge to catch the eye.
void add_grid(Scene& scene) {
    constexpr int cells = 10;
    float reach = 80;
    for (const Instance& instance : scene.instances)
        reach = std::max(reach, glm::length(vec2(instance.transform.origin)) + 40);
    const float cell = 8 * std::exp2(std::ceil(std::log2(reach / (8 * cells))));
    const bool on_light = luma_of(scene.background) > 0.5F;
    for (int line = -cells; line <= cells; ++line) {
        for (int piece = -cells; piece < cells; ++piece) {
            const vec2 from(piece, line);
            const float fade = 1 - glm::length(from + vec2(0.5F, 0)) / cells;
            if (fade <= 0) continue;
            const vec4 plain(vec3(on_light ? 0 : 1), line % 4 == 0 ? 0.34F : 0.17F);
            for (std::size_t axis = 0; axis < 2; ++axis) {
                const auto point = [&](const vec2& at) {
                    return vec3((axis == 0 ? at : vec2(at.y, at.x)) * cell, floor_height);
                };
                const vec4 colour = line == 0 && piece >= 0 ? axis_colours[axis] * vec4(1, 1, 1, 0.7F) : plain;
                scene.lines.push_back({point(from), point(from + vec2(1, 0)), colour * vec4(1, 1, 1, fade)});
            }
        }
    }
}

void add_tag(Scene& scene, const Transform& tag, const std::string& name) {
    constexpr float share_of_view = 0.06F;
    const float length = share_of_view * view_height_at(scene.camera, tag.origin);
    if (!is_finite(tag) || length <= 0) return;
    for (int axis = 0; axis < 3; ++axis) {
        const vec3 end = tag.origin + length * tag.axes[axis];
        scene.lines.push_back({tag.origin, end, {0, 0, 0, 0.55F}, 5, true});
        scene.lines.push_back({tag.origin, end, axis_colours[static_cast<std::size_t>(axis)], 2.5F, true});
    }
    if (!name.empty()) scene.labels.push_back({tag.origin, name});
}

/// Each is a small cross, with a line to its parent.
void add_joints(Scene& scene, const Instance& instance, const SkeletalModel& model) {
    constexpr vec4 joint_colour{1, 0.85F, 0.3F, 1};
    const auto place_of = [&](std::size_t joint) {
        return instance.transform * posed_joint(model, instance.bones, joint).origin;
    };
    for (std::size_t i = 0; i < model.joints.size(); ++i) {
        const vec3 place = place_of(i);
        const float size = 0.005F * view_height_at(scene.camera, place);
        if (const std::optional<std::size_t> parent = model.joints[i].parent)
            scene.lines.push_back({place_of(*parent), place, joint_colour * vec4(1, 1, 1, 0.7F), 1.5F, true});
        for (int axis = 0; axis < 3; ++axis)
            scene.lines.push_back(
                {place - size * mat3(1)[axis], place + size * mat3(1)[axis], joint_colour, 2.5F, true});
    }
}

void add_marks(Scene& scene, std::size_t instance, const InstanceSource& origin, const Display& display) {
    const std::vector<MaterialBinding>& surfaces = origin.part->levels[origin.level].surfaces;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        if (is_hidden(display, origin, i)) continue;
        const auto mark = [&](Mark::Kind kind, const vec4& colour) {
            scene.marks.push_back({kind, instance, i, colour});
        };
        if (display.shows(Overlay::invisible) && surfaces[i].is_invisible_in_game())
            mark(Mark::Kind::fill, invisible_colour);
        if (origin.first_copy && !display.solo_stage && is_selected(display, origin, i)) {
            mark(Mark::Kind::wire, selection_colour);
        } else if (display.shows(Overlay::wireframe)) {
            mark(Mark::Kind::wire, wire_colour);
        }
        if (display.shows(Overlay::normals)) mark(Mark::Kind::normals, normal_colour);
    }
}

}  // namespace

bool is_hidden(const Display& display, const InstanceSource& origin, std::size_t surface) {
    if (!origin.is_main) return false;
    if (!display.solo_surface.empty()) return key_at(origin, surface) != display.solo_surface;
    return !display.hidden_surfaces.empty() && display.hidden_surfaces.contains(key_at(origin, surface));
}

bool is_selected(const Display& display, const InstanceSource& origin, std::size_t surface) {
    return origin.is_main && !display.selected_surface.empty() && key_at(origin, surface) == display.selected_surface;
}

void add_box(Scene& scene, const Bounds& box, const Transform& transform, const vec4& colour) {
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((corner & axis) == 0)
                scene.lines.push_back(
                    {transform * box.corner(corner), transform * box.corner(corner | axis), colour, 1.3F});
        }
    }
}

void add_collision_box(Scene& scene, const Figure& figure, const FigurePose& pose) {
    float top = 32;
    for (const Animation& animation : figure.animations) {
        const int along = pose.legs.frame - animation.first;
        if (!animation.row || !animation.moves(Channel::legs) || along < 0 || along >= animation.count) continue;
        if (animation.name.ends_with("CR")) top = 16;
        if (animation.name.starts_with("BOTH_DEA")) top = -8;
    }
    add_box(scene, {vec3(-15, -15, floor_height), vec3(15, 15, top)}, {pose.transform.origin}, box_colour);
}

void add_overlays(PosedScene& posed, const Display& display) {
    Scene& scene = posed.scene;
    if (display.shows(Overlay::backdrop)) add_backdrop(scene);
    if (display.shows(Overlay::grid)) add_grid(scene);
    std::set<std::string> tags_shown;
    for (std::size_t i = 0; i < posed.origins.size(); ++i) {
        const InstanceSource& origin = posed.origins[i];
        const Part& part = *origin.part;
        add_marks(scene, i, origin, display);
        if (!origin.first_copy) continue;
        if (display.shows(Overlay::joints) && part.model()->skeletal)
            add_joints(scene, scene.instances[i], *part.model()->skeletal);
        if (display.shows(Overlay::bounds)) {
            const Frame& frame = part.model()->frames[static_cast<std::size_t>(scene.instances[i].frames.frame)];
            add_box(scene, frame.bounds, origin.placed.transform, bounds_colour);
        }
        if (!display.shows(Overlay::tags) || !origin.is_main) continue;
        for (const std::string& tag : tag_names(*part.model())) {
            const std::string key = key_of(part, tag);
            if (display.hidden_tags.contains(key) || !tags_shown.insert(key).second) continue;
            // A part's own copy of the tag that it hangs on plays no part, and is worth a name only if it strays.
            const Transform transform = tag_in_world(part, origin.placed, tag);
            const bool strays = glm::distance(transform.origin, origin.placed.transform.origin) > 1;
            const std::string copy_name = strays ? key : "";
            add_tag(scene, transform, tag == part.tag ? copy_name : tag);
        }
    }
}

}  // namespace md3
