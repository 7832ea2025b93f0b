#include "md3/import/writing.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/meshes.h"
#include "md3/edit/tags.h"
#include "md3/files/output.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

bool is_file(const fs::path& path) {
    return disk_state(path).kind == DiskKind::file;
}

void require_no_other_player(const Imported& imported, const fs::path& folder) {
    for (const auto& [path, bytes] : imported.files) {
        const fs::path target = folder / disk_path(path);
        if (imported.outfit.model.is_md3() || extension_of(path) != "md3" || !is_file(target)) continue;
        const fs::path config = target.parent_path() / "animation.cfg";
        if (!is_file(config) || read_start(config, import_mark.size()) != import_mark)
            fail("{} holds a player that is no earlier import, and would be replaced: choose another name or folder",
                 utf8_of(target.parent_path()));
    }
}

}  // namespace

std::pair<fs::path, std::string> game_folder_and_path(const fs::path& file) {
    const fs::path whole = tidy_path(file);
    for (fs::path above = whole.parent_path(); above.has_filename(); above = above.parent_path()) {
        if (same_ignoring_case(utf8_of(above.filename()), "models"))
            return {above.parent_path(), utf8_of(whole.lexically_relative(above.parent_path()))};
    }
    return {whole.parent_path(), utf8_of(whole.filename())};
}

void replace_leftovers(Imported& imported, const fs::path& folder) {
    if (is_file(folder / disk_path(imported.script))) imported.files.emplace(imported.script, import_mark);
    for (const std::string& path : imported.made_once) {
        if (!is_file(folder / disk_path(path))) continue;
        imported.files.erase(path);
        imported.warn(fmt::format("{} is there already, and is kept. Delete it to have a new one made", path));
    }
    if (const std::string barrel = weapon_piece_path(imported.outfit.model.name, "barrel");
        imported.outfit.whole_weapon && is_file(folder / disk_path(barrel)))
        imported.files.emplace(barrel, write_model({.name = Name(barrel), .frames = {{}}}));
    std::map<std::string, Bytes> levels;
    for (const auto& [path, bytes] : imported.files) {
        for (const int level : {1, 2}) {
            const std::string coarser = detail_level_path(path, level);
            if (extension_of(path) != "md3" || imported.files.contains(coarser) ||
                !is_file(folder / disk_path(coarser)))
                continue;
            levels[coarser] = write_model(simplified(read_model(bytes), 0.5F / static_cast<float>(level)));
            imported.warn(fmt::format(
                "{} is made anew, since the game would take the old one for this model's detail level", coarser));
        }
    }
    imported.files.merge(levels);
}

std::size_t files_replaced_by(const Imported& imported, const fs::path& folder) {
    require_output_folder(folder);
    require_no_other_player(imported, folder);
    std::size_t count = 0;
    for (const auto& [path, bytes] : imported.files) {
        const fs::path target = folder / disk_path(path);
        if (disk_state(target).kind == DiskKind::nothing) continue;
        require_output(target, imported.drawn_from);
        if (disk_state(target).stamp.size != bytes.size() || read_file(target) != bytes) ++count;
    }
    return count;
}

fs::path save_imported(const Imported& imported, const fs::path& folder) {
    files_replaced_by(imported, folder);
    std::vector<FileToSave> files;
    for (const auto& [path, bytes] : imported.files) files.push_back({folder / disk_path(path), bytes});
    return save_outputs(files, Overwrite::anything);
}

}  // namespace md3
