#include "ui/session/question.h"

#include <utility>

#include "md3/core/game_path.h"

namespace ui {

PathQuestion open_file(std::string title, std::vector<std::string> extensions, TakePath take) {
    return {std::move(title), Wanted::file, std::move(extensions), {}, std::move(take)};
}

PathQuestion save_as(std::string title, const std::string& name, TakePath take) {
    return {std::move(title), Wanted::new_file, {md3::extension_of(name)}, name, std::move(take)};
}

}  // namespace ui
