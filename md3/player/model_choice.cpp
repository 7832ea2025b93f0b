#include "md3/player/model_choice.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

std::vector<std::string> extensions_in_order(const Game& game, std::string_view path, FormatOrder order) {
    if (order == FormatOrder::of_players) return game.model_order;
    std::vector<std::string> extensions{extension_of(path)};
    for (const std::string_view other : model_extensions) {
        if (other != extensions[0] && contains_name(game.model_order, other)) extensions.emplace_back(other);
    }
    return extensions;
}

/// Returns the files that stand for one of the paths that were tried, or that did so until a moment ago.
std::vector<Lookup> find_formats(const Loader& loader, const Game& game, const Lookup& asked, const std::string& tried,
                                 FormatOrder order) {
    const HeldAssets* held = loader.rules().last_good;
    std::vector<Lookup> lookups;
    for (const std::string& extension : extensions_in_order(game, tried, order)) {
        const std::string path = extension == extension_of(tried) ? tried : with_extension(tried, extension);
        Lookup lookup = asked.found && path == asked.expected ? asked : loader.find_short({&path, 1});
        if (lookup.found || (path != tried && held != nullptr && held->holds(path)))
            lookups.push_back(std::move(lookup));
    }
    return lookups;
}

}  // namespace

ChosenModel choose_model(Loader& loader, const Game& game, const Lookup& asked, FormatOrder order) {
    std::vector<Asset<Model>> refused;
    for (const std::string& tried : asked.tried) {
        ChosenModel chosen;
        for (Lookup& lookup : find_formats(loader, game, asked, tried, order)) {
            if (chosen.model) {
                if (lookup.found) chosen.passed.push_back({std::move(lookup)});
                continue;
            }
            Asset<Model> model = loader.model(std::move(lookup), game);
            if (model && model.error.empty()) {
                chosen.model = std::move(model);
            } else {
                refused.push_back(std::move(model));
            }
        }
        if (!chosen.model) continue;
        for (const Asset<Model>& model : refused) {
            if (!model.stale) chosen.passed.push_back({model.lookup, model.error});
        }
        return chosen;
    }
    return {refused.empty() ? loader.model(asked, game) : refused.front()};
}

std::shared_ptr<const Model> with_clips_beside(Loader& loader, const Game& game, const Asset<Model>& model) {
    if (!model || !model->skeletal || model->skeletal->format != ModelFormat::iqm || model->surfaces.empty() ||
        model->skeletal->joints.empty())
        return model.value;
    const std::string_view folder = folder_of(model.lookup.path());
    std::vector<std::shared_ptr<const Model>> others;
    for (const std::string& name : loader.content().search.list(folder).files) {
        if (format_of_path(name) != ModelFormat::iqm) continue;
        const Asset<Model> other = loader.model(loader.find(std::array{path_in(folder, name)}), game);
        if (other && other->surfaces.empty() && other->skeletal->pose_count == model->skeletal->joints.size())
            others.push_back(other.value);
    }
    return others.empty() ? model.value : naming(model.lookup.path(), [&] {
        return std::make_shared<const Model>(with_more_clips(*model, others));
    });
}

}  // namespace md3
