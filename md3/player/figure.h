#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "md3/content/catalogue.h"
#include "md3/content/materials.h"
#include "md3/core/game_path.h"
#include "md3/player/animation.h"
#include "md3/player/look.h"
#include "md3/player/model_choice.h"
#include "md3/player/outfit.h"

namespace md3 {

/// What the game shows of a surface for which md3lab draws a stand-in.
enum class InGame { as_drawn, invisible, grid, partly };

/// What a surface wears, and what the game makes of it.
struct MaterialBinding {
    std::string material;            ///< Empty if the skin does not list the surface, or the model names nothing.
    const SkinPair* pair = nullptr;  ///< The skin's pair that named it.
    std::shared_ptr<const MaterialRecord> record;  ///< Null for an empty name.
    std::shared_ptr<const Material> drawn;
    int order = 0;
    bool is_default = false;  ///< The game draws its default material in its place.
    InGame in_game = InGame::as_drawn;

    [[nodiscard]] bool is_invisible() const { return drawn->shading.stages.empty(); }
    [[nodiscard]] bool is_invisible_in_game() const { return is_invisible() || in_game == InGame::invisible; }
};

struct DetailLevel {
    Asset<Model> model;
    std::vector<MaterialBinding> surfaces;
    std::shared_ptr<const MeshList> meshes;  ///< The model's surfaces as they are drawn. It is set with `surfaces`.
};

/// Makes a level of a model that lies in no file. There must be a binding for each of its surfaces.
DetailLevel detail_level_of(Model model, std::vector<MaterialBinding> surfaces);

/// Which part of a pose moves a part.
enum class PartRole { legs, torso, head, barrel, flash, none };

struct Part {
    std::string name;
    PartRole role = PartRole::none;
    std::optional<std::size_t> parent;  ///< An earlier part.
    std::string tag;                    ///< On the parent.
    std::array<DetailLevel, 3> levels;  ///< x.md3, x_1.md3 and x_2.md3; or the levels of an MDR.
    std::optional<Asset<Skin>> skin;    ///< None for a part that is not meant to have one.
    std::vector<PassedModel> passed;

    [[nodiscard]] const Asset<Model>& model() const { return levels[0].model; }
    /// The game shows only the first frame of all others.
    [[nodiscard]] bool is_animated() const { return role == PartRole::legs || role == PartRole::torso; }
    /// The nearest finer level that exists.
    [[nodiscard]] std::size_t level_for(int wanted) const;
};

/// What a weapon has besides its parts.
struct Armament {
    std::size_t part = 0;
    std::string own_hand;  ///< The game path at which its own hand belongs.
    Asset<Model> hand;     ///< That one, or else the game's spare.
    /// What it hangs on in first person: that model, or else one of md3lab's making. Null as the game loads it.
    std::shared_ptr<const Model> shown_hand;

    [[nodiscard]] bool has_own_hand() const {
        return hand && same_ignoring_case(without_extension(hand.lookup.expected), without_extension(own_hand));
    }
};

/// A loaded player or model: a tree of parts on tags. Parts that are broken or missing are there, without a model.
struct Figure {
    Outfit outfit;                      ///< With its model's name and skin filled in.
    std::optional<PlayerEntry> player;  ///< None for a single model.
    std::shared_ptr<const Game> game;
    std::vector<Part> parts;
    Asset<AnimationConfig> config;
    std::vector<Animation> animations;
    Lookup icon;
    std::optional<Armament> weapon;  ///< The one that it holds, or is.
    std::optional<MaterialBinding> shell;
    std::array<std::shared_ptr<const Material>, 3> clay;  ///< For each value of `Sides`.

    [[nodiscard]] const Part* part(std::string_view name) const;
    [[nodiscard]] const Part* part(PartRole role) const;
    [[nodiscard]] bool has_torso() const { return part(PartRole::torso) != nullptr; }
    [[nodiscard]] bool is_weapon() const { return weapon && weapon->part == 0; }
    [[nodiscard]] Stiffness stiffness() const;
};

/// Never fails over a file. A name in `outfit` that the content does not know is an Error that lists the closest.
Figure load_figure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit);

/// The outfit outside any team, and then its player in each of its skins, heads and glow skins, or its lone head in
/// each of its skins.
std::vector<Figure> load_variants(Loader& loader, const Catalogue& catalogue, Outfit outfit);

/// Each material that they wear, once.
std::vector<std::shared_ptr<const MaterialRecord>> materials_of(const std::vector<Figure>& figures);

/// One line for each part, skin or config that is broken or missing, with the cause.
std::vector<std::string> load_failures(const Figure& figure);

/// The image that a skinner would paint: see `main_image`. Null if the surface has none.
const ImageUse* main_image_use(const MaterialBinding& binding);

}  // namespace md3
