#include "md3/content/loader.h"

#include <algorithm>
#include <set>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/core/parallel.h"
#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

/// What is wrong with a file that could be parsed.
struct Complaint {
    std::string refusal;      ///< The game would not load it.
    bool unfinished = false;  ///< It may be half-written, so the last good version is the better one to show.
};

std::string held_key(std::string_view reading, std::string_view path) {
    return fmt::format("{}\n{}", reading, lower(normal_path(path)));
}

/// For a name whose extension, if any, may be no image's.
std::vector<std::string> file_name_candidates(std::string_view name, const Game& game) {
    const std::string file_name(file_name_of(normal_path(name)));
    return image_candidates(is_image_name(file_name) ? std::string_view(file_name) : without_extension(file_name),
                            game);
}

std::string_view why_missed(Rescue withheld) {
    if (withheld == Rescue::packing) return "the game cannot get at it, as its archive is packed";
    return withheld == Rescue::long_name ? "its path is too long for the game"
                                         : "the game on Linux misses it, for its letter case";
}

Rescue rescue_of(const File& file) {
    if (file.entry.is_badly_packed) return Rescue::packing;
    return file.entry.other_case ? Rescue::letter_case : Rescue::none;
}

/// Puts the last good version in place of a file that is now broken or gone.
template <typename T, typename Complain>
void fall_back(Asset<T>& asset, const HeldAssets& last_good, std::string_view reading, Complain complain) {
    std::optional<File>& found = asset.lookup.found;
    for (const std::string& path : found ? std::vector{found->path} : asset.lookup.tried) {
        const auto held = last_good.assets.find(held_key(reading, path));
        // An edit that is gone was undone, not lost.
        if (held == last_good.assets.end() || held->second.file.role == SourceRole::edits) continue;
        auto value = std::static_pointer_cast<const T>(held->second.value);
        if (asset && complain(*value).unfinished) continue;
        if (!found) asset.error = "the file is gone";
        found = held->second.file;
        asset.value = std::move(value);
        asset.stale = true;
        break;
    }
}

}  // namespace

std::string_view describe(Rescue rescue) {
    switch (rescue) {
    case Rescue::letter_case: return "found under another letter case";
    case Rescue::file_name: return "found by its file name alone";
    case Rescue::refused: return "shown although the game refuses it";
    case Rescue::packing: return "found in an archive that the game cannot read as it is packed";
    case Rescue::long_name: return "found although its path is too long for the game";
    case Rescue::none: break;
    }
    return {};
}

std::vector<std::string> image_candidates(std::string_view name, const Game& game) {
    const std::string path = normal_path(name.substr(0, game_limit::path_bytes));
    const bool has_known = contains_name(game.image_order, extension_of(path));
    std::vector<std::string> candidates;
    if (has_known) candidates.push_back(path);
    for (const std::string& extension : game.image_order) {
        if (has_known && extension == extension_of(path)) continue;
        candidates.push_back(fmt::format("{}.{}", has_known ? without_extension(path) : path, extension));
    }
    return candidates;
}

std::string model_refusal(const Model& model, const Game& game) {
    if (model.skeletal && !model.skeletal->refusal.empty()) return model.skeletal->refusal;
    for (const std::shared_ptr<const Model>& level : model.coarser) {
        if (std::string refusal = model_refusal(*level, game); !refusal.empty()) return refusal;
    }
    const SurfaceLimits& limits = game.surface_limits;
    const auto surface =
        std::ranges::find_if(model.surfaces, [&](const Surface& one) { return is_too_large(one, limits); });
    if (surface == model.surfaces.end()) return {};
    return fmt::format("surface '{}' has {} vertices and {} triangles; the game takes at most {} and {}",
                       surface->name.text(), surface->vertex_count(), surface->triangles.size(), limits.vertices,
                       limits.triangles);
}

