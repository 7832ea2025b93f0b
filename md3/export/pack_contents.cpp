#include "md3/export/pack_contents.h"

#include <algorithm>
#include <set>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/bots.h"
#include "md3/player/candidates.h"

namespace md3 {
namespace {

class Packer {
public:
    Packer(Loader& loader, const Figure& main_figure, const PackRequest& request)
        : loader_(loader), search_(loader.content().search), request_(request), game_(*main_figure.game) {
        const auto& legs = main_figure.parts[0].model().lookup.found;
        own_is_loose_ = legs && !is_archive_name(legs->source->name());
        // A new skin or head for one of the game's own players needs none of the game's files again.
        const Part* dressed = main_figure.part(request.kind == PackKind::head ? PartRole::head : PartRole::legs);
        spares_stock_ = request.kind != PackKind::player && dressed->skin && dressed->skin->lookup.found &&
                        !dressed->skin->lookup.found->is_stock;
        if (main_figure.player)
            prefixed_ = fmt::format("{}/{}", main_figure.player->folder, main_figure.player->prefix);
    }

    void add(const Lookup& lookup) {
        if (!lookup.found) return;
        std::string path = lookup.rescue == Rescue::file_name
                               ? fmt::format("{}.{}", without_extension(lookup.expected), extension_of(lookup.path()))
                               : lookup.expected;
        const bool is_material = is_image_name(path) && !starts_ignoring_case(path, prefixed_ + "icon_");
        if (!prefixed_.empty() && !is_material && starts_ignoring_case(path, prefixed_))
            path = path_in(folder_of(prefixed_), path.substr(prefixed_.size()));
        add_file(*lookup.found, path);
    }

    void add_part(const Part& part, bool with_model) {
        for (const DetailLevel& level : part.levels) {
            if (with_model) add(level.model.lookup);
            for (const MaterialBinding& binding : level.surfaces) {
                if (binding.record) add_material(*binding.record);
            }
        }
        if (part.skin) add(part.skin->lookup);
    }

    void add_sounds(const Figure& figure, bool skins_own_only) {
        if (!figure.player) return;
        std::vector<std::string> folders = sound_folders(game_, *figure.player, figure.outfit.model.skin);
        if (skins_own_only && !folders.empty()) folders.pop_back();
        for (const std::string& folder : folders) {
            for (const std::string& path :
                 search_.files_below(folder, std::array<std::string_view, 3>{"wav", "ogg", "opus"}))
                add(loader_.find({&path, 1}));
        }
    }

    void add_bots(const PlayerEntry& player) {
        const BotFiles bots = find_bot_files(search_, player.name);
        for (const auto& [file, own_entries] : bots.scripts) {
            if (own_entries.empty()) {
                add_file(file, file.path);
            } else if (request_.standalone || !is_bases(file)) {
                // Under the shared file's name, it would hide the other players' entries.
                pack_.files[fmt::format("{}_{}.bot", without_extension(file.path), file_name_of(player.folder))] =
                    own_entries;
            }
        }
        for (const File& file : bots.personalities) {
            if (!file.is_stock) add_file(file, file.path);
        }
    }

    void add_menu_pictures(const PlayerEntry& player) {
        for (const std::string& pattern : game_.menu_pictures) {
            const std::string name = fill_in(pattern, {.folder = player.folder, .name = file_name_of(player.folder)});
            add(loader_.find(image_candidates(name, game_)));
            if (!loader_.definitions(name).empty()) add_material(*MaterialTable(loader_, game_).resolve(name));
        }
    }

    Pack finish(std::string_view name) {
        std::string stem = lower(name.substr(0, 32));
        std::ranges::replace_if(
            stem, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); }, '_');
        // A script of the same name as another would replace that one whole.
        std::string path = fmt::format("scripts/{}.shader", stem);
        for (int number = 2; search_.find(path); ++number) path = fmt::format("scripts/{}_{}.shader", stem, number);
        for (const auto& [label, text] : definitions_) {
            pack_.files[path] += text + "\n\n";
            // opengl2 reads it in place of the other, so it must hold them all.
            const auto second = second_definitions_.find(label);
            if (!second_definitions_.empty())
                pack_.files[fmt::format("{}.mtr", without_extension(path))] +=
                    (second != second_definitions_.end() ? second->second : text) + "\n\n";
        }
        if (pack_.files.empty())
            fail("the base game supplies all of it already; make the pack standalone to take it anyway");
        return std::move(pack_);
    }

private:
    /// A loose player may lie in the game's own folder, beside archives that are not part of it.
    [[nodiscard]] bool is_bases(const File& file) const {
        return file.role > SourceRole::opened || (spares_stock_ && file.is_stock) ||
               (own_is_loose_ && !loader_.content().focus.empty() && is_archive_name(file.source->name()));
    }

    void add_file(const File& file, const std::string& path) {
        if (!is_searchable(path) || path.find(':') != std::string::npos) {
            return pack_.warnings.push_back(
                fmt::format("{} is left out: the game cannot look up '{}'. Correct that path", file.path, path));
        }
        if (!taken_.insert(lower(path)).second || (!request_.standalone && is_bases(file))) return;
        Bytes bytes = file.read();
        for (const File& other : search_.find_all(path)) {
            if (!is_bases(other) || other.source == file.source) continue;
            const bool same = other.read() == bytes;
            if (same && !request_.standalone) return;
            if (!same && !is_bases(file))
                pack_.warnings.push_back(fmt::format(
                    "{} is also in {}; of two archives, the one whose name sorts later wins", path, other.origin()));
            break;
        }
        pack_.files[path] = std::move(bytes);
    }

