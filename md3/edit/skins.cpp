#include "md3/edit/skins.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/tags.h"
#include "md3/edit/text_patch.h"

namespace md3 {

namespace {

/// The pair's line has no material, and the word that the game takes for one, if any, is the next line's own.
bool lacks_material(const SkinPair& pair) {
    return pair.material.empty() || pair.material.span.line != pair.surface.span.line;
}

Replacement giving_material(const Skin& skin, const SkinPair& pair, std::string_view material) {
    if (!lacks_material(pair)) return {pair.material.span, as_token(material)};
    const std::size_t end = pair.surface.span.end;
    return {{end, end + (skin.file.text[end] == ',' ? 1 : 0)}, ',' + as_token(material)};
}

/// Some of a game's own skins hide a surface by giving it no material. In a user's copy that would look like a slip.
Bytes with_hiding_spelled_out(const Bytes& text, const Part& part) {
    const Skin skin = read_skin(text);
    std::vector<Replacement> changes;
    for (const SkinPair& pair : skin.pairs) {
        const auto hides_it = [&](const MaterialBinding& binding) {
            return binding.is_invisible() && binding.pair != nullptr && binding.pair->surface.is(pair.surface.text);
        };
        if (lacks_material(pair) && (pair.material.empty() || pair.material.text.starts_with("tag_")) &&
            std::ranges::any_of(part.levels[0].surfaces, hides_it))
            changes.push_back(giving_material(skin, pair, "nodraw"));
    }
    return changes.empty() ? text : patched(skin.file, changes);
}

}  // namespace

Bytes skin_of(const Editor& editor, const Part& part) {
    if (const SharedBytes bytes = part.skin ? editor.find(part.skin->lookup.path()) : nullptr)
        return with_hiding_spelled_out(*bytes, part);
    Bytes text;
    for (std::size_t i = 0; i < part.levels[0].surfaces.size(); ++i) {
        const std::string& material = part.levels[0].surfaces[i].material;
        if (!material.empty())
            text += fmt::format("{},{}\n", as_token(skin_name_of(part.model()->surfaces[i])), as_token(material));
    }
    // The game counts a skin without a pair as missing.
    return text.empty() ? "none,none\n" : text;
}

Bytes skin_with_materials(const Editor& editor, const Part& part, const std::map<std::string, std::string>& materials) {
    const Skin skin = read_skin(skin_of(editor, part));
    std::vector<Replacement> changes;
    for (const SkinPair& pair : skin.pairs) {
        const auto other = materials.find(material_key(pair.material.text));
        if (other != materials.end() && !other->second.empty())
            changes.push_back({pair.material.span, as_token(other->second)});
    }
    return patched(skin.file, changes);
}

std::string own_skin_path(const PlayerEntry& player, const Part& part, std::string_view skin) {
    return fmt::format("{}/{}{}_{}.skin", player.folder, player.prefix, player.one_piece ? "nonseg" : part.name, skin);
}

void set_material(Editor& editor, const Part& part, const Surface& surface, std::string_view material) {
    require_stored_name(material);
    const std::string name = skin_name_of(surface);
    if (!part.skin) {
        return edit_all_levels(editor, part.model().lookup.path(), [&](Model& model) {
            for (Surface& one : model.surfaces) {
                if (one.name.text() != surface.name.text()) continue;
                one.shaders.resize(std::max<std::size_t>(one.shaders.size(), 1));
                one.shaders[0].name = Name(material);
            }
        });
    }
    const Skin skin = read_skin(skin_of(editor, part));
    const SkinPair* pair = find_pair(skin, name);
    const Replacement change = pair != nullptr
                                   ? giving_material(skin, *pair, material)
                                   : appending(skin.file, {fmt::format("{},{}", as_token(name), as_token(material))});
    editor.write(part.skin->lookup.path(), patched(skin.file, {change}));
}

std::optional<std::string> game_path_of(const SearchPath& search, const fs::path& file) {
    for (const Mount& mount : search.mounts()) {
        const std::optional<fs::path> root = mount.source->on_disk(mount.inner);
        const std::string inside = root ? utf8_of(tidy_path(file).lexically_relative(tidy_path(*root))) : "";
        if (!inside.empty() && is_searchable(inside)) return path_in(mount.at, inside);
    }
    return std::nullopt;
}

std::string adopt_image(Editor& editor, const SearchPath& search, const Part& part, const fs::path& image) {
    if (const auto inside = game_path_of(search, image)) return *inside;
    const std::string extension = extension_of(utf8_of(image));
    Bytes bytes;
    try {
        bytes = read_file(image);
        read_image(bytes, extension);
    } catch (const Error& error) {
        fail("{}: {}", utf8_of(image), error.what());
    }
    std::string stem = lower(utf8_of(image.stem()));
    std::ranges::replace_if(
        stem, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); }, '_');
    const std::string base = path_in(folder_of(part.model().lookup.path()), stem.substr(0, 24));
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? base : fmt::format("{}{}", base, number);
        std::string path = fmt::format("{}.{}", name, extension);
        const SharedBytes same_path = editor.find(path);
        if (same_path && *same_path == bytes) return path;
        // An image of another extension would be the same material to the game.
        if (std::ranges::any_of(image_candidates(name, *built_in_games().front()),
                                [&](const std::string& other) { return editor.find(other) != nullptr; }))
            continue;
        editor.write(path, std::move(bytes));
        return path;
    }
}

