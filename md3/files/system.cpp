#include "md3/files/system.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "md3/files/platform.h"

namespace md3 {
namespace {

/// The first of them that is set.
std::string variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (std::string value = environment_variable(name); !value.empty()) return value;
    }
    return {};
}

}  // namespace

fs::path home_folder() {
    return disk_path(variable({"HOME", "USERPROFILE"}));
}

fs::path data_folder() {
    const std::string folder = variable({"XDG_DATA_HOME", "APPDATA"});
    return folder.empty() ? home_folder() / ".local/share" : disk_path(folder);
}

fs::path settings_folder() {
    if (const std::string folder = variable({"XDG_CONFIG_HOME", "APPDATA"}); !folder.empty())
        return disk_path(folder) / "md3lab";
    return home_folder().empty() ? fs::path() : home_folder() / ".config/md3lab";
}

fs::path state_folder() {
    if (const std::string folder = variable({"XDG_STATE_HOME", "LOCALAPPDATA"}); !folder.empty())
        return disk_path(folder) / "md3lab";
    return home_folder().empty() ? fs::temp_directory_path() / "md3lab" : home_folder() / ".local/state/md3lab";
}

fs::path system_font(Typeface typeface) {
    using Names = std::array<const char*, 3>;  // In the order of Typeface.
    const std::array<std::pair<fs::path, Names>, 9> families{{
        {own_data_folder() / "fonts", {"Inter-Regular.otf", "Inter-SemiBold.otf", "DejaVuSansMono.ttf"}},
        {"/usr/share/fonts/opentype/inter", {"Inter-Regular.otf", "Inter-SemiBold.otf", ""}},
        {"/usr/share/fonts/truetype/inter", {"Inter-Regular.ttf", "Inter-SemiBold.ttf", ""}},
        {"/usr/share/fonts/truetype/dejavu", {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"}},
        {"/usr/share/fonts/TTF", {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"}},
        {"/usr/share/fonts/dejavu-sans-fonts", {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", ""}},
        {"/usr/share/fonts/dejavu-sans-mono-fonts", {"", "", "DejaVuSansMono.ttf"}},
        {"C:/Windows/Fonts", {"segoeui.ttf", "seguisb.ttf", "consola.ttf"}},
        {"/System/Library/Fonts/Supplemental", {"Arial.ttf", "Arial Bold.ttf", "Courier New.ttf"}},
    }};
    for (const auto& [folder, names] : families) {
        fs::path path = folder / names[static_cast<std::size_t>(typeface)];
        if (disk_state(path).kind == DiskKind::file) return path;
    }
    return {};
}

std::optional<float> desktop_scale() {
    const std::string scale = variable({"GDK_SCALE", "QT_SCALE_FACTOR"});
    return scale.empty() ? std::nullopt : std::optional(std::clamp(leading_float(scale), 1.0F, 3.0F));
}

fs::path own_data_folder() {
    const fs::path program_folder = path_of_this_program().parent_path();
    const fs::path beside = program_folder / "share/md3lab";
    return tidy_path(disk_state(beside).kind == DiskKind::folder ? beside : program_folder / "../share/md3lab");
}

}  // namespace md3
