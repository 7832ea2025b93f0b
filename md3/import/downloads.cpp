#include "md3/import/downloads.h"

#include <algorithm>
#include <functional>
#include <list>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/archive.h"
#include "md3/files/saving.h"
#include "md3/format/pak.h"
#include "md3/import/image_search.h"
#include "md3/import/source_file.h"

namespace md3 {
namespace {

bool is_model_name(std::string_view path) {
    return source_format_of(disk_path(path)) != nullptr && !is_macos_shadow(path);
}

bool is_game_file(std::string_view path) {
    return contains_name(std::array<std::string, 7>{"md3", "iqm", "mdr", "pk3", "skin", "shader", "bsp"},
                         extension_of(path));
}

bool stays_inside(const std::string& path) {
    return is_searchable(path) && !path.starts_with('/') && path.find_first_of(":\\") == std::string::npos &&
           !is_macos_shadow(path);
}

Bytes read_entry(const Archive& archive, const std::string& path) {
    return naming(path, [&] { return archive.read(archive.find(path).value_or(Entry{path})); });
}

void unpack_entry(const std::string& path, const std::function<Bytes()>& read, const fs::path& folder,
                  std::size_t& bytes) {
    constexpr std::size_t most_bytes = 2048 * limit::mebibyte;
    const std::string extension = extension_of(path);
    const bool is_needed = is_model_name(path) || extension == "bin" || extension == "mtl" ||
                           contains_name(source_image_extensions(), extension);
    if (!is_needed || !stays_inside(path)) return;
    const Bytes content = read();
    require_at_most(bytes += content.size(), most_bytes, "bytes once it is unpacked");
    const fs::path file = folder / disk_path(path);
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    write_file(file, content);
}

void unpack(const Archive& archive, std::string_view inside, const fs::path& folder, std::size_t& bytes) {
    for (const std::string& path : archive.paths()) {
        if (path.starts_with(inside))
            unpack_entry(
                path, [&] { return read_entry(archive, path); }, folder, bytes);
    }
}

}  // namespace

fs::path model_in_folder(const fs::path& folder) {
    // A download is small. Anything larger is a collection, in which no one model is meant.
    constexpr std::size_t most_entries = 2000;
    std::vector<fs::path> models;
    std::size_t entries = 0;
    // With Clang, a deque of paths clashes with the one inside MinGW's library.
    for (std::list due{folder}; !due.empty(); due.pop_front()) {
        for (const fs::path& entry : sorted_entries(due.front())) {
            const std::string name = utf8_of(entry.filename());
            if (++entries > most_entries || is_game_file(name)) return {};
            if (name.starts_with('.') || is_macos_shadow(name)) continue;
            std::error_code ignored;
            if (disk_state(entry).kind == DiskKind::folder && !fs::is_symlink(entry, ignored)) due.push_back(entry);
            if (is_model_name(name) && disk_state(entry).kind == DiskKind::file) models.push_back(entry);
        }
    }
    if (models.empty()) return {};
    return std::ranges::min(models, {}, [](const fs::path& model) {
        return std::pair(source_format_of(model) - source_formats.data(), ~disk_state(model).stamp.size);
    });
}

bool is_zipped_model(const fs::path& path) {
    if (extension_of(utf8_of(path)) != "zip" || disk_state(path).kind != DiskKind::file) return false;
    try {
        const std::vector<std::string> paths = Archive(path).paths();
        // Sketchfab puts the author's own files in a second zip, in a folder of that name.
        const auto is_source = [](const std::string& one) {
            return is_model_name(one) || (starts_ignoring_case(one, "source/") && extension_of(one) == "zip");
        };
        return std::ranges::any_of(paths, is_source) && std::ranges::none_of(paths, is_game_file);
    } catch (const Error&) {
        return false;  // Whatever opens it as the game's content says what is wrong with it.
    }
}

UnpackedDownload::UnpackedDownload() : folder_(fs::temp_directory_path() / disk_path("md3lab-" + name_for_now())) {
    std::error_code error;
    if (!fs::create_directory(folder_, error))
        fail("it cannot be unpacked into {}: {}", utf8_of(folder_), error.message());
    fs::permissions(folder_, fs::perms::owner_all, error);
}

// Once the other constructor has ended, the destructor runs even if this one throws.
UnpackedDownload::UnpackedDownload(const fs::path& zip, std::string_view inside) : UnpackedDownload() {
    std::size_t bytes = 0;
    if (extension_of(utf8_of(zip)) == "pak") {
        const Bytes whole = read_file(zip);
        for (const auto& [path, content] : read_pak(whole)) {
            if (path.starts_with(inside))
                unpack_entry(
                    path, [content = content] { return Bytes(content); }, folder_, bytes);
        }
        return;
    }
    const Archive archive(zip);
    unpack(archive, inside, folder_, bytes);
    for (const std::string& path : archive.paths()) {
        if (extension_of(path) == "zip" && stays_inside(path) && inside.empty())
            unpack(Archive(path, read_entry(archive, path)), {}, folder_ / disk_path(folder_of(path)), bytes);
    }
}

UnpackedDownload::~UnpackedDownload() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

}  // namespace md3
