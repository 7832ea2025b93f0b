#include "ui/widgets.h"

#include <imgui_internal.h>

#include <cmath>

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

ImTextureID texture_id(State& state, const std::shared_ptr<const md3::Texture>& texture) {
    state.textures_shown.push_back(texture);
    return texture_id_of(state.renderer.textures().id(texture));
}

float em(float count) {
    return std::round(usual_font_size() * count);
}

float text_width(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

float room_left() {
    return ImGui::GetContentRegionAvail().x;
}

Rect last_item() {
    return {of(ImGui::GetItemRectMin()), of(ImGui::GetItemRectSize())};
}

void draw_guarded(State& state, void (*draw)(State&)) {
    attempt(state, [&](State& same) { draw_balanced([&] { draw(same); }); });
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

void wrapped(std::string_view words, ImU32 tint) {
    ImGui::PushTextWrapPos(0);
    text(words, tint);
    ImGui::PopTextWrapPos();
}

void elided(std::string_view words, ImU32 tint) {
    const std::string whole = md3::printable(words);
    const bool fits = text_width(whole) <= room_left();
    text(fits ? whole : shortened(whole, room_left()), tint);
    if (!fits) tip(whole);
}

void heading(const State& state, std::string_view words) {
    const WithFont bold(state.theme.bold);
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

void name_item(State& state, const std::string& name) {
    ImRect seen(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImRect& clip = ImGui::GetCurrentWindow()->ClipRect;
    if (state.panels.revealed == name) {
        if (seen.Min.y < clip.Min.y || seen.Max.y > clip.Max.y) ImGui::SetScrollHereY();
        state.panels.revealed.clear();
    }
    seen.ClipWithFull(clip);
    if (seen.GetHeight() > 2 && seen.GetWidth() > 2)
        state.widgets[md3::printable(name)] = {of(seen.Min), of(seen.GetSize())};
}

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

std::optional<std::size_t> segmented(State& state, const char* name, std::span<const char* const> labels,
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
        name_item(state, fmt::format("{}/{}", name, labels[i]));
    }
    ImGui::PopStyleVar();
    return clicked;
}

void tabs(State& state, std::span<const std::string> labels, std::string& current) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetFrameHeight() + em(0.15F);
    float spare = room_left();
    draw.AddLine(im(start + vec2(0, height - 1)), im(start + vec2(spare, height - 1)), colour::line);
    for (const std::string& label : labels) spare -= text_width(label);
    const float padding = std::clamp(spare / static_cast<float>(labels.size()), 0.0F, em(1.25F));
    for (const std::string& label : labels) {
        const std::string name(md3::trimmed(label.substr(0, label.find('('))));
        if (&label != labels.data()) ImGui::SameLine(0, 0);
        if (ImGui::InvisibleButton(name.c_str(), {std::floor(text_width(label) + padding), height})) current = name;
        name_item(state, "tab/" + name);
        const Rect tab = last_item();
        const bool lit = name == current || ImGui::IsItemHovered();
        draw_text(tab.corner + vec2(0, ImGui::GetStyle().FramePadding.y), tab.size.x + 1, label,
                  lit ? colour::text : colour::dim, 0.5F);
        if (name == current)
            draw.AddRectFilled(im(tab.corner + vec2(0, height - em(0.13F))), im(tab.end()), colour::accent);
    }
}

void draw_glyph(Glyph glyph, vec2 centre, ImU32 tint) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    tint = ImGui::GetColorU32(tint);
    const float unit = em() * 0.34F;
    const float stroke = em() / 11;
    const auto at = [&](float x, float y) { return im(centre + unit * vec2(x, y)); };
    switch (glyph) {
    case Glyph::play: return draw.AddTriangleFilled(at(-0.7F, -1), at(1, 0), at(-0.7F, 1), tint);
    case Glyph::up: return draw.AddTriangleFilled(at(0, -0.8F), at(1, 0.7F), at(-1, 0.7F), tint);
    case Glyph::pause:
        draw.AddRectFilled(at(-0.8F, -0.9F), at(-0.2F, 0.9F), tint);
        return draw.AddRectFilled(at(0.2F, -0.9F), at(0.8F, 0.9F), tint);
    case Glyph::previous:
        draw.AddRectFilled(at(-0.9F, -0.8F), at(-0.5F, 0.8F), tint);
        return draw.AddTriangleFilled(at(0.8F, -0.8F), at(0.8F, 0.8F), at(-0.5F, 0), tint);
    case Glyph::next:
        draw.AddRectFilled(at(0.5F, -0.8F), at(0.9F, 0.8F), tint);
        return draw.AddTriangleFilled(at(-0.8F, -0.8F), at(0.5F, 0), at(-0.8F, 0.8F), tint);
    case Glyph::eye:
        draw.AddBezierQuadratic(at(-1.3F, 0), at(0, -1.7F), at(1.3F, 0), tint, stroke);
        draw.AddCircleFilled(at(0, 0), unit * 0.45F, tint);
        [[fallthrough]];
    case Glyph::eye_shut: return draw.AddBezierQuadratic(at(-1.3F, 0), at(0, 1.7F), at(1.3F, 0), tint, stroke);
    case Glyph::cross:
        draw.AddLine(at(-0.7F, -0.7F), at(0.7F, 0.7F), tint, stroke);
        return draw.AddLine(at(-0.7F, 0.7F), at(0.7F, -0.7F), tint, stroke);
    case Glyph::folder:
        draw.AddRectFilled(at(-1.2F, -1), at(-0.1F, 0), tint, stroke);
        return draw.AddRectFilled(at(-1.2F, -0.6F), at(1.2F, 1), tint, stroke);
    case Glyph::file: return draw.AddRect(at(-0.8F, -1.1F), at(0.8F, 1.1F), tint, stroke, 0, stroke);
    }
}

bool glyph_button(const char* id, Glyph glyph, bool framed) {
    const Id scope(id);
    const float side = ImGui::GetFrameHeight();
    ImGui::PushStyleColor(ImGuiCol_Button, framed ? colour::control : 0);
    const bool clicked = ImGui::Button("##glyph", {framed ? side * 1.25F : side, side});
    ImGui::PopStyleColor();
    draw_glyph(glyph, last_item().at({0.5F, 0.5F}), glyph == Glyph::eye_shut ? colour::dim : colour::text);
    return clicked;
}

bool text_input(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags) {
    const auto resize = [](ImGuiInputTextCallbackData* data) {
        auto& edited = *static_cast<std::string*>(data->UserData);
        edited.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = edited.data();
        return 0;
    };
    return ImGui::InputTextWithHint(id, hint, value.data(), value.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, resize, &value);
}

void same_line_at_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room_left() - width);
}

