#include "md3/import/player_source.h"

#include "md3/core/game_path.h"
#include "md3/recovering/recovered_player.h"

namespace md3 {

fs::path player_source_path(const fs::path& root, std::string_view name) {
    const bool is_in_folder = disk_state(root).kind == DiskKind::file && !is_archive_name(utf8_of(root));
    fs::path place = tidy_path(is_in_folder ? root.parent_path() : root);
    if (same_ignoring_case(utf8_of(place.filename()), name) && is_player_source(place)) return place;
    return tidy_path(place / "models" / "players" / disk_path(name));
}

bool is_player_source(const fs::path& path) {
    const DiskKind kind = disk_state(path).kind;
    if (kind == DiskKind::file) return false;
    const bool lies_among_players = same_ignoring_case(utf8_of(tidy_path(path).parent_path().filename()), "players");
    return lies_among_players ||
           (kind == DiskKind::folder && std::ranges::any_of(model_extensions, [&](std::string_view extension) {
                return disk_state(path / with_extension("lower", extension)).kind == DiskKind::file;
            }));
}

SourceModel load_player_source(const fs::path& path, std::span<const fs::path> bases, WatchList& watch,
                               Progress& progress) {
    Request request{.roots = {.path = tidy_path(path), .bases = {bases.begin(), bases.end()}}};
    // An archive, or a game folder's archives, may hold the player.
    while (disk_state(request.roots.path).kind == DiskKind::nothing && request.roots.path.has_relative_path())
        request.roots.path = request.roots.path.parent_path();
    if (request.roots.path != tidy_path(path)) request.outfit.model = by_name(utf8_of(tidy_path(path).filename()));
    Cache cache;
    const std::shared_ptr<const LoadedScene> loaded = load_scene(request, cache);
    for (const fs::path& file : loaded->content.watch->paths()) watch.observe(file);
    auto [character, player] = recover_player(loaded, progress);
    return {std::move(character), mat3(1), "", {}, std::make_shared<const RecoveredPlayer>(std::move(player))};
}

}  // namespace md3
