#include "ui/widgets/controls.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

namespace {

struct FieldState {
    std::string& value;
    std::optional<std::size_t> cursor;
};

void mark_slider(float value, float least, float most, ImGuiSliderFlags flags) {
    const bool is_logarithmic = (flags & ImGuiSliderFlags_Logarithmic) != 0 && least > 0;
    const auto scaled = [&](float number) { return is_logarithmic ? std::log(number) : number; };
    const float share =
        most > least ? (scaled(std::clamp(value, least, most)) - scaled(least)) / (scaled(most) - scaled(least)) : 0;
    const Rect frame = last_item();
    const Rect track{frame.at({0, 1}) + vec2(em(0.4F), -em(0.2F)), {frame.size.x - em(0.8F), em(0.13F)}};
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(track.corner), im(track.end()), ImGui::GetColorU32(colour::line));
    draw.AddRectFilled(im(track.corner), im(track.at({share, 1})), ImGui::GetColorU32(colour::chosen));
    const vec2 half(em(0.25F), em(0.12F));
    draw.AddRectFilled(im(track.at({share, 0.5F}) - half), im(track.at({share, 0.5F}) + half),
                       ImGui::GetColorU32(colour::accent), half.y);
}

int follow_field(ImGuiInputTextCallbackData* data) {
    auto& state = *static_cast<FieldState*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        state.value.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = state.value.data();
    } else {
        state.cursor = data->CursorPos;
    }
    return 0;
}

}  // namespace

bool row(std::string_view label, bool selected, std::string_view detail, ImU32 tint) {
    const vec2 corner = of(ImGui::GetCursorScreenPos()) + vec2(em(0.25F), 0);
    const float width = room_left() - em(0.5F);
    const bool clicked = selectable_line("##row", selected);
    const float detail_width = std::min(text_width(md3::printable(detail)),
                                        std::max(width - text_width(md3::printable(label)) - em(0.5F), 0.0F));
    if (detail_width > em(1) || detail_width == text_width(detail)) {
        draw_text(corner + vec2(width - detail_width, 0), detail_width, detail, selected ? colour::text : colour::dim,
                  1);
    }
    if (draw_text(corner, width, label, tint)) tip(label);
    return clicked;
}

bool toggle_button(const char* label, bool on, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, on ? colour::chosen : colour::control);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? faded(colour::accent, 0.6F) : colour::hovered);
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(2);
    return clicked;
}

bool checkbox(const char* label, bool& on) {
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, std::round(em() / 16));
    ImGui::PushStyleColor(ImGuiCol_Border, faded(colour::dim, 0.75F));
    const bool clicked = ImGui::Checkbox(label, &on);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    return clicked;
}

bool slider(const char* id, float& value, float least, float most, const char* format, ImGuiSliderFlags flags) {
    const bool changed = ImGui::SliderFloat(id, &value, least, most, format, flags);
    mark_slider(value, least, most, flags);
    return changed;
}

bool slider(const char* id, int& value, int least, int most, const char* format, ImGuiSliderFlags flags) {
    const bool changed = ImGui::SliderInt(id, &value, least, most, format, flags);
    mark_slider(static_cast<float>(value), static_cast<float>(least), static_cast<float>(most), flags);
    return changed;
}

std::optional<std::size_t> segmented(Gui& gui, const char* name, std::span<const char* const> labels,
                                     std::size_t current) {
    const Id id(name);
    const float gap = em(0.12F);
    const auto count = static_cast<float>(labels.size());
    float spare = room_left() - gap * (count - 1);
    for (const char* label : labels) spare -= text_width(label);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        if (toggle_button(labels[i], i == current, std::floor(text_width(labels[i]) + spare / count))) clicked = i;
        name_item(gui, fmt::format("{}/{}", name, labels[i]));
    }
    ImGui::PopStyleVar();
    return clicked;
}

std::size_t tab_bar(Gui& gui, std::span<const std::string> labels, std::size_t current) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetFrameHeight() + em(0.15F);
    float spare = room_left();
    draw.AddLine(im(start + vec2(0, height - 1)), im(start + vec2(spare, height - 1)), colour::line);
    float needed = 0;
    for (const std::string& label : labels) needed += text_width(label) + em(0.5F);
    const float full_size = em();
    const WithFont font(needed > spare ? gui.theme.small : ImGui::GetFont());
    for (const std::string& label : labels) spare -= text_width(label);
    const float padding = std::clamp(spare / static_cast<float>(labels.size()), 0.0F, em(1.25F));
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const std::string& label = labels[i];
        const std::string name(md3::trimmed(label.substr(0, label.find('('))));
        if (i > 0) ImGui::SameLine(0, 0);
        if (ImGui::InvisibleButton(name.c_str(), {std::floor(text_width(label) + padding), height})) current = i;
        name_item(gui, "tab/" + name);
        const Rect tab = last_item();
        const bool lit = i == current || ImGui::IsItemHovered();
        draw_text(
            tab.corner + vec2(0, ImGui::GetStyle().FramePadding.y + std::round((full_size - ImGui::GetFontSize()) / 2)),
            tab.size.x + 1, label, lit ? colour::text : colour::dim, 0.5F);
        if (i == current)
            draw.AddRectFilled(im(tab.corner + vec2(0, height - em(0.13F))), im(tab.end()), colour::accent);
    }
    return current;
}

bool text_input(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags) {
    FieldState state{value};
    return ImGui::InputTextWithHint(id, hint, value.data(), value.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, follow_field, &state);
}

TextEdit text_area(const char* id, std::string& value, vec2 size) {
    constexpr ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_AllowTabInput;
    FieldState state{value};
    for (const ImGuiCol background : {ImGuiCol_FrameBg, ImGuiCol_ChildBg}) ImGui::PushStyleColor(background, ImU32{0});
    const bool changed =
        ImGui::InputTextMultiline(id, value.data(), value.capacity() + 1, im(size), flags, follow_field, &state);
    ImGui::PopStyleColor(2);
    return {changed, state.cursor};
}

float splitter(Gui& gui, const char* name, Rect rect, Axis axis) {
    const Id id(name);
    ImGui::SetCursorScreenPos(im(rect.corner));
    ImGui::InvisibleButton("splitter", im(rect.size));
    name_item(gui, fmt::format("splitter/{}", name));
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return 0;
    ImGui::SetMouseCursor(axis == Axis::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(im(rect.corner), im(rect.end()), faded(colour::accent, 0.6F));
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)
               ? std::round((of(ImGui::GetMousePos()) - rect.at({0.5F, 0.5F}))[static_cast<int>(axis)])
               : 0;
}

bool value_button(Gui& gui, const char* label, float label_width, const std::string& value, const char* name) {
    const Id id(label);
    field_name(label, label_width);
    const vec2 corner = of(ImGui::GetCursorScreenPos()) + of(ImGui::GetStyle().FramePadding);
    const float width = room_left() - 2 * ImGui::GetStyle().FramePadding.x;
    const bool is_clicked = ImGui::Button("##choice", {-1, 0});
    name_item(gui, name);
    draw_text(corner, width, value, colour::text);
    tip(value + "\nClick to change it.");
    return is_clicked;
}

TickedRow ticked_row(Gui& gui, const std::string& name, bool is_ticked, std::string_view label, std::string_view detail,
                     bool is_selected) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    TickedRow used{checkbox("##ticked", is_ticked)};
    ImGui::PopStyleVar();
    name_item(gui, "tick/" + name);
    ImGui::SameLine();
    used.clicked = row(label, is_selected, detail, is_ticked ? colour::text : colour::dim);
    name_item(gui, name);
    return used;
}

}  // namespace ui
