#include "md3/player/model_ref.h"

#include "md3/core/game_path.h"
#include "md3/files/disk.h"

namespace md3 {

ModelRef read_model_ref(std::string_view text) {
    const auto kind = disk_path(text).is_absolute() ? ModelRef::Kind::on_disk : ModelRef::Kind::game_path;
    if (is_model_path(text)) return {kind, text};
    if (is_model_path(folder_of(text))) return {kind, folder_of(text), lower(file_name_of(text))};
    const auto slash = text.find('/');
    return by_name(lower(text.substr(0, slash)), slash == std::string_view::npos ? "" : lower(text.substr(slash + 1)));
}

}  // namespace md3
