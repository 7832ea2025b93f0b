#include "md3/content/archive_layout.h"

#include "md3/core/game_path.h"

#include <fmt/core.h>

namespace md3 {

std::string misplacement_in(const Archive& archive) {
    if (!archive.is_pk3() || contains_name(archive.list("").folders, "models")) return {};
    for (const std::string& path : archive.paths()) {
        const std::string extension = extension_of(path);
        if (extension == "pk3")
            return fmt::format("it does not look into an archive inside another, such as '{}'", path);
        if (!is_model_path(path) && extension != "skin") continue;
        if (const auto models = lower(path).find("/models/"); models != std::string::npos)
            return fmt::format("it does not look through the extra folder '{}'", path.substr(0, models));
        if (is_model_path(path) && same_ignoring_case(stem_of(path), "lower"))
            return fmt::format("it does not look for a player at '{}'", path);
    }
    return {};
}

}  // namespace md3
