#pragma once

#include "md3/compile/imported.h"
#include "md3/content/game.h"
#include "md3/files/watch_list.h"
#include "md3/import/recipe.h"

namespace md3 {

/// A mesh on its way into an MD3. Meshes with the same `surface` and `material` are joined.
struct PaintedMesh {
    Mesh mesh;
    std::string surface;
    std::string material;  ///< The name of its material in the game.
};

struct PaintedMaterial {
    std::string image;   ///< The game path by which skins and scripts name its image.
    std::string stages;  ///< What follows its name in the script; empty if it needs none.
    std::shared_ptr<const Image> pixels;
};

/// The materials by their names in the game.
using PaintedMaterials = std::map<std::string, PaintedMaterial>;

/// How images are stored. Skins and scripts always name a TGA, in place of which Quake 3's engines also take a JPEG.
/// So a TGA that a skinner saves wins over the JPEG.
enum class ImageFiles { tga, jpeg_where_smaller };

/// Returns the game path and the bytes of the file for an image that is named as a TGA.
std::pair<std::string, Bytes> image_file(const std::string& path, const Image& image, ImageFiles files);

/// Adds the images and the script that give the meshes their look, with paths that start with `stem`. Each mesh gets
/// its material, UVs if it has none, and a surface's name if it has none.
PaintedMaterials paint_meshes(std::span<PaintedMesh* const> meshes, const Paints& paints, std::string_view stem,
                              ImageFiles files, Imported& imported);

/// Adds the material to the import's script, unless a bare image will do.
void define_material(Imported& imported, std::string_view name, const PaintedMaterial& material);

}  // namespace md3
