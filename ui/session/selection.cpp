#include "ui/session/selection.h"

#include "md3/core/error.h"
#include "md3/edit/material_copy.h"

namespace ui {

void select_surface(Selection& selection, std::string key, std::optional<std::size_t> triangle) {
    selection.surface = std::move(key);
    selection.triangle = triangle;
    selection.image.reset();
    selection.is_outlined = true;
    selection.solo_stage.reset();
}

void select_tag(OnShow& on_show, const std::string& key) {
    on_show.selection.tag = key;
    if (key.empty()) return;
    on_show.display.overlays.insert(md3::Overlay::tags);
    on_show.display.hidden_tags.erase(key);
}

void select_animation(OnShow& on_show, md3::Channel channel, std::string_view name) {
    md3::pick_animation(on_show.playback, on_show.figure(), channel, name);
    on_show.selection.channel = channel;
    on_show.selection.range.reset();
}

std::optional<SurfaceChoice> selected_surface(const OnShow& on_show) {
    if (!on_show.loaded || on_show.selection.surface.empty()) return std::nullopt;
    for (const md3::Part& part : on_show.figure().parts) {
        const md3::DetailLevel& level = level_shown(on_show, part);
        for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
            if (md3::surface_key(part, *level.model, i) == on_show.selection.surface)
                return SurfaceChoice{&part, &level.model->surfaces[i], &level.surfaces[i], i};
        }
    }
    return std::nullopt;
}

std::optional<TagChoice> selected_tag(const OnShow& on_show) {
    const std::string& key = on_show.selection.tag;
    const auto slash = key.find('/');
    if (!on_show.loaded || slash == std::string::npos) return std::nullopt;
    const md3::Part* part = on_show.figure().part(key.substr(0, slash));
    const std::string name = key.substr(slash + 1);
    if (part == nullptr || !part->model() || md3::find_tag(*part->model(), 0, name) == nullptr) return std::nullopt;
    return TagChoice{part, static_cast<std::size_t>(part - on_show.figure().parts.data()), name, md3::lane_of(*part)};
}

SurfaceChoice require_surface(const OnShow& on_show) {
    const auto chosen = selected_surface(on_show);
    if (!chosen) md3::fail("no surface is selected");
    return *chosen;
}

TagChoice require_tag(const OnShow& on_show) {
    const auto chosen = selected_tag(on_show);
    if (!chosen) md3::fail("no tag is selected");
    return *chosen;
}

const md3::DetailLevel& level_shown(const OnShow& on_show, const md3::Part& part) {
    const auto shown = on_show.levels_shown.find(part.name);
    return part.levels[shown == on_show.levels_shown.end() ? 0 : part.level_for(static_cast<int>(shown->second))];
}

const md3::ImageUse* selected_image(const Selection& selection, const md3::MaterialBinding& binding) {
    if (!binding.record || binding.record->images.empty()) return nullptr;
    if (const md3::ImageUse* main = md3::main_image_use(binding); main != nullptr && !selection.image) return main;
    return &binding.record->images[std::min(selection.image.value_or(0), binding.record->images.size() - 1)];
}

const md3::Part& edited_part(const OnShow& on_show) {
    const md3::Part* torso = on_show.figure().part(md3::PartRole::torso);
    return on_show.selection.channel == md3::Channel::torso && torso != nullptr ? *torso : on_show.figure().parts[0];
}

md3::FrameRange edited_range(const OnShow& on_show) {
    const md3::Animation& animation =
        md3::animation_of(on_show.playback, on_show.figure(), md3::lane_of(edited_part(on_show)));
    return on_show.selection.range.value_or(md3::FrameRange{animation.first, animation.count});
}

}  // namespace ui
