#pragma once

#include <optional>
#include <string>
#include <vector>

#include "md3/player/figure.h"

namespace md3 {

/// One moment of a figure, however it was arrived at.
struct FigurePose {
    FrameBlend legs, torso;
    BodyAngles angles;
    Transform transform;
    float barrel_roll = 0;
    bool flash = false;
    std::optional<Transform>
        hand;  ///< In first person: only the weapon is shown, and it hangs on a hand that stands here.
};

/// A moment by name and time, as the command line gives it.
struct Stance {
    std::string legs, torso;  ///< Empty is standing still.
    Milliseconds time = 0;
    std::optional<float> frame;  ///< For a figure without a torso: this frame, whatever the time.
    Look look;
    bool firing = false;  ///< A shot goes off at each start of the torso's animation.
};

struct AnimationPair {
    const Animation* legs = nullptr;
    const Animation* torso = nullptr;  ///< The legs' own, for a figure without a torso.
};

/// Fills in the defaults; a death given to one part takes the other too. Never null: an unknown name is an Error.
AnimationPair choose_animations(const Figure& figure, std::string_view legs, std::string_view torso);

/// The named animation or, if the figure lacks it, the part's default.
const Animation& animation_or_default(const Figure& figure, std::string_view name, Channel part);

/// With `ahead` added to the animations' time. Names that the figure lacks fall back to the defaults.
FigurePose pose_at(const Figure& figure, const Stance& stance, Milliseconds ahead = 0);

/// 2.25 is a quarter of the way from frame 2 to frame 3.
FrameBlend frames_between(float frame);

inline constexpr float barrel_degrees_per_ms = 0.9F;
inline constexpr Milliseconds flash_length = 20;

struct PlacedPart {
    Transform transform;
    FrameBlend frames;
    bool shown = true;  ///< A flash is there only just after a shot.
    mat3 turn{1};       ///< The part's rotation on its parent's tag.
};

/// One for each of the figure's parts, in the world.
std::vector<PlacedPart> place_parts(const Figure& figure, const FigurePose& pose);

/// The figure must have a weapon, and the pose a hand.
PlacedPart place_hand(const Figure& figure, const FigurePose& pose);
/// The part must have its model.
Transform tag_in_world(const Part& part, const PlacedPart& placed, std::string_view tag);

}  // namespace md3
