#include "md3/export/pack.h"

#include <algorithm>

#include "md3/check/check.h"
#include "md3/content/bot_entry.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/new_player.h"
#include "md3/edit/skins.h"
#include "md3/export/pack_contents.h"
#include "md3/files/output.h"

namespace md3 {
namespace {

/// As the game will meet it: alone if it is standalone, and otherwise over the other content.
std::vector<Finding> check_pack(const fs::path& pack, const ContentRoots& roots, const Outfit& outfit,
                                const PackRequest& request) {
    const bool whole = request.kind == PackKind::player;
    ContentRoots around{pack};
    if (!whole || !request.standalone) around.bases = roots.bases;
    // A skin or head needs its body; and the game that a loose player lies in is there for the pack too.
    Cache cache;
    const SearchPath own =
        whole && request.standalone ? SearchPath() : open_content(roots, cache, {}, {}, outfit.game).search;
    for (const Mount& mount : own.mounts()) {
        const fs::path source = disk_path(mount.source->name());
        const bool is_game = is_archive_name(mount.source->name()) && source != tidy_path(roots.path) &&
                             !is_same_file(source, pack) && disk_state(source).kind == DiskKind::file;
        if (is_game && mount.role != SourceRole::base) around.bases.insert(around.bases.begin(), source);
    }
    if (!whole && !roots.path.empty()) around.bases.push_back(roots.path);
    if (!whole && !roots.save_folder.empty()) around.bases.push_back(roots.save_folder);

    const Content content = open_content(around, cache, {}, {}, outfit.game);
    Loader loader(content, cache, {.pixels = false});
    std::vector<Finding> findings = check(loader, make_catalogue(content),
                                          {.model = outfit.model,
                                           .head = request.kind == PackKind::head ? outfit.head : ModelRef(),
                                           .game = outfit.game});
    std::erase_if(findings, [&](const Finding& finding) {
        const auto file = content.search.find(finding.file);
        return finding.severity == Severity::note || (file && file->role != SourceRole::opened);
    });
    return findings;
}

void add_findings_of_pack(Pack& pack, const fs::path& output, const ContentRoots& roots, const Outfit& outfit,
                          const PackRequest& request) {
    try {
        for (const Finding& finding : check_pack(output, roots, outfit, request)) {
            pack.warnings.push_back(
                fmt::format("{}: {}: {} [{}]", finding.file, name_of(finding.severity), finding.message, finding.code));
        }
    } catch (const Error& error) {
        pack.warnings.push_back(fmt::format("the pack was written, but could not be checked: {}", error.what()));
    }
}

/// An earlier pack in the game folder is part of the content, and must not supply or hide what the new one takes.
Content without_earlier_pack(const LoadedScene& loaded, const fs::path& output) {
    Content rest = loaded.content;
    const Source* earlier = nullptr;
    std::vector<Mount> mounts;
    for (const Mount& mount : loaded.content.search.mounts()) {
        if (!is_same_file(disk_path(mount.source->name()), output)) {
            mounts.push_back(mount);
        } else {
            earlier = mount.source.get();
        }
    }
    if (earlier == nullptr) return rest;
    rest.search = SearchPath(std::move(mounts));

    const auto refuse = [&](std::string_view what) {
        fail("{} supplies {}, and an archive that is drawn from is never rewritten: choose another name",
             utf8_of(output), what);
    };
    Cache cache;
    Loader loader(loaded.content, cache, {.pixels = false});
    for (const auto& record : materials_of(load_variants(loader, loaded.catalogue, loaded.main_figure.outfit))) {
        const auto is_earlier = [&](const Definition& one) { return one.file.source.get() == earlier; };
        if (!record->definitions.empty() && std::ranges::all_of(record->definitions, is_earlier)) refuse(record->name);
    }
    for (const auto& [key, held] : loader.take_held_assets().assets) {
        const File& file = held.file;
        if (file.source.get() == earlier && extension_of(file.path) != "shader" && !rest.search.find(file.path))
            refuse(file.path);
    }
    return rest;
}

}  // namespace

void require_pack_output(const ContentRoots& roots, const fs::path& output) {
    const auto is_output = [&](const fs::path& place) { return is_same_file(place, output); };
    if (is_output(roots.path) || std::ranges::any_of(roots.bases, is_output))
        fail("{} is open, and an archive that is drawn from is never rewritten: choose another name", utf8_of(output));
    require_output(output);
}

std::map<std::string, Bytes> files_to_pack(const LoadedScene& loaded, std::string_view name) {
    Cache cache;
    Loader loader(loaded.content, cache, {.pixels = false});
    return make_pack(loader, loaded.catalogue, loaded.main_figure.outfit, {}, name).files;
}

std::map<std::string, Bytes> standalone_files(const LoadedScene& loaded, const Outfit& outfit, std::string_view name) {
    Cache cache;
    Loader loader(loaded.content, cache, {.pixels = false});
    return make_pack(loader, loaded.catalogue, outfit, {.standalone = true}, name).files;
}

std::vector<std::string> write_pack(const LoadedScene& loaded, PackRequest request, const fs::path& output,
                                    Progress& progress) {
    const Figure& figure = loaded.main_figure;
    Outfit outfit = figure.outfit;
    if (outfit.is_mixed() && request.kind != PackKind::weapon && request.kind != PackKind::head)
        fail(
            "it wears another player's legs or torso, which the game cannot do. Make a new player of it: with --as "
            "NAME, or Save as a new player");
    if (request.kind == PackKind::weapon) {
        if (!figure.weapon && figure.player) fail("there is no weapon to pack: name one with --weapon");
        if (figure.weapon)
            outfit = {.model = by_game_path(figure.parts[figure.weapon->part].model().lookup.path()),
                      .game = outfit.game};
        request.kind = PackKind::player;
    }
    require_pack_output(loaded.request.roots, output);
    const Content content = without_earlier_pack(loaded, output);
    Cache cache;
    Loader loader(content, cache, {.pixels = false});
    Pack pack = make_pack(loader, make_catalogue(content), outfit, request, utf8_of(output.stem()));
    progress.done = 0.3F;
    const Bytes archive = write_archive(pack.files);
    progress.done = 0.8F;
    if (progress.cancelled) return {};
    write_output(output, archive, request.overwrite);
    add_findings_of_pack(pack, output, loaded.request.roots, outfit, request);
    return std::move(pack.warnings);
}

std::vector<std::string> write_new_player_pack(const LoadedScene& loaded, const std::string& name,
                                               const std::shared_ptr<const Game>& game, PackRequest request,
                                               const fs::path& output) {
    const Figure& figure = loaded.main_figure;
    require_plain_name(name);
    require_pack_output(loaded.request.roots, output);
    if (!figure.player) fail("only a player can be packed under a new name or for another game");
    if (game->player_folders.empty() || game->icons.empty())
        fail("the game '{}' has no players of three parts", game->title);
    const std::string folder = path_in(game->player_folders[0], name);
    Content content = without_earlier_pack(loaded, output);
    if (content.search.find(path_in(folder, "lower.md3"))) fail("there is a player '{}' already", name);
    request.standalone = request.standalone || game->id != figure.game->id;

    Cache cache;
    Loader reader(content, cache, {.pixels = false});
    Draft draft;
    draft.apply(content.search, figure.outfit,
                {"Copy", [&](Editor& editor) {
                     copy_player(editor, reader, loaded.catalogue, figure,
                                 {name, game, fmt::format("scripts/{}_copy.shader", name)});
                     if (!game->bot_personality.empty())
                         editor.write(bot_path(name), bot_entry(name, name + '/' + figure.player->usual_skin(), *game));
                 }});
    std::vector<Mount> mounts{{draft.source(), SourceRole::edits}};
    std::ranges::copy(content.search.mounts(), std::back_inserter(mounts));
    Content with_copy = content;
    with_copy.search = SearchPath(std::move(mounts));
    // The catalogue gives a player another name if another game's has its own.
    const Catalogue catalogue = make_catalogue(with_copy);
    const auto entry = std::ranges::find(catalogue.players, folder, &PlayerEntry::folder);
    if (entry == catalogue.players.end()) fail("'{}' cannot be copied, since it lacks its models", figure.player->name);
    Loader loader(with_copy, cache, {.pixels = false});
    Pack pack = make_pack(loader, catalogue, {.model = by_name(entry->name)}, request, name);
    for (const PlayerEntry& head : catalogue.lone_heads) {
        if (find_player(loaded.catalogue.lone_heads, head.name) != nullptr) continue;
        pack.files.merge(make_pack(loader, catalogue, {.model = by_name(entry->name), .head = by_name(head.name)},
                                   {PackKind::head, true}, file_name_of(head.folder))
                             .files);
        pack.warnings.push_back(
            fmt::format("a skin cannot bring a head in that game, so one is worn with: headmodel {}", head.name));
    }
    if (const auto bot = with_copy.search.find(bot_path(name))) pack.files[bot->path] = bot->read();
    write_output(output, write_archive(pack.files), request.overwrite);
    add_findings_of_pack(pack, output, loaded.request.roots, {.model = by_name(name)}, request);
    return std::move(pack.warnings);
}

}  // namespace md3
