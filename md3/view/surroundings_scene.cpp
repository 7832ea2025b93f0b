#include "md3/view/surroundings_scene.h"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "md3/inspect/tag_motion.h"
#include "md3/player/clock.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
#include "md3/world/map_drawing.h"
#include "md3/world/map_light.h"
#include "md3/world/shadow.h"

namespace md3 {
namespace {

/// How strongly a power-up or a flag lights its own carrier. Its radius flickers round 215 in the game.
constexpr float glow_strength = 215.0F * 215 / 16;

/// Shells are drawn after all of a figure's own materials.
constexpr int order_of_shells = 1 << 30;

/// Team Arena's flag hangs limp while the legs stand or walk, and otherwise waves.
FrameBlend cloth_frames(const PosedFigure& carrier, Milliseconds time) {
    constexpr int limp_frame = 20;
    const std::string legs = animation_at(carrier.figure->animations, Channel::legs, carrier.pose.legs.frame);
    if (legs.starts_with("LEGS_IDLE") || legs.starts_with("LEGS_WALK")) return {limp_frame, limp_frame};
    return frames_at({.count = 16, .loop = 16, .fps = 15}, time);
}

class Surrounder {
public:
    Surrounder(PosedScene& posed, const Surroundings& around, const Map* map, const Display& display)
        : posed_(posed), scene_(posed.scene), around_(around), map_(map), display_(display) {}

    void surround(const PosedFigure& figure) {
        const Transform& place = figure.pose.transform;
        if (figure.is_main && around_.body_shell) lay_shells(figure);
        Light light = light_of(place.origin);
        if (figure.is_main && display_.lighting == Lighting::game) light.directed += glow_strength * around_.glow;
        settle(posed_, figure, light);
        if (figure.is_main && around_.flag && !figure.pose.hand) add_flag(figure);
        if (figure.is_main && around_.power_up == PowerUp::invisibility) return;
        const Spot spot{place.origin, angles_of(place.axes).yaw + figure.pose.angles.legs.yaw};
        const bool is_asked_for = display_.shows(Overlay::shadow) && around_.shadow;
        if (map_ != nullptr && (around_.has_shadows || is_asked_for))
            add_shadow_in_map(scene_, around_.shadow, *map_, spot);
        if (map_ == nullptr && is_asked_for) add_shadow_on_floor(scene_, around_.shadow, spot);
    }

    void add_items(const MapSight& sight) {
        constexpr float reach = 48;
        for (const MapItem& item : around_.items.all) {
            if (sight.may_see(Bounds{item.origin - reach, item.origin + reach}))
                add_prop(around_.items.figures[item.figure], {.transform = item_transform(item, scene_.time)});
        }
    }

private:
    [[nodiscard]] Light light_of(const vec3& point) const {
        return map_ != nullptr && display_.lighting == Lighting::game ? light_at(map_->bsp, point) : posed_.light;
    }

    /// Gives each part the light, and the fog in which it lies.
    void settle(PosedScene& posed, const PosedFigure& figure, const Light& light) const {
        for (std::size_t i = figure.first; i < figure.end; ++i) {
            Instance& instance = posed.scene.instances[i];
            instance.light = light;
            const Frame& frame =
                posed.origins[i].part->model()->frames[static_cast<std::size_t>(instance.frames.frame)];
            if (map_ != nullptr) put_in_fog(instance, *map_, instance.transform.origin + frame.origin, frame.radius);
        }
    }

    void lay_shells(const PosedFigure& figure) {
        if (around_.power_up == PowerUp::regeneration && scene_.time % 1000 / 100 != 1) return;
        for (std::size_t i = figure.first; i < figure.end; ++i) {
            const Part& part = *posed_.origins[i].part;
            if (part.role == PartRole::flash) continue;
            const auto& shell =
                part.is_animated() || part.role == PartRole::head ? around_.body_shell : around_.weapon_shell;
            Instance& instance = scene_.instances[i];
            if (around_.power_up == PowerUp::invisibility) instance.surfaces.clear();
            for (std::size_t surface = 0; shell && surface < instance.meshes->size(); ++surface) {
                if (!is_hidden(display_, posed_.origins[i], surface))
                    instance.surfaces.push_back({surface, shell, order_of_shells});
            }
        }
    }

    /// Adds a model that cannot be selected, and is lit where it stands.
    void add_prop(const Figure& figure, const FigurePose& pose) {
        PosedScene own = empty_scene({}, scene_.camera, scene_.time);
        add_figure(own, figure, pose, {}, {});
        settle(own, own.figures[0], light_of(pose.transform.origin));
        for (Instance& instance : own.scene.instances) scene_.instances.push_back(std::move(instance));
    }

    void add_flag(const PosedFigure& carrier) {
        for (const InstanceSource& origin :
             std::span(posed_.origins).subspan(carrier.first, carrier.end - carrier.first)) {
            if (origin.part->role == PartRole::torso && find_tag(*origin.part->model(), 0, "tag_flag") != nullptr)
                return add_flag_on_tag(carrier, tag_in_world(*origin.part, origin.placed, "tag_flag"));
        }
        const Transform& place = carrier.pose.transform;
        const float yaw = angles_of(place.axes).yaw + carrier.pose.angles.head.yaw;
        add_prop(around_.flag.value(), {.transform = {place.origin + 16.0F * (vec3(0, 0, 1) - axes_of({.yaw = yaw})[0]),
                                                      axes_of({.yaw = yaw + 90})}});
    }

    /// Without Team Arena's models, the game draws the three lines that stand for a missing model.
    void add_flag_on_tag(const PosedFigure& carrier, const Transform& tag) {
        constexpr float line_length = 16;
        if (around_.flag_on_tag)
            return add_prop(*around_.flag_on_tag, {.torso = cloth_frames(carrier, scene_.time), .transform = tag});
        for (int axis = 0; axis < 3; ++axis)
            scene_.lines.push_back({tag.origin, tag.origin + line_length * tag.axes[axis], {mat3(1)[axis], 1}, 3});
    }

    PosedScene& posed_;
    Scene& scene_;
    const Surroundings& around_;
    const Map* map_;
    const Display& display_;
};

}  // namespace

void add_surroundings(PosedScene& posed, const Surroundings& around, const Map* map, const Display& display,
                      float aspect) {
    Surrounder surrounder(posed, around, map, display);
    for (const PosedFigure& figure : posed.figures) surrounder.surround(figure);
    if (map == nullptr) return;
    if (map == around.map.get()) surrounder.add_items(MapSight(map->bsp, posed.scene.camera, aspect));
    add_map(posed.scene, *map, aspect);
}

}  // namespace md3
