#include "ui/modes/import/recipe_edits.h"

#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/files/consent.h"
#include "md3/import/choices.h"
#include "md3/import/names.h"
#include "ui/session/import_compiling.h"

namespace ui {

void make_tag(Dialogue& dialogue, Importing& importing, const md3::Node& node, bool is_tag) {
    edit_recipe(dialogue, importing, (is_tag ? "Make a tag of " : "Remove the tag of ") + node.name,
                [&](md3::Recipe& recipe) {
                    recipe.tags.erase(node.name);
                    if (md3::tag_name_of(node, recipe).empty() == is_tag)
                        recipe.tags[node.name] = is_tag ? md3::suggested_tag_name(node.name) : "";
                });
}

void ask_for_tag_name(Dialogue& dialogue, Importing& importing, const md3::Node& node) {
    const std::string now = md3::tag_name_of(node, importing.recipe);
    ask(dialogue, NameQuestion{"Name the tag",
                               fmt::format("The tag follows '{}' in every frame. The game looks for names such as "
                                           "tag_weapon, tag_flash and tag_barrel.",
                                           node.name),
                               now.empty() ? md3::suggested_tag_name(node.name) : now, "Name",
                               [&dialogue, &importing, own = node.name](const std::string& name, std::size_t) {
                                   md3::require_stored_name(name);
                                   edit_recipe(dialogue, importing, "Name " + name,
                                               [&](md3::Recipe& recipe) { recipe.tags[own] = name; });
                               }});
}

void ask_for_output_name(Dialogue& dialogue, Importing& importing) {
    const md3::Recipe& made = importing.result->recipe;
    const bool is_player = !made.player.empty();
    ask(dialogue, NameQuestion{is_player ? "Name the player" : "Name the model",
                               is_player ? "As it is typed after 'model' in the game."
                                         : "Its path in the game folder. Its images go beside it.",
                               is_player ? made.player : made.model, "Name",
                               [&dialogue, &importing, is_player](const std::string& typed, std::size_t) {
                                   std::string name = md3::normal_path(md3::trimmed(typed));
                                   if (!is_player && md3::extension_of(name).empty()) name += ".md3";
                                   is_player ? md3::require_plain_name(name) : md3::require_model_path(name);
                                   edit_recipe(dialogue, importing, "Name the output", [&](md3::Recipe& recipe) {
                                       (is_player ? recipe.player : recipe.model) = name;
                                   });
                               }});
}

void use_image(Dialogue& dialogue, Importing& importing, const std::string& name, const md3::fs::path& file) {
    md3::give_consent(importing.recipe.source, file);
    // The recipe may name that very file already, and lack only the consent.
    if (std::ranges::count(importing.result->imported.images.withheld, md3::tidy_path(file)) > 0) read_again(importing);
    edit_recipe(dialogue, importing, "Pick an image",
                [&](md3::Recipe& recipe) { recipe.images[name] = md3::tidy_path(file); });
}

void ask_about_outside_images(Dialogue& dialogue, Importing& importing) {
    const std::vector<md3::fs::path> files = importing.result->imported.images.withheld;
    std::vector<std::string> names;
    std::ranges::transform(files, std::back_inserter(names), md3::utf8_of);
    const Then allow = [&importing, source = importing.recipe.source, files] {
        for (const md3::fs::path& file : files) md3::give_consent(source, file);
        read_again(importing);
    };
    ask(dialogue, Confirmation{"Use images from other folders?",
                               fmt::format("The model names these files outside its own folders:\n\n{}\n\nThey would "
                                           "become part of what you write and share.",
                                           md3::join(names, "\n")),
                               {{"Use them", allow}}});
}

void set_height(Dialogue& dialogue, Importing& importing, float height) {
    const ImportResult& result = *importing.result;
    if (result.bounds.size().z <= 0) md3::fail("it has no height to scale");
    const float factor = height / result.bounds.size().z;
    edit_recipe(dialogue, importing, "Set the height", [&](md3::Recipe& recipe) {
        recipe.scale = std::clamp<double>(result.imported.space.scale * factor, md3::least_scale, md3::most_scale);
        recipe.offset = glm::clamp(result.recipe.offset * factor, -4096.0F, 4096.0F);
    });
}

void stand_at(Dialogue& dialogue, Importing& importing, float floor) {
    const ImportResult& result = *importing.result;
    const vec3 foot(vec2(result.bounds.centre()), result.bounds.minimum.z - floor);
    edit_recipe(dialogue, importing, "Move it", [&](md3::Recipe& recipe) {
        recipe.offset = glm::round((result.recipe.offset - foot) * 100.0F) / 100.0F + 0.0F;
    });
}

}  // namespace ui
