#include "ui/session/opening.h"

#include <utility>

#include "ui/session/loading.h"

namespace ui {
namespace {

/// The other bases stay: those of the command line, of an open rig, or of what a baked rig was built on.
void use_game_folders(Session& session, std::vector<std::string> folders) {
    std::vector<md3::fs::path>& bases = session.request.roots.bases;
    // Under a rig, the samples lie beneath all else.
    const int first = session.request.roots.path.empty() && !bases.empty() && bases.front() == session.samples ? 1 : 0;
    for (const std::string& old : std::exchange(session.settings.game_folders, std::move(folders))) {
        const auto found = std::find(bases.begin() + first, bases.end(), md3::disk_path(old));
        if (found != bases.end()) bases.erase(found);
    }
    const std::vector<md3::fs::path> added = bases_of(session.settings, {});
    bases.insert(bases.begin() + first, added.begin(), added.end());
    if (session.loaded) load(session);
}

}  // namespace

std::vector<md3::fs::path> bases_of(const Settings& settings, const std::vector<md3::fs::path>& own) {
    std::vector<md3::fs::path> bases;
    for (const std::string& folder : settings.game_folders) {
        if (md3::disk_state(md3::disk_path(folder)).kind != md3::DiskKind::nothing)
            bases.push_back(md3::disk_path(folder));
    }
    bases.insert(bases.end(), own.begin(), own.end());
    return bases;
}

void remember_recent(Session& session, const md3::fs::path& path) {
    if (!path.empty() && path != session.samples) add_recent(session.settings, md3::utf8_of(md3::tidy_path(path)));
}

void open_path(Session& session, const md3::fs::path& path) {
    session.notice = {};
    // A profile of the user's own is what finds their mod's players, so it stays.
    const std::string& game = session.request.outfit.game;
    session.request = {.roots = {md3::tidy_path(path), bases_of(session.settings, session.own_bases)},
                       .outfit = {.game = md3::disk_path(game).is_absolute() ? game : "", .whole_weapon = true},
                       .as_game = session.request.as_game};
    load(session, AfterLoad::frame);
}

void add_game_folder(Session& session, const md3::fs::path& folder) {
    const std::string name = md3::utf8_of(md3::tidy_path(folder));
    std::vector<std::string> folders = session.settings.game_folders;
    std::erase(folders, name);
    folders.push_back(name);
    use_game_folders(session, std::move(folders));
}

void remove_game_folder(Session& session, const std::string& folder) {
    std::vector<std::string> folders = session.settings.game_folders;
    std::erase(folders, folder);
    use_game_folders(session, std::move(folders));
}

bool is_sample(const Session& session, const md3::fs::path& path) {
    const md3::fs::path inside = md3::tidy_path(path).lexically_relative(md3::tidy_path(session.samples));
    return !inside.empty() && *inside.begin() != "..";
}

}  // namespace ui
