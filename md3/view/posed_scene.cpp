#include "md3/view/posed_scene.h"

#include <algorithm>
#include <cmath>

#include "md3/format/skeletal_model.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
#include "md3/view/surroundings_scene.h"
#include "md3/world/map_drawing.h"

namespace md3 {
namespace {

constexpr float copy_spacing = 64;
constexpr Milliseconds copy_delay = 37;
constexpr float label_drop = 5;
constexpr float fov_in_a_map = 55;
/// Far beyond any figure's own materials, so that each figure is drawn as if it had been loaded alone.
constexpr int orders_per_figure = 1 << 16;

Light light_for(const Display& display) {
    if (display.lighting == Lighting::unlit) return {.ambient = vec3(255), .directed = vec3(0)};
    if (display.lighting != Lighting::overbright) return {};
    return {.ambient = vec3(96),
            .directed = vec3(300),
            .yaw = display.light_direction.x,
            .elevation = display.light_direction.y,
            .ceiling = 510};
}

/// The game's choice, by how much of the view the frame's stored bounds fill.
int level_by_distance(const Part& part, const PlacedPart& placed, const Camera& camera) {
    constexpr float game_lod_scale = 5;
    const Model& model = *part.model();
    const Bounds& bounds = model.frames[static_cast<std::size_t>(mesh_frames(model, placed.frames).frame)].bounds;
    const float radius = glm::length(glm::max(glm::abs(bounds.minimum), glm::abs(bounds.maximum)));
    const float share = 2 * radius / view_height_at(camera, placed.transform.origin);
    if (!(share > 0)) return 0;
    const auto levels = static_cast<float>(part.level_for(2) + 1);
    return static_cast<int>(std::max(1 - share * game_lod_scale, 0.0F) * levels);
}

/// 1 if a frame's stored sphere is wholly in view, -1 if it is wholly beyond one side, and otherwise 0.
int sphere_in_view(const Frame& frame, const Transform& transform, const mat4& to_clip) {
    const mat4 rows = glm::transpose(to_clip);
    float least = std::numeric_limits<float>::max();
    for (const vec4& side : {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]})
        least = std::min(least, glm::dot(side, vec4(transform * frame.origin, 1)) / glm::length(vec3(side)));
    return least < -frame.radius ? -1 : least > frame.radius ? 1 : 0;
}

/// The game skips a model whose stored sphere, or failing that its stored box, lies wholly beyond one side of the view.
bool culled_by_stored_bounds(const Model& model, const PlacedPart& placed, const mat4& to_clip) {
    const FrameBlend frames = mesh_frames(model, placed.frames);
    const Frame& from = model.frames[static_cast<std::size_t>(frames.old_frame)];
    const Frame& to = model.frames[static_cast<std::size_t>(frames.frame)];
    if (const int both =
            sphere_in_view(from, placed.transform, to_clip) + sphere_in_view(to, placed.transform, to_clip);
        std::abs(both) == 2)
        return both < 0;
    Bounds box = to.bounds;
    box.add(from.bounds.minimum);
    box.add(from.bounds.maximum);
    glm::ivec4 beyond(0);
    for (unsigned i = 0; i < 8; ++i) {
        const vec4 p = to_clip * vec4(placed.transform * box.corner(i), 1);
        beyond += glm::ivec4(p.x > p.w, -p.x > p.w, p.y > p.w, -p.y > p.w);
    }
    return beyond.x == 8 || beyond.y == 8 || beyond.z == 8 || beyond.w == 8;
}

std::vector<SurfaceDraw> surface_draws(const Figure& figure, const InstanceSource& origin, const Display& display,
                                       int first_order) {
    const DetailLevel& level = origin.part->levels[origin.level];
    std::vector<SurfaceDraw> draws;
    for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
        if (is_hidden(display, origin, i)) continue;
        const MaterialBinding& binding = level.surfaces[i];
        SurfaceDraw draw{i, binding.drawn, first_order + binding.order};
        if (display.solo_stage && *display.solo_stage < binding.drawn->images.size() &&
            is_selected(display, origin, i)) {
            draw.material = std::make_shared<const Material>(solo_stage(*binding.drawn, *display.solo_stage));
        }
        const auto& clay = figure.clay.at(static_cast<std::size_t>(binding.drawn->shading.sides));
        if (display.lighting == Lighting::clay && clay) draw.material = clay;
        if (!binding.is_invisible()) draws.push_back(std::move(draw));
        if (figure.shell && origin.part->role != PartRole::flash) {
            draws.push_back({i, figure.shell->drawn, first_order + figure.shell->order});
        }
    }
    return draws;
}

