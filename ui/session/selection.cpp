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

void select_tag(Session& session, const std::string& key) {
    session.selection.tag = key;
    if (key.empty()) return;
    session.display.overlays.insert(md3::Overlay::tags);
    session.display.hidden_tags.erase(key);
}

void select_animation(Session& session, md3::Channel channel, std::string_view name) {
    md3::pick_animation(session.playback, session.figure(), channel, name);
    session.selection.channel = channel;
    session.selection.range.reset();
}

std::optional<SurfaceChoice> selected_surface(const Session& session) {
    if (!session.loaded || session.selection.surface.empty()) return std::nullopt;
    for (const md3::Part& part : session.figure().parts) {
        const md3::DetailLevel& level = level_shown(session, part);
        for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
            if (md3::surface_key(part, *level.model, i) == session.selection.surface)
                return SurfaceChoice{&part, &level.model->surfaces[i], &level.surfaces[i], i};
        }
    }
    return std::nullopt;
}

std::optional<TagChoice> selected_tag(const Session& session) {
    const std::string& key = session.selection.tag;
    const auto slash = key.find('/');
    if (!session.loaded || slash == std::string::npos) return std::nullopt;
    const md3::Part* part = session.figure().part(key.substr(0, slash));
    const std::string name = key.substr(slash + 1);
    if (part == nullptr || !part->model() || md3::find_tag(*part->model(), 0, name) == nullptr) return std::nullopt;
    return TagChoice{part, static_cast<std::size_t>(part - session.figure().parts.data()), name, md3::lane_of(*part)};
}

SurfaceChoice require_surface(const Session& session) {
    const auto chosen = selected_surface(session);
    if (!chosen) md3::fail("no surface is selected");
    return *chosen;
}

TagChoice require_tag(const Session& session) {
    const auto chosen = selected_tag(session);
    if (!chosen) md3::fail("no tag is selected");
    return *chosen;
}

const md3::DetailLevel& level_shown(const Session& session, const md3::Part& part) {
    const auto shown = session.levels_shown.find(part.name);
    return part.levels[shown == session.levels_shown.end() ? 0 : part.level_for(static_cast<int>(shown->second))];
}

const md3::ImageUse* selected_image(const Selection& selection, const md3::MaterialBinding& binding) {
    if (!binding.record || binding.record->images.empty()) return nullptr;
    if (const md3::ImageUse* main = md3::main_image_use(binding); main != nullptr && !selection.image) return main;
    return &binding.record->images[std::min(selection.image.value_or(0), binding.record->images.size() - 1)];
}

const md3::Part& edited_part(const Session& session) {
    const md3::Part* torso = session.figure().part(md3::PartRole::torso);
    return session.selection.channel == md3::Channel::torso && torso != nullptr ? *torso : session.figure().parts[0];
}

md3::FrameRange edited_range(const Session& session) {
    const md3::Animation& animation =
        md3::animation_of(session.playback, session.figure(), md3::lane_of(edited_part(session)));
    return session.selection.range.value_or(md3::FrameRange{animation.first, animation.count});
}

}  // namespace ui
