#include "ui/widgets/theme.h"

#include <embedded_icon_font.h>
#include <array>
#include <cmath>
#include <cstring>

#include "md3/files/system.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/imgui_compat.h"

namespace ui {
namespace {

/// Latin, Greek, Cyrillic, punctuation, arrows and the replacement character.
constexpr std::array<ImWchar, 15> glyph_ranges{0x20,   0x17F,  0x370,  0x3FF,  0x400,  0x4FF,  0x2010, 0x203A,
                                               0x2190, 0x2193, 0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};

ImFont* add_font(md3::Typeface typeface, float pixels) {
    md3::fs::path path = md3::system_font(typeface);
    if (path.empty()) path = md3::system_font(md3::Typeface::regular);
    ImFontConfig config;
    config.OversampleH = 2;
    config.SizePixels = std::round(pixels);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (path.empty()) return atlas.AddFontDefault(&config);
    return atlas.AddFontFromFileTTF(md3::utf8_of(path).c_str(), config.SizePixels, &config, glyph_ranges.data());
}

ImFont* add_icon_font(float pixels) {
    static constexpr auto ranges = [] {
        std::array<ImWchar, 2 * all_glyphs.size() + 1> pairs{};
        for (std::size_t i = 0; i < 2 * all_glyphs.size(); ++i) pairs[i] = static_cast<ImWchar>(all_glyphs[i / 2]);
        return pairs;
    }();
    // The atlas frees its copy.
    void* copy =
        std::memcpy(ImGui::MemAlloc(embedded_icon_font.size()), embedded_icon_font.data(), embedded_icon_font.size());
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(copy, static_cast<int>(embedded_icon_font.size()),
                                                      std::round(pixels), nullptr, ranges.data());
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](ImU32 value, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
    };
    set(colour::text, {ImGuiCol_Text});
    set(colour::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(colour::panel, {ImGuiCol_WindowBg});
    set(IM_COL32(38, 41, 48, 255), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    set(colour::bar, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(colour::well, {ImGuiCol_FrameBg});
    set(colour::control, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(colour::hovered,
        {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    set(colour::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg,
                         ImGuiCol_PlotHistogram});
    set(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_DragDropTarget});
    set(colour::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(0,
        {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

Theme apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {3, 2};
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ChildRounding = 4;
    style.PopupRounding = style.WindowRounding = 6;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    set_colours(style);
    ImGui::GetStyle() = style;

    Theme theme;
    replace_fonts([&] {
        add_font(md3::Typeface::regular, 16 * scale);
        theme = {scale, add_font(md3::Typeface::bold, 16 * scale), add_font(md3::Typeface::regular, 14 * scale),
                 add_font(md3::Typeface::monospaced, 13 * scale), add_icon_font(18 * scale)};
    });
    return theme;
}

}  // namespace ui
