#include "app/scene_options.h"

#include <algorithm>
#include <cmath>

#include "app/import_file.h"
#include "app/rig_file.h"
#include "md3/core/error.h"
#include "md3/files/system.h"
#include "md3/view/arguments.h"

namespace app {
namespace {

Option bound(const md3::SceneOption& option, md3::View& view) {
    return {std::string(option.name), std::string(option.value), std::string(option.help),
            [&](const std::string& text) { option.read(view, text); }, option.repeatable};
}

bool is_in_content(const md3::ContentRoots& roots, const std::string& path, md3::Cache& cache) {
    const bool is_spelled_as_file = path.starts_with("./") || path.starts_with("../");
    return !is_spelled_as_file && !md3::is_rig_path(roots.path) && !md3::is_import_path(roots.path) &&
           md3::open_content(roots, cache).search.find(path);
}

void require_known_keys(const md3::LoadedScene& loaded, const md3::Display& display) {
    const md3::Keys keys = md3::keys_of(loaded);
    const auto require = [](std::string_view kind, const std::set<std::string>& known, const std::string& key) {
        if (!key.empty() && !known.contains(key)) md3::fail_unknown(kind, key, {known.begin(), known.end()});
    };
    for (const std::string& key : {display.solo_surface, display.selected_surface})
        require("surface", keys.surfaces, key);
    for (const std::string& key : display.hidden_surfaces) require("surface", keys.surfaces, key);
    for (const std::string& key : display.hidden_tags) require("tag", keys.tags, key);
}

}  // namespace

Option scene_option(std::string_view name, md3::View& view) {
    return bound(*std::ranges::find(md3::scene_option_table(), name, &md3::SceneOption::name), view);
}

std::vector<Option> scene_options(md3::View& view, std::vector<Option> own) {
    for (const md3::SceneOption& option : md3::scene_option_table())
        own.insert(option.name.starts_with('-') ? own.end() : own.begin(), bound(option, view));
    return own;
}

void find_named_files(md3::Request& request, md3::Cache& cache) {
    for (md3::ModelRef* model : md3::models_of(request)) {
        const md3::fs::path file = md3::tidy_path(md3::disk_path(model->name));
        if (model->kind != md3::ModelRef::Kind::game_path || md3::disk_state(file).kind != md3::DiskKind::file)
            continue;
        if (model != &request.outfit.model || !is_in_content(request.roots, model->name, cache))
            *model = {md3::ModelRef::Kind::on_disk, md3::utf8_of(file), model->skin};
    }
}

void validate_camera(const md3::View& view) {
    if (view.eye && view.eye == view.target) md3::fail("--camera and --target are the same point");
}

std::shared_ptr<const md3::LoadedScene> load_view(const md3::View& view) {
    validate_camera(view);
    md3::Request request = view.request;
    request.outfit.whole_weapon = request.outfit.whole_weapon || view.display.first_person;
    if (request.roots == md3::ContentRoots{}) request.roots.path = md3::samples_folder();
    md3::Cache cache;
    find_named_files(request, cache);
    const auto imported = files_imported_for(request, Oversize::shrunk);
    auto loaded = md3::load_scene(request, cache, nullptr, imported ? imported : files_baked_for(request, cache));
    md3::choose_animations(loaded->main_figure, view.stance.legs, view.stance.torso);
    require_known_keys(*loaded, view.display);
    for (const md3::Unreadable& archive : loaded->content.unreadable)
        tell(fmt::format("{}: {}", archive.name, archive.cause));
    if (const auto& map = loaded->surroundings.map; map && !map->materials.missing.empty())
        tell(fmt::format("{} has materials that are missing or faulty, and are drawn as a grid: {}", map->name,
                         md3::quoted_list(map->materials.missing)));
    for (const std::string& failure : md3::load_failures(loaded->main_figure)) tell(failure);
    if (std::ranges::none_of(loaded->main_figure.parts,
                             [](const md3::Part& part) { return static_cast<bool>(part.model()); })) {
        md3::fail("no model could be loaded");
    }
    return loaded;
}

}  // namespace app
