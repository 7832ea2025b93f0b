#include "md3/player/material_binding.h"

namespace md3 {
namespace {

/// The game asks for every name in a model, coarsest level first, and then for those of its skin.
void request_names(MaterialTable& table, const Part& part) {
    for (std::size_t level = part.levels.size(); level-- > 0;) {
        if (!part.levels[level].model) continue;
        for (const Surface& surface : part.levels[level].model->surfaces) {
            for (const ShaderName& shader : surface.shaders) table.request(shader.name.text());
        }
    }
    if (!part.skin || !*part.skin) return;
    for (const SkinPair& pair : (*part.skin)->pairs) table.request(pair.material.text);
}

MaterialBinding name_material(const Part& part, const Surface& surface) {
    if (!part.skin || !*part.skin)
        return {.material = std::string(surface.shaders.empty() ? "" : surface.shaders[0].name.text())};
    const SkinPair* pair = find_pair(**part.skin, skin_name_of(surface));
    return {.material = pair != nullptr ? pair->material.text : "", .pair = pair};
}

/// A failed name shows the default material if the model gave it, but what was read of it if a skin did.
void settle(MaterialBinding& binding, MaterialTable& table, const std::shared_ptr<const Material>& fallback) {
    if (!binding.material.empty()) binding.record = table.resolve(binding.material);
    binding.is_default = !binding.record || (binding.record->failed() && binding.pair == nullptr);
    binding.drawn = binding.is_default ? fallback : binding.record->material;
    binding.order = binding.is_default ? 0 : binding.record->order;
}

}  // namespace

void bind_materials(Figure& figure, Loader& loader) {
    MaterialTable table(loader, *figure.game);
    std::vector<MaterialBinding*> all;
    for (Part& part : figure.parts) {
        request_names(table, part);
        for (DetailLevel& level : part.levels) {
            if (!level.model) continue;
            for (const Surface& surface : level.model->surfaces) level.surfaces.push_back(name_material(part, surface));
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

    if (figure.shell && figure.shell->record->definitions.empty() && figure.shell->record->failed()) {
        fail_unknown("material", figure.outfit.shell, loader.material_names());
    }
}

}  // namespace md3
