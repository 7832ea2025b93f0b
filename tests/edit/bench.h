#pragma once

#include "md3/check/check.h"
#include "md3/core/game_path.h"
#include "md3/edit/save_plan.h"
#include "tests/support/support.h"

namespace md3::test {

/// Edits as the window does: each is laid over the files and loaded again.
struct Bench {
    TempFolder game;
    Cache cache;
    Draft draft;
    Request request{.roots = {game.path()}};
    std::shared_ptr<const LoadedScene> loaded;

    explicit Bench(const Files& files = tiny_game()) : game(files) { reload({}); }
    explicit Bench(const Outfit& sample) {
        fs::copy(samples(), game.path(), fs::copy_options::recursive);
        reload(sample);
    }

    void reload(const std::optional<Outfit>& outfit) {
        request.outfit = outfit.value_or(request.outfit);
        loaded = load_scene(request, cache, loaded.get(), draft.source());
    }
    void edit(const std::function<void(Editor&)>& change, std::uint64_t gesture = 0) {
        reload(draft.apply(loaded->content.search, request.outfit, {"test", change, gesture}));
    }
    void undo() { reload(draft.undo(loaded->content.search)); }
    void save() {
        save_files(plan_save(draft.unsaved(), request.roots, loaded->content).files, game / "../state");
        draft.mark_saved(UnsavedFiles(draft.unsaved()));
        reload({});
    }

    [[nodiscard]] const Figure& figure() const { return loaded->main_figure; }
    [[nodiscard]] const Part& part(std::string_view name) const { return *figure().part(name); }
    [[nodiscard]] Bytes file(std::string_view name) const {
        return loaded->content.search.find(path_in(tiny_folder, name)).value().read();
    }
    [[nodiscard]] const Animation& animation(std::string_view name) const {
        return *std::ranges::find(figure().animations, name, &Animation::name);
    }
    /// The tiny player's frames are known by their height.
    [[nodiscard]] std::vector<float> heights(std::string_view name, std::string_view of_part) const {
        std::vector<float> found(static_cast<std::size_t>(animation(name).count));
        std::int64_t step = 0;
        for (float& height : found)
            height = position_of(part(of_part).model()->surfaces[0].frame(animation(name).frame_at(step++))[0]).z;
        return found;
    }
    std::vector<Finding> problems(bool with_notes = false) {
        Loader loader(loaded->content, cache, {.pixels = false});
        std::vector<Finding> findings = check(loader, loaded->catalogue, figure().outfit);
        std::erase_if(findings, [&](const Finding& one) {
            return one.severity == Severity::note && (!with_notes || !one.remedy);
        });
        return findings;
    }
};

inline std::string upper_path() {
    return path_in(tiny_folder, "upper.md3");
}

}  // namespace md3::test
