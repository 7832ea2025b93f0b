#include "ui/modes/common/viewport.h"

#include "md3/world/map_drawing.h"

namespace ui {

vec2 on_screen(const Viewport& viewport, const vec3& point) {
    return viewport.rect.at(md3::to_screen(viewport.camera, viewport.aspect(), point));
}

md3::Ray ray_at(const Viewport& viewport, vec2 point) {
    return md3::ray_through(viewport.camera, viewport.aspect(), (point - viewport.rect.corner) / viewport.rect.size);
}

void keep_camera_in_map(Viewport& viewport, const md3::Map& map) {
    md3::Camera wanted = viewport.camera;
    wanted.distance /= viewport.wall_share;
    viewport.camera = md3::kept_out_of_walls(wanted, map.collision);
    viewport.wall_share = viewport.camera.distance / wanted.distance;
}

void follow_load(Viewport& viewport, const md3::LoadedScene& loaded, const LoadChange& change) {
    const md3::Surroundings& around = loaded.surroundings;
    const bool has_moved = !change.other_path && (change.before->surroundings.spot != around.spot ||
                                                  change.before->surroundings.map != around.map);
    if (has_moved) viewport.camera.target += around.spot.origin - change.before->surroundings.spot.origin;
    if (change.other_path || change.before->figures.size() != loaded.figures.size() ||
        (has_moved && change.after == AfterLoad::frame))
        viewport.camera = md3::usual_camera(loaded);
    // Players share one scale, so the camera can stay put between them; other models come in all sizes.
    const bool other_scale =
        change.other_path || (change.other_model && !(change.before->main_figure.player && loaded.main_figure.player));
    if (other_scale || change.after == AfterLoad::frame) viewport.frame_due = true;
}

std::map<std::string, std::size_t> levels_drawn(const md3::PosedScene& posed) {
    std::map<std::string, std::size_t> levels;
    for (const md3::InstanceSource& origin : posed.origins) {
        if (origin.is_main) levels.emplace(origin.part->name, origin.level);
    }
    return levels;
}

void frame_anew(Viewport& viewport) {
    viewport.camera = {};
    viewport.frame_due = true;
}

}  // namespace ui