    /// With the normal and specular maps that opengl2 looks for beside it.
    void add_image(const Lookup& image) {
        add(image);
        for (const char* ending : {"_n", "_nh", "_s"}) {
            if (image.found) add(loader_.find_image(std::string(without_extension(image.expected)) + ending, game_));
        }
    }

    /// opengl2 prefers X.mtr to X.shader.
    void add_second_definition(const std::string& label, const File& script) {
        const std::optional<File> file = search_.find(fmt::format("{}.mtr", without_extension(script.path)));
        if (!file) return;
        const Script second = naming(file->path, [&] { return read_script(file->read()); });
        const auto entry = std::ranges::find_if(
            second.entries, [&](const ScriptEntry& one) { return same_ignoring_case(one.label, label); });
        if (entry == second.entries.end()) return;
        second_definitions_[label] = entry->span.in(second.file.text);
        const auto take = [&](const ImageRequest& image) {
            add_image(loader_.find_image(image.name, game_));
            return true;
        };
        read_shading(second, *entry, take, loader_.shading_rules(game_));
    }

    void add_material(const MaterialRecord& record) {
        for (const ImageUse& use : record.images) add_image(use.texture.lookup);
        if (record.definitions.empty() || (!request_.standalone && is_bases(record.definitions[0].file))) return;
        const Definition& winner = record.definitions[0];
        const std::string_view text = winner.entry().span.in(winner.script->file.text);
        if (!definitions_.try_emplace(material_key(record.name), text).second) return;
        add_second_definition(material_key(record.name), winner.file);
        for (const Definition& other : record.definitions) {
            if (!is_bases(other.file) || other.entry().span.in(other.script->file.text) == text) continue;
            pack_.warnings.push_back(fmt::format(
                "'{}' is also defined in {} of {}; of two scripts, that of the archive whose name sorts earlier wins",
                other.entry().label, other.file.path, other.file.origin()));
        }
    }

    Loader& loader_;
    const SearchPath& search_;
    const PackRequest& request_;
    const Game& game_;
    bool own_is_loose_ = false;
    bool spares_stock_ = false;
    std::string prefixed_;
    std::set<std::string> taken_;
    std::map<std::string, std::string> definitions_, second_definitions_;
    Pack pack_;
};

/// What is worn in its place in a team game, or with glow; but not the stock skins that the game falls back on.
void add_variants_of_skins(std::vector<Figure>& figures, Loader& loader, const Catalogue& catalogue) {
    if (!figures[0].player) return;
    const PlayerEntry player = *figures[0].player;
    std::vector<Outfit> outfits;
    for (const Figure& figure : figures) {
        Outfit outfit = figure.outfit;
        if (!outfit.head.empty() || outfit.glow) continue;
        for (const char* team : {"red", "blue"}) {
            const std::string own = fmt::format("{}_{}", outfit.model.skin, team);
            if (contains_name(player.head_skins, own))
                outfits.push_back({.model = by_name(player.name, own), .game = outfit.game});
            if (contains_name(player.body_skins, outfit.model.skin == "default" ? team : own))
                outfits.push_back({.model = outfit.model, .team = team, .game = outfit.game});
        }
        outfit.glow = true;
        if (figure.game->has(Capability::glow_skins)) outfits.push_back(outfit);
    }
    for (const Outfit& outfit : outfits) figures.push_back(load_figure(loader, catalogue, outfit));
}

}  // namespace

Pack make_pack(Loader& loader, const Catalogue& catalogue, const Outfit& outfit, const PackRequest& request,
               std::string_view name) {
    const bool whole = request.kind == PackKind::player;
    const Outfit bare{.model = outfit.model,
                      .head = request.kind == PackKind::head ? outfit.head : ModelRef(),
                      .game = outfit.game,
                      .whole_weapon = true};
    std::vector<Figure> figures =
        whole ? load_variants(loader, catalogue, bare) : std::vector{load_figure(loader, catalogue, bare)};
    if (request.kind != PackKind::head) add_variants_of_skins(figures, loader, catalogue);
    if (!whole && !figures[0].has_torso()) fail("only a player in three parts has a skin or head to pack");
    Packer packer(loader, figures[0], request);
    for (const Figure& figure : figures) {
        for (const Part& part : figure.parts) {
            const bool is_head = part.role == PartRole::head;
            const bool is_skins_own =
                is_head && starts_ignoring_case(file_name_of(part.model().lookup.path()), "head_");
            if (is_head || request.kind != PackKind::head)
                packer.add_part(part, request.kind != PackKind::skin || is_skins_own);
        }
        packer.add(figure.icon);
        if (figure.weapon && figure.weapon->has_own_hand()) packer.add(figure.weapon->hand.lookup);
        if (request.kind != PackKind::head) packer.add_sounds(figure, !whole);
    }
    if (whole) packer.add(figures[0].config.lookup);
    if (whole && figures[0].player) {
        packer.add_menu_pictures(*figures[0].player);
        packer.add_bots(*figures[0].player);
    }
    // A head of its own brings its team skins, and goes with the whole player that wears it.
    const ModelRef head = request.kind == PackKind::skin ? ModelRef() : outfit.head;
    const PlayerEntry* lone = find_player(catalogue.lone_heads, head.name);
    for (const std::string& skin : lone != nullptr ? lone->head_skins : std::vector<std::string>()) {
        const Figure wanted =
            load_figure(loader, catalogue, {.model = bare.model, .head = by_name(head.name, skin), .game = bare.game});
        packer.add_part(*wanted.part(PartRole::head), true);
        packer.add(wanted.icon);
    }
    return packer.finish(name);
}

}  // namespace md3
