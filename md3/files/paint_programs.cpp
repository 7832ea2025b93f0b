#include "md3/files/paint_programs.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include "md3/files/platform.h"
#include "md3/files/process.h"
#include "md3/files/system.h"

namespace md3 {
namespace {

/// Each title with a path in a folder of programs: their names on Linux, in Flatpak, and on Windows.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> known_paint_programs{{
    {"GIMP", "gimp"},
    {"GIMP", "org.gimp.GIMP"},
    {"GIMP", "GIMP 3/bin/gimp-3.exe"},
    {"GIMP", "GIMP 2/bin/gimp-2.10.exe"},
    {"Krita", "krita"},
    {"Krita", "org.kde.krita"},
    {"Krita", "Krita (x64)/bin/krita.exe"},
    {"Paint.NET", "paint.net/paintdotnet.exe"},
    {"Aseprite", "aseprite"},
    {"Aseprite", "Aseprite/Aseprite.exe"},
    {"Pinta", "pinta"},
    {"Pinta", "com.github.PintaProject.Pinta"},
    {"KolourPaint", "kolourpaint"},
    {"mtPaint", "mtpaint"},
}};

}  // namespace

std::vector<PaintProgram> installed_paint_programs() {
    std::vector<fs::path> folders = installation_places("programs");
    for (const std::string& folder : split(environment_variable("PATH"), system_shell() == ShellKind::cmd ? ';' : ':'))
        folders.push_back(disk_path(folder));
    folders.insert(folders.end(), {data_folder() / "flatpak/exports/bin", "/var/lib/flatpak/exports/bin"});
    std::vector<PaintProgram> found;
    for (const auto& [title, name] : known_paint_programs) {
        for (const fs::path& folder : folders) {
            // A relative folder could hold a stranger's download.
            if (folder.is_absolute() && can_start(folder / name) &&
                std::ranges::count(found, title, &PaintProgram::title) == 0)
                found.push_back({std::string(title), tidy_path(folder / name)});
        }
    }
    return found;
}

}  // namespace md3
