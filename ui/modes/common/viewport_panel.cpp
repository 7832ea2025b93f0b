#include "ui/modes/common/viewport_panel.h"

#include <fmt/core.h>
#include "md3/export/lettering.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

namespace {

/// In a window of their own, which takes the mouse before the viewport does.
void draw_banner_buttons(Gui& gui, Rect place, std::span<const std::pair<const char*, const char*>> buttons) {
    ImGui::SetCursorScreenPos(im(place.corner));
    ImGui::BeginChild("buttons", im(place.size), false, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    for (const auto& [id, label] : buttons) {
        command_button(gui, id, label);
        gui.items[fmt::format("banner/{}", label)] = last_item();
        ImGui::SameLine(0, em(0.3F));
    }
    ImGui::EndChild();
}

}  // namespace

ImU32 colour_of(md3::Severity severity) {
    return std::array{colour::error, colour::warning, colour::dim}[static_cast<std::size_t>(severity)];
}

void draw_labels(const Gui& gui, const Viewport& viewport) {
    const WithFont small(gui.theme.small);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float height = ImGui::GetFontSize();
    for (const md3::PlacedLabel& label : md3::place_labels(viewport.posed.scene, viewport.rect.size, height * 1.05F)) {
        const vec2 size(text_width(label.text), height);
        const vec2 corner = glm::floor(viewport.rect.corner + label.at - size * vec2(label.centred ? 0.5F : 0, 0.5F));
        const vec2 margin(em(0.25F), em(0.06F));
        if (!label.centred)
            draw.AddLine(im(viewport.rect.corner + label.anchor), im(corner + vec2(-margin.x, height / 2)),
                         faded(colour::text, 0.5F));
        draw.AddRectFilled(im(corner - margin), im(corner + size + margin), faded(colour::well, 0.78F), em(0.2F));
        draw_text(corner, size.x + 1, label.text, colour::text);
    }
}

void draw_banners(Gui& gui, const Viewport& viewport, std::span<const Banner> banners) {
    constexpr std::size_t longest = 500;
    const WithFont small(gui.theme.small);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    vec2 corner = viewport.rect.corner + em(0.5F);
    for (std::size_t i = 0; i < banners.size(); ++i) {
        auto buttons = banners[i].buttons;
        std::erase_if(buttons, [&](const auto& button) {
            return std::ranges::count(gui.commands->offered, button.first, &Command::id) == 0;
        });
        vec2 strip(0, buttons.empty() ? 0 : ImGui::GetFrameHeight());
        for (const auto& [id, label] : buttons)
            strip.x += text_width(label) + 2 * ImGui::GetStyle().FramePadding.x + em(0.3F);
        const std::string shown = md3::printable(abridged(banners[i].words, longest));
        const vec2 margin(em(0.5F), em(0.25F));
        const float wrap = viewport.rect.size.x - em(2.3F) - strip.x;
        const vec2 words = of(ImGui::CalcTextSize(shown.c_str(), nullptr, false, wrap));
        const vec2 size =
            vec2(words.x + strip.x + (buttons.empty() ? 0 : em(0.1F)), std::max(words.y, strip.y)) + 2.0F * margin;
        draw.AddRectFilled(im(corner), im(corner + size), faded(colour::well, 0.9F), em(0.25F));
        draw.AddText(nullptr, 0, im(glm::floor(corner + vec2(margin.x, (size.y - words.y) / 2))),
                     colour_of(banners[i].severity), shown.c_str(), nullptr, wrap);
        const Id id(i);
        if (!buttons.empty())
            draw_banner_buttons(gui, {corner + vec2(margin.x + words.x + em(0.6F), (size.y - strip.y) / 2), strip},
                                buttons);
        corner.y += size.y + em(0.25F);
    }
}

void draw_welcome(Gui& gui, const Viewport& viewport) {
    const float width = em(22);
    const vec2 corner = viewport.rect.at({0.5F, 0.4F}) - vec2(width / 2, 0);
    draw_text(corner, width, "Drop a player's folder, a pk3 or a model here.", colour::dim, 0.5F);
    ImGui::SetCursorScreenPos(im(corner + vec2(em(1.8F), em(2))));
    command_button(gui, "file.open", nullptr, em(9));
    ImGui::SameLine();
    command_button(gui, "file.samples", nullptr, em(9));
}

void draw_hint(const Gui& gui, const Viewport& viewport, std::string_view hint) {
    if (hint.empty()) return;
    const WithFont small(gui.theme.small);
    const vec2 corner = viewport.rect.at({0, 1}) + vec2(em(0.6F), -em(1.3F));
    const float width = std::min(text_width(hint) + 1, viewport.rect.size.x - em(1.2F));
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner - vec2(em(0.3F), em(0.08F))),
                                              im(corner + vec2(width + em(0.3F), em(0.98F))), faded(colour::well, 0.6F),
                                              em(0.2F));
    draw_text(corner, width, hint, faded(colour::text, 0.7F));
}

}  // namespace ui
