#include "md3/view/icon.h"

#include "md3/inspect/appearance.h"
#include "md3/player/figure_assembly.h"
#include "md3/player/material_binding.h"
#include "md3/scene/posing.h"
#include "md3/view/posed_scene.h"

namespace md3 {
namespace {

/// Returns a cube about the face, with room for some of the hair. Without a face, it returns the whole head's box.
Bounds box_round_face(const Figure& figure, const Bounds& head) {
    constexpr float room = 1.35F;
    constexpr float least_share_of_head = 0.5F;
    const std::optional<Face> face = face_of(figure);
    if (!face) return head;
    const float head_side = std::max(head.size().y, head.size().z);
    const float side =
        std::max(room * std::max(face->bounds.size().y, face->bounds.size().z), least_share_of_head * head_side);
    if (side >= head_side) return head;
    // The camera looks from a little to one side, so it aims behind the face to keep the head in the middle.
    const vec3 middle = face->bounds.centre() - vec3(side / 5, 0, 0);
    return {middle - side / 2, middle + side / 2};
}

Scene head_alone(const Figure& figure) {
    Scene scene = portrait(figure, {}, 0);
    for (Instance& instance : scene.instances) {
        instance.transform = {};
        instance.light = {};
    }
    return icon_scene(scene, box_round_face(figure, scene_bounds(scene)));
}

Scene top_of_body(const Figure& figure) {
    PosedScene posed = empty_scene({}, {}, 0);
    add_figure(posed, figure, pose_at(figure, {}), {}, {});
    Scene body;
    Bounds head;
    for (std::size_t i = 0; i < posed.origins.size(); ++i) {
        const PartRole role = posed.origins[i].part->role;
        if (role <= PartRole::head) body.instances.push_back(posed.scene.instances[i]);
        if (role == PartRole::head) head = scene_bounds({.instances = {posed.scene.instances[i]}});
    }
    body.background = posed.scene.background;
    if (has_own_head(figure)) return icon_scene(body, head);
    const Bounds whole = scene_bounds(body);
    if (whole.size().x > whole.size().z)
        return icon_scene(body, {glm::mix(whole.minimum, whole.maximum, vec3(0.7F, 0.2F, 0.35F)),
                                 glm::mix(whole.minimum, whole.maximum, vec3(1, 0.8F, 0.95F))});
    const vec3 top = whole.centre() + vec3(0, 0, whole.size().z / 2);
    return icon_scene(body, {top - vec3(8, 8, 16), top + vec3(8, 8, 0)});
}

}  // namespace

Scene icon_scene(Scene scene, const Bounds& bounds) {
    scene.camera = framing({.yaw = 200, .pitch = 0, .fov = 20}, bounds, 1);
    scene.camera.distance *= 0.82F;
    return scene;
}

Scene head_icon_scene(const Figure& figure, const IconFraming& framing) {
    Scene scene = has_own_head(figure) && !framing.with_body ? head_alone(figure) : top_of_body(figure);
    scene.camera.yaw += framing.turn.x;
    scene.camera.pitch += framing.turn.y;
    scene.camera.distance /= framing.zoom;
    pan(scene.camera, framing.shift);
    scene.background = framing.background;
    return scene;
}

Scene load_icon_scene(Loader& loader, const Catalogue& catalogue, const Outfit& outfit) {
    Figure figure = assemble_figure(loader, catalogue, outfit);
    if (has_own_head(figure)) {
        std::erase_if(figure.parts, [](const Part& part) { return part.role != PartRole::head; });
        figure.parts[0].parent.reset();
    }
    bind_materials(figure, loader);
    return head_icon_scene(figure);
}

}  // namespace md3
