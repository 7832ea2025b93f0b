#include "ui/widgets/text.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/layout.h"

namespace ui {
namespace {

constexpr float tip_delay = 0.4F;

/// ImGui aborts on a text of over 16,383 characters, whose vertices it counts in 16 bits.
constexpr std::size_t longest_text = 8000;

std::string lines_printable(std::string_view words) {
    std::vector<std::string> lines = md3::split(words, '\n');
    for (std::string& line : lines) line = md3::printable(line);
    return md3::join(lines, "\n");
}

std::string shortened(std::string_view words, float width) {
    constexpr std::size_t longest = 400;
    const bool keeps_end = words.find('/') != std::string::npos && words.find(' ') > words.rfind('/');
    const std::u32string codes = md3::code_points(words);
    for (std::size_t count = std::min(codes.size(), longest);; --count) {
        std::string shown =
            md3::utf8_of_codes(keeps_end ? U'…' + codes.substr(codes.size() - count) : codes.substr(0, count) + U'…');
        if (count == 0 || text_width(shown) <= width) return shown;
    }
}

}  // namespace

ImU32 packed(const vec4& rgba) {
    return ImGui::ColorConvertFloat4ToU32({rgba.x, rgba.y, rgba.z, rgba.w});
}

ImU32 faded(ImU32 colour, float alpha) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * alpha) << IM_COL32_A_SHIFT;
}

std::string abridged(std::string_view words, std::size_t most) {
    if (words.size() <= most) return std::string(words);
    const std::u32string codes = md3::code_points(words);
    if (codes.size() <= most) return std::string(words);
    return md3::utf8_of_codes(codes.substr(0, most / 2) + U'…' + codes.substr(codes.size() - (most - 1) / 2));
}

void text(std::string_view words, ImU32 tint) {
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    ImGui::TextUnformatted(lines_printable(abridged(words, longest_text)).c_str());
    ImGui::PopStyleColor();
}

void wrapped(std::string_view words, ImU32 tint, float margin) {
    ImGui::PushTextWrapPos(margin > 0 ? ImGui::GetCursorPosX() + room_left() - margin : 0);
    text(words, tint);
    ImGui::PopTextWrapPos();
}

void elided(std::string_view words, ImU32 tint) {
    const std::string whole = md3::printable(words);
    const bool fits = text_width(whole) <= room_left();
    text(fits ? whole : shortened(whole, room_left()), tint);
    if (!fits) tip(whole);
}

void heading(const Gui& gui, std::string_view words) {
    const WithFont bold(gui.theme.bold);
    elided(words);
}

void field_name(std::string_view name, float width_in_em) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(name, colour::dim);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + em(width_in_em));
    ImGui::SetNextItemWidth(-1);
}

bool draw_text(vec2 corner, float width, std::string_view words, ImU32 tint, float align) {
    std::string shown = md3::printable(words);
    const bool cut = text_width(shown) > width;
    if (cut) shown = shortened(shown, width);
    corner.x += std::floor((width - text_width(shown)) * align);
    ImGui::GetWindowDrawList()->AddText(im(corner), ImGui::GetColorU32(tint), shown.c_str());
    return cut;
}

void tip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    if (ImGui::GetItemID() != 0 && ImGui::GetHoveredID() != 0 && ImGui::GetCurrentContext()->HoveredIdTimer < tip_delay)
        return;
    ImGui::BeginTooltip();
    push_font(ImGui::GetIO().Fonts->Fonts[0]);
    ImGui::PushTextWrapPos(em(26));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
}

void placeholder(std::string_view words) {
    ImGui::Spacing();
    wrapped(words, colour::dim);
}

void key_line(std::string_view action, std::string_view keys) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    draw_text(corner, width - text_width(keys) - em(0.4F), action, colour::text);
    draw_text(corner, width, keys, colour::accent, 1);
    ImGui::Dummy({width, em()});
}

}  // namespace ui
