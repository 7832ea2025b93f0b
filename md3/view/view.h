#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>

#include "md3/content/content.h"
#include "md3/player/pose.h"
#include "md3/view/first_person.h"

// The one description of what is shown, shared by the window and the command line.
namespace md3 {

enum class Lineup { none, skins, heads, players, teams };
/// These name the kinds of lineup from `skins` on.
inline constexpr std::array<std::string_view, 4> lineup_names{"skins", "heads", "players", "teams"};

enum class PowerUp { none, quad, regeneration, battle_suit, invisibility };
inline constexpr std::array<std::string_view, 5> power_up_names{"none", "quad", "regeneration", "battle-suit",
                                                                "invisibility"};

enum class CarriedFlag { none, red, blue, neutral };
inline constexpr std::array<std::string_view, 4> flag_names{"none", "red", "blue", "neutral"};

/// What has to be loaded.
struct Request {
    ContentRoots roots;
    Outfit outfit;
    Lineup lineup = Lineup::none;
    ModelRef beside;             ///< A second player, for scale.
    bool as_game = false;        ///< No rescues.
    std::vector<Outfit> extras;  ///< Loaded and watched, but not shown.
    std::string map;
    std::optional<vec3> at;  ///< Where the legs' origin is. In a map the default is its first spawn point.
    std::optional<float> facing;
    PowerUp power_up = PowerUp::none;
    CarriedFlag flag = CarriedFlag::none;

    bool operator==(const Request&) const = default;
};

/// Every model that it names, for `Request` or `const Request`.
template <typename SomeRequest>
auto models_of(SomeRequest& request) {
    std::vector models{&request.beside};
    const auto add = [&](auto& outfit) {
        models.insert(models.end(), {&outfit.model, &outfit.head, &outfit.weapon});
        for (auto& attachment : outfit.attachments) models.push_back(&attachment.model);
    };
    add(request.outfit);
    std::ranges::for_each(request.extras, add);
    return models;
}

/// Its places, and the models that it names on disk. `edits` lie over everything.
Content content_for(const Request& request, Cache& cache, std::shared_ptr<const Source> edits = {});

enum class Overlay { grid, box, tags, wireframe, normals, invisible, bounds, joints, shadow, backdrop };

struct OverlayName {
    Overlay overlay;
    std::string_view name;
};
inline constexpr std::array<OverlayName, 10> overlay_names{{{Overlay::grid, "grid"},
                                                            {Overlay::box, "box"},
                                                            {Overlay::tags, "tags"},
                                                            {Overlay::wireframe, "wireframe"},
                                                            {Overlay::normals, "normals"},
                                                            {Overlay::invisible, "invisible"},
                                                            {Overlay::bounds, "bounds"},
                                                            {Overlay::joints, "joints"},
                                                            {Overlay::shadow, "shadow"},
                                                            {Overlay::backdrop, "backdrop"}}};

enum class Lighting { game, unlit, overbright, clay };
inline constexpr std::array<std::string_view, 4> lighting_names{"game", "unlit", "overbright", "clay"};

/// How it is drawn. Surfaces and tags are named "part/name", so a choice survives a swap or a reload.
struct Display {
    std::optional<int> lod = 0;  ///< None chooses by distance, as the game does.
    int copies = 1;
    bool first_person = false;
    int game_fov = usual_game_fov;
    Lighting lighting = Lighting::game;
    vec2 light_direction{30, 45};  ///< Yaw and elevation of the overbright light.
    vec3 background = vec3(42, 46, 53) / 255.0F;
    vec4 entity_colour{1};
    int picmip = 0;
    std::set<Overlay> overlays;
    std::set<std::string> hidden_tags;
    std::set<std::string> hidden_surfaces;
    std::string solo_surface;
    std::string selected_surface;
    std::optional<std::size_t> solo_stage;  ///< Of the selected surface's material.

    [[nodiscard]] bool shows(Overlay overlay) const { return overlays.contains(overlay); }
};

/// Returns it without the grid and the backdrop, which stand in for a world where there is none.
Display without_studio(Display display);

struct View {
    Request request;
    Stance stance;
    Display display;
    std::optional<vec3> eye, target;  ///< What is not given is chosen so as to frame the scene.
    std::optional<float> fov;
    bool orthographic = false;
    std::optional<glm::ivec2> size;
    std::optional<int> samples;
    bool transparent = false;
};

/// "part/name".
std::string key_of(const Part& part, std::string_view name);

/// As `key_of`, with "#2" and so on added where surfaces share a name.
std::string surface_key(const Part& part, const Model& model, std::size_t surface);

}  // namespace md3
