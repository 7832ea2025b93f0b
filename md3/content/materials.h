#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/content/loader.h"
#include "md3/scene/material.h"

namespace md3 {

struct ImageUse {
    ImageRequest request;
    Asset<Texture> texture;
};

/// A material's name, what it led to, and why.
struct MaterialRecord {
    std::string name;  ///< It is spelled as it was first requested.
    int order = 0;
    std::vector<Definition> definitions;  ///< The winner first. None means a bare image, or nothing.
    std::vector<ImageUse> images;         ///< In the order asked for; a missing one ends the list.
    std::optional<TextProblem> error;
    std::optional<TextProblem> second_renderer;  ///< The first keyword that only opengl2 knows.
    std::vector<TextProblem> fatal, ignored;
    std::shared_ptr<const Material> material;  ///< After an error, the part read before it. Never null.

    [[nodiscard]] bool failed() const {
        return definitions.empty() ? material->shading.stages.empty() : error.has_value();
    }
};

/// The materials of one figure. The game settles draw order, and an image's wrapping, by who asks first: so request
/// every name in the game's order, even those that a skin overrides, and then resolve those that are worn.
class MaterialTable {
public:
    MaterialTable(Loader& loader, const Game& game) : loader_(loader), game_(game) {}

    void request(std::string_view name);
    /// Decodes the images of these requested materials on all cores, ahead of `resolve`.
    void prefetch(std::span<const std::string> names);
    std::shared_ptr<const MaterialRecord> resolve(std::string_view name);

private:
    struct Requested {
        std::string name;
        int order = 0;
        std::vector<std::string> images;
        std::shared_ptr<const MaterialRecord> record;
    };

    Requested& requested(std::string_view name);
    [[nodiscard]] StageImage stage_image(const MaterialRecord& record, const ImageRequest& request) const;

    Loader& loader_;
    const Game& game_;
    std::map<std::string, Requested> materials_;
    std::map<std::string, ImageRequest> first_uses_;  ///< By exact spelling.
};

/// The name under which the game knows a material: cut to its limit, without an extension, in lower case.
std::string material_key(std::string_view name);

}  // namespace md3
