#include "md3/core/game_path.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/text.h"

namespace md3 {

std::string normal_path(std::string_view path) {
    std::string result(path);
    std::ranges::replace(result, '\\', '/');
    if (result.starts_with('/')) result.erase(0, 1);
    return result;
}

bool is_searchable(std::string_view path) {
    return path.find("..") == std::string_view::npos && path.find("::") == std::string_view::npos;
}

std::string_view folder_of(std::string_view path) {
    const auto slash = path.find_last_of("/\\");
    return slash == std::string_view::npos ? std::string_view{} : path.substr(0, slash);
}

std::string_view file_name_of(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view without_extension(std::string_view path) {
    const auto last = path.find_last_of("./");
    return last != std::string_view::npos && path[last] == '.' ? path.substr(0, last) : path;
}

std::string_view stem_of(std::string_view path) {
    return without_extension(file_name_of(path));
}

std::string extension_of(std::string_view path) {
    return lower(path.substr(std::min(without_extension(path).size() + 1, path.size())));
}

std::string path_in(std::string_view folder, std::string_view name) {
    return std::string(folder).append(folder.empty() || name.empty() ? "" : "/").append(name);
}

void require_plain_name(std::string_view name) {
    constexpr std::size_t longest = 24;
    if (name.empty() || name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string_view::npos) {
        fail("a name needs 1 to {} lower-case letters, digits, '_' or '-'", longest);
    }
}

std::string detail_level_path(std::string_view path, int level) {
    return fmt::format("{}_{}.md3", without_extension(path), level);
}

void require_game_path(std::string_view path) {
    if (!is_searchable(path) || path != normal_path(path) || path.find(':') != std::string_view::npos ||
        file_name_of(path).empty())
        fail("'{}' is no path inside a game folder", path);
}

bool is_model_path(std::string_view path) {
    return std::ranges::count(model_extensions, extension_of(path)) > 0;
}

std::string with_extension(std::string_view path, std::string_view extension) {
    return fmt::format("{}.{}", without_extension(path), extension);
}

}  // namespace md3
