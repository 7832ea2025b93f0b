#include "md3/player/figure_assembly.h"

#include <algorithm>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/skeletal_model.h"
#include "md3/player/candidates.h"
#include "md3/player/hand.h"
#include "md3/player/mixing.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

class Assembler {
public:
    Assembler(Loader& loader, const Catalogue& catalogue, Figure& figure)
        : loader_(loader), catalogue_(catalogue), figure_(figure), outfit_(figure.outfit) {}

    void add_body() {
        if (outfit_.model.empty()) outfit_.model = read_model_ref(default_model(loader_.content(), catalogue_));
        ModelRef& model = outfit_.model;
        if (model.is_md3()) {
            figure_.game = game_for(nullptr);
            if (const auto weapon = outfit_.whole_weapon
                                        ? weapon_of_file(loader_.content().search, *figure_.game, path_of(model))
                                        : std::nullopt) {
                add_model({.name = "model", .role = PartRole::legs}, by_game_path(*weapon, model.skin));
                add_weapon_pieces();
            } else {
                add_model({.name = "model", .role = PartRole::legs}, model);
            }
            if (Asset<Model>& own = figure_.parts[0].levels[0].model; !loader_.rules().as_game)
                own.value = with_clips_beside(loader_, *figure_.game, own);
            return add_model_config();
        }
        const PlayerEntry& player = figure_.player.emplace(player_named(model.name, "player", catalogue_.players));
        if (model.skin.empty()) model.skin = player.usual_skin();
        figure_.game = game_for(&player);
        const SkinRequest wanted{player, *figure_.game, model.skin, outfit_.team};
        const auto add_body_part = [&](Part part, std::string_view file) {
            add_part(std::move(part), find_body_file(loader_, wanted, fmt::format("{}.md3", file)),
                     find_body_skin(loader_, wanted, file));
            if (outfit_.glow) glow_skins_.push_back(find_glow_skin(loader_, wanted, file));
        };
        if (player.one_piece) {
            add_body_part({.name = "model", .role = PartRole::legs}, "nonseg");
        } else {
            add_body_part({.name = "lower", .role = PartRole::legs}, "lower");
            add_body_part({.name = "upper", .role = PartRole::torso, .parent = 0, .tag = "tag_torso"}, "upper");
        }
        require_skin(player, player.skins, model.skin, figure_.parts[0]);
        figure_.config = loader_.config(find_body_file(loader_, wanted, "animation.cfg"), *figure_.game);
        figure_.icon = find_icon(loader_, wanted);
    }

    void add_head() {
        if (!figure_.has_torso() && outfit_.head.empty()) return;
        Part part{.name = "head", .role = PartRole::head, .parent = torso(), .tag = "tag_head"};
        ModelRef head = outfit_.head.empty() ? outfit_.model : outfit_.head;
        if (head.is_md3()) return add_model(std::move(part), head);

        const PlayerEntry* lone =
            find_player(catalogue_.lone_heads, head.name.starts_with('*') ? head.name : '*' + head.name);
        const bool is_lone = lone != nullptr && find_player(catalogue_.players, head.name) == nullptr;
        const PlayerEntry& owner = is_lone ? *lone : player_named(head.name, "head", catalogue_.lone_heads);
        if (head.skin.empty())
            head.skin = owner.head_skins.empty() || contains_name(owner.head_skins, "default") ? "default"
                                                                                               : owner.head_skins[0];
        const SkinRequest wanted{owner, *game_for(&owner), head.skin, outfit_.team};
        add_part(std::move(part), find_head_model(loader_, wanted), find_head_skin(loader_, wanted));
        if (outfit_.glow) glow_skins_.push_back(find_glow_skin(loader_, wanted, "head"));
        if (!outfit_.head.empty()) require_skin(owner, owner.skins, head.skin, figure_.parts.back());
        figure_.icon = find_icon(loader_, wanted);
    }

    /// All of them, or none.
    void wear_glow_skins() {
        if (!std::ranges::all_of(glow_skins_, [](const Lookup& skin) { return skin.found.has_value(); })) return;
        for (std::size_t i = 0; i < glow_skins_.size(); ++i) figure_.parts[i].skin = loader_.skin(glow_skins_[i]);
    }

    void add_weapon() {
        if (outfit_.weapon.empty()) return;
        ModelRef weapon = outfit_.weapon;
        if (!weapon.is_md3() && !contains_name(catalogue_.weapons, weapon.name) &&
            !was_held(weapon_path(loader_.content(), weapon.name))) {
            fail_unknown("weapon", weapon.text(), catalogue_.weapons);
        }
        if (!weapon.is_md3()) weapon = by_game_path(weapon_path(loader_.content(), weapon.name), weapon.skin);
        add_model({.name = "weapon", .parent = torso(), .tag = "tag_weapon"}, weapon);

        add_weapon_pieces();
    }

