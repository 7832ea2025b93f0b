#include "md3/player/outfit.h"

#include "md3/core/game_path.h"
#include "md3/core/text.h"

namespace md3 {

NameAndSkin split_name(std::string_view text) {
    if (extension_of(text) == "md3") return {std::string(text), {}, true};
    if (extension_of(folder_of(text)) == "md3") return {std::string(folder_of(text)), lower(file_name_of(text)), true};
    const auto slash = text.find('/');
    return {lower(text.substr(0, slash)), slash == std::string_view::npos ? "" : lower(text.substr(slash + 1))};
}

std::vector<std::string> models_named_by(const Outfit& outfit) {
    std::vector<std::string> models;
    const auto add = [&](const std::string& text) {
        if (NameAndSkin name = split_name(text); name.is_model) models.push_back(std::move(name.name));
    };
    add(outfit.model);
    add(outfit.head);
    add(outfit.weapon);
    for (const Attachment& attachment : outfit.attachments) add(attachment.model);
    return models;
}

}  // namespace md3
