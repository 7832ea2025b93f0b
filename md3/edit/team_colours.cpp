#include "md3/edit/team_colours.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/material_copy.h"
#include "md3/edit/skins.h"
#include "md3/edit/text_patch.h"
#include "md3/format/tokens.h"

namespace md3 {
namespace {

bool is_body(const Part& part) {
    return part.role <= PartRole::head && part.model();
}

bool is_spared(const Part& part, const TeamPaint& paint) {
    return paint.spares_head && part.role == PartRole::head;
}

/// What the game tries in a team for that skin, and the name under which its menus offer the same as a skin by itself.
std::set<std::string> team_paths(const Patterns& in_team, const Patterns& usual, PatternFields fields) {
    const auto names_skin = [](const std::string& pattern) {
        return contains_ignoring_case(pattern, "{skin}") || contains_ignoring_case(pattern, "{plain}");
    };
    const Patterns& patterns = in_team.empty() ? usual : in_team;
    const auto own = std::ranges::find(patterns, fields.skin != "default", names_skin);
    if (own == patterns.end()) fail("this game has no team versions of the skin '{}'", fields.skin);
    std::set<std::string> paths{fill_in(*own, fields)};
    const std::string alone = fmt::format("{}_{}", fields.skin, fields.team);
    if (const auto plain = std::ranges::find(usual, false, names_skin);
        plain != usual.end() && fields.skin != "default") {
        fields.skin = alone;
        fields.team = {};
        paths.insert(fill_in(*plain, fields));
    }
    return paths;
}

void write_team_part(Editor& editor, const Figure& figure, const Part& part, const TeamPaint& paint,
                     std::string_view team, const vec3& colour, const Image& icon) {
    const Game& game = *figure.game;
    const PlayerEntry& player = *figure.player;
    const ModelRef& head = figure.outfit.head;
    const bool is_head = part.role == PartRole::head;
    const bool is_lone = is_head && !head.empty();
    const std::string folder(is_lone ? folder_of(part.model().lookup.path()) : player.folder);
    const std::string skin = !is_lone ? figure.outfit.model.skin : head.skin.empty() ? "default" : head.skin;
    const PatternFields fields{folder,
                               file_name_of(folder),
                               is_lone ? std::string_view() : player.prefix,
                               player.one_piece ? "nonseg" : std::string_view(part.name),
                               skin,
                               team};
    const Bytes text = recoloured_skin(editor, part, paint, colour, folder, fmt::format("{}_{}", skin, team));
    for (const std::string& path : is_head ? team_paths(game.team_head_skins, game.head_skins, fields)
                                           : team_paths(game.team_body_skins, game.body_skins, fields))
        editor.write(path, text);
    if (!is_head && !player.one_piece) return;
    for (const std::string& path : team_paths(game.team_icons, game.icons, fields))
        editor.write(path, write_image(icon, extension_of(path)));
}

}  // namespace

std::vector<const ImageUse*> images_of_skin(const Figure& figure) {
    std::vector<const ImageUse*> uses;
    for (const Part& part : figure.parts) {
        for (const MaterialBinding& binding :
             is_body(part) ? std::span(part.levels[0].surfaces) : std::span<const MaterialBinding>()) {
            const ImageUse* use = main_image_use(binding);
            const auto is_same = [&](const ImageUse* other) { return other->texture.value == use->texture.value; };
            if (use != nullptr && std::ranges::none_of(uses, is_same)) uses.push_back(use);
        }
    }
    return uses;
}

TeamPaint suggest_team_paint(const Figure& figure) {
    const std::vector<PlacedPart> placed = place_parts(figure, pose_at(figure, {}));
    TexturedMeshes legs;
    TexturedMeshes torso;
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
        const PartRole role = figure.parts[i].role;
        if (role < PartRole::head) add_textured_part(role == PartRole::legs ? legs : torso, figure.parts[i], placed[i]);
    }
    const std::optional<Face> face = face_of(figure);
    TeamPaint paint = suggest_team_paint(legs, torso, face);
    if (face && !has_own_head(figure)) spare_face(paint, *face);
    return paint;
}

TeamPaint suggest_team_paint(const Part& head) {
    TexturedMeshes meshes;
    add_textured_part(meshes, head);
    return suggest_team_paint(meshes);
}

