#pragma once

#include <memory>
#include <vector>

#include "md3/view/view.h"

namespace md3 {

struct Member {
    Figure figure;
    std::string label;  ///< Empty for one who stands alone.
    vec3 offset{0};
    bool leads = false;  ///< The one that was asked for, not one of its companions.
};

/// All that one request loaded, from one snapshot of the files. Immutable, so threads can share it.
struct Cast {
    Request request;
    Content content;
    Catalogue catalogue;
    Figure lead;
    std::vector<Member> members;  ///< Those on stage: the lead with its companion, or a line-up.
    std::vector<Figure> extras;
    Holdings holdings;
};

/// With `previous`, a cast from the same places, files that broke or vanished since keep their last good version.
/// Throws if there is nothing to open, or a name is unknown.
std::shared_ptr<const Cast> load_cast(const Request& request, Cache& cache, const Cast* previous = nullptr,
                                      std::shared_ptr<const Source> edits = {});

/// One outfit for each skin, or for each head, of the figure's player, each with its label.
std::vector<std::pair<std::string, Outfit>> variants_of(const Figure& figure, Lineup lineup);

/// The loose images that it wears.
std::vector<fs::path> images_on_disk(const Cast& cast);

/// All that a `Display` can name.
struct Keys {
    std::set<std::string> surfaces, tags;
};
Keys keys_of(const Cast& cast);

}  // namespace md3
