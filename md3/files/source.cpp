#include "md3/files/source.h"

#include "md3/core/game_path.h"

namespace md3 {

std::vector<std::string> Source::scripts(std::string_view folder) const {
    std::vector<std::string> paths;
    for (const std::string& name : list(folder).files) {
        if (extension_of(name) == "shader") paths.push_back(path_in(folder, name));
    }
    return paths;
}

bool is_macos_shadow(std::string_view path) {
    return path.starts_with("._") || path.find("/._") != std::string_view::npos || path == "__MACOSX" ||
           path.starts_with("__MACOSX/") || path.find("/__MACOSX/") != std::string_view::npos;
}

}  // namespace md3
