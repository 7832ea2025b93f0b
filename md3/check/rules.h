#pragma once

#include <fmt/core.h>

#include "md3/check/finding.h"
#include "md3/core/game_path.h"
#include "md3/player/figure.h"

// The families of rules, one in each file of this folder, and what they are given.
namespace md3 {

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
    void add(Finding finding) { findings.emplace_back(std::move(finding)).game = main_figure().game; }
};

/// For the families that meet images and scripts.
void check_image(Inspection& inspection, const Asset<Texture>& image, const Culprit& culprit);
void check_script(Inspection& inspection, const MaterialRecord& record, const Culprit& culprit);
Finding discarded_script(const Asset<Script>& script);

/// Reports a name that found its file only by ignoring case. `place` says where the name is written.
void check_letter_case(Inspection& inspection, const Lookup& lookup, Finding place);

/// " Its folder has 'x'." if the missing file's folder holds one of a like name and one of these extensions.
std::string near_miss(const Inspection& inspection, std::string_view missing,
                      std::span<const std::string_view> extensions);

/// Where a skin's pairs first slip out of step with its lines, or null.
const SkinPair* first_shifted_pair(const Skin& skin);

/// The frames of a part that the game can show, in order.
std::vector<int> frames_in_use(const WornPart& worn);

}  // namespace md3
