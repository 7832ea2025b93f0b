#pragma once

#include <functional>

#include "md3/content/game.h"
#include "md3/player/figure.h"
#include "md3/scene/scene.h"
#include "md3/view/view.h"

namespace md3 {

/// Draws an icon. It may throw, as where there is no OpenGL.
using DrawIcon = std::function<Image(const Scene&)>;

/// How an icon departs from a close-up of the head. It fits any figure, so all of a player's icons can be alike.
struct IconFraming {
    vec2 turn{0};   ///< Degrees round and down.
    vec2 shift{0};  ///< In heights of the icon.
    float zoom = 1;
    bool with_body = false;
    vec3 background = Display().background;
};

/// Returns the scene with a camera that is close up on that box.
Scene icon_scene(Scene scene, const Bounds& bounds);
Scene head_icon_scene(const Figure& figure, const IconFraming& framing = {});
/// The same in its usual framing, but of a figure that is not loaded. It reads only the images that show.
Scene load_icon_scene(Loader& loader, const Catalogue& catalogue, const Outfit& outfit);

}  // namespace md3
