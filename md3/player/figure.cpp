#include "md3/player/figure.h"

#include <algorithm>
#include <set>

#include "md3/content/main_image.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/model_meshes.h"
#include "md3/player/figure_assembly.h"
#include "md3/player/material_binding.h"

namespace md3 {
namespace {

template <typename T>
void add_failure(std::vector<std::string>& lines, const Asset<T>& asset) {
    if (asset) return;
    lines.push_back(
        fmt::format("{}: {}", asset.lookup.path(), asset.error.empty() ? "the file is missing" : asset.error));
}

}  // namespace

std::size_t Part::level_for(int wanted) const {
    auto level = static_cast<std::size_t>(std::clamp(wanted, 0, 2));
    while (level > 0 && !levels[level].model) --level;
    return level;
}

const Part* Figure::part(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

const Part* Figure::part(PartRole role) const {
    const auto found = std::ranges::find(parts, role, &Part::role);
    return found == parts.end() ? nullptr : &*found;
}

Stiffness Figure::stiffness() const {
    return config ? Stiffness{config->fixed_legs, config->fixed_torso} : Stiffness{};
}

Figure load_figure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit) {
    Figure figure = assemble_figure(loader, catalogue, outfit);
    bind_materials(figure, loader);
    return figure;
}

std::vector<std::string> load_failures(const Figure& figure) {
    std::vector<std::string> lines;
    for (const Part& part : figure.parts) {
        add_failure(lines, part.model());
        if (part.skin && part.model()) add_failure(lines, *part.skin);
    }
    if (figure.player) add_failure(lines, figure.config);
    return lines;
}

std::vector<Figure> load_variants(Loader& loader, const Catalogue& catalogue, Outfit outfit) {
    outfit.team.clear();
    outfit.shell.clear();
    std::vector<Figure> figures{load_figure(loader, catalogue, outfit)};
    const std::optional<PlayerEntry> player = figures[0].player;
    if (!player) {
        // A head that belongs to no body is worn in each of its skins.
        const std::string path = figures[0].parts[0].model().lookup.path();
        const PlayerEntry* head = find_player(catalogue.lone_heads, fmt::format("*{}", stem_of(path)));
        if (head == nullptr || !same_ignoring_case(folder_of(path), head->folder)) return figures;
        for (const std::string& skin : head->head_skins)
            figures.push_back(load_figure(loader, catalogue, {.model = by_game_path(path, skin), .game = outfit.game}));
        return figures;
    }
    for (const std::string& skin : player->skins) {
        const ModelRef name = by_name(player->name, skin);
        const bool has_body = contains_name(player->body_skins, skin);
        Outfit variant{.model = has_body ? name : by_name(player->name),
                       .head = has_body ? ModelRef() : name,
                       .game = outfit.game};
        figures.push_back(load_figure(loader, catalogue, variant));
        variant.glow = true;
        if (has_body && figures.back().game->has(Capability::glow_skins))
            figures.push_back(load_figure(loader, catalogue, variant));
    }
    return figures;
}

std::vector<std::shared_ptr<const MaterialRecord>> materials_of(const std::vector<Figure>& figures) {
    std::vector<std::shared_ptr<const MaterialRecord>> records;
    std::set<std::string> seen;
    for (const Figure& figure : figures) {
        for (const Part& part : figure.parts) {
            for (const DetailLevel& level : part.levels) {
                for (const MaterialBinding& binding : level.surfaces) {
                    if (binding.record && seen.insert(binding.record->name).second) records.push_back(binding.record);
                }
            }
        }
    }
    return records;
}

DetailLevel detail_level_of(Model model, std::vector<MaterialBinding> surfaces) {
    const auto shared = std::make_shared<const Model>(std::move(model));
    return {{.value = shared}, std::move(surfaces), meshes_of(shared)};
}

const ImageUse* main_image_use(const MaterialBinding& binding) {
    if (!binding.record || binding.record->material->images.empty()) return nullptr;
    const Texture* main = main_image(*binding.record->material).get();
    const std::vector<ImageUse>& uses = binding.record->images;
    const auto found = std::ranges::find(uses, main, [](const ImageUse& use) { return use.texture.value.get(); });
    return main != nullptr && found != uses.end() && found->texture.lookup.found ? &*found : nullptr;
}

}  // namespace md3