std::string config_refusal(const AnimationConfig& config, const Game& game) {
    if (std::string refusal = text_refusal(config.file); !refusal.empty()) return refusal;
    if (config.naming != RowNaming::by_order) return {};
    if (config.file_size > game.config_bytes) {
        return fmt::format("it has {} bytes; the game takes at most {}", config.file_size, game.config_bytes);
    }
    if (config.rows.size() >= needed_rows) return {};
    return fmt::format("it has {}; the game needs {}", counted(config.rows.size(), "row"), needed_rows);
}

Loader::Loader(const Content& content, Cache& cache, LoadRules rules)
    : content_(content), cache_(cache), rules_(std::move(rules)) {}

Lookup Loader::find(std::span<const std::string> candidates, std::size_t usual) const {
    Lookup lookup{.expected = candidates[usual]};
    for (const std::string& path : candidates) {
        if (!lookup.found) lookup.tried.push_back(path);
        const auto file = content_.search.find(path);
        const Rescue rescue = file ? rescue_of(*file) : Rescue::none;
        lookup.in_game = rescue != Rescue::none ? content_.search.find(path, Reach::as_game) : file;
        if (rules_.as_game && rescue != Rescue::none) lookup.withheld = rescue;
        if (!lookup.found && (rules_.as_game ? lookup.in_game : file)) {
            lookup.found = rules_.as_game ? lookup.in_game : file;
            lookup.expected = path;
        }
        if (lookup.in_game) break;
    }
    if (lookup.found) lookup.rescue = rescue_of(*lookup.found);
    return lookup;
}

Lookup Loader::find_short(std::span<const std::string> candidates, std::size_t usual) const {
    Lookup lookup = find(candidates, usual);
    // A folder outside any game has yet to be given its name there.
    if (!lookup.found || lookup.found->bare || lookup.expected.size() <= game_limit::path_bytes) return lookup;
    lookup.in_game.reset();
    (rules_.as_game ? lookup.withheld : lookup.rescue) = Rescue::long_name;
    if (rules_.as_game) lookup.found.reset();
    return lookup;
}

Lookup Loader::find_image_beside(std::string_view name, std::string_view folder, const Game& game) const {
    std::vector<std::string> folders{std::string(folder)};
    // The folders directly in "models" are other models' own.
    if (folder.find('/') != std::string_view::npos) {
        for (const std::string& inner : content_.search.list(folder).folders) folders.push_back(path_in(folder, inner));
    }
    std::vector<std::string> candidates;
    for (const std::string& place : folders) {
        for (const std::string& file : file_name_candidates(name, game)) candidates.push_back(path_in(place, file));
    }
    return find(candidates);
}

/// Only folders outside any game are searched: inside one, a wrong path is the very fault that must show.
std::optional<File> Loader::find_by_file_name(std::string_view name, const Game& game) const {
    std::call_once(bare_listed_, [&] {
        for (const Mount& mount : content_.search.mounts()) {
            if (!mount.is_bare()) continue;
            std::vector<std::string> paths = SearchPath({mount}).files_below(mount.at, image_extensions);
            std::ranges::stable_sort(paths, {}, [](const std::string& path) { return std::ranges::count(path, '/'); });
            for (const std::string& path : paths) bare_images_.try_emplace(lower(file_name_of(path)), path);
        }
    });
    for (const std::string& candidate : file_name_candidates(name, game)) {
        if (const auto image = bare_images_.find(lower(candidate)); image != bare_images_.end())
            return content_.search.find(image->second);
    }
    return std::nullopt;
}

Lookup Loader::find_image(std::string_view name, const Game& game) const {
    Lookup lookup = find(image_candidates(name, game));
    if (lookup.found || rules_.as_game) return lookup;
    lookup.found = find_by_file_name(name, game);
    if (lookup.found) lookup.rescue = Rescue::file_name;
    return lookup;
}

