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

}  // namespace md3
