#pragma once

#include <optional>
#include <string>
#include <vector>

#include "md3/files/disk.h"

namespace md3 {

// The system's own dialogs for files and folders, which only Windows has.

struct FileDialog {
    enum class Kind { open, folder, save };
    Kind kind = Kind::open;
    std::string title;
    std::vector<std::string> extensions;
    fs::path folder;  ///< The folder to start in. If it is empty, the system chooses.
    std::string name;
};

bool has_file_dialogs();
/// Waits for the answer, which is nothing if the user cancels.
std::optional<fs::path> run_file_dialog(const FileDialog& dialog);

}  // namespace md3
