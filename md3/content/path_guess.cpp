#include "md3/content/path_guess.h"

#include <algorithm>
#include <array>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/archive.h"
#include "md3/files/platform.h"
#include "md3/format/file_kind.h"
#include "md3/format/image.h"

namespace md3 {
namespace {

bool is_player_place(std::string_view folder, const Games& games) {
    return std::ranges::any_of(games, [&](const auto& game) {
        return std::ranges::any_of(game->player_folders, [&](std::string_view usual) {
            return same_ignoring_case(folder_of(folder), usual) ||
                   same_ignoring_case(folder_of(folder_of(folder)), usual);
        });
    });
}

fs::path game_folder_above(fs::path path) {
    for (; path.has_filename(); path = path.parent_path()) {
        if (same_ignoring_case(utf8_of(path.filename()), "models")) return path.parent_path();
    }
    return {};
}

PathGuess guess_folder_of_files(const fs::path& folder, const ListFolder& list, const Games& games) {
    const fs::path game = game_folder_above(folder);
    if (game.empty()) return {PathKind::loose_files, folder};

    // Any folder may be called "models". A single model's path from there is as good as any, but a player has one
    // place.
    const Listing listing = list(folder);
    const bool needs_a_place = !player_prefixes(listing.files).empty();
    const bool misplaced = needs_a_place && !is_player_place(utf8_of(folder.lexically_relative(game)), games);
    return {misplaced ? PathKind::loose_files : PathKind::inside_game, folder, game};
}

PathGuess guess_folder(const fs::path& folder, const ListFolder& list, const Games& games) {
    const Listing listing = list(folder);
    if (holds_loose_content(listing)) return guess_folder_of_files(folder, list, games);
    if (is_game_folder(listing)) return {PathKind::game_folder, folder};
    if (!game_folder_above(folder).empty()) return guess_folder_of_files(folder, list, games);
    const auto base = std::ranges::find_if(listing.folders,
                                           [&](const std::string& name) { return is_base_folder_name(games, name); });
    if (base != listing.folders.end()) return guess_folder(folder / disk_path(*base), list, games);
    return {PathKind::collection, folder};
}

bool is_content_name(std::string_view name) {
    constexpr std::array own{"md3", "iqm", "mdr", "skin", "cfg", "shader", "block"};
    return is_archive_name(name) || is_image_name(name) || std::ranges::count(own, extension_of(name)) > 0;
}

void require_known_file(const fs::path& path, const ListFolder& list) {
    const std::string name = utf8_of(path.filename());
    if (is_content_name(name)) return;
    const FileKind* kind = kind_by_content(read_start(path, signature_bytes));
    const FileKind* named = kind_by_name(name);
    // "x.pk3.1" is a browser's second download of x.pk3, whatever came of it.
    const bool is_package = (kind != nullptr && kind->is_package) || (named != nullptr && named->is_package) ||
                            is_archive_name(without_extension(name));
    if (!is_package && !player_prefixes(list(path.parent_path()).files).empty()) return;

    if (kind == nullptr || named == kind_by_name(".part")) kind = named;
    constexpr std::string_view usual = "Name an MD3, a player's folder, a pk3 or zip, or a game folder";
    if (kind == nullptr) fail("it is no kind of file that md3lab opens. {}", usual);
    fail("it is {}. {}", kind->title, kind->advice.empty() ? usual : kind->advice);
}

}  // namespace

bool has_extension(std::span<const std::string> names, std::string_view extension) {
    return std::ranges::any_of(names, [&](const std::string& name) { return extension_of(name) == extension; });
}

bool holds_loose_content(const Listing& listing) {
    return std::ranges::any_of(listing.files, is_model_path) || has_extension(listing.files, "skin");
}

bool holds_packs(const Listing& listing) {
    return has_extension(listing.files, "pk3") || has_extension(listing.folders, "pk3dir");
}

bool is_game_folder(const Listing& listing) {
    return holds_packs(listing) ||
           std::ranges::any_of(std::array{"models", "scripts", "textures"},
                               [&](const char* name) { return contains_name(listing.folders, name); });
}

PathGuess guess_path(const fs::path& path, bool is_folder, const ListFolder& list, const Games& games) {
    if (is_folder) return guess_folder(path, list, games);
    if (is_archive_name(utf8_of(path))) return {PathKind::archive, path};
    PathGuess guess = guess_folder_of_files(path.parent_path(), list, games);
    guess.file = utf8_of(path.filename());
    return guess;
}

void require_openable(const fs::path& path, const ListFolder& list) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) fail("there is no such file or folder");
    if (fs::is_other(status)) fail("it is a pipe or a device. Save what it gives as a file, and name that");
    if (fs::is_regular_file(status) && is_archive_name(utf8_of(path))) return;  // It needs no list of its folder.
    if (!error) list_folder(fs::is_directory(status) ? path : path.parent_path(), error);
    if (error) {
        fail("{} cannot be read: {}. Change the permissions, or open a copy",
             fs::is_directory(status) ? "the folder" : "its folder", error.message());
    }
    if (is_macos_shadow(utf8_of(path.filename())))
        fail("it holds only what macOS notes about other files. Name the one without the '._'");
    if (!fs::is_directory(status)) require_known_file(path, list);
}

}  // namespace md3