void same_line_if_room(float width) {
    ImGui::SameLine();
    if (room_left() < width) ImGui::NewLine();
}

void for_visible_rows(std::size_t count, const std::function<void(std::size_t)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Id id(static_cast<std::size_t>(i));
            draw(static_cast<std::size_t>(i));
        }
    }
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

void draw_tile_face(State& state, const std::shared_ptr<const md3::Texture>& picture, std::string_view label,
                    bool selected, std::string_view second_line) {
    const Rect rect = last_item();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (selected || ImGui::IsItemHovered())
        draw.AddRectFilled(im(rect.corner), im(rect.end()), selected ? colour::chosen : colour::control, em(0.3F));
    const float side = em(3);
    const vec2 corner = glm::floor(rect.corner + vec2((rect.size.x - side) / 2, em(0.25F)));
    draw.AddRectFilled(im(corner), im(corner + side), colour::well, em(0.25F));
    if (picture) {
        draw.AddImageRounded(texture_id(state, picture), im(corner), im(corner + side), {0, 0}, {1, 1}, IM_COL32_WHITE,
                             em(0.25F));
    } else {
        draw_text(corner + vec2(0, em()), side, md3::upper(label.substr(0, 2)), colour::dim, 0.5F);
    }
    const WithFont small(state.theme.small);
    draw_text({rect.corner.x, corner.y + side + em(0.1F)}, rect.size.x, label, colour::text, 0.5F);
    draw_text({rect.corner.x, corner.y + side + em(0.95F)}, rect.size.x, second_line,
              selected ? colour::text : colour::dim, 0.5F);
}

}  // namespace ui