void rename_surface(Editor& editor, const SearchPath& search, const Part& part, const Surface& surface,
                    std::string_view new_name) {
    require_stored_name(new_name);
    if (new_name.find("tag_") != std::string_view::npos) fail("the game skips any name in a skin that holds 'tag_'");
    const std::string& path = part.model().lookup.path();
    const std::string old_key = skin_name_of(surface);
    const std::string new_key = skin_name_of({.name = Name(new_name)});
    const auto namesakes = std::ranges::count(part.model()->surfaces, old_key, skin_name_of);
    edit_all_levels(editor, path, [&](Model& model) {
        for (Surface& one : model.surfaces) {
            if (new_key != old_key && skin_name_of(one) == new_key)
                fail("another surface is known as '{}' already", new_key);
            if (one.name.text() == surface.name.text() || (namesakes == 1 && skin_name_of(one) == old_key))
                one.name = Name(new_name);
        }
    });
    if (!part.skin) return;
    const std::string folder(folder_of(part.skin->lookup.path()));
    const std::string_view kind = part.name == "model" ? "" : std::string_view(part.name);
    for (const std::string& file : search.list(folder).files) {
        if (extension_of(file) != "skin" || !contains_ignoring_case(file, kind)) continue;
        const Skin skin = read_skin(editor.read(path_in(folder, file)));
        const SkinPair* own = find_pair(skin, surface.name.text());
        const SkinPair* pair = own != nullptr ? own : find_pair(skin, old_key);
        if (pair == nullptr || find_pair(skin, new_key) != nullptr) continue;
        // A line that other surfaces still need, here or on another head, is copied rather than changed.
        const bool is_shared =
            (namesakes > 1 && same_ignoring_case(pair->surface.text, old_key)) || part.role == PartRole::head;
        const Replacement change =
            is_shared ? appending(skin.file, {fmt::format("{},{}", as_token(new_key), as_token(pair->material.text))})
                      : Replacement{pair->surface.span, as_token(new_key)};
        editor.write(path_in(folder, file), patched(skin.file, {change}));
    }
}

