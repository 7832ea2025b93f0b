#include "ui/widgets/imgui_compat.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <bit>
#include <cstdint>

namespace ui {
namespace {

#if IMGUI_VERSION_NUM < 19100
bool is_typing_number() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.ActiveId != 0 && context.TempInputId == context.ActiveId;
}

/// Later versions take a comma in a number field for a point. These make 15 or 1 of "1,5".
void accept_decimal_commas() {
    ImGuiIO& io = ImGui::GetIO();
    if (is_typing_number()) std::replace(io.InputQueueCharacters.begin(), io.InputQueueCharacters.end(), u',', u'.');
    io.GetClipboardTextFn = [](void* /*unused*/) -> const char* {
        ImVector<char>& text = ImGui::GetCurrentContext()->ClipboardHandlerData;
        char* pasted = SDL_GetClipboardText();
        text.resize(static_cast<int>(SDL_strlen(pasted)) + 1);
        std::replace_copy(pasted, pasted + text.Size, text.begin(), ',', is_typing_number() ? '.' : ',');
        SDL_free(pasted);
        return text.Data;
    };
}
#endif

}  // namespace

void start_back_ends(SDL_Window* window, SDL_GLContext context) {
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
#if IMGUI_VERSION_NUM >= 18700
    // The window's loop draws a frame for each event that needs one, and sleeps when there are no more.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

void stop_back_ends() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
}

void pass_to_back_end(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

void begin_frame(const FrameInput& input) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = input.size;
    io.DisplayFramebufferScale = {1, 1};
    // ImGui times clicks by their frames, and each press and release gets a frame of its own.
    io.MouseDoubleClickTime = 0.35F + 3 * input.lag;
#if IMGUI_VERSION_NUM >= 18900
    io.AddMousePosEvent(input.mouse.x, input.mouse.y);
    for (int button = 0; const bool is_down : input.buttons) io.AddMouseButtonEvent(button++, is_down);
    io.AddKeyEvent(ImGuiMod_Ctrl, input.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, input.shift);
#else
    io.MousePos = input.mouse;
    std::ranges::copy(input.buttons, io.MouseDown);
    io.KeyCtrl = input.ctrl;
    io.KeyShift = input.shift;
#endif
    ImGui::NewFrame();
#if IMGUI_VERSION_NUM < 19100
    accept_decimal_commas();
#endif
}

void draw_frame_data() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void replace_fonts(const std::function<void()>& add_fonts) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM >= 19200
    atlas.ClearFonts();
    add_fonts();
    ImGui::GetStyle().FontSizeBase = usual_font_size();
#else
    // The back end uploads the first fonts by itself.
    const bool uploaded = atlas.TexID != ImTextureID{};
    if (uploaded) ImGui_ImplOpenGL3_DestroyFontsTexture();
    atlas.Clear();
    add_fonts();
    if (uploaded) ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

float usual_font_size() {
#if IMGUI_VERSION_NUM >= 19200
    return ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
#else
    return ImGui::GetIO().Fonts->Fonts[0]->FontSize;
#endif
}

bool was_pressed(Key key) {
#if IMGUI_VERSION_NUM >= 18700
    constexpr ImGuiKey keypad_enter = ImGuiKey_KeypadEnter;
    const auto pressed = [](ImGuiKey one, bool repeats) { return ImGui::IsKeyPressed(one, repeats); };
#else
    constexpr ImGuiKey keypad_enter = ImGuiKey_KeyPadEnter;
    const auto pressed = [](ImGuiKey one, bool repeats) {
        return ImGui::IsKeyPressed(ImGui::GetKeyIndex(one), repeats);
    };
#endif
    switch (key) {
    case Key::escape: return pressed(ImGuiKey_Escape, false);
    case Key::enter: return pressed(ImGuiKey_Enter, false) || pressed(keypad_enter, false);
    case Key::up: return pressed(ImGuiKey_UpArrow, true);
    case Key::down: break;
    }
    return pressed(ImGuiKey_DownArrow, true);
}

ImTextureID texture_id_of(unsigned gl_texture) {
    // A pointer in some versions, and an integer in others.
    using Number = std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>;
    return std::bit_cast<ImTextureID>(Number{gl_texture});
}

void begin_padded_child(const char* name, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    ImGui::BeginChild(name, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

bool selectable_line(const char* id, bool selected) {
#if IMGUI_VERSION_NUM >= 19100
    constexpr ImGuiSelectableFlags stays_open = ImGuiSelectableFlags_NoAutoClosePopups;
#else
    constexpr ImGuiSelectableFlags stays_open = ImGuiSelectableFlags_DontClosePopups;
#endif
    return ImGui::Selectable(id, selected, stays_open | ImGuiSelectableFlags_AllowDoubleClick);
}

bool whole_number_input(const char* id, std::span<int> numbers) {
    const bool changed = numbers.size() == 1 ? ImGui::InputInt(id, numbers.data())
                                             : ImGui::InputScalarN(id, ImGuiDataType_S32, numbers.data(),
                                                                   static_cast<int>(numbers.size()));
// `is_typing_number` reads this id.
#if IMGUI_VERSION_NUM < 19100
    if (ImGui::IsItemActive()) ImGui::GetCurrentContext()->TempInputId = ImGui::GetActiveID();
#endif
    return changed;
}

void draw_balanced(const std::function<void()>& draw) {
#if IMGUI_VERSION_NUM >= 19130
    ImGuiErrorRecoveryState before;
    ImGui::ErrorRecoveryStoreState(&before);
    const auto recover = [&] {
        ImGuiIO& io = ImGui::GetIO();
        io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = false;
        ImGui::ErrorRecoveryTryToRecoverState(&before);
        io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = true;
    };
#else
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const auto recover = [&, windows = context.CurrentWindowStack.Size, styles = context.StyleVarStack.Size,
                          colours = context.ColorStack.Size, fonts = context.FontStack.Size] {
        for (ImGui::ErrorCheckEndWindowRecover(nullptr); context.CurrentWindowStack.Size > windows;
             ImGui::ErrorCheckEndWindowRecover(nullptr)) {
            const ImGuiWindowFlags flags = context.CurrentWindow->Flags;
            (flags & ImGuiWindowFlags_ChildWindow) != 0 && (flags & ImGuiWindowFlags_Popup) == 0 ? ImGui::EndChild()
                                                                                                 : ImGui::End();
        }
        // That goes back only to the window's beginning, round which a style may have been pushed and popped.
        while (context.StyleVarStack.Size > styles) ImGui::PopStyleVar();
        while (context.ColorStack.Size > colours) ImGui::PopStyleColor();
        while (context.FontStack.Size > fonts) ImGui::PopFont();
    };
#endif
    try {
        draw();
    } catch (...) {
        recover();
        throw;
    }
}

}  // namespace ui