template <typename T, typename Parse, typename Complain>
Asset<T> Loader::load(Lookup&& lookup, std::string_view reading, Parse parse, Complain complain) {
    Asset<T> asset;
    asset.lookup = std::move(lookup);
    std::optional<File>& found = asset.lookup.found;
    Complaint complaint;
    if (found) {
        rules_.give_way();
        // An image's facts cost a whole decoding, and each check of its player asks for them again.
        const bool is_kept = std::is_same_v<T, Texture> && !rules_.pixels && found->role != SourceRole::edits;
        const Cache::Outcome outcome = cache_.parsed(
            *found, reading, [&](const Bytes& bytes) { return std::make_shared<const T>(parse(bytes)); },
            is_kept ? Cache::Keep::until_changed : Cache::Keep::while_held);
        asset.value = std::static_pointer_cast<const T>(outcome.value);
        if (asset) complaint = complain(*asset);
        asset.error = asset ? complaint.refusal : outcome.error;
    } else if (asset.lookup.withheld != Rescue::none) {
        asset.error = why_missed(asset.lookup.withheld);
    }
    if ((!asset || complaint.unfinished) && rules_.last_good != nullptr) {
        fall_back(asset, *rules_.last_good, reading, complain);
    }
    if (!asset || !found) return asset;

    const std::scoped_lock lock(mutex_);
    if (rules_.holds_models || !std::is_same_v<T, Model>)
        held_assets_.assets.insert_or_assign(held_key(reading, found->path), HeldAssets::Held{*found, asset.value});
    if (asset.stale) {
        held_assets_.stale[found->path] = asset.error;
    } else if (!asset.error.empty() && rules_.as_game) {
        asset.value.reset();
    } else if (!asset.error.empty() && asset.lookup.rescue == Rescue::none) {
        asset.lookup.rescue = Rescue::refused;
    }
    return asset;
}

Asset<Model> Loader::model(Lookup lookup, const Game& game) {
    const auto parse = [format = format_of_path(lookup.path())](const Bytes& bytes) {
        return read_model_as(format, bytes);
    };
    return load<Model>(std::move(lookup), "model", parse,
                       [&](const Model& model) { return Complaint{model_refusal(model, game)}; });
}

Asset<Skin> Loader::skin(Lookup lookup) {
    const auto parse = [](const Bytes& bytes) {
        Skin skin = read_skin(bytes);
        if (skin.pairs.empty()) fail("it pairs no surface with a material");
        return skin;
    };
    return load<Skin>(std::move(lookup), "skin", parse,
                      [](const Skin& skin) { return Complaint{text_refusal(skin.file)}; });
}

Asset<AnimationConfig> Loader::config(Lookup lookup, const Game& game) {
    return load<AnimationConfig>(
        std::move(lookup), fmt::format("config for {:x}", game.digest),
        [&](const Bytes& bytes) { return read_animation_config(bytes, game.keywords); },
        [&](const AnimationConfig& config) {
            const std::size_t lines = std::max(config.rows.size(), config.slip ? config.slip->rows.size() : 0);
            return Complaint{config_refusal(config, game), config.naming == RowNaming::by_order && lines < needed_rows};
        });
}

Asset<AnimationConfig> Loader::model_config(Lookup lookup, const Game& game) {
    const auto parse = [&](const Bytes& bytes) {
        AnimationConfig config = read_animation_config(bytes, game.keywords);
        if (config.naming == RowNaming::by_order) config.naming = RowNaming::by_comment;
        return config;
    };
    return load<AnimationConfig>(std::move(lookup), fmt::format("model's config for {:x}", game.digest), parse,
                                 [](const AnimationConfig& config) {
                                     return Complaint{{}, config.rows.empty()};
                                 });
}

Asset<Texture> Loader::texture(Lookup lookup) {
    const std::string extension = extension_of(lookup.path());
    const auto parse = [&](const Bytes& bytes) {
        DecodedImage decoded = read_image(bytes, extension);
        return rules_.pixels ? make_texture(std::move(decoded)) : describe_texture(decoded);
    };
    return load<Texture>(std::move(lookup), rules_.pixels ? "texture" : "texture's facts", parse,
                         [](const Texture& texture) { return Complaint{texture.quirks.refusal}; });
}

Asset<Texture> Loader::texture(std::string_view name, const Game& game) {
    Asset<Texture> first = texture(find_image(name, game));
    // To the game a file that it cannot decode is absent, so the next extension is tried.
    std::vector<std::string> rest = image_candidates(name, game);
    for (std::size_t done = first.lookup.tried.size(); !first && done < rest.size(); ++done) {
        if (Asset<Texture> next = texture(find({&rest[done], 1}))) return next;
    }
    return first;
}

