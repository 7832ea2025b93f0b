#include "samples/generator/materials.h"

#include <fmt/core.h>

#include <initializer_list>
#include <string_view>

namespace samples {
namespace {

std::string image_stem(const Home& home, const SurfacePlan& plan, const Palette& palette) {
    const bool own_image = plan.tinted && !palette.name.empty();
    return home.folder + "/" + plan.name + (own_image ? "_" + palette.name : "");
}

std::string stage(std::string_view image, std::initializer_list<std::string_view> rules) {
    std::string text = fmt::format("\t{{\n\t\tmap {}\n", image);
    for (const std::string_view rule : rules) text += fmt::format("\t\t{}\n", rule);
    return text + "\t}\n";
}

void add_script(GameFolder& game, const Home& home, const std::string& name, const std::string& body) {
    std::string& script = game[home.script];
    script += fmt::format("{}{}\n{{\n{}}}\n", script.empty() ? "" : "\n", name, body);
}

std::string lit_stage(const std::string& image, Finish finish) {
    return (finish == Finish::fabric ? "\tcull none\n" : "") + stage(image, {"rgbGen lightingDiffuse"});
}

void add_material(GameFolder& game, const Home& home, const SurfacePlan& plan, const Palette& palette,
                  const Texture& texture) {
    const std::string stem = image_stem(home, plan, palette);
    const std::string image = stem + ".jpg";
    if (game.contains(image)) return;
    game[image] = md3::write_image(texture.colour, "jpg");
    if (plan.finish == Finish::plain) return;
    if (plan.finish == Finish::flame) {
        add_script(game, home, stem, "\tcull none\n" + stage(image, {"blendFunc add", "rgbGen identity"}));
        return;
    }

    std::string body = lit_stage(image, plan.finish);
    if (plan.finish == Finish::sheen || plan.finish == Finish::lamps) {
        body += stage("$whiteimage", {"blendFunc GL_SRC_ALPHA GL_ONE", "rgbGen const ( 0.16 0.16 0.18 )",
                                      "alphaGen lightingSpecular"});
    }
    if (plan.finish == Finish::visor) {
        const std::string reflection = home.folder + "/reflection.jpg";
        game[reflection] = md3::write_image(paint_reflection(), "jpg");
        body += stage(reflection, {"tcGen environment", "blendFunc add", "rgbGen identity"});
    }
    if (plan.finish == Finish::lamps || plan.finish == Finish::visor) {
        // Lamps have one colour in every palette.
        const std::string glow = image_stem(home, plan, {}) + "_lamps.png";
        game.try_emplace(glow, md3::write_image(texture.glow, "png"));
        body += stage(glow, {"blendFunc add", "rgbGen wave sin 0.4 0.2 0 0.6"});
    }
    add_script(game, home, stem, body);
}

}  // namespace

std::string material_name(const Home& home, const SurfacePlan& plan, const Palette& palette) {
    return image_stem(home, plan, palette) + (plan.finish == Finish::plain ? ".jpg" : "");
}

std::vector<Texture> add_materials(GameFolder& game, const Home& home, const std::vector<Mesh>& part,
                                   const Palette& palette) {
    const Sky sky = make_sky(part);
    std::vector<Texture> textures;
    for (const Mesh& mesh : part) {
        add_material(game, home, mesh.plan, palette, textures.emplace_back(paint_texture(mesh, sky, palette)));
    }
    return textures;
}

std::string add_entity_material(GameFolder& game, const Home& home, const SurfacePlan& plan) {
    const std::string image = image_stem(home, plan, {}) + ".jpg";
    std::string name = home.folder + "/glow_" + plan.name;
    add_script(game, home, name, lit_stage(image, plan.finish) + stage(image, {"blendFunc add", "rgbGen entity"}));
    return name;
}

}  // namespace samples
