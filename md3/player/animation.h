#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/content/game.h"
#include "md3/format/animation_config.h"
#include "md3/scene/scene.h"

namespace md3 {

/// What an animation moves. A single model or one-piece player counts as legs.
enum class Channel { legs, torso, both };

struct Animation {
    std::string name;
    Channel channel = Channel::legs;
    int first = 0;  ///< In the part's own model.
    int count = 1;
    int loop = 0;
    float fps = 15;
    bool backward = false;
    std::optional<std::size_t> row;  ///< Its index in the config. One that the game derives from another row has none.
    int reduction = 0;               ///< How much higher the config numbers its frames.
    bool stand_in = false;           ///< An absent row, for which something else plays.

    [[nodiscard]] bool moves(Channel part) const { return channel == part || channel == Channel::both; }
    [[nodiscard]] Milliseconds frame_time() const;
    [[nodiscard]] Milliseconds duration() const { return frame_time() * std::max(count, 1); }
    /// How far along its frames step 0, 1, 2... is, once looping is done.
    [[nodiscard]] int position_at(std::int64_t step) const;
    [[nodiscard]] int frame_at(std::int64_t step) const;
};

/// A player's animations. Standard rows that the config lacks are stand-ins that show frame 0.
std::vector<Animation> player_animations(const AnimationConfig& config, const Game& game);

/// Runs of frames whose names differ only in their last digits, such as "run01", "run02"; and all frames, if there
/// are several runs.
std::vector<Animation> animations_by_frame_name(const Model& model, Channel channel, std::string_view prefix = {});

/// By its whole name, or by what follows "LEGS_" and the like, in any case. Null if `part` has none.
const Animation* find_animation(std::span<const Animation> animations, std::string_view name, Channel part);

/// Step 0 at time 0, blending linearly into step 1 over one frame time, and so on.
FrameBlend frames_at(const Animation& animation, Milliseconds time);

/// The animation name that a row's comment starts with, in upper case, or nothing.
std::string name_in_comment(std::string_view comment);

/// Whether a table numbers that row's frames on from the torso's, as it does those of the legs.
bool is_numbered_with_legs(std::string_view row, Channel channel, const Game& game);

}  // namespace md3