void Loader::index_scripts() {
    std::vector<std::string> paths = content_.search.scripts();
    if (rules_.last_good != nullptr) {
        for (const auto& [key, held] : rules_.last_good->assets) {
            if (key.starts_with("script\n") && held.file.role != SourceRole::edits &&
                !content_.search.find(held.file.path))
                paths.push_back(held.file.path);
        }
    }
    scripts_.resize(paths.size());
    in_parallel(paths.size(), [&](std::size_t i) {
        scripts_[i] = load<Script>(find({&paths[i], 1}), "script", read_script, [](const Script& script) {
            if (!script.discarded) return Complaint{text_refusal(script.file), script.entries.empty()};
            return Complaint{fmt::format("line {}: {}", script.discarded->line, script.discarded->message), true};
        });
    });
    for (std::size_t file = 0; file < scripts_.size(); ++file) {
        script_paths_.insert(lower(scripts_[file].lookup.path()));
        if (scripts_[file] && !scripts_[file].error.empty()) broken_scripts_.push_back(scripts_[file]);
        for (std::size_t entry = 0; scripts_[file] && entry < scripts_[file]->entries.size(); ++entry) {
            labels_.emplace(lower(scripts_[file]->entries[entry].label), std::pair(file, entry));
        }
    }
}

const std::vector<Asset<Script>>& Loader::scripts() {
    std::call_once(indexed_, &Loader::index_scripts, this);
    return scripts_;
}

std::vector<Definition> Loader::definitions(std::string_view material, bool discarded) {
    scripts();
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (auto [at, end] = labels_.equal_range(lower(material)); at != end; ++at) places.push_back(at->second);
    // The last file in the list wins, and within a file the first entry.
    std::ranges::sort(places,
                      [](auto a, auto b) { return a.first != b.first ? a.first > b.first : a.second < b.second; });
    std::vector<Definition> found;
    for (const auto& [file, entry] : places) {
        const Asset<Script>& script = scripts_[file];
        if (script->discarded.has_value() == discarded && script.lookup.found)
            found.push_back({*script.lookup.found, script.value, entry});
    }
    return found;
}

std::vector<std::string> Loader::material_names() {
    scripts();
    std::set<std::string> names;
    for (const auto& [label, place] : labels_) names.insert(label);
    return {names.begin(), names.end()};
}

const std::vector<Asset<Script>>& Loader::broken_scripts() {
    scripts();
    return broken_scripts_;
}

const std::vector<Asset<Script>>& Loader::stray_scripts(const std::string& folder) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = stray_scripts_.find(folder); known != stray_scripts_.end()) return known->second;
    }
    scripts();
    const Listing listing = content_.search.list(folder, SourceRole::opened);
    std::vector<Asset<Script>> strays;
    for (const std::string& name : listing.files) {
        const std::string path = path_in(folder, name);
        const bool is_named_so = ends_ignoring_case(name, ".shader") || ends_ignoring_case(name, ".shaders") ||
                                 ends_ignoring_case(name, ".shader.txt");
        if (!is_named_so || script_paths_.contains(lower(path))) continue;
        Asset<Script> script =
            load<Script>(find({&path, 1}), "stray script", read_script, [](const Script&) { return Complaint{}; });
        if (script) strays.push_back(std::move(script));
    }
    for (const std::string& inner : listing.folders) {
        if (folder == "scripts") std::ranges::copy(stray_scripts(path_in(folder, inner)), std::back_inserter(strays));
    }
    const std::scoped_lock lock(mutex_);
    return stray_scripts_.try_emplace(folder, std::move(strays)).first->second;
}

bool HeldAssets::holds(std::string_view path) const {
    return std::ranges::any_of(assets,
                               [&](const auto& asset) { return same_ignoring_case(asset.second.file.path, path); });
}

HeldAssets Loader::take_held_assets() {
    const std::scoped_lock lock(mutex_);
    return std::move(held_assets_);
}

}  // namespace md3