    void add_attachment(const Attachment& attachment) {
        const Part* holder = figure_.part(attachment.part);
        if (holder == nullptr) {
            std::vector<std::string> names;
            for (const Part& part : figure_.parts) names.push_back(part.name);
            fail_unknown("part", attachment.part, names);
        }
        if (holder->model() && find_tag(*holder->model(), 0, attachment.tag) == nullptr &&
            !(holder->model()->skeletal && joint_named(*holder->model()->skeletal, attachment.tag))) {
            fail_unknown(fmt::format("tag of {}", holder->name), attachment.tag, tag_names(*holder->model()));
        }
        const ModelRef& model = attachment.model;
        std::string name = lower(stem_of(model.name));
        while (figure_.part(name) != nullptr) name += '+';
        add_model(
            {.name = name, .parent = static_cast<std::size_t>(holder - figure_.parts.data()), .tag = attachment.tag},
            model.is_md3() ? model : by_game_path(model.text()));
    }

private:
    /// Adds the barrel and the flash to the part that was added last.
    void add_weapon_pieces() {
        const std::size_t holder = figure_.parts.size() - 1;
        const std::string path = figure_.parts[holder].model().lookup.expected;
        for (const auto& [name, role] : {std::pair("barrel", PartRole::barrel), std::pair("flash", PartRole::flash)}) {
            const Lookup lookup = loader_.find(std::array{weapon_piece_path(path, name)});
            if (!lookup.found && !was_held(lookup.expected) && !has_other_format(lookup.expected)) continue;
            add_part({.name = name, .role = role, .parent = holder, .tag = fmt::format("tag_{}", name)}, lookup,
                     std::nullopt, FormatOrder::asked_first);
        }
        Armament& weapon = figure_.weapon.emplace(Armament{holder, weapon_piece_path(path, "hand")});
        for (const std::string& hand : {weapon.own_hand, spare_hand_path(*figure_.game)}) {
            if (!weapon.hand)
                weapon.hand =
                    choose_model(loader_, *figure_.game, loader_.find({&hand, 1}), FormatOrder::asked_first).model;
        }
        weapon.shown_hand = weapon.hand.value;
        if (const Asset<Model>& model = figure_.parts[holder].model();
            model && !weapon.hand && !loader_.rules().as_game)
            weapon.shown_hand = std::make_shared<const Model>(make_hand({}, usual_weapon_place(*model)));
    }

    [[nodiscard]] std::string path_of(const ModelRef& model) const {
        const auto& outside = loader_.content().outside_models;
        const auto reached = model.kind == ModelRef::Kind::on_disk ? outside.find(model.name) : outside.end();
        return reached == outside.end() ? normal_path(model.name) : reached->second;
    }

    [[nodiscard]] std::size_t torso() const { return figure_.has_torso() ? 1 : 0; }

    [[nodiscard]] const std::shared_ptr<const Game>& game_for(const PlayerEntry* player) const {
        const Games& games = loader_.content().games;
        if (!outfit_.game.empty()) return game_named(games, outfit_.game);
        return player != nullptr ? player->game : games.front();
    }

    [[nodiscard]] bool has_other_format(std::string_view path) const {
        return std::ranges::any_of(figure_.game->model_order, [&](const std::string& extension) {
            return loader_.content().search.find(with_extension(path, extension)) ||
                   was_held(with_extension(path, extension));
        });
    }

    [[nodiscard]] bool was_held(std::string_view path) const {
        const HeldAssets* held = loader_.rules().last_good;
        return held != nullptr && held->holds(path);
    }

    [[nodiscard]] const PlayerEntry& player_named(const std::string& name, std::string_view kind,
                                                  std::span<const PlayerEntry> others) const {
        if (const PlayerEntry* player = find_player(catalogue_.players, name)) return *player;
        std::vector<std::string> names = names_of(catalogue_.players);
        for (std::string& other : names_of(others)) {
            if (!contains_name(names, other)) names.push_back(std::move(other));
        }
        fail_unknown(kind, name, names);
    }

    /// The game's patterns also find skins that no list shows, so a skin is unknown only if nothing was found.
    void require_skin(const PlayerEntry& player, const std::vector<std::string>& known, const std::string& skin,
                      const Part& part) const {
        if (contains_name(known, skin) || (known.empty() && skin == "default")) return;
        if (outfit_.team.empty() && part.skin && part.skin->lookup.found) return;
        if (contains_name(known, fmt::format("{}_{}", skin, outfit_.team))) return;
        fail_unknown(fmt::format("skin of {}", player.name), skin,
                     known.empty() ? std::vector<std::string>{"default"} : known);
    }

    void add_model(Part part, const ModelRef& model) {
        const std::string path = path_of(model);
        const Lookup lookup = loader_.find_short({&path, 1});
        if (!lookup.found && lookup.withheld == Rescue::none && !was_held(path) && !has_other_format(path))
            fail_unknown("model", model.name, list_models(loader_.content(), SourceRole::base));
        std::optional<Lookup> skin;
        if (!model.skin.empty() || part.role == PartRole::head) skin = find_model_skin(loader_, path, model.skin);
        // Quake's ports give a model the first of its numbered skins.
        if (!skin && figure_.game->has(Capability::own_materials)) skin = find_model_skin(loader_, path, "0");
        if (skin && !skin->found && model.skin.empty()) skin.reset();
        add_part(std::move(part), lookup, std::move(skin), FormatOrder::asked_first);
    }

