#include "md3/compile/team_skins.h"

#include <algorithm>
#include <numeric>

#include "md3/compile/merged_pages.h"
#include "md3/core/game_path.h"
#include "md3/core/parallel.h"
#include "md3/edit/recolouring.h"

namespace md3 {
namespace {

using ImagesByPath = std::map<std::string, Image>;

TexturedMeshes textured(std::span<const PaintedMesh> meshes, const PaintedMaterials& materials) {
    TexturedMeshes all;
    for (const PaintedMesh& one : meshes) {
        const PaintedMaterial& material = materials.at(one.material);
        all.add(one.mesh, *material.pixels, material.image, true);
    }
    return all;
}

ImagesByPath images_of(const TexturedMeshes& meshes) {
    ImagesByPath images;
    for (std::size_t i = 0; i < meshes.images.size(); ++i) images.try_emplace(meshes.paths[i], *meshes.images[i]);
    return images;
}

/// Halves the largest until all are within `team_skin_texels`.
void shrink_for_team(ImagesByPath& images) {
    const auto texels = [](const auto& entry) { return entry.second.pixels.size(); };
    while (std::transform_reduce(images.begin(), images.end(), std::size_t{0}, std::plus{}, texels) >
           team_skin_texels) {
        Image& largest = std::ranges::max_element(images, {}, texels)->second;
        largest = with_longer_side_halved(largest);
    }
}

/// Replaces the "default" at the start of a file's name. A team's name is shorter, so the path stays within the game's
/// limit.
std::string path_for_team(std::string_view path, std::string_view team) {
    constexpr std::string_view usual = "default";
    return path_in(folder_of(path), fmt::format("{}{}", team, file_name_of(path).substr(usual.size())));
}

TeamMaterials paint_teams(Imported& imported, const PaintedMaterials& materials, ImagesByPath images,
                          const TeamPaint& paint, ImageFiles form) {
    if (paint.spares_head) shrink_for_team(images);
    struct TeamImage {
        std::size_t team = 0;
        std::string original;
        std::pair<std::string, Bytes> file;  ///< It stays empty if the team's colour changes nothing in the image.
    };
    std::vector<TeamImage> all;
    for (std::size_t team = 0; team < team_colours.size(); ++team) {
        for (const auto& [path, image] : images) all.push_back({team, path});
    }
    in_parallel(all.size(), [&](std::size_t i) {
        const auto& [name, colour] = team_colours[all[i].team];
        const Image& old = images.at(all[i].original);
        const Image image = recoloured(old, paint, colour, all[i].original);
        if (image != old) all[i].file = image_file(path_for_team(all[i].original, name), image, form);
    });
    TeamMaterials teams{.spares_head = paint.spares_head};
    for (auto& [team, original, file] : all) {
        if (file.first.empty()) continue;
        imported.files[file.first] = std::move(file.second);
        const std::string image = path_for_team(original, team_colours[team].name);
        for (const auto& [name, material] : materials) {
            if (material.image == original)
                define_material(imported, teams.replacements[team][name] = path_for_team(name, team_colours[team].name),
                                {image, replaced(material.stages, original, image)});
        }
    }
    return teams;
}

}  // namespace

TeamMaterials paint_teams_of_player(Imported& imported, const PartMeshes& body, const vec3& neck,
                                    const PaintedMaterials& materials) {
    const auto part = [&](PartRole role, const vec3& origin) {
        TexturedMeshes meshes = textured(body.of(role), materials);
        for (Mesh& mesh : meshes.meshes) {
            for (vec3& position : mesh.positions) position -= origin;
        }
        return meshes;
    };
    const TexturedMeshes legs = part(PartRole::legs, vec3(0));
    const TexturedMeshes torso = part(PartRole::torso, vec3(0));
    ImagesByPath images = images_of(legs);
    images.merge(images_of(torso));
    return paint_teams(imported, materials, std::move(images),
                       suggest_team_paint(legs, torso, find_face(part(PartRole::head, neck))),
                       ImageFiles::jpeg_where_smaller);
}

TeamMaterials paint_teams_of_head(Imported& imported, const PlannedModel& head, const PaintedMaterials& materials) {
    const PosedFrame frame = head.frames.frame(0);
    TexturedMeshes meshes = textured(head.levels[0], materials);
    for (Mesh& mesh : meshes.meshes) mesh = mesh_at_rest(mesh, frame.pose, frame.source_to_game);
    return paint_teams(imported, materials, images_of(meshes), suggest_team_paint(meshes), ImageFiles::tga);
}

void write_team_skins(Compilation& work, std::span<const PlannedModel> parts, std::span<const WrittenModel> written,
                      const TeamMaterials& teams) {
    const bool is_head_alone = parts.size() == 1;
    const std::string_view folder = folder_of(parts[0].path);
    for (std::size_t k = 0; k <= team_colours.size(); ++k) {
        const std::string_view skin = k == 0 ? "default" : team_colours[k - 1].name;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const bool is_painted = k > 0 && (i + 1 < parts.size() || !teams.spares_head);
            std::map<std::string, std::string> worn = written[i].materials;
            for (auto& [surface, material] : worn) {
                if (is_painted && teams.replacements[k - 1].contains(material))
                    material = teams.replacements[k - 1].at(material);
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
