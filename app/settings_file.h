#pragma once

#include "md3/files/disk.h"
#include "ui/session/settings.h"

namespace app {

/// Throws for a damaged file.
ui::Settings read_settings(std::string_view bytes);
md3::Bytes write_settings(const ui::Settings& settings);

/// settings.json in the platform's usual place for configuration. Empty if the system names no home.
md3::fs::path settings_path();

/// A damaged file is set aside as "settings.json.damaged", and the defaults are used.
ui::Settings load_settings(const md3::fs::path& path);

/// `theirs`, with what has changed from `before` to `ours`.
ui::Settings merged(ui::Settings theirs, const ui::Settings& before, const ui::Settings& ours);

/// Writes only what has changed since `before`, so that another window's changes stay. A failure is told, not thrown:
/// it must not keep the window from closing.
void save_settings(const md3::fs::path& path, const ui::Settings& before, const ui::Settings& settings);

}  // namespace app
