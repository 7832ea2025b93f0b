#pragma once

#include <fmt/core.h>
#include <algorithm>

#include "md3/check/finding.h"
#include "md3/core/game_path.h"
#include "md3/player/figure.h"

// The families of rules, one in each file of this folder, and what they are given.
namespace md3 {

using Fix = Remedy::Kind;

/// A part with fewer triangles is a placeholder, whose shape says nothing.
inline constexpr std::size_t telling_triangles = 12;

struct WornPart {
    const Figure& figure;
    const Part& part;

    [[nodiscard]] const std::string& path() const { return part.model().lookup.path(); }
    [[nodiscard]] Culprit culprit() const { return {figure.outfit.model, figure.outfit.head, part.name}; }
    [[nodiscard]] Culprit surface_culprit(std::size_t level, std::size_t surface) const;
};

struct Inspection {
    Loader& loader;
    const Catalogue& catalogue;
    std::vector<Figure> figures;     ///< The player in each of its skins and heads. The first is the one asked for.
    std::vector<WornPart> wearings;  ///< Each pairing of a model and a skin, once.
    std::vector<WornPart> models;    ///< Each model, once.
    std::vector<Finding> findings;

    [[nodiscard]] const Figure& main_figure() const { return figures.front(); }
    [[nodiscard]] const Game& game() const { return *main_figure().game; }
    void add(Finding finding) {
        // Only MD3s can be mended in place.
        if (is_model_path(finding.file) && extension_of(finding.file) != "md3") finding.remedy = {};
        findings.emplace_back(std::move(finding)).game = main_figure().game;
    }
    [[nodiscard]] bool has_found(std::string_view code) const {
        return std::ranges::count(findings, code, &Finding::code) > 0;
    }
};

// The families, each in the file of its name.
void check_layout(Inspection& inspection);
void check_models(Inspection& inspection);
void check_skeletal(Inspection& inspection);
void check_meshes(Inspection& inspection);
void check_memory(Inspection& inspection);
void check_stature(Inspection& inspection);
void check_table_fit(Inspection& inspection);
void check_tags(Inspection& inspection);
void check_config(Inspection& inspection);
void check_skins(Inspection& inspection);
void check_icons(Inspection& inspection);
void check_materials(Inspection& inspection);
void check_sounds(Inspection& inspection);
void check_weapons(Inspection& inspection);

/// Reports each icon that puts a skin in the game's menu, in a folder that holds no player.
void check_icons_without_player(const Content& content, const Catalogue& catalogue, std::vector<Finding>& findings);

/// What the game does about a part that it cannot load, as the end of a sentence.
std::string_view consequence_for(const WornPart& worn);

/// For the families that meet images and scripts.
void check_image(Inspection& inspection, const Asset<Texture>& image, const Culprit& culprit);
void check_script(Inspection& inspection, const MaterialRecord& record, const Culprit& culprit);
Finding discarded_script(const Asset<Script>& script);

/// Reports a loose file that the game asks for by a name of its own making, and misses for its letter case.
void check_own_name(Inspection& inspection, const Lookup& lookup, const Culprit& culprit);
/// Reports a name that found its file only by ignoring case. `place` says where the name is written.
void check_letter_case(Inspection& inspection, const Lookup& lookup, Finding place);

/// The name of a file in the missing one's folder that is like it and has one of these extensions, or nothing.
std::string near_miss(const Inspection& inspection, std::string_view missing,
                      std::span<const std::string_view> extensions);
/// Names an image that may be the one meant, if there is one: in the fix, and as a remedy.
void suggest_image(Inspection& inspection, const std::string& name, Finding& place);

/// Where a skin's pairs first slip out of step with its lines, or null.
const SkinPair* first_shifted_pair(const Skin& skin);

/// The frames of a part that the game can show, in order.
std::vector<int> frames_in_use(const WornPart& worn);
/// For each of those bad frames, a blend of the sound ones round it. None if too many in a row are bad.
std::vector<FrameBlend> blends_for(const WornPart& worn, const std::vector<int>& frames);

}  // namespace md3
