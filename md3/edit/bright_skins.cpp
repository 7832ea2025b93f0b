#include "md3/edit/bright_skins.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <map>
#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/material_copy.h"
#include "md3/edit/skins.h"
#include "md3/format/tokens.h"

namespace md3 {
namespace {

constexpr vec3 bright_green{0.2F, 1, 0.2F};

std::vector<const Part*> parts_of_skin(const Figure& figure) {
    if (!figure.player) fail("only a player has skins");
    if (!figure.outfit.head.empty()) fail("this is made of a skin with its own head: take the other head off first");
    if (std::ranges::count(bright_skin_names, figure.outfit.model.skin) > 0)
        fail("'{}' is bright already: choose the original skin first", figure.outfit.model.text());
    std::vector<const Part*> parts;
    for (const Part& part : figure.parts) {
        if (part.role <= PartRole::head && part.model()) parts.push_back(&part);
    }
    return parts;
}

/// Light and without colour, with enough of its shading left to show the shape.
Image bleached(Image image, const vec3& tint = vec3(1)) {
    constexpr float usual_level = 0.8F, contrast = 0.65F, floor = 12;
    const auto luma = [](const Pixel& pixel) { return floor + luma_of(vec3(pixel[0], pixel[1], pixel[2])); };
    double sum = 0;
    for (const Pixel& pixel : image.pixels) sum += luma(pixel);
    const auto mean = static_cast<float>(sum / static_cast<double>(image.pixels.size()));
    for (Pixel& pixel : image.pixels) {
        // The mean gets the usual level, and lighter areas approach white without reaching it.
        const float darkness = std::pow(1 - usual_level, std::pow(luma(pixel) / mean, contrast));
        const glm::vec<3, std::uint8_t> level = tint * (255 * (1 - darkness));
        pixel = {level.r, level.g, level.b, pixel[3]};
    }
    return image;
}

/// Flames, halos and the like are bright already, and would turn into solid shapes.
bool is_effect(const Shading& shading) {
    const Blend& blend = shading.stages.at(0).blend;
    return !shading.deforms.empty() ||
           (blend.blends() && blend != Blend{BlendFactor::source_alpha, BlendFactor::one_minus_source_alpha});
}

std::string unlit_definition(const std::string& name, const Shading& like, const std::string& image,
                             std::string_view rgb_gen) {
    constexpr std::array culling{"", "\tcull back\n", "\tcull none\n"};
    constexpr std::array tests{"", "\t\talphaFunc GT0\n", "\t\talphaFunc LT128\n", "\t\talphaFunc GE128\n"};
    const Stage& stage = like.stages[0];
    const char* blending = !stage.blend.blends() ? ""
                           : stage.depth_write   ? "\t\tblendFunc blend\n\t\tdepthWrite\n"
                                                 : "\t\tblendFunc blend\n";
    return fmt::format("{}\n{{\n{}\t{{\n\t\tmap {}\n{}{}\t\trgbGen {}\n\t}}\n}}\n", as_token(name),
                       culling.at(static_cast<std::size_t>(like.sides)), as_token(image),
                       tests.at(static_cast<std::size_t>(stage.alpha_test)), blending, rgb_gen);
}

/// Writes the part's bleached images and their materials, and returns a skin file that wears them.
Bytes unlit_skin(Editor& editor, const Figure& figure, const Part& part, std::string_view version,
                 std::string_view rgb_gen) {
    const std::string& folder = figure.player->folder;
    std::map<std::string, std::string> materials;
    for (const DetailLevel& level : part.levels) {
        for (const MaterialBinding& binding : level.surfaces) {
            const ImageUse* use = main_image_use(binding);
            if (use == nullptr || binding.is_invisible() || is_effect(binding.drawn->shading)) continue;
            const std::string image = version_name(folder, use->texture.lookup.path(), "grey") + ".tga";
            if (!editor.written().contains(lower(image)))
                editor.write(image, write_image(bleached(whole_image(*use)), "tga"));
            const std::string& name = materials[material_key(binding.material)] =
                version_name(folder, binding.material, version);
            write_own_script(editor, name, unlit_definition(name, binding.drawn->shading, image, rgb_gen));
        }
    }
    return skin_with_materials(editor, part, materials);
}

}  // namespace

std::vector<std::string> bright_skin_files(const Figure& figure) {
    std::vector<std::string> paths;
    for (const Part* part : parts_of_skin(figure)) {
        if (figure.game->has(Capability::glow_skins)) {
            paths.push_back(glow_skin_path(figure.player->folder, part->name, figure.outfit.model.skin));
            continue;
        }
        for (const char* name : bright_skin_names) paths.push_back(own_skin_path(*figure.player, *part, name));
    }
    return paths;
}

void write_bright_skins(Editor& editor, const Figure& figure, const Image& icon) {
    const std::vector<const Part*> parts = parts_of_skin(figure);
    const auto [green, tintable] = bright_skin_names;
    const std::string constant = fmt::format("const ( {} {} {} )", bright_green.r, bright_green.g, bright_green.b);
    for (const Part* part : parts) {
        editor.write(own_skin_path(*figure.player, *part, green), unlit_skin(editor, figure, *part, green, constant));
        editor.write(own_skin_path(*figure.player, *part, tintable),
                     unlit_skin(editor, figure, *part, tintable, "entity"));
    }
    write_icon(editor, *figure.game, figure.player->folder, green, bleached(icon, bright_green));
    write_icon(editor, *figure.game, figure.player->folder, tintable, bleached(icon));
    editor.outfit = {
        .model = by_name(figure.player->name, green), .game = figure.outfit.game, .weapon = figure.outfit.weapon};
}

void write_glow_skins(Editor& editor, const Figure& figure) {
    for (const Part* part : parts_of_skin(figure))
        editor.write(glow_skin_path(figure.player->folder, part->name, figure.outfit.model.skin),
                     unlit_skin(editor, figure, *part, "glow", "entity"));
    editor.outfit = figure.outfit;
    editor.outfit->glow = true;
}

}  // namespace md3