    /// In a player's folder the config is the player's.
    void add_model_config() {
        const Asset<Model>& model = figure_.parts[0].model();
        const std::string_view folder = folder_of(model.lookup.path());
        if (!model || model->frame_count() < 2 || !player_prefixes(loader_.content().search.list(folder).files).empty())
            return;
        const std::array names{fmt::format("{}_animation.cfg", without_extension(model.lookup.path())),
                               path_in(folder, "animation.cfg")};
        figure_.config = loader_.model_config(loader_.find(names, 1), *figure_.game);
    }

    void add_part(Part part, const Lookup& model, std::optional<Lookup> skin,
                  FormatOrder order = FormatOrder::of_players) {
        ChosenModel chosen = choose_model(loader_, *figure_.game, model, order);
        part.levels[0].model = std::move(chosen.model);
        part.passed = std::move(chosen.passed);
        for (std::size_t i = 0; part.model() && i < part.model()->coarser.size(); ++i)
            part.levels[i + 1].model = {part.model().lookup, part.model()->coarser[i]};
        const std::string stem(without_extension(part.model().lookup.path()));
        const bool is_md3 = format_of_path(part.model().lookup.path()) == ModelFormat::md3;
        for (std::size_t level = 1; is_md3 && level < part.levels.size(); ++level) {
            Asset<Model>& coarser = part.levels[level].model;
            coarser = loader_.model(loader_.find(std::array{fmt::format("{}_{}.md3", stem, level)}), *figure_.game);
            // The game loads the coarser levels first, and one that it refuses takes the whole part with it.
            if (loader_.rules().as_game && !coarser && coarser.lookup.found) {
                part.levels[0].model.value.reset();
                part.levels[0].model.error =
                    fmt::format("{} is refused: {}", file_name_of(coarser.lookup.path()), coarser.error);
            }
        }

        if (skin) part.skin = loader_.skin(std::move(*skin));
        figure_.parts.push_back(std::move(part));
    }

    Loader& loader_;
    const Catalogue& catalogue_;
    Figure& figure_;
    Outfit& outfit_;
    std::vector<Lookup> glow_skins_;  ///< There is one for each of the first parts.
};

std::vector<Animation> animations_of(const Figure& figure) {
    const bool has_table = figure.config && !figure.config->rows.empty();
    std::vector<Animation> animations;
    if (has_table || figure.has_torso())
        animations = player_animations(has_table ? *figure.config : AnimationConfig{}, *figure.game);
    if (has_table && !animations.empty() && figure.player) return animations;
    for (const Part& part : figure.parts) {
        if (!part.model() || (part.role != PartRole::legs && part.role != PartRole::torso)) continue;
        const bool is_torso = part.role == PartRole::torso;
        const std::string_view legs_prefix = figure.has_torso() ? "LEGS_" : "";
        std::vector<Animation> named = animations_by_frame_name(
            *part.model(), is_torso ? Channel::torso : Channel::legs, is_torso ? "TORSO_" : legs_prefix);
        // Beside a table only the first is of use, which plays all frames.
        if (has_table && !animations.empty()) named.resize(1);
        std::ranges::move(named, std::back_inserter(animations));
    }
    if (animations.empty()) animations.push_back({.name = "all_frames"});
    return animations;
}

/// Gives the figure the legs and the torso that its outfit names, and a table that fits them.
void wear_other_halves(Figure& figure, Loader& loader, const Catalogue& catalogue) {
    const Outfit& outfit = figure.outfit;
    const auto owner = [&](const ModelRef& model) {
        return model.empty()
                   ? figure
                   : assemble_figure(loader, catalogue, {.model = model, .team = outfit.team, .glow = outfit.glow});
    };
    const std::array owners{owner(outfit.lower), owner(outfit.upper)};
    const MixedBody body = mix_body(owners[0], owners[1], figure, *figure.game);
    for (std::size_t half = 0; half < owners.size(); ++half) {
        Part& part = figure.parts[half] = owners[half].parts[half];
        for (std::size_t level = 0; level < part.levels.size(); ++level)
            part.levels[level].model.value = body.levels[half][level];
    }
    figure.config.value =
        std::make_shared<const AnimationConfig>(read_animation_config(body.config, figure.game->keywords));
    figure.animations = animations_of(figure);
}

}  // namespace

Figure assemble_figure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit) {
    Figure figure{.outfit = outfit};
    Assembler assembler(loader, catalogue, figure);
    assembler.add_body();
    assembler.add_head();
    assembler.wear_glow_skins();
    assembler.add_weapon();
    for (const Attachment& attachment : outfit.attachments) assembler.add_attachment(attachment);
    figure.animations = animations_of(figure);
    if (outfit.is_mixed()) wear_other_halves(figure, loader, catalogue);
    figure.outfit.whole_weapon = figure.is_weapon();
    if (figure.is_weapon()) std::ranges::move(rows_for_a_hand(), std::back_inserter(figure.animations));
    return figure;
}

}  // namespace md3
