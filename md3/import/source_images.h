#pragma once

#include "md3/content/game.h"
#include "md3/format/image.h"
#include "md3/import/image_search.h"

namespace md3 {

/// A character's materials with their images decoded, at sizes that the game takes. No material has an
/// `opacity_image`, since that is now its image's alpha, and none names an image that could not be read.
struct Paints {
    std::vector<MeshMaterial> materials;
    std::vector<std::shared_ptr<const Image>> images;  ///< It is null where no material uses it.

    /// Returns the image's index.
    std::size_t add_image(Image image);
};

/// What was found out about the images that some meshes wear.
struct ImageReport {
    /// The source's names of those images, and of the ones among them that were not found.
    std::vector<std::string> names, missing;
    std::vector<std::string>
        bare_materials;              ///< The materials that have UVs and name no image, and so can be given one.
    std::vector<fs::path> files;     ///< The files that were read.
    std::vector<fs::path> withheld;  ///< Files outside the source's own folders that the user has yet to allow.
    std::vector<std::string> warnings;
};

/// Reads the images that those meshes of the source wear. Each file is observed.
Paints read_paints(const Character& source, std::span<const Mesh* const> meshes, const Recipe& recipe, const Game& game,
                   WatchList& watch, ImageReport& report);

}  // namespace md3
