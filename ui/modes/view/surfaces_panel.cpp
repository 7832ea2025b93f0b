#include <fmt/core.h>

#include <cmath>

#include "md3/core/game_path.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/picking.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// What it wears and where that came from, or what is wrong with it.
std::pair<std::string, ImU32> wear_of(const md3::MaterialBinding& binding) {
    const std::string_view name = md3::file_name_of(binding.material);
    if (!binding.record) return {"Default material: it is given none", colour::warning};
    if (binding.is_invisible_in_game())
        return {fmt::format("Invisible in the game: {} draws nothing", name), colour::warning};
    if (binding.is_default) return {fmt::format("Default material: {} failed", name), colour::warning};
    const md3::MaterialRecord& record = *binding.record;
    if (record.error) return {fmt::format("Partly drawn: {} has an error", name), colour::warning};
    const bool rescued = std::ranges::any_of(
        record.images, [](const md3::ImageUse& use) { return use.texture.lookup.rescue != md3::Rescue::none; });
    std::string words = record.definitions.empty() ? "" : fmt::format("script {} · ", md3::stem_of(name));
    if (const auto& file = record.images.empty() ? std::nullopt : record.images[0].texture.lookup.found) {
        words += fmt::format("{} · {}", md3::file_name_of(file->path), file->origin());
    }
    return {rescued ? "Rescued: " + words : words, rescued ? colour::warning : colour::dim};
}

void draw_surface_row(Gui& gui, OnShow& on_show, Viewing& viewing, const md3::Part& part, const md3::DetailLevel& level,
                      std::size_t index) {
    const md3::Surface& surface = level.model->surfaces[index];
    md3::Display& display = on_show.display;
    const std::string key = md3::surface_key(part, *level.model, index);
    const bool hidden =
        display.solo_surface.empty() ? display.hidden_surfaces.contains(key) : display.solo_surface != key;
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float buttons = ImGui::GetFrameHeight() + em(2.9F);
    const vec2 size(room_left() - buttons, em(2.1F));

    const bool selected = on_show.selection.surface == key;
    if (ImGui::Selectable("##surface", selected, 0, im(size)))
        show_surface(gui, on_show.selection, viewing, selected ? "" : key);
    name_item(gui, "surface/" + key);
    const auto [wear, tint] = wear_of(level.surfaces[index]);
    tip(fmt::format("{} vertices, {} triangles\n{}\n{}", surface.vertex_count(), surface.triangles.size(),
                    level.surfaces[index].material, wear));
    const vec2 corner = start + vec2(em(0.25F), 0);
    const float width = size.x - em(0.4F);
    const std::string counts = fmt::format("{} v  {} t", surface.vertex_count(), surface.triangles.size());
    draw_text(corner, width - text_width(counts), surface.name.text(), hidden ? colour::dim : colour::text);
    {
        const WithFont small(gui.theme.small);
        draw_text(corner + vec2(0, em(0.1F)), width, counts,
                  md3::is_too_large(surface, on_show.figure().game->surface_limits) ? colour::error : colour::dim, 1);
        draw_text(corner + vec2(0, em(1.1F)), width, wear, selected && tint == colour::dim ? colour::text : tint);
    }
    const ImVec2 next = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(start + vec2(size.x + em(0.3F), em(0.3F))));
    if (glyph_button(gui, "hide", hidden ? Glyph::eye_shut : Glyph::eye, false)) flip(display.hidden_surfaces, key);
    name_item(gui, "surface_hide/" + key);
    tip("Hides or shows it");
    ImGui::SameLine(0, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    if (toggle_button("Solo", display.solo_surface == key, em(2.6F)))
        display.solo_surface = display.solo_surface == key ? "" : key;
    ImGui::PopStyleVar();
    name_item(gui, "surface_solo/" + key);
    tip("Shows it alone");
    ImGui::SetCursorScreenPos(next);
}

void draw_surface_list(Gui& gui, OnShow& on_show, Viewing& viewing) {
    std::size_t number = 0;
    for (const md3::Part& part : on_show.figure().parts) {
        const md3::DetailLevel& level = level_shown(on_show, part);
        heading(gui, part.name);
        ImGui::SameLine();
        if (!level.model || !level.model.lookup.found) {
            elided("not loaded", colour::error);
            continue;
        }
        elided(fmt::format("{} · {}", md3::file_name_of(level.model.lookup.path()), level.model.lookup.found->origin()),
               colour::dim);
        for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
            const Id id(number++);
            draw_surface_row(gui, on_show, viewing, part, level, i);
        }
    }
    ImGui::Dummy({1, 1});
}

}  // namespace

void draw_surfaces_panel(Gui& gui, Session& session, Viewing& viewing) {
    const auto chosen = selected_surface(session);
    if (is_enabled(*gui.commands, command_named(*gui.commands, "surface.show_all")))
        command_button(gui, "surface.show_all", nullptr, -1);
    const float room = ImGui::GetContentRegionAvail().y;
    ImGui::BeginChild("list", {0, chosen ? std::round(room * 0.3F) : room - em(3.2F)});
    draw_surface_list(gui, session, viewing);
    ImGui::EndChild();
    ImGui::Separator();
    if (!chosen)
        return wrapped("Pick a surface, here or in the viewport, to see its material and its UV layout.", colour::dim);
    ImGui::BeginChild("material");
    draw_material_inspector(gui, session.selection, viewing, *chosen);
    ImGui::EndChild();
}

}  // namespace ui
