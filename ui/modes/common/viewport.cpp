#include "ui/modes/common/viewport.h"

namespace ui {

vec2 on_screen(const Viewport& viewport, const vec3& point) {
    return viewport.rect.at(md3::to_screen(viewport.camera, viewport.aspect(), point));
}

md3::Ray ray_at(const Viewport& viewport, vec2 point) {
    return md3::ray_through(viewport.camera, viewport.aspect(), (point - viewport.rect.corner) / viewport.rect.size);
}

void follow_load(Viewport& viewport, const md3::LoadedScene& loaded, const LoadChange& change) {
    if (change.other_path || change.before->figures.size() != loaded.figures.size())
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
