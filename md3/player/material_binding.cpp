#include "md3/player/material_binding.h"
#include <algorithm>
#include <map>
#include "md3/content/stand_ins.h"
#include "md3/core/game_path.h"

namespace md3 {
namespace {

/// Spearmint's "$(dir)" is the skin's own folder.
std::string material_of(const SkinPair& pair, const Part& part, const Loader& loader) {
    if (loader.rules().as_game || !part.skin) return pair.material.text;
    return replaced(pair.material.text, "$(dir)", folder_of(part.skin->lookup.path()));
}

/// The game asks for every name in a model, coarsest level first, and then for those of its skin.
void request_names(MaterialTable& table, const Part& part, const Loader& loader) {
    for (std::size_t level = part.levels.size(); level-- > 0;) {
        if (!part.levels[level].model) continue;
        for (const Surface& surface : part.levels[level].model->surfaces) {
            for (const ShaderName& shader : surface.shaders) table.request(shader.name.text());
        }
    }
    if (!part.skin || !*part.skin) return;
    for (const SkinPair& pair : (*part.skin)->pairs) table.request(material_of(pair, part, loader));
}

MaterialBinding name_material(const Part& part, const Surface& surface, const Loader& loader) {
    if (!part.skin || !*part.skin)
        return {.material = std::string(surface.shaders.empty() ? "" : surface.shaders[0].name.text())};
    const SkinPair* pair = find_pair(**part.skin, skin_name_of(surface));
    return {.material = pair != nullptr ? material_of(*pair, part, loader) : "", .pair = pair};
}

/// A failed name shows the default material if the model gave it, but what was read of it if a skin did.
void settle(MaterialBinding& binding, MaterialTable& table, const std::shared_ptr<const Material>& fallback) {
    if (!binding.material.empty()) binding.record = table.resolve(binding.material);
    binding.is_default = !binding.record || (binding.record->failed() && binding.pair == nullptr);
    binding.drawn = binding.is_default ? fallback : binding.record->material;
    binding.order = binding.is_default ? 0 : binding.record->order;
}

/// By the file that names its materials, as it was before any edit.
bool is_stock(const Part& part, const SearchPath& search) {
    const Lookup& names = part.skin && *part.skin ? part.skin->lookup : part.model().lookup;
    const std::vector<File> files = search.find_all(names.path());
    const auto saved = std::ranges::find_if(files, [](const File& file) { return file.role != SourceRole::edits; });
    return saved != files.end() && saved->is_stock;
}

InGame failure_of(const MaterialBinding& binding) {
    if (binding.is_default) return InGame::grid;
    const MaterialRecord& record = *binding.record;
    const bool lacks_image = !record.images.empty() && !record.images.back().texture;
    if (!binding.is_invisible()) return lacks_image ? InGame::partly : InGame::as_drawn;
    const bool is_empty_script = !record.definitions.empty() && (!record.error || record.error->message == no_stages);
    return is_empty_script || is_meant_to_hide(binding.material) ? InGame::as_drawn : InGame::invisible;
}

/// What its line in the skin says, where the game reads that otherwise or not at all; or else what its model says.
std::string meant_material(const MaterialBinding& binding, const Surface& surface, const Part& part,
                           const Loader& loader) {
    if (part.skin && *part.skin) {
        for (const SkinPair& pair : pairs_by_line(**part.skin)) {
            if (pair.surface.is(skin_name_of(surface)) || pair.surface.is(surface.name.text()))
                return material_of(pair, part, loader);
        }
    }
    return binding.material.empty() && !surface.shaders.empty() ? std::string(surface.shaders[0].name.text())
                                                                : binding.material;
}

void add_stand_ins(Part& part, Loader& loader, const Game& game) {
    std::vector<std::string> folders{std::string(folder_of(part.model().lookup.path()))};
    if (part.skin) folders.emplace_back(folder_of(part.skin->lookup.path()));
    std::map<std::string, std::shared_ptr<const Material>> made;
    for (DetailLevel& level : part.levels) {
        for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
            MaterialBinding& binding = level.surfaces[i];
            binding.in_game = failure_of(binding);
            if (binding.in_game == InGame::as_drawn) continue;
            const std::string name = meant_material(binding, level.model->surfaces[i], part, loader);
            std::shared_ptr<const Material>& material = made[name];
            if (!material)
                material = std::make_shared<const Material>(name.empty() ? clay_material()
                                                                         : stand_in_for(name, folders, loader, game));
            binding.drawn = material;
        }
    }
}

}  // namespace

void bind_materials(Figure& figure, Loader& loader) {
    MaterialTable table(loader, *figure.game);
    std::vector<MaterialBinding*> all;
    for (Part& part : figure.parts) {
        request_names(table, part, loader);
        for (DetailLevel& level : part.levels) {
            if (!level.model) continue;
            level.meshes = loader.meshes(level.model.value);
            for (const Surface& surface : level.model->surfaces)
                level.surfaces.push_back(name_material(part, surface, loader));
            for (MaterialBinding& binding : level.surfaces) all.push_back(&binding);
        }
    }
    if (!figure.outfit.shell.empty())
        all.push_back(&figure.shell.emplace(MaterialBinding{.material = figure.outfit.shell}));

    std::vector<std::string> worn;
    for (const MaterialBinding* binding : all) {
        if (!binding->material.empty()) worn.push_back(binding->material);
    }
    table.prefetch(worn);
    const auto fallback = std::make_shared<const Material>(default_material());
    for (MaterialBinding* binding : all) settle(*binding, table, fallback);
    for (Part& part : figure.parts) {
        if (!loader.rules().as_game && !is_stock(part, loader.content().search))
            add_stand_ins(part, loader, *figure.game);
    }
    for (const Sides sides : {Sides::front, Sides::back, Sides::both})
        figure.clay.at(static_cast<std::size_t>(sides)) = std::make_shared<const Material>(clay_material(sides));

    if (figure.shell && figure.shell->record->definitions.empty() && figure.shell->record->failed()) {
        fail_unknown("material", figure.outfit.shell, loader.material_names());
    }
}

}  // namespace md3
