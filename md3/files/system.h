#pragma once

#include <optional>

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

enum class Typeface { regular, bold, monospaced };

/// Inter or DejaVu from the system, or another with Latin, Greek and Cyrillic. Empty if there is none.
fs::path system_font(Typeface typeface);

/// How much the desktop asks programs to enlarge themselves, where the window system cannot say.
std::optional<float> desktop_scale();

/// Keeps a closed or broken standard stream from stopping the work. Call it before any file is opened.
void secure_standard_streams();

bool standard_error_is_terminal();

}  // namespace md3
