#pragma once

#include <memory>
#include <vector>

#include "md3/view/surroundings.h"
#include "md3/view/view.h"

namespace md3 {

struct SceneFigure {
    Figure figure;
    std::string label;  ///< Empty for one who stands alone.
    vec3 offset{0};
    bool is_main = false;  ///< The one that was asked for, not one of its companions.
};

/// All that one request loaded, from one snapshot of the files. Immutable, so threads can share it.
struct LoadedScene {
    Request request;
    Content content;
    Catalogue catalogue;
    Figure main_figure;
    std::vector<SceneFigure> figures;  ///< Those shown: the main one with its companion, or a line-up.
    std::vector<Figure> extras;
    HeldAssets held_assets;
    Surroundings surroundings;
};

/// With `previous`, a load from the same roots, files that broke or vanished since keep their last good version.
/// Throws if there is nothing to open, or a name is unknown.
std::shared_ptr<const LoadedScene> load_scene(const Request& request, Cache& cache,
                                              const LoadedScene* previous = nullptr,
                                              std::shared_ptr<const Source> edits = {});

/// The loose images that it wears.
std::vector<fs::path> images_on_disk(const LoadedScene& loaded);

/// All that a `Display` can name.
struct Keys {
    std::set<std::string> surfaces, tags;
};
Keys keys_of(const LoadedScene& loaded);

}  // namespace md3
