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
        const SourceMesh& mesh = one.mesh;
        const Image& image = images.at(materials.at(one.material).image);
        const glm::ivec2 size(image.width, image.height);
        for (const auto& [a, b, c] : mesh.triangles) {
            const vec2 middle =
                glm::fract(mesh.coordinates[a] / 3.0F + mesh.coordinates[b] / 3.0F + mesh.coordinates[c] / 3.0F);
            const glm::uvec2 texel(glm::clamp(glm::ivec2(middle * vec2(size)), glm::ivec2(0), size - 1));
            const Pixel& pixel = image.pixels[texel.y * static_cast<std::size_t>(size.x) + texel.x];
            areas.push_back({vec3(pixel[0], pixel[1], pixel[2]) / 255.0F,
                             glm::length(glm::cross(mesh.positions[b] - mesh.positions[a],
                                                    mesh.positions[c] - mesh.positions[a]))});
        }
    }
}

bool shows_skin(std::span<const ColourArea> areas) {
    float balance = 0;
    for (const auto& [colour, area] : areas) balance += is_skin_tone(colour) ? 9 * area : -area;
    return balance > 0;
}

std::string path_for_team(std::string_view path, std::string_view team) {
    return path_in(folder_of(path),
                   fmt::format("{}{}", team, file_name_of(path).substr(std::string_view("default").size())));
}

/// Returns the team's material for each of the default skin's that differs.
std::map<std::string, std::string> paint_team(Imported& imported, std::string_view team,
                                              const PaintedMaterials& materials, const ImagesByPath& images,
                                              std::span<const vec3> colours, bool has_face) {
    std::vector<std::pair<std::string, Bytes>> files;
    for (const auto& [path, image] : images) files.emplace_back(path, Bytes());
    in_parallel(files.size(), [&](std::size_t i) {
        const Image& old = images.at(files[i].first);
        const Image image = recoloured(old, colours, team == "red" ? team_red : team_blue, has_face);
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

void write_team_skins(Compilation& work, std::span<const PlannedModel, 3> parts,
                      std::span<const WrittenModel, 3> written, const PaintedMaterials& materials) {
    ImagesByPath images;
    for (const auto& [name, material] : materials) {
        if (!images.contains(material.image))
            images[material.image] = read_image(work.imported.files.at(material.image), "tga").image;
    }
    std::vector<ColourArea> body;
    std::vector<ColourArea> head;
    for (std::size_t i = 0; i < parts.size(); ++i) add_colour_areas(i < 2 ? body : head, parts[i], materials, images);
    const auto is_bare = [](const ColourArea& one) { return is_skin_tone(one.colour); };
    float clothed = 0;
    for (const ColourArea& one : body) clothed += is_bare(one) ? -one.area : 4 * one.area;
    // One that is skin-coloured nearly all over is a beast or a statue, and is painted like any other.
    const bool has_face = shows_skin(head) && clothed > 0;
    if (has_face) std::erase_if(body, is_bare);
    const std::vector<vec3> colours = main_colours(body);
    const std::size_t painted_parts = has_face && std::ranges::any_of(colours, is_eye_colour) ? 2 : 3;
    for (const std::string_view skin : {"default", "red", "blue"}) {
        const auto own = skin == "default" ? std::map<std::string, std::string>()
                                           : paint_team(work.imported, skin, materials, images, colours, has_face);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            std::map<std::string, std::string> worn = written[i].materials;
            for (auto& [surface, material] : worn) {
                if (i < painted_parts && own.contains(material)) material = own.at(material);
            }
            write_skin(work, fmt::format("{}_{}.skin", without_extension(parts[i].path), skin), worn);
        }
        plan_icon(work, folder_of(parts[0].path), skin, by_name(work.recipe.player, std::string(skin)));
    }
}

}  // namespace md3