void add_missing_pairs(Editor& editor, const std::string& path, const Bytes& pairs) {
    const SharedBytes bytes = editor.find(path);
    if (!bytes) return;
    const Skin skin = read_skin(*bytes);
    std::vector<std::string> lines;
    for (const auto& [surface, material] : read_skin(pairs).pairs) {
        if (find_pair(skin, surface.text) == nullptr)
            lines.push_back(fmt::format("{},{}", as_token(surface.text), as_token(material.text)));
    }
    if (!lines.empty()) editor.write(path, patched(skin.file, {appending(skin.file, lines)}));
}

void write_icon(Editor& editor, const Game& game, std::string_view folder, std::string_view skin, const Image& icon) {
    const std::string extension = extension_of(game.icons[0]);
    editor.write(fmt::format("{}/icon_{}.{}", folder, skin, extension), write_image(icon, extension));
}

void save_as_new_skin(Editor& editor, const Figure& figure, const std::string& name, const Image& icon) {
    require_plain_name(name);
    if (!figure.player) fail("only a player has skins");
    const PlayerEntry& player = *figure.player;
    if (contains_name(player.skins, name)) fail("{} has a skin '{}' already", player.name, name);
    const std::string start = fmt::format("{}/{}", player.folder, player.prefix);
    ModelRef worn_head;
    for (const Part& part : figure.parts) {
        if (part.role != PartRole::legs && part.role != PartRole::torso && part.role != PartRole::head) continue;
        const std::string& model = part.model().lookup.path();
        if (part.role == PartRole::head && !same_ignoring_case(model, start + "head.md3")) {
            if (!figure.game->has(Capability::skin_heads)) {
                // In this game a skin cannot bring a head: it dresses the player's own, and the other is worn on top.
                const SharedBytes own = editor.find(fmt::format("{}head_{}.skin", start, figure.outfit.model.skin));
                editor.write(fmt::format("{}head_{}.skin", start, name),
                             own ? *own : editor.read(start + "head_default.skin"));
                worn_head = figure.outfit.head;
                continue;
            }
            editor.write(fmt::format("{}head_{}.md3", start, name), editor.read(model));
        }
        editor.write(own_skin_path(player, part, name), skin_of(editor, part));
        if (part.skin) editor.revert(part.skin->lookup.path());
    }
    write_icon(editor, *figure.game, player.folder, name, icon);
    editor.outfit = {.model = by_name(player.name, name),
                     .head = worn_head,
                     .game = figure.outfit.game,
                     .weapon = figure.outfit.weapon};
}

Figure wearing_own_head(Loader& loader, const Catalogue& catalogue, const Figure& figure) {
    const Part* head = figure.part(PartRole::head);
    if (head == nullptr || !figure.player || figure.game->has(Capability::skin_heads) ||
        same_ignoring_case(head->model().lookup.path(),
                           fmt::format("{}/{}head.md3", figure.player->folder, figure.player->prefix)))
        return figure;
    Outfit outfit = figure.outfit;
    outfit.head = {};
    return load_figure(loader, catalogue, outfit);
}

std::vector<std::string> likely_materials(Loader& loader, const Part& part, const Surface& surface,
                                          std::string_view worn) {
    const std::string folder(folder_of(part.model().lookup.path()));
    std::vector<std::string> names = loader.content().search.files_below(folder, image_extensions);
    std::erase_if(names, [](const std::string& name) { return starts_ignoring_case(file_name_of(name), "icon_"); });
    std::ranges::move(loader.material_names(), std::back_inserter(names));
    const auto shared_start = [](std::string_view a, std::string_view b) {
        return std::ranges::mismatch(a, b).in1 - a.begin();
    };
    const std::string worn_stem = lower(stem_of(normal_path(worn)));
    const std::string own_name = skin_name_of(surface);
    std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) {
        const bool is_near = starts_ignoring_case(name, folder + '/') ||
                             same_ignoring_case(folder_of(name), folder_of(normal_path(worn)));
        const std::string stem = lower(stem_of(name));
        return std::pair(is_near, is_near ? std::max(shared_start(stem, worn_stem), shared_start(stem, own_name)) : 0);
    });
    return names;
}

}  // namespace md3
