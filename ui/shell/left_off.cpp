#include "ui/shell/left_off.h"

#include <algorithm>
#include <utility>
#include "md3/view/arguments.h"
#include "ui/session/opening.h"

namespace ui {

void note_left_off(Shell& shell) {
    Session& session = shell.session;
    if (!session.loaded) return;
    // An import that is being tried out lies in no folder.
    md3::Request request = session.loaded->request.roots.made ? md3::Request() : session.loaded->request;
    md3::ContentRoots& roots = request.roots;
    std::erase_if(roots.bases, [&](const md3::fs::path& base) {
        return std::ranges::count(session.settings.game_folders, md3::utf8_of(base)) > 0;
    });
    if (roots.path.empty() && roots.bases.empty() && !session.loaded->request.roots.made)
        roots.path = session.loaded->request.roots.foremost();
    if (roots.path == session.samples && roots.bases.empty()) roots.path.clear();
    // Whoever has forgotten this switch would wonder where their images are.
    request.as_game = false;
    const std::string save_folder = md3::utf8_of(std::exchange(roots.save_folder, {}));
    session.settings.left_off = {md3::scene_arguments({request}), save_folder, roots.saves_all_there,
                                 md3::utf8_of(shell.mode().file())};
}

md3::Request request_left_off(const Settings& settings, const md3::fs::path& samples) {
    md3::Request request = md3::read_scene_arguments(settings.left_off.arguments).request;
    md3::ContentRoots& roots = request.roots;
    if (roots == md3::ContentRoots()) roots.path = samples;
    roots.bases = bases_of(settings, roots.bases);
    if (const md3::fs::path folder = md3::disk_path(settings.left_off.save_folder);
        md3::disk_state(folder).kind == md3::DiskKind::folder) {
        roots.save_folder = folder;
        roots.saves_all_there = settings.left_off.saves_all_there;
    }
    return request;
}

}  // namespace ui
