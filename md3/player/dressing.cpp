#include "md3/player/dressing.h"

namespace md3 {
namespace {

/// The game asks for every name in a model, coarsest level first, and then for those of its skin.
void request_names(MaterialBook& book, const Part& part) {
    for (std::size_t level = part.levels.size(); level-- > 0;) {
        if (!part.levels[level].model) continue;
        for (const Surface& surface : part.levels[level].model->surfaces) {
            for (const ShaderName& shader : surface.shaders) book.request(shader.name.text());
        }
    }
    if (!part.skin || !*part.skin) return;
    for (const SkinPair& pair : (*part.skin)->pairs) book.request(pair.material.text);
}

Dressing name_material(const Part& part, const Surface& surface) {
    if (!part.skin || !*part.skin)
        return {.material = std::string(surface.shaders.empty() ? "" : surface.shaders[0].name.text())};
    const SkinPair* pair = find_pair(**part.skin, skin_name_of(surface));
    return {.material = pair != nullptr ? pair->material.text : "", .pair = pair};
}

/// A failed name shows the default material if the model gave it, but what was read of it if a skin did.
void settle(Dressing& dressing, MaterialBook& book, const std::shared_ptr<const Material>& fallback) {
    if (!dressing.material.empty()) dressing.record = book.resolve(dressing.material);
    dressing.is_default = !dressing.record || (dressing.record->failed() && dressing.pair == nullptr);
    dressing.drawn = dressing.is_default ? fallback : dressing.record->material;
    dressing.order = dressing.is_default ? 0 : dressing.record->order;
}

}  // namespace

void dress(Figure& figure, Loader& loader) {
    MaterialBook book(loader);
    std::vector<Dressing*> all;
    for (Part& part : figure.parts) {
        request_names(book, part);
        for (DetailLevel& level : part.levels) {
            if (!level.model) continue;
            for (const Surface& surface : level.model->surfaces) level.surfaces.push_back(name_material(part, surface));
            for (Dressing& dressing : level.surfaces) all.push_back(&dressing);
        }
    }
    if (!figure.outfit.shell.empty()) all.push_back(&figure.shell.emplace(Dressing{.material = figure.outfit.shell}));

    std::vector<std::string> worn;
    for (const Dressing* dressing : all) {
        if (!dressing->material.empty()) worn.push_back(dressing->material);
    }
    book.prefetch(worn);
    const auto fallback = std::make_shared<const Material>(default_material());
    for (Dressing* dressing : all) settle(*dressing, book, fallback);

    if (figure.shell && figure.shell->record->definitions.empty() && figure.shell->record->failed()) {
        fail_unknown("material", figure.outfit.shell, loader.material_names());
    }
}

}  // namespace md3
