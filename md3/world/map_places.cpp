#include "md3/world/map_places.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <utility>

#include "md3/core/error.h"
#include "md3/world/map_solids.h"

namespace md3 {
namespace {

Angles angles_of_entity(const Entity& entity) {
    const vec3 angles = entity.vector("angles", {0, entity.number("angle"), 0});
    return {angles.x, angles.y, angles.z};
}

std::vector<const Entity*> targets_of(const Bsp& bsp, const Entity& entity) {
    std::vector<const Entity*> targets;
    const std::string_view name = entity.text("target");
    for (const Entity& other : bsp.entities) {
        if (!name.empty() && same_ignoring_case(other.text("targetname"), name)) targets.push_back(&other);
    }
    return targets;
}

/// The target is the top of the flight.
std::optional<Trigger> jump_pad_from(const vec3& start, const Entity& target) {
    const vec3 way = target.vector("origin") - start;
    if (!is_finite(way) || way.z < 1) return std::nullopt;
    const float time = std::sqrt(2 * way.z / gravity);
    return Trigger{.kind = Trigger::Kind::jump_pad, .velocity = {vec2(way) / time, gravity * time}};
}

/// A push without a target goes along its angles, of which the yaws -1 and -2 mean up and down.
Trigger plain_push(const Entity& entity) {
    const Angles angles = angles_of_entity(entity);
    const vec3 direction = angles.yaw == -1 ? vec3(0, 0, 1) : angles.yaw == -2 ? vec3(0, 0, -1) : axes_of(angles)[0];
    return {.kind = Trigger::Kind::jump_pad, .velocity = direction * entity.number("speed", 1000)};
}

/// What an entity at that place does by itself.
std::optional<Trigger> own_effect_of(const Bsp& bsp, const Entity& entity, const vec3& place) {
    // Nothing kills a player who is driven, so only what would do so within half a second counts as the void.
    constexpr float deadly = 25;
    const std::string_view kind = entity.text("classname");
    if (kind == "target_kill" || (kind == "trigger_hurt" && !entity.has_flag(1) && entity.number("dmg") >= deadly))
        return Trigger{.kind = Trigger::Kind::void_below};
    const bool pushes = kind == "trigger_push" || kind == "target_push";
    const bool teleports = kind == "target_teleporter" || (kind == "trigger_teleport" && !entity.has_flag(1));
    if (!pushes && !teleports) return std::nullopt;
    const std::vector<const Entity*> targets = targets_of(bsp, entity);
    if (targets.empty()) return kind == "target_push" ? std::optional(plain_push(entity)) : std::nullopt;
    if (pushes) return jump_pad_from(place, *targets[0]);
    return Trigger{.kind = Trigger::Kind::teleporter,
                   .exit = {targets[0]->vector("origin") + vec3(0, 0, 1), angles_of_entity(*targets[0]).yaw}};
}

std::optional<Trigger> effect_of(const Bsp& bsp, const Entity& entity, const vec3& place) {
    constexpr std::size_t most_targets = 32;
    if (entity.text("classname") != "trigger_multiple") return own_effect_of(bsp, entity, place);
    std::vector<const Entity*> targets = targets_of(bsp, entity);
    if (targets.size() > most_targets)
        fail("a trigger has {} targets, and the limit is {}", targets.size(), most_targets);
    for (const Entity* target : targets) {
        if (std::optional<Trigger> effect = own_effect_of(bsp, *target, target->vector("origin"))) return effect;
    }
    return std::nullopt;
}

}  // namespace

vec3 dropped_to_floor(const Collision& collision, const Bounds& box, const vec3& point) {
    constexpr float deepest = 4096;
    const Sweep below = sweep(collision, box, point, point - vec3(0, 0, deepest));
    return below.hit() ? below.end : point;
}

std::vector<Spot> spawn_points(const Bsp& bsp, const Collision& collision) {
    constexpr vec3 lift{0, 0, 9};
    std::vector<std::pair<int, Spot>> ranked;
    for (const Entity& entity : bsp.entities) {
        const std::string_view kind = entity.text("classname");
        const bool is_for_all = kind == "info_player_deathmatch" || kind == "info_player_start";
        const bool is_for_a_team =
            kind.starts_with("team_CTF_") && (kind.ends_with("player") || kind.ends_with("spawn"));
        if (!is_for_all && !is_for_a_team) continue;
        const Spot spot{dropped_to_floor(collision, standing_box, entity.vector("origin") + lift),
                        angles_of_entity(entity).yaw};
        const bool is_stuck = sweep(collision, standing_box, spot.origin, spot.origin).stuck;
        ranked.emplace_back(is_stuck                                     ? 3
                            : !is_for_all || !is_in_free_for_all(entity) ? 2
                            : entity.has_flag(1)                         ? 0
                                                                         : 1,
                            spot);
    }
    if (ranked.empty()) return {{dropped_to_floor(collision, standing_box, bsp.models[0].bounds.centre())}};
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Spot>::first);
    std::vector<Spot> spots;
    spots.reserve(ranked.size());
    for (const auto& [rank, spot] : ranked) spots.push_back(spot);
    return spots;
}

std::vector<Trigger> triggers_of(const Bsp& bsp) {
    std::vector<Trigger> triggers;
    std::vector<bool> is_taken(bsp.models.size());
    for (const Entity& entity : bsp.entities) {
        const BspModel* model = inline_model(bsp, entity);
        if (model == nullptr || !entity.text("classname").starts_with("trigger_") || !is_in_free_for_all(entity))
            continue;
        // A model serves one trigger, so that many entities cannot multiply its brushes.
        const auto index = static_cast<std::size_t>(model - bsp.models.data());
        if (is_taken[index]) continue;
        is_taken[index] = true;
        if (std::optional<Trigger> trigger = effect_of(bsp, entity, entity.vector("origin") + model->bounds.centre())) {
            trigger->volume = volume_of_entity(bsp, entity);
            triggers.push_back(std::move(*trigger));
        }
    }
    return triggers;
}

bool is_in_free_for_all(const Entity& entity) {
    const std::string_view types = entity.text("gametype");
    return entity.number("notfree") == 0 && entity.number("notq3a") == 0 &&
           (types.empty() || contains_ignoring_case(types, "ffa"));
}

}  // namespace md3
