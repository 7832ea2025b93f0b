#pragma once

#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "md3/format/texture.h"
#include "ui/session/command.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/rect.h"
#include "ui/widgets/theme.h"

namespace ui {

/// What all widgets share.
struct Gui {
    Theme theme;
    const Commands* commands = nullptr;  ///< Of the present mode.
    std::map<std::string, Rect>
        items;             ///< Where each named control lies in this frame, for programs that drive the window.
    std::string revealed;  ///< The name of a control to scroll into view, once.
    std::function<unsigned(const std::shared_ptr<const md3::Texture>&)> upload;
    /// ImGui draws last in a frame, by which time a command may have let go of these.
    std::vector<std::shared_ptr<const md3::Texture>> textures_shown;
};

// An exception may pass these two while another window is the current one, so `draw_guarded` pops for them then.
class Id {
public:
    explicit Id(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
    explicit Id(const char* name) { ImGui::PushID(name); }
    Id(const Id&) = delete;
    Id& operator=(const Id&) = delete;
    ~Id() {
        if (std::uncaught_exceptions() == 0) ImGui::PopID();
    }
};

class WithFont {
public:
    explicit WithFont(ImFont* font) { push_font(font); }
    WithFont(const WithFont&) = delete;
    WithFont& operator=(const WithFont&) = delete;
    ~WithFont() {
        if (std::uncaught_exceptions() == 0) ImGui::PopFont();
    }
};

ImTextureID texture_id(Gui& gui, const std::shared_ptr<const md3::Texture>& texture);

/// Names the last item for programs that drive the window, and scrolls to it if it was asked for.
void name_item(Gui& gui, const std::string& name);

/// If it throws, the error is reported, and the rest of the frame is drawn.
void draw_guarded(Notice& notice, const Then& draw);

}  // namespace ui
