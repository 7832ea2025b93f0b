#include "md3/content/stand_ins.h"

#include "md3/core/game_path.h"

#include <algorithm>
#include <utility>

namespace md3 {
namespace {

std::shared_ptr<const Texture> any_texture(std::string_view name, std::span<const std::string> folders, Loader& loader,
                                           const Game& game) {
    Asset<Texture> texture = loader.texture(name, game);
    for (const std::string& folder : folders) {
        if (!texture) texture = loader.texture(loader.find_image_beside(name, folder, game));
    }
    return texture.value;
}

}  // namespace

bool is_meant_to_hide(std::string_view name) {
    return contains_name(std::array<std::string, 7>{"null", "none", "nodraw", "invisible", "*off", "blank", "clear"},
                         stem_of(normal_path(name)));
}

std::string label_beside(std::string_view name, std::string_view folder) {
    return material_key(path_in(folder, file_name_of(normal_path(name))));
}

Material stand_in_for(std::string_view name, std::span<const std::string> folders, Loader& loader, const Game& game) {
    std::vector<Definition> definitions = loader.definitions(material_key(name));
    for (const std::string& folder : folders) {
        if (definitions.empty()) definitions = loader.definitions(label_beside(name, folder));
    }
    if (definitions.empty()) {
        auto texture = any_texture(name, folders, loader, game);
        return texture ? lit_material({std::move(texture)}) : clay_material();
    }
    const auto any_image = [](const ImageRequest&) { return true; };
    Material material{
        read_shading(*definitions[0].script, definitions[0].entry(), any_image, loader.shading_rules(game)).shading};
    for (const Stage& stage : std::exchange(material.shading.stages, {})) {
        std::vector<StageImage> frames;
        for (const ImageRequest& image : stage.images) {
            const bool is_white = image.name == white_image;
            auto texture = is_white ? nullptr : any_texture(image.name, folders, loader, game);
            if (texture || is_white) frames.push_back({std::move(texture), image.clamp, image.mipmaps, image.picmip});
        }
        if (!frames.empty()) {
            material.shading.stages.push_back(stage);
            material.images.push_back(std::move(frames));
        } else if (material.images.empty()) {
            material = clay_material(material.shading.sides);
        }
    }
    return material.images.empty() ? clay_material(material.shading.sides) : material;
}

}  // namespace md3
