#include "ui/widgets/pictures.h"

#include <algorithm>
#include <cmath>

#include "md3/core/text.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_picture(Gui& gui, const std::shared_ptr<const md3::Texture>& picture, Rect rect) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(rect.corner), im(rect.end()), colour::well, em(0.25F));
    if (picture)
        draw.AddImageRounded(texture_id(gui, picture), im(rect.corner), im(rect.end()), {0, 0}, {1, 1}, IM_COL32_WHITE,
                             em(0.25F));
}

}  // namespace

void draw_glyph(const Gui& gui, Glyph glyph, vec2 centre, ImU32 tint) {
    const WithFont icons(gui.theme.icons);
    const std::string sign = md3::utf8_of_codes(std::u32string(1, static_cast<char32_t>(glyph)));
    ImGui::GetWindowDrawList()->AddText(im(glm::floor(centre - ImGui::GetFontSize() / 2)), ImGui::GetColorU32(tint),
                                        sign.c_str());
}

bool glyph_button(const Gui& gui, const char* id, Glyph glyph, bool framed) {
    const Id scope(id);
    const float side = ImGui::GetFrameHeight();
    ImGui::PushStyleColor(ImGuiCol_Button, framed ? colour::control : 0);
    const bool clicked = ImGui::Button("##glyph", {framed ? side * 1.25F : side, side});
    ImGui::PopStyleColor();
    draw_glyph(gui, glyph, last_item().at({0.5F, 0.5F}), glyph == Glyph::eye_shut ? colour::dim : colour::text);
    return clicked;
}

void draw_tile_face(Gui& gui, const std::shared_ptr<const md3::Texture>& picture, std::string_view label, bool selected,
                    std::string_view second_line) {
    const Rect rect = last_item();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (selected || ImGui::IsItemHovered())
        draw.AddRectFilled(im(rect.corner), im(rect.end()), selected ? colour::chosen : colour::control, em(0.3F));
    const float side = em(3);
    const vec2 corner = glm::floor(rect.corner + vec2((rect.size.x - side) / 2, em(0.25F)));
    draw_picture(gui, picture, {corner, vec2(side)});
    const WithFont small(gui.theme.small);
    draw_text({rect.corner.x, corner.y + side + em(0.1F)}, rect.size.x, label, colour::text, 0.5F);
    draw_text({rect.corner.x, corner.y + side + em(0.95F)}, rect.size.x, second_line,
              selected ? colour::text : colour::dim, 0.5F);
}

bool picture_row(Gui& gui, const std::shared_ptr<const md3::Texture>& picture, std::string_view label, bool selected,
                 std::string_view detail) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float side = picture_row_height() - ImGui::GetStyle().ItemSpacing.y;
    const float width = room_left() - side - em();
    const bool clicked = ImGui::InvisibleButton("row", {room_left(), side});
    if (selected || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(last_item().end()),
                                                  selected ? colour::chosen : colour::control, em(0.25F));
    draw_picture(gui, picture, {corner + em(0.12F), vec2(side - em(0.24F))});
    draw_text(corner + vec2(side + em(0.5F), em(0.4F)), width, label, colour::text);
    const WithFont small(gui.theme.small);
    draw_text(corner + vec2(side + em(0.5F), em(1.6F)), width, detail, selected ? colour::text : colour::dim);
    return clicked;
}

float picture_row_height() {
    return std::round(em(3.3F));
}

void picture_button(Gui& gui, const char* name, const std::shared_ptr<const md3::Texture>& picture, vec2 size) {
    ImGui::InvisibleButton(name, im(size), ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    name_item(gui, name);
    draw_picture(gui, picture, last_item());
}

std::size_t tiles_per_row() {
    return static_cast<std::size_t>(std::max(std::floor(room_left() / em(3.6F)), 1.0F));
}

vec2 tile_size(bool has_second_line) {
    return {std::floor(room_left() / static_cast<float>(tiles_per_row())), em(has_second_line ? 5.25F : 4.4F)};
}

}  // namespace ui
