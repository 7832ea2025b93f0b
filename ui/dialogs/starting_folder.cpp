#include "ui/dialogs/starting_folder.h"

#include <algorithm>
#include <optional>
#include "md3/content/installed_games.h"
#include "ui/session/importing.h"
#include "ui/session/opening.h"

namespace ui {
namespace {

/// The foremost folder on disk that is laid out as a game's.
md3::fs::path game_folder_of(const Session& session) {
    for (const md3::Mount& mount :
         session.loaded ? session.loaded->content.search.mounts() : std::span<const md3::Mount>()) {
        const std::optional<md3::fs::path> root = mount.source->on_disk(mount.inner);
        if (root && mount.role == md3::SourceRole::opened && !mount.is_bare()) return md3::tidy_path(*root);
    }
    return opened_folder(session);
}

}  // namespace

md3::fs::path opened_folder(const Session& session) {
    const Importing& importing = *session.importing;
    const bool shows_file = importing.is_on_show && importing.is_open() && !importing.is_recovered();
    const md3::fs::path& opened = !shows_file              ? session.request.roots.path
                                  : importing.path.empty() ? importing.recipe.source
                                                           : importing.path;
    if (opened.empty() || is_sample(session, opened)) return {};
    const md3::fs::path whole = md3::tidy_path(opened);
    return md3::disk_state(whole).kind == md3::DiskKind::folder ? whole : whole.parent_path();
}

md3::fs::path starting_folder(const Session& session, const PathQuestion& question) {
    const bool writes = question.wants == Wanted::new_file || question.wants == Wanted::folder;
    const bool is_for_game_files = question.wants == Wanted::folder && !session.importing->is_on_show;
    const std::vector<md3::InstalledGame> games = md3::installed_games();
    for (const md3::fs::path& folder :
         {question.folder, is_for_game_files ? game_folder_of(session) : opened_folder(session)}) {
        const bool is_installed = std::ranges::count(games, folder, &md3::InstalledGame::folder) > 0;
        if (md3::disk_state(folder).kind == md3::DiskKind::folder && !is_sample(session, folder) &&
            !(writes && is_installed))
            return folder;
    }
    return {};
}

}  // namespace ui
