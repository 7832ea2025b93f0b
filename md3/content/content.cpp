#include "md3/content/content.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "md3/content/archive_layout.h"
#include "md3/content/game_file.h"
#include "md3/content/path_guess.h"
#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/files/folder.h"
#include "md3/format/text_file.h"

namespace md3 {
namespace {

using SourcePtr = std::shared_ptr<const Source>;

/// Nothing for a file that cannot be read, which is reported when it is loaded.
std::string text_in(const Source& source, const std::string& path) {
    try {
        const auto entry = source.find(path);
        return entry ? read_text(source.read(*entry)).text : "";
    } catch (const Error&) {
        return {};
    }
}

std::string safe_folder_name(std::string_view name) {
    return name.empty() ? "model" : replaced(replaced(replaced(name, "..", "_"), "::", "_"), "\\", "_");
}

class Opener {
public:
    /// `game` is null unless the user has named one.
    Opener(Content& content, Cache& cache, const Game* game) : content_(content), cache_(cache), game_(game) {}

    void add(Mount mount) {
        const Source* source = mount.source.get();
        mount.is_stock = mount.is_stock || (mount.role > SourceRole::opened && !is_reaching_);
        mount.is_badly_packed =
            inside_pk3_.contains(source) || (misplaced_.contains(source) && (mount.is_bare() || !mount.inner.empty()));
        if (mounted_.emplace(mount.source.get(), mount.inner, mount.at).second) mounts_.push_back(std::move(mount));
    }

    [[nodiscard]] SearchPath search_path() const { return SearchPath(mounts_); }

    /// Returns the game path of what was opened, or nothing for a whole game folder or archive.
    std::string open(const fs::path& given, SourceRole role) {
        const fs::path path = tidy_path(given);
        // What was there a moment ago may be in the middle of a save.
        const bool is_gone = content_.watch->observe(path).kind == DiskKind::nothing;
        if (!is_gone || (!cache_.knows(path) && !is_archive_name(utf8_of(path))))
            naming(utf8_of(given), [&] { require_openable(path, list_); });
        return mount(path, role);
    }

    /// A game path that leads to this very file, or to its edits, whatever else has its name.
    std::string reach_model(const fs::path& path, const fs::path& save_folder) {
        is_reaching_ = true;
        std::string usual = mount(path, SourceRole::base);
        for (const File& file : search_path().find_all(usual)) {
            const std::optional<fs::path> place = file.source->on_disk(file.entry.path);
            if (place == path) return usual;
            if (save_folder.empty() || place != save_folder / disk_path(file.entry.path)) break;
        }
        // Edits go by game path, so the folder keeps its name whatever else is shown, and shares it with no other.
        const std::string folder = fmt::format("outside/{:08x}", digest_of(utf8_of(path.parent_path())) >> 32U);
        add({folder_at(path.parent_path()), SourceRole::base, "", folder});
        return path_in(folder, utf8_of(path.filename()));
    }

private:
    std::string mount(const fs::path& path, SourceRole role) {
        role_ = role;
        folders_searched_ = 0;
        const PathGuess guess =
            guess_path(path, content_.watch->observe(path).kind == DiskKind::folder, list_, content_.games);
        std::string folder;
        switch (guess.kind) {
        case PathKind::archive: open_archive(guess.place); return {};
        case PathKind::collection:
        case PathKind::game_folder: search(folder_at(guess.place), "", 0, false); break;
        case PathKind::loose_files: folder = add_bare(folder_at(guess.place), "", list_(guess.place)); break;
        case PathKind::inside_game:
            add_game_folder(folder_at(guess.game), "", false);
            folder = utf8_of(guess.place.lexically_relative(guess.game));
        }
        if (guess.kind == PathKind::game_folder) surround_with(guess.place);
        if (!guess.game.empty()) surround_with(guess.game);
        return path_in(folder, guess.file);
    }

    SourcePtr folder_at(const fs::path& path) {
        SourcePtr& folder = folders_[path];
        if (!folder) folder = std::make_shared<Folder>(path, content_.watch);
        return folder;
    }

