#include "md3/compile/team_skins.h"

#include "md3/core/game_path.h"
#include "md3/core/parallel.h"
#include "md3/edit/recolouring.h"

namespace md3 {
namespace {

using ImagesByPath = std::map<std::string, Image>;

void add_colour_areas(std::vector<ColourArea>& areas, const PlannedModel& part, const PaintedMaterials& materials,
                      const ImagesByPath& images) {
    for (const PaintedMesh& one : part.levels[0]) {
        const Mesh& mesh = one.mesh;
        const Image& image = images.at(materials.at(one.material).image);
        for (const auto& [a, b, c] : mesh.triangles)
            areas.push_back(colour_area(image, {mesh.positions[a], mesh.positions[b], mesh.positions[c]},
                                        mesh.uvs[a] / 3.0F + mesh.uvs[b] / 3.0F + mesh.uvs[c] / 3.0F));
    }
}

/// Replaces the "default" at the start of a file's name. A team's name is shorter, so the path stays within the game's
/// limit.
std::string path_for_team(std::string_view path, std::string_view team) {
    constexpr std::string_view usual = "default";
    return path_in(folder_of(path), fmt::format("{}{}", team, file_name_of(path).substr(usual.size())));
}

/// Writes a team's images, and returns the team's material for each material of the default skin that it changes.
std::map<std::string, std::string> paint_team(Imported& imported, std::string_view team,
                                              const PaintedMaterials& materials, const ImagesByPath& images,
                                              const TeamPaint& paint) {
    std::vector<std::pair<std::string, Bytes>> files;
    for (const auto& [path, image] : images) files.emplace_back(path, Bytes());
    in_parallel(files.size(), [&](std::size_t i) {
        const Image& old = images.at(files[i].first);
        const Image image = recoloured(old, paint, team == "red" ? team_red : team_blue);
        if (image.pixels != old.pixels) files[i].second = write_image(image, "tga");
    });
    std::map<std::string, std::string> names;
    for (auto& [old_image, bytes] : files) {
        if (bytes.empty()) continue;
        const std::string image = path_for_team(old_image, team);
        imported.files[image] = std::move(bytes);
        for (const auto& [name, material] : materials) {
            if (material.image == old_image)
                define_material(imported, names[name] = path_for_team(name, team),
                                {image, replaced(material.stages, old_image, image)});
        }
    }
    return names;
}

}  // namespace

void write_team_skins(Compilation& work, std::span<const PlannedModel> parts, std::span<const WrittenModel> written,
                      const PaintedMaterials& materials) {
    ImagesByPath images;
    for (const auto& [name, material] : materials) {
        if (!images.contains(material.image))
            images[material.image] = read_image(work.imported.files.at(material.image), "tga").image;
    }
    std::vector<ColourArea> body;
    std::vector<ColourArea> head;
    for (std::size_t i = 0; i < parts.size(); ++i)
        add_colour_areas(i + 1 < parts.size() ? body : head, parts[i], materials, images);
    const bool is_head_alone = parts.size() == 1;
    const TeamPaint paint = suggest_team_paint(is_head_alone ? head : body, head);
    const std::size_t painted_parts = paint.spares_head && !is_head_alone ? 2 : 3;
    const std::string_view folder = folder_of(parts[0].path);
    for (const std::string_view skin : {"default", "red", "blue"}) {
        const auto own = skin == "default" ? std::map<std::string, std::string>()
                                           : paint_team(work.imported, skin, materials, images, paint);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            std::map<std::string, std::string> worn = written[i].materials;
            for (auto& [surface, material] : worn) {
                if (i < painted_parts && own.contains(material)) material = own.at(material);
            }
            write_skin(work,
                       fmt::format("{}/{}_{}.skin", folder, is_head_alone ? "head" : stem_of(parts[i].path), skin),
                       worn);
        }
        plan_icon(work, folder, skin,
                  is_head_alone ? by_game_path(parts[0].path, skin) : by_name(work.recipe.player, skin));
    }
}

}  // namespace md3
