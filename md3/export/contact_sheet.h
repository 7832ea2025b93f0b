// Many labelled pictures of a player in one image.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "md3/core/progress.h"
#include "md3/format/image.h"
#include "md3/view/posed_scene.h"

namespace md3 {

enum class Sheet { skins, heads, legs, torso, players, maps };

inline constexpr std::array<std::string_view, 6> sheet_names{"skins", "heads", "legs", "torso", "players", "maps"};

struct SheetRequest {
    Sheet kind = Sheet::skins;
    std::string title;
    int columns = 0;        ///< 0 chooses them so that the sheet has a good shape.
    int cell_height = 360;  ///< In pixels, unless the whole has a size.
    std::vector<std::shared_ptr<const Map>> maps;
};

/// The line-up that the scene must have been loaded with. A sheet of maps shows both teams if `worn` has a team.
Lineup lineup_for(Sheet sheet, const Outfit& worn);

/// Loads the maps of these names. Without names, it takes the scene's own and others from all over the content's list.
std::vector<std::shared_ptr<const Map>> maps_for_sheet(const LoadedScene& loaded, std::vector<std::string> names,
                                                       Cache& cache, Progress& progress);

struct SheetCell {
    std::string label;
    std::shared_ptr<const LoadedScene> loaded;
    Stance stance;
    Camera camera;
};

/// Where everything lies on a sheet, in pixels.
struct ContactSheet {
    std::vector<SheetCell> cells;
    int columns = 1;
    glm::ivec2 size{1};
    glm::ivec2 picture_size{1};  ///< Of each cell's picture, which has its label beneath it.
    int label_height = 0;
    int title_height = 0;
};

/// Each figure fills its cell, except that one which is smaller than most stays so. Throws if there is nothing to show.
ContactSheet plan_sheet(const std::shared_ptr<const LoadedScene>& loaded, const View& view, const SheetRequest& request,
                        std::optional<glm::ivec2> size);

/// Returns the sheet with nothing on it but its title.
Image empty_sheet(const ContactSheet& sheet, std::string_view title, Pixel background);

void put_in_cell(Image& whole, const ContactSheet& sheet, std::size_t index, const Image& picture);

}  // namespace md3