Instance instance_of(const Figure& figure, const InstanceSource& origin, const Display& display, int first_order) {
    const Model& model = *origin.part->model();
    const FrameBlend frames = mesh_frames(model, origin.placed.frames);
    Instance instance{origin.part->levels[origin.level].meshes, surface_draws(figure, origin, display, first_order),
                      frames, origin.placed.transform, display.entity_colour};
    if (model.skeletal)
        instance.bones = skinning_matrices(*model.skeletal, frames.old_frame, frames.frame, frames.blend);
    return instance;
}

}  // namespace

vec3 copy_offset(int copy, int copies) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(copies)));
    const int row = copy / side;
    return vec3(vec2(row, copy % side) - static_cast<float>(side - 1) / 2, 0) * copy_spacing;
}

Transform place_in_scene(const LoadedScene& loaded, const SceneFigure& shown, int copy, int copies) {
    return loaded.surroundings.spot.transform() *
           Transform{shown.offset + copy_offset(copy, copies) * vec3(1, loaded.figures.size(), 1)};
}

PosedScene empty_scene(const Display& display, const Camera& camera, Milliseconds time) {
    return {.scene = {.camera = camera, .background = display.background, .time = time, .picmip = display.picmip},
            .light = light_for(display)};
}

void add_figure(PosedScene& posed, const Figure& figure, const FigurePose& pose, const Display& display,
                const FigureOptions& options) {
    const std::vector<PlacedPart> placed = place_parts(figure, pose);
    const std::size_t first = posed.scene.instances.size();
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Part& part = figure.parts[i];
        if (!part.model() || !placed[i].shown || !is_finite(placed[i].transform)) continue;
        const int level = display.lod ? *display.lod : level_by_distance(part, placed[i], posed.scene.camera);
        const InstanceSource origin{&part, part.level_for(level), placed[i], options.is_main, options.first_copy};
        Instance& instance =
            posed.scene.instances.emplace_back(instance_of(figure, origin, display, options.index * orders_per_figure));
        instance.light = posed.light;
        if (options.culling && culled_by_stored_bounds(*part.model(), placed[i], *options.culling))
            instance.surfaces.clear();
        posed.origins.push_back(origin);
    }
    posed.figures.push_back({&figure, pose, first, posed.scene.instances.size(), options.is_main});
}

Eye eye_at(const Spot& spot) {
    return {spot.origin + vec3(0, 0, standing_eye_height), {.yaw = spot.yaw}};
}

PosedScene first_person_scene(const LoadedScene& loaded, const Display& display, const Poser& poser, float aspect,
                              Milliseconds time) {
    const Surroundings& around = loaded.surroundings;
    const Eye eye = eye_at(around.spot);
    PosedScene posed = empty_scene(display, camera_of(eye, display.game_fov, aspect), time);
    const SceneFigure& holder = loaded.figures.front();
    FigurePose pose = poser(holder, 0);
    pose.transform = around.spot.transform();
    pose.hand = hand_transform(eye, display.game_fov);
    add_figure(posed, holder.figure, pose, display,
               {.culling = loaded.request.as_game ? std::optional(view_projection(posed.scene.camera, aspect))
                                                  : std::nullopt});
    add_overlays(posed, around.map ? without_studio(display) : display);
    add_surroundings(posed, around, around.map.get(), display, aspect);
    for (std::size_t i = 0; around.map && i < posed.origins.size(); ++i) posed.scene.instances[i].is_in_front = true;
    return posed;
}

PosedScene pose_figures(const LoadedScene& loaded, const Display& display, const Poser& poser, const Camera& camera,
                        float aspect, Milliseconds time) {
    PosedScene posed = empty_scene(display, camera, time);
    const auto culling = loaded.request.as_game ? std::optional(view_projection(camera, aspect)) : std::nullopt;
    for (int copy = 0; copy < display.copies; ++copy) {
        int number = 0;
        for (const SceneFigure& shown : loaded.figures) {
            FigurePose pose = poser(shown, copy * copy_delay);
            pose.transform = place_in_scene(loaded, shown, copy, display.copies) * pose.transform;
            add_figure(posed, shown.figure, pose, display, {number++, shown.is_main, copy == 0, culling});
            const vec3 feet = pose.transform.origin + vec3(0, 0, floor_height - label_drop);
            if (copy == 0 && !shown.label.empty()) posed.scene.labels.push_back({feet, shown.label, true});
            if (copy == 0 && display.shows(Overlay::box)) add_collision_box(posed.scene, shown.figure, pose);
        }
    }
    return posed;
}

