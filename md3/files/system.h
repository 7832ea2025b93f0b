#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "md3/files/disk.h"

// What md3lab asks of the system, beyond reading and writing files.
namespace md3 {

/// Empty if the system names none.
fs::path home_folder();
/// Where the user's programs keep their data.
fs::path data_folder();

/// md3lab's own folder for settings. Empty if the system names no place for one.
fs::path settings_folder();

/// md3lab's own folder for backups, journals and recovery copies, outside any search path.
fs::path state_folder();

/// The samples and any fonts that came with the program.
fs::path own_data_folder();
/// Where a game may be installed, by what a profile calls the place: "programs", "steam", or "gog:" and a game's
/// number.
std::vector<fs::path> installation_places(std::string_view name);

enum class Typeface { regular, bold, monospaced };

/// Inter or DejaVu, or another with Latin, Greek and Cyrillic. Empty if there is none.
fs::path system_font(Typeface typeface);

/// How much the desktop asks programs to enlarge themselves, where the window system cannot say.
std::optional<float> desktop_scale();

/// Call it first. It keeps a closed or broken standard stream from stopping the work, and on Windows joins the console
/// that the program was started from. Returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(std::span<char*> arguments);

/// Has the calling thread give way to the program's others. Where the system refuses, nothing changes.
void lower_thread_priority();

bool standard_error_is_terminal();

/// For a failure that ends the program: a message box, if it was started with nowhere to print.
void show_if_unheard(const std::string& message);

enum class ShellKind { posix, cmd };

ShellKind system_shell();

/// The game folder that comes with md3lab.
inline fs::path samples_folder() {
    return own_data_folder() / "samples";
}

}  // namespace md3
