#pragma once

#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

#include "md3/content/content.h"
#include "md3/content/game.h"
#include "md3/content/lookup.h"
#include "md3/format/animation_config.h"
#include "md3/format/model.h"
#include "md3/format/script.h"
#include "md3/format/shading.h"
#include "md3/format/skin.h"
#include "md3/format/texture.h"

namespace md3 {

/// The assets that one load used. Holding it keeps them in the cache, and lets the next load fall back on them.
struct HeldAssets {
    struct Held {
        File file;
        std::shared_ptr<const void> value;
    };
    std::map<std::string, Held> assets;  ///< The key is the way in which a file was read, and its lower-case game path.
    std::map<std::string, std::string> stale;  ///< Why each stale file is so, by game path.

    [[nodiscard]] bool holds(std::string_view path) const;
};

struct LoadRules {
    bool as_game = false;                   ///< No rescues.
    bool pixels = true;                     ///< Without, images are read for their size and quirks only.
    const HeldAssets* last_good = nullptr;  ///< Stands in for files that are now broken or gone.
    bool holds_models =
        true;  ///< Without, each is freed with its figures, so that a whole collection can be gone through.
    /// Called before each file is read and each family of checks is run. It may block, for work that is more pressing.
    std::function<void()> give_way = [] {};
};

/// A script's entry for a material.
struct Definition {
    File file;
    std::shared_ptr<const Script> script;
    std::size_t index = 0;

    [[nodiscard]] const ScriptEntry& entry() const { return script->entries[index]; }
};

/// Finds and reads files in one snapshot of the content. Any thread may call.
class Loader {
public:
    Loader(const Content& content, Cache& cache, LoadRules rules);

    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] const LoadRules& rules() const { return rules_; }

    /// The first candidate that exists. `usual` is the one to name when none does.
    [[nodiscard]] Lookup find(std::span<const std::string> candidates, std::size_t usual = 0) const;
    /// For a name that the game builds in 63 bytes: a model's, a skin's, a config's or an icon's.
    [[nodiscard]] Lookup find_short(std::span<const std::string> candidates, std::size_t usual = 0) const;
    /// With the game's fallback through the other extensions.
    [[nodiscard]] Lookup find_image(std::string_view name, const Game& game) const;

    Asset<Model> model(Lookup lookup, const Game& game);
    std::shared_ptr<const MeshList> meshes(const std::shared_ptr<const Model>& model) { return cache_.meshes(model); }
    Asset<Skin> skin(Lookup lookup);
    /// Beside a single model: of any length, with rows that are named by their comments.
    Asset<AnimationConfig> model_config(Lookup lookup, const Game& game);
    Asset<AnimationConfig> config(Lookup lookup, const Game& game);
    Asset<Texture> texture(std::string_view name, const Game& game);
    /// By the last part of `name` alone: in `folder`, or in a folder directly inside it.
    [[nodiscard]] Lookup find_image_beside(std::string_view name, std::string_view folder, const Game& game) const;
    Asset<Texture> texture(Lookup lookup);
    [[nodiscard]] ShadingRules shading_rules(const Game& game) const {
        return {game.animation_images, !rules_.as_game};
    }

    /// In the order of the game's list.
    const std::vector<Asset<Script>>& scripts();
    /// The winner first, then those that lost. Discarded scripts count only if `discarded` asks for them alone.
    std::vector<Definition> definitions(std::string_view material, bool discarded = false);

    /// Every script's labels, sorted, each once.
    std::vector<std::string> material_names();
    /// Those of `scripts` that could be read, and that the game discards.
    const std::vector<Asset<Script>>& broken_scripts();
    /// The user's files in that folder that look like scripts, but that the game does not read. For "scripts" it
    /// looks into the folders there too.
    const std::vector<Asset<Script>>& stray_scripts(const std::string& folder);

    /// Call it when all loading is done.
    HeldAssets take_held_assets();

private:
    template <typename T, typename Parse, typename Complain>
    Asset<T> load(Lookup&& lookup, std::string_view reading, Parse parse, Complain complain);
    [[nodiscard]] std::optional<File> find_by_file_name(std::string_view name, const Game& game) const;
    void index_scripts();

    const Content& content_;
    Cache& cache_;
    LoadRules rules_;
    std::mutex mutex_;
    HeldAssets held_assets_;
    std::once_flag indexed_;
    std::vector<Asset<Script>> scripts_, broken_scripts_;
    std::set<std::string> script_paths_;  ///< In lower case.
    /// It leads from a label to the indices of its script and its entry.
    std::unordered_multimap<std::string, std::pair<std::size_t, std::size_t>> labels_;
    std::map<std::string, std::vector<Asset<Script>>> stray_scripts_;
    mutable std::once_flag bare_listed_;
    mutable std::unordered_map<std::string, std::string> bare_images_;  ///< By lower-case file name.
};

/// The files that the game tries for an image's name, in order.
std::vector<std::string> image_candidates(std::string_view name, const Game& game);

inline constexpr std::size_t needed_rows = 25;

/// Why the game refuses the file, or nothing.
std::string model_refusal(const Model& model, const Game& game);
std::string config_refusal(const AnimationConfig& config, const Game& game);

}  // namespace md3
