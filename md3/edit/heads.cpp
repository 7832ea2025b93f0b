#include "md3/edit/heads.h"

#include <algorithm>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/meshes.h"
#include "md3/edit/reshape.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/edit/team_colours.h"

namespace md3 {

bool has_team_skin(const Figure& in_team, const Part& head) {
    const Part& own = *in_team.part(PartRole::head);
    return own.model().lookup.path() == head.model().lookup.path() && own.skin && *own.skin &&
           contains_ignoring_case(file_name_of(own.skin->lookup.path()), in_team.outfit.team) &&
           std::ranges::equal(own.levels[0].surfaces, head.levels[0].surfaces,
                              [](const MaterialBinding& now, const MaterialBinding& before) {
                                  return now.pair != nullptr || before.pair == nullptr;
                              });
}

void copy_model(Editor& editor, const std::string& from, const std::string& to) {
    editor.write(to, editor.read(from));
    for (const int level : {1, 2}) {
        // A level that is there already must not be left showing the head before.
        const SharedBytes coarse = editor.find(detail_level_path(from, level));
        if (coarse || editor.find(detail_level_path(to, level)))
            editor.write(detail_level_path(to, level), coarse ? *coarse : editor.read(from));
    }
}

bool has_fittable_head(const Figure& figure) {
    const Part* head = figure.part(PartRole::head);
    if (head == nullptr || !head->model() || !figure.player) return false;
    const std::string& path = head->model().lookup.path();
    if (!figure.game->has(Capability::skin_heads))
        return same_ignoring_case(folder_of(folder_of(path)), figure.game->heads_folder);
    return figure.outfit.head.empty() && !same_ignoring_case(file_name_of(path), figure.player->prefix + "head.md3");
}

std::string own_head_path(const Figure& figure, const std::string& name) {
    const Game& game = *figure.game;
    if (game.has(Capability::skin_heads))
        return fmt::format("{}/{}head_{}.md3", figure.player->folder, figure.player->prefix, name);
    if (game.heads_folder.empty()) fail("{} has no place for a new head", game.title);
    return fmt::format("{0}/{1}/{1}.md3", game.heads_folder, name);
}

void write_own_head_skins(Editor& editor, const Figure& figure, const Catalogue& catalogue, const std::string& name,
                          const HeadLooks& looks) {
    require_plain_name(name);
    const auto& [skin, icon] = looks[0];
    const std::string model = own_head_path(figure, name);
    Outfit outfit = figure.outfit;
    outfit.team.clear();
    if (!figure.game->has(Capability::skin_heads)) {
        if (find_player(catalogue.players, name) != nullptr) fail("there is a player '{}' already", name);
        // Without team skins the game would drop the head in a team game.
        for (std::size_t i = 0; i < looks.size(); ++i) {
            const char* variant = i == 0 ? "default" : team_colours[i - 1].name;
            editor.write(fmt::format("{}/head_{}.skin", folder_of(model), variant), looks[i].skin);
            write_icon(editor, *figure.game, folder_of(model), variant, looks[i].icon);
        }
        outfit.head = by_name('*' + name, "default");
    } else {
        if (is_usual_skin(name))
            fail("the skin '{}' always wears head.md3, which is never replaced: name a new skin", name);
        if (!contains_name(figure.player->skins, name)) save_as_new_skin(editor, figure, name, icon);
        editor.write(fmt::format("{}.skin", without_extension(model)), skin);
        for (std::size_t i = 1; i < looks.size(); ++i) {
            const std::string variant = fmt::format("{}_{}", name, team_colours[i - 1].name);
            editor.write(fmt::format("{}_{}.skin", without_extension(model), team_colours[i - 1].name), looks[i].skin);
            write_icon(editor, *figure.game, figure.player->folder, variant, looks[i].icon);
        }
        // Whatever else dresses this head must know its surfaces too.
        add_missing_pairs(editor, glow_skin_path(figure.player->folder, "head", name), skin);
        write_icon(editor, *figure.game, figure.player->folder, name, icon);
        outfit.model = by_name(figure.player->name, name);
        outfit.head = {};
    }
    editor.outfit = outfit;
}

void copy_head_for_fitting(Editor& editor, Loader& loader, const Figure& figure, const Catalogue& catalogue,
                           const std::string& name, const DrawIcon& draw_icon) {
    const Part* head = figure.part(PartRole::head);
    if (head == nullptr || !head->model() || !figure.player) fail("there is no head to fit");
    if (!figure.game->has(Capability::skin_heads) && find_player(catalogue.lone_heads, '*' + name) != nullptr)
        fail("there is a head '{}' already", name);
    if (figure.game->has(Capability::skin_heads) && name != figure.outfit.model.skin &&
        contains_name(figure.player->skins, name))
        fail("{} has a skin '{}' already", figure.player->name, name);
    require_plain_name(name);
    HeadLooks looks{HeadLook{skin_of(editor, *head), draw_icon(head_icon_scene(figure))}};
    for (std::size_t i = 0; i < team_colours.size(); ++i) {
        const auto& [team, colour] = team_colours[i];
        Outfit outfit = figure.outfit;
        outfit.team = team;
        if (const Figure in_team = load_figure(loader, catalogue, outfit); has_team_skin(in_team, *head)) {
            looks[i + 1] = {skin_of(editor, *in_team.part(PartRole::head)), draw_icon(head_icon_scene(in_team))};
        } else {
            const TeamPaint paint = suggest_team_paint(*head);
            looks[i + 1] = {
                recoloured_skin(editor, *head, paint, colour, folder_of(own_head_path(figure, name)),
                                figure.game->has(Capability::skin_heads) ? fmt::format("{}_{}", name, team) : team),
                with_team_border(draw_icon(head_icon_scene(in_team_colour(figure, paint, colour))), colour)};
        }
    }
    write_own_head_skins(editor, figure, catalogue, name, looks);
    copy_model(editor, head->model().lookup.path(), own_head_path(figure, name));
}

void fit_head(Editor& editor, const Figure& figure, const vec3& offset, const Angles& turn, float scale) {
    if (!has_fittable_head(figure)) fail("make a copy of the head to fit first");
    edit_all_levels(editor, figure.part(PartRole::head)->model().lookup.path(), [&](Model& model) {
        reshape_mesh(model, {offset, turn, scale});
    });
}

std::string head_command(const Figure& figure) {
    if (figure.outfit.head.empty()) return fmt::format("model {0}; headmodel {0}", figure.outfit.model.text());
    const ModelRef& head = figure.outfit.head;
    return "headmodel " + (head.skin == "default" ? head.name : head.text());
}

}  // namespace md3
