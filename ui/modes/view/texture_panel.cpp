#include <fmt/core.h>

#include "md3/export/uv_template.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// ImGui counts a window's vertices in 16 bits unless the driver helps, and no eye can follow more lines than this.
constexpr std::size_t most_edges = 12000;

void draw_chequers(ImDrawList& draw, Rect rect) {
    const float cell = em(0.75F);
    const glm::ivec2 cells = glm::ceil(rect.size / cell);
    draw.AddRectFilled(im(rect.corner), im(rect.end()), colour::control);
    for (int y = 0; y < cells.y; ++y) {
        for (int x = y % 2; x < cells.x; x += 2) {
            const vec2 corner = rect.corner + cell * vec2(x, y);
            draw.AddRectFilled(im(corner), im(corner + cell), colour::hovered);
        }
    }
}

}  // namespace

void draw_texture_view(Gui& gui, Selection& selection, Viewing& viewing, const SurfaceChoice& chosen) {
    const md3::ImageUse* shown = selected_image(selection, *chosen.binding);
    const std::shared_ptr<const md3::Texture> texture = shown != nullptr ? shown->texture.value : nullptr;
    const vec2 texels = texture ? vec2(texture->file_width, texture->file_height) : vec2(1);
    // It leaves room for the controls under it, so that none of it has to be scrolled to.
    const float height =
        std::max(ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - 2 * ImGui::GetFrameHeightWithSpacing(), em(5));
    const vec2 size = glm::max(glm::floor(texels * std::min(room_left() / texels.x, height / texels.y)), 1.0F);
    ImGui::Dummy(im(size));
    name_item(gui, "texture");
    const Rect rect = last_item();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(im(rect.corner), im(rect.end()), true);
    draw_chequers(draw, rect);
    if (texture) draw.AddImage(texture_id(gui, texture), im(rect.corner), im(rect.end()));
    if (viewing.show_uv && ImGui::IsItemVisible()) {
        const auto edges = md3::uv_edges(*chosen.surface);
        for (const auto& [from, to] : std::span(edges).first(std::min(edges.size(), most_edges))) {
            draw.AddLine(im(rect.at(from)), im(rect.at(to)), IM_COL32(255, 168, 51, 190));
        }
    }
    draw.PopClipRect();

    checkbox("UV", viewing.show_uv);
    tip("Its layout, over the image");
    ImGui::SameLine();
    checkbox("Outline", selection.is_outlined);
    tip("Marks the selected surface on the model. A repaint turns this off.");
    if (texture) {
        ImGui::SameLine();
        const std::string shrunk =
            texture->is_shrunk() ? fmt::format(", shrunk to {} × {}", texture->width, texture->height) : "";
        elided(fmt::format("{} × {}{}", texture->file_width, texture->file_height, shrunk),
               texture->is_shrunk() ? colour::warning : colour::dim);
    }
    command_row(gui, {{"surface.image", "Image…"},
                      {"surface.template", "UV layout…"},
                      {"surface.template_over_image", "UV on image…"}});
}

}  // namespace ui