std::shared_ptr<const Texture> recoloured_texture(const ImageUse& use, const TeamPaint& paint, const vec3& colour,
                                                  int side) {
    const Image& level = *std::ranges::find_if(
        use.texture->levels, [&](const Image& one) { return std::max(one.width, one.height) <= side; });
    return std::make_shared<const Texture>(make_texture({recoloured(level, paint, colour, use.texture.lookup.path())}));
}

Figure in_team_colour(Figure figure, const TeamPaint& paint, const vec3& colour) {
    constexpr int preview_side = 256;
    std::map<const Texture*, std::shared_ptr<const Texture>> made;
    for (Part& part : figure.parts) {
        if (!is_body(part) || is_spared(part, paint)) continue;
        for (MaterialBinding& binding : part.levels[0].surfaces) {
            const ImageUse* use = main_image_use(binding);
            if (use == nullptr) continue;
            std::shared_ptr<const Texture>& texture = made[use->texture.value.get()];
            if (!texture) texture = recoloured_texture(*use, paint, colour, preview_side);
            Material material = *binding.drawn;
            for (std::vector<StageImage>& stage : material.images) {
                for (StageImage& image : stage)
                    image.texture = image.texture == use->texture.value ? texture : image.texture;
            }
            binding.drawn = std::make_shared<const Material>(std::move(material));
        }
    }
    return figure;
}

Bytes recoloured_skin(Editor& editor, const Part& part, const TeamPaint& paint, const vec3& colour,
                      std::string_view folder, std::string_view version) {
    std::map<std::string, std::string> materials;
    for (const DetailLevel& level : part.levels) {
        for (const MaterialBinding& binding : level.surfaces) {
            const ImageUse* use = main_image_use(binding);
            if (use == nullptr || is_spared(part, paint) ||
                !materials.emplace(material_key(binding.material), "").second)
                continue;
            const std::string path = version_name(folder, use->texture.lookup.path(), version) + ".tga";
            if (!editor.written().contains(lower(path))) {
                const Image old = whole_image(*use);
                const Image image = recoloured(old, paint, colour, use->texture.lookup.path());
                if (image == old) continue;
                editor.write(path, write_image(image, "tga"));
            }
            materials[material_key(binding.material)] =
                with_other_image(editor, *binding.record, *use, path, version_name(folder, binding.material, version));
        }
    }
    return skin_with_materials(editor, part, materials);
}

void write_recoloured_skin(Editor& editor, const Figure& figure, const TeamPaint& paint, const vec3& colour,
                           const std::string& name, const Image& icon) {
    require_plain_name(name);
    const PlayerEntry& player = figure.player.value();
    std::map<std::string, Bytes> skins;
    for (const Part& part : figure.parts) {
        if (is_body(part) &&
            (part.role != PartRole::head || figure.outfit.head.empty() || figure.game->has(Capability::skin_heads)))
            skins[own_skin_path(player, part, name)] =
                recoloured_skin(editor, part, paint, colour, player.folder, name);
    }
    if (editor.written().empty()) fail("nothing would change: pick a hue, or brush an area");
    name == figure.outfit.model.skin ? write_icon(editor, *figure.game, player.folder, name, icon)
                                     : save_as_new_skin(editor, figure, name, icon);
    for (const auto& [path, text] : skins) editor.write(path, text);
}

void require_skin_for_teams(const Figure& figure) {
    const auto& [model, head] = std::tie(figure.outfit.model, figure.outfit.head);
    if (!figure.player || !figure.outfit.team.empty() || figure.outfit.glow)
        fail("team colours are made from a player's own skin, outside any team and without glow");
    if (model.skin == "red" || model.skin == "blue" || model.skin.ends_with("_red") || model.skin.ends_with("_blue"))
        fail("'{}' is a team's version already: put on the skin that it is made from", model.text());
    // Another player's head has that player's team skins, which are not this skin's to replace.
    if (!head.empty() && !head.name.starts_with('*'))
        fail("team colours need the skin's own head, or a fitted copy of another");
    if (images_of_skin(figure).empty()) fail("{} wears no image to recolour", model.text());
}

void write_team_skins(Editor& editor, const Figure& figure, const TeamPaint& paint, const IconFraming& framing,
                      const DrawIcon& draw_icon) {
    require_skin_for_teams(figure);
    for (const auto& [team, colour] : team_colours) {
        const Image icon =
            with_team_border(draw_icon(head_icon_scene(in_team_colour(figure, paint, colour), framing)), colour);
        for (const Part& part : figure.parts) {
            if (is_body(part)) write_team_part(editor, figure, part, paint, team, colour, icon);
        }
    }
}

}  // namespace md3