    /// An unreadable archive is skipped, as in the game; one that was readable a moment ago stays as it was.
    std::shared_ptr<const Archive> archive(const std::string& name, Stamp stamp,
                                           const std::function<std::shared_ptr<const Archive>()>& read) {
        auto [opened, error] = cache_.archive(name, stamp, read);
        if (!error.empty()) content_.unreadable.push_back({name, error});
        entries_ += opened ? opened->entry_count() : 0;
        if (entries_ > limit::archive_entries) fail("{}: the limit for archives is 500,000 entries in all", name);
        return opened;
    }

    std::shared_ptr<const Archive> archive_on_disk(const fs::path& path, DiskState state) {
        return archive(utf8_of(path), state.stamp, [&] { return std::make_shared<Archive>(path); });
    }

    void search_archive(const std::shared_ptr<const Archive>& opened, bool nested) {
        if (!misplacement_in(*opened).empty()) misplaced_.insert(opened.get());
        search(opened, "", 0, nested);
    }

    void open_archive(const fs::path& path) {
        const DiskState state = content_.watch->observe(path);
        const auto opened = archive_on_disk(path, state);
        if (!opened && state.kind == DiskKind::nothing) fail("{}: there is no such file or folder", utf8_of(path));
        if (!opened) fail("{}: {}", utf8_of(path), content_.unreadable.back().cause);
        search_archive(opened, false);
        const fs::path folder = path.parent_path();
        if (is_base_folder_name(content_.games, utf8_of(folder.filename())) || !sibling_bases(folder).empty())
            surround_with(folder);
    }

    std::vector<fs::path> sibling_bases(const fs::path& folder) {
        std::vector<fs::path> found;
        for (const auto& game : content_.games) {
            for (const std::string& name : game->base_folders) {
                const fs::path sibling = folder.parent_path() / disk_path(name);
                if (sibling != folder && content_.watch->observe(sibling).kind == DiskKind::folder)
                    found.push_back(sibling);
            }
        }
        return found;
    }

    /// A pk3dir lies in a game folder, and a mod's folder beside the base game's.
    void surround_with(fs::path folder) {
        if (role_ != SourceRole::opened) return;
        role_ = SourceRole::surrounding;
        if (extension_of(utf8_of(folder)) == "pk3dir") folder = folder.parent_path();
        add_game_folder(folder_at(folder), "", false);
        if (is_base_folder_name(content_.games, utf8_of(folder.filename()))) return;
        for (const fs::path& base : sibling_bases(folder)) add_game_folder(folder_at(base), "", false);
    }

    /// Where a folder outside any game appears among the game paths.
    [[nodiscard]] std::string bare_parent(const Source& source, const std::string& inner,
                                          const Listing& listing) const {
        if (player_prefixes(listing.files).empty() && skins_in(listing.files, "", skinned_parts).empty())
            return "models";
        const auto read = [&](const std::string& name) { return text_in(source, path_in(inner, name)); };
        return (game_ != nullptr ? *game_ : game_suggested_by(content_.games, listing.files, read)).player_folders[0];
    }

    std::string add_bare(const SourcePtr& source, const std::string& inner, const Listing& listing) {
        const bool is_archive = !source->on_disk("");
        const std::string_view own_name = is_archive ? stem_of(source->name()) : file_name_of(source->name());
        std::string at = path_in(bare_parent(*source, inner, listing),
                                 safe_folder_name(inner.empty() ? own_name : file_name_of(inner)));
        add({source, role_, inner, at});
        add({source, role_, inner, ""});
        return at;
    }

    /// Loose files, then the archives from the last name to the first.
    void add_game_folder(const SourcePtr& source, const std::string& inner, bool nested) {
        add({source, role_, inner, ""});
        const Listing listing = source->list(inner);
        std::vector<std::string> packs;
        for (const std::string& name : listing.files) {
            if (extension_of(name) == "pk3" || (!source->on_disk("") && is_archive_name(name))) packs.push_back(name);
        }
        for (const std::string& name : listing.folders) {
            if (extension_of(name) == "pk3dir") packs.push_back(name);
        }
        std::ranges::sort(packs, std::greater{}, [](const std::string& name) { return upper(name); });
        for (const std::string& name : packs) add_pack(source, path_in(inner, name), nested);
    }

