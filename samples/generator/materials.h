#pragma once

#include <string>
#include <vector>

#include "samples/generator/game_folder.h"
#include "samples/generator/texture.h"

namespace samples {

/// Where a model's files go.
struct Home {
    std::string folder;
    std::string script;  ///< The path of its .shader file.
};

/// What a skin or an MD3 names to draw the surface in that palette.
std::string material_name(const Home& home, const SurfacePlan& plan, const Palette& palette = {});

/// Adds the images and scripts that the part lacks in this palette, and returns a texture for each mesh.
std::vector<Texture> add_materials(GameFolder& game, const Home& home, const std::vector<Mesh>& part,
                                   const Palette& palette);

/// Adds a variant of the default material that takes the entity's colour, and returns its name.
std::string add_entity_material(GameFolder& game, const Home& home, const SurfacePlan& plan);

}  // namespace samples
