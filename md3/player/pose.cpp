#include "md3/player/pose.h"

#include <algorithm>
#include <cmath>

#include "md3/format/row_names.h"
#include "md3/player/hand.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

bool has_torso_rows(const Figure& figure) {
    return figure.has_torso() || figure.is_weapon();
}

const Animation& default_animation(const Figure& figure, Channel part) {
    const auto& all = figure.animations;
    for (const char* name : {part == Channel::torso ? row_name::torso_stand : row_name::legs_idle, "stand", "idle"}) {
        if (const Animation* found = find_animation(all, name, part)) return *found;
    }
    return all.front();
}

const Animation* required_animation(const Figure& figure, std::string_view name, Channel part) {
    if (name.empty()) return nullptr;
    if (const Animation* found = find_animation(figure.animations, name, part)) return found;
    std::vector<std::string> names;
    for (const Animation& animation : figure.animations) {
        if (animation.moves(part)) names.push_back(animation.name);
    }
    fail_unknown(part == Channel::legs ? "legs animation" : "torso animation", name, names);
}

AnimationPair completed(const Figure& figure, const Animation* legs, const Animation* torso) {
    if (legs == nullptr)
        legs = torso != nullptr && torso->channel == Channel::both ? torso : &default_animation(figure, Channel::legs);
    if (torso == nullptr)
        torso = legs->channel == Channel::both || !has_torso_rows(figure) ? legs
                                                                          : &default_animation(figure, Channel::torso);
    return {legs, torso};
}

}  // namespace

AnimationPair choose_animations(const Figure& figure, std::string_view legs, std::string_view torso) {
    // A still model, or a one-piece player, has nothing that the standard names could mean.
    const bool is_standard =
        std::ranges::any_of(standard_rows, [&](std::string_view row) { return same_ignoring_case(row, legs); });
    if (!figure.has_torso() && is_standard)
        return completed(figure, find_animation(figure.animations, legs, Channel::legs), nullptr);
    return completed(figure, required_animation(figure, legs, Channel::legs),
                     has_torso_rows(figure) ? required_animation(figure, torso, Channel::torso) : nullptr);
}

const Animation& animation_or_default(const Figure& figure, std::string_view name, Channel part) {
    const Animation* found = find_animation(figure.animations, name, part);
    return found != nullptr ? *found : default_animation(figure, part);
}

FrameBlend frames_between(float frame) {
    const float whole = std::floor(frame);
    return {static_cast<int>(whole), static_cast<int>(std::ceil(frame)), frame - whole};
}

FigurePose pose_at(const Figure& figure, const Stance& stance, Milliseconds ahead) {
    const Animation* named_legs = find_animation(figure.animations, stance.legs, Channel::legs);
    const auto [legs, torso] =
        completed(figure, named_legs, find_animation(figure.animations, stance.torso, Channel::torso));
    const Milliseconds time = stance.time + ahead;
    FigurePose pose{frames_at(*legs, time), frames_at(*torso, time), posed_look(stance.look, figure.stiffness())};
    if (!figure.has_torso() && (stance.frame || (!figure.player && named_legs == nullptr))) {
        pose.legs = frames_between(stance.frame.value_or(0));
    }
    if (stance.firing) {
        pose.barrel_roll = static_cast<float>(time % 400) * barrel_degrees_per_ms;  // A whole turn takes 400 ms.
        pose.flash = time % torso->duration() < flash_length;
    }
    return pose;
}

std::vector<PlacedPart> place_parts(const Figure& figure, const FigurePose& pose) {
    const BodyAngles& angles = pose.angles;
    std::vector<PlacedPart> placed;
    placed.reserve(figure.parts.size());
    for (const Part& part : figure.parts) {
        PlacedPart here{pose.transform, {}, !pose.hand};
        if (part.parent) {
            const Part& parent = figure.parts[*part.parent];
            const PlacedPart& above = placed[*part.parent];
            here = {parent.model() ? tag_in_world(parent, above, part.tag) : above.transform, {}, above.shown};
        }

        switch (part.role) {
        case PartRole::legs:
            here.frames = pose.legs;
            here.turn = axes_of(angles.legs);
            break;
        case PartRole::torso:
            here.frames = pose.torso;
            here.turn = relative_turn(angles.torso, angles.legs);
            break;
        case PartRole::head:
            here.turn = relative_turn(angles.head, figure.has_torso() ? angles.torso : angles.legs);
            break;
        case PartRole::barrel: here.turn = axes_of({.roll = pose.barrel_roll}); break;
        case PartRole::flash: here.shown = here.shown && pose.flash; break;
        case PartRole::none: break;
        }
        if (pose.hand && figure.weapon && figure.weapon->part == placed.size()) {
            const PlacedPart hand = place_hand(figure, pose);
            const auto& model = figure.weapon->shown_hand;
            here = {model ? hand.transform * blended_tag(*model, hand_tag, hand.frames) : hand.transform};
        }
        here.transform.axes *= here.turn;
        placed.push_back(here);
    }
    return placed;
}

PlacedPart place_hand(const Figure& figure, const FigurePose& pose) {
    return {pose.hand.value(), hand_frames(figure.animations, pose.torso)};
}

Transform tag_in_world(const Part& part, const PlacedPart& placed, std::string_view tag) {
    return placed.transform * blended_tag(*part.model(), tag, placed.frames);
}

}  // namespace md3