PosedScene pose_scene(const LoadedScene& loaded, const Display& display, const Poser& poser, const Camera& camera,
                      float aspect, Milliseconds time) {
    if (display.first_person) return first_person_scene(loaded, display, poser, aspect, time);
    const Surroundings& around = loaded.surroundings;
    PosedScene posed = pose_figures(loaded, display, poser, camera, aspect, time);
    add_overlays(posed, around.map ? without_studio(display) : display);
    add_surroundings(posed, around, around.map.get(), display, aspect);
    return posed;
}

Poser poser_for(const Stance& stance) {
    return [stance](const SceneFigure& shown, Milliseconds ahead) { return pose_at(shown.figure, stance, ahead); };
}

Bounds posed_bounds(const LoadedScene& loaded, const Display& display, const Poser& poser) {
    const Scene scene = pose_figures(loaded, {}, poser, {}, 1, 0).scene;
    Bounds one = scene_bounds(scene);
    const vec3& origin = loaded.surroundings.spot.origin;
    if (one.empty()) one = {origin + standing_box.minimum, origin + standing_box.maximum};
    for (const Label& label : scene.labels) one.add(label.position - vec3(0, 0, label_drop));
    const vec3 spread = -copy_offset(0, display.copies) * vec3(1, loaded.figures.size(), 1);
    return {one.minimum - spread, one.maximum + spread};
}

Camera usual_camera(const LoadedScene& loaded) {
    Camera camera = loaded.figures.size() > 1 ? Camera{.yaw = 180, .pitch = 5} : Camera{};
    camera.yaw += loaded.surroundings.spot.yaw;
    if (loaded.surroundings.map) camera.fov = fov_in_a_map;
    return camera;
}

Camera framing_in_scene(const LoadedScene& loaded, const Camera& camera, const Bounds& bounds, float aspect) {
    constexpr float room_for_the_map = 1.35F;
    Camera framed = framing(camera, bounds, aspect);
    if (!loaded.surroundings.map) return framed;
    framed.distance *= room_for_the_map;
    return turned_to_open_space(framed, loaded.surroundings.map->collision);
}

Camera camera_for(const LoadedScene& loaded, const View& view, float aspect) {
    Camera camera = usual_camera(loaded);
    if (!view.eye || !view.target) {
        camera.fov = view.fov.value_or(camera.fov);
        camera.orthographic = view.orthographic;
        if (view.display.copies > 1) camera.pitch = 25;
        camera = framing_in_scene(loaded, camera, posed_bounds(loaded, view.display, poser_for(view.stance)), aspect);
    }
    if (view.target) camera.target = *view.target;
    if (view.eye && *view.eye != camera.target)
        camera = camera_at(*view.eye, camera.target, view.fov.value_or(Camera().fov));
    camera.orthographic = view.orthographic;
    return camera;
}

Scene portrait(const Figure& figure, const Display& display, Milliseconds time) {
    // The game backs off until 0.7 of the head's stored height fills half of a 30 degree view.
    constexpr float field = 30;
    constexpr float distance_per_height = 0.7F / 0.268F;
    Scene scene = empty_scene(display, camera_at(vec3(0), {16, 0, 0}, field), time).scene;
    const Part* head = figure.part(PartRole::head);
    if (head == nullptr || !head->model()) return scene;
    const Bounds& bounds = head->model()->frames[0].bounds;
    Transform transform{{bounds.size().z * distance_per_height, bounds.centre().y, -bounds.centre().z},
                        axes_of({.yaw = 180})};
    if (figure.config)
        transform = {transform.origin + figure.config->head_offset, transform.axes * figure.config->head_scale};
    if (!is_finite(transform)) return scene;
    Instance& instance = scene.instances.emplace_back(instance_of(figure, {head, 0, {transform, {}}}, display, 0));
    instance.light = light_for(display);
    instance.light.yaw += 180;
    return scene;
}

}  // namespace md3
