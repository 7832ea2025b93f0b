#include "md3/compile/output_kind.h"

#include "md3/compile/compile.h"
#include "md3/compile/single_model.h"
#include "md3/compile/weapon.h"
#include "md3/core/game_path.h"
#include "md3/import/choices.h"

namespace md3 {
namespace {

void fit_on_neck(Recipe& recipe, const SourceModel& source) {
    constexpr float head_size = 13;
    const Bounds bounds = bounds_at_rest(source, recipe, matrix_to_game(space_of(source, recipe), vec3(0)));
    const float factor = head_size / std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    if (bounds.empty() || !std::isfinite(factor)) return;
    recipe.scale = std::clamp<double>(space_of(source, recipe).scale * factor, least_scale, most_scale);
    recipe.offset =
        glm::clamp(vec3(0, 0, -1) - vec3(vec2(bounds.centre()), bounds.minimum.z) * factor, -4096.0F, 4096.0F);
}

}  // namespace

OutputKind output_kind_of(const Recipe& recipe) {
    if (!recipe.player.empty()) return OutputKind::player;
    if (recipe.is_weapon) return OutputKind::weapon;
    return same_ignoring_case(recipe.model, head_path(game_of(recipe), stem_of(recipe.model))) ? OutputKind::head
                                                                                               : OutputKind::model;
}

Recipe with_output_kind(Recipe recipe, const SourceModel& source, OutputKind kind) {
    const std::string name = !recipe.player.empty()  ? recipe.player
                             : !recipe.model.empty() ? std::string(stem_of(recipe.model))
                                                     : usual_output_name(recipe);
    recipe.player = kind == OutputKind::player ? name : "";
    recipe.model = kind == OutputKind::model ? fmt::format("models/{0}/{0}.md3", name) : "";
    recipe.scale.reset();
    recipe.offset = vec3(0);
    recipe.clips.reset();
    recipe.is_weapon = kind == OutputKind::weapon;
    if (recipe.is_weapon) {
        recipe.model = fmt::format("{0}/{1}/{1}.md3", game_of(recipe).weapons_folder, name);
        fit_in_hand(recipe, source);
    }
    if (kind != OutputKind::head) return recipe;
    recipe.model = head_path(game_of(recipe), name);
    if (recipe.model.empty()) fail("{} has no folder for heads", game_of(recipe).title);
    recipe.clips.emplace();
    fit_on_neck(recipe, source);
    return recipe;
}

}  // namespace md3