    void add_pack(const SourcePtr& source, const std::string& path, bool nested) {
        const std::optional<fs::path> on_disk = source->on_disk(path);
        if (!is_archive_name(path))
            return add(on_disk ? Mount{folder_at(*on_disk), role_} : Mount{source, role_, path});
        if (on_disk) {
            const bool is_stock = is_base_folder_name(content_.games, utf8_of(on_disk->parent_path().filename()));
            if (auto opened = archive_on_disk(*on_disk, content_.watch->observe(*on_disk)))
                add({.source = opened, .role = role_, .is_stock = is_stock});
            return;
        }
        const std::string name = path_in(source->name(), path);
        if (nested) return content_.unreadable.push_back({name, "the limit is one archive inside another, no deeper"});
        const auto entry = source->find(path);
        if (!entry) return;
        if (auto opened =
                archive(name, entry->stamp, [&] { return std::make_shared<Archive>(name, source->read(*entry)); })) {
            if (extension_of(source->name()) == "pk3") inside_pk3_.insert(opened.get());
            search_archive(opened, true);
        }
    }

    /// Mounts the topmost folders of `source` that hold content.
    void search(const SourcePtr& source, const std::string& inner, int depth, bool nested) {
        require_walk_within_limits(source->name(), depth, ++folders_searched_);
        const Listing listing = source->list(inner);
        if (holds_loose_content(listing) && !contains_name(listing.folders, "models")) {
            add_bare(source, inner, listing);
            if (!inner.empty()) add({source, role_, std::string(folder_of(inner)), ""});
            return;
        }
        const bool holds_zip = !source->on_disk("") && has_extension(listing.files, "zip");
        if (depth == 0 || is_game_folder(listing) || holds_zip) add_game_folder(source, inner, nested);
        if (holds_packs(listing) || contains_name(listing.folders, "models")) return;
        for (const std::string& name : listing.folders) {
            const bool is_games_own = contains_name(std::array<std::string, 3>{"scripts", "textures", "sound"}, name);
            if (name.empty() || name.starts_with('.') || is_games_own || source->is_loop(path_in(inner, name)))
                continue;
            search(source, path_in(inner, name), depth + 1, nested);
        }
    }

    Content& content_;
    Cache& cache_;
    const Game* game_;
    SourceRole role_ = SourceRole::opened;
    bool is_reaching_ = false;  ///< For a model that the user named, which is theirs whatever its role.
    std::set<const Source*> misplaced_, inside_pk3_;
    std::map<fs::path, SourcePtr> folders_;
    std::size_t entries_ = 0;
    std::size_t folders_searched_ = 0;
    std::vector<Mount> mounts_;
    std::set<std::tuple<const Source*, std::string, std::string>> mounted_;
    const ListFolder list_ = [this](const fs::path& folder) { return folder_at(folder)->list(""); };
};

}  // namespace

Content open_content(const ContentRoots& roots, Cache& cache, std::span<const std::string> models,
                     std::shared_ptr<const Source> edits, std::string_view game) {
    Content content{.games = built_in_games(),
                    .watch = std::make_shared<WatchList>(),
                    .listed = roots.path.empty() && !roots.made ? SourceRole::base : SourceRole::opened};
    if (const fs::path profile = disk_path(game); profile.is_absolute()) {
        content.watch->observe(profile);
        content.games.insert(content.games.begin(), std::make_shared<const Game>(load_game(profile)));
    }
    Opener opener(content, cache, game.empty() ? nullptr : game_named(content.games, game).get());
    if (edits) opener.add({std::move(edits), SourceRole::edits});
    if (!roots.save_folder.empty())
        opener.add({std::make_shared<Folder>(roots.save_folder, content.watch), SourceRole::opened});
    if (roots.made) opener.add({roots.made, SourceRole::opened});
    if (!roots.path.empty()) content.focus = opener.open(roots.path, SourceRole::opened);
    for (std::size_t i = roots.bases.size(); i-- > 0;) opener.open(roots.bases[i], SourceRole::base);
    for (const std::string& name : models) {
        const fs::path path = tidy_path(disk_path(name));
        if (content.watch->observe(path).kind == DiskKind::file || cache.knows(path)) {
            content.outside_models[name] = opener.reach_model(path, roots.save_folder);
        }
    }
    content.search = opener.search_path();
    return content;
}

}  // namespace md3
