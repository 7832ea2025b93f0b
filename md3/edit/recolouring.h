#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include "md3/core/geometry.h"
#include "md3/format/image.h"
#include "md3/inspect/appearance.h"

namespace md3 {

// Team colours. All are as stored, from 0 to 1.

inline constexpr vec3 team_red{0.88F, 0.13F, 0.11F};
inline constexpr vec3 team_blue{0.13F, 0.33F, 0.95F};

struct TeamColour {
    const char* name;
    vec3 colour;
};

inline constexpr std::array<TeamColour, 2> team_colours{{{"red", team_red}, {"blue", team_blue}}};

/// Laid over an image of any size: above 0 where it is to be recoloured whatever its hue, and below 0 where never.
struct Brushwork {
    static constexpr int side = 256;
    std::vector<float> weights = std::vector<float>(std::size_t{side} * side);
};

/// `at` and `radius` are in shares of the image's sides. `weight` is 1, -1, or 0 to rub out.
void brush(Brushwork& work, vec2 at, float radius, float weight);

/// The `paint_distance` from the skin within which a colour is not taken for clothes.
inline constexpr float skin_distance = 0.11F;

/// What of a skin takes a team's colour.
struct TeamPaint {
    std::vector<vec3> colours;
    float reach = 1;           ///< How unlike those a colour may be.
    std::optional<vec3> skin;  ///< The colour of its skin, as learnt from its face or its arms.
    bool spares_skin = false;
    bool spares_head = false;
    bool covers_rivals = true;                 ///< Whatever looks like the other team is recoloured too.
    std::map<std::string, Brushwork> brushed;  ///< By an image's game path.
};

/// A first choice for a player: the colours of its clothes, starting with the torso's, while the head stays as it is.
/// A body that is nearly all of the face's colour is recoloured all the same.
TeamPaint suggest_team_paint(const TexturedMeshes& legs, const TexturedMeshes& torso, const std::optional<Face>& face);

/// A first choice for a head alone: its hair or its hat, or all of it if it has no face to speak of.
TeamPaint suggest_team_paint(const TexturedMeshes& head);

/// Keeps the team's colour off all that shows in the face.
void spare_face(TeamPaint& paint, const Face& face);

/// Turns whatever is like one of the paint's colours, or like the other team's, into `colour`, and keeps its shading.
Image recoloured(Image image, const TeamPaint& paint, const vec3& colour, const std::string& path = {});

/// Returns an icon with a border in the team's colour, which tells the teams apart where the face is the same.
Image with_team_border(Image icon, const vec3& colour);

}  // namespace md3
