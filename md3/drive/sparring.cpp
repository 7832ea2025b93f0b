#include "md3/drive/sparring.h"

#include <fmt/core.h>

#include "md3/core/error.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr float near_ally = 160;
constexpr float weapon_reach = 320;
constexpr float elbow_room = 48;
constexpr Milliseconds thinking_time = 240;
constexpr Milliseconds memory_of_hit = 500;
constexpr std::size_t most_rules = 256;
using Sense = SparringTest::Sense;

SparringTest read_test(Statement& statement, std::string& text) {
    constexpr std::array<std::string_view, 5> senses{"distance", "health", "allies", "enemies", "attacked"};
    const bool negated = statement.take("not");
    const std::size_t sense = statement.choice("test", senses);
    text += fmt::format("{}{}", negated ? "not " : "", senses[sense]);
    if (static_cast<Sense>(sense) == Sense::attacked) return {Sense::attacked, negated, 0.5F};
    if (negated) fail("'not' goes only before 'attacked'");
    const SparringTest test{static_cast<Sense>(sense), statement.choice("comparison", {"<", ">"}) == 0,
                            statement.number("the value")};
    text += fmt::format(" {} {}", test.below ? '<' : '>', test.value);
    return test;
}

/// Returns a random number from 0 up to 1. It uses no distribution of the standard's, since those differ between
/// libraries.
float roll(Bout& bout) {
    return static_cast<float>(bout.chance() >> 8U) / (1U << 24U);
}

vec2 place_of(const Fighter& fighter) {
    return fighter.character.mover.travel.origin;
}

struct Neighbours {
    Fighter* enemy = nullptr;  ///< The nearest.
    float distance = std::numeric_limits<float>::max();
    int allies = 0, enemies = 0;
    vec2 crowding{0};  ///< Away from those who stand too close.
};

Neighbours look_round(Bout& bout, const Fighter& fighter) {
    Neighbours seen;
    for (Fighter& other : bout.fighters) {
        if (&other == &fighter || other.health <= 0) continue;
        const float distance = glm::distance(place_of(fighter), place_of(other));
        if (distance < elbow_room) seen.crowding += (place_of(fighter) - place_of(other)) / std::max(distance, 1.0F);
        seen.allies += other.team == fighter.team && distance < near_ally ? 1 : 0;
        seen.enemies += other.team != fighter.team ? 1 : 0;
        if (other.team == fighter.team || distance >= seen.distance) continue;
        seen.enemy = &other;
        seen.distance = distance;
    }
    return seen;
}

void think(Fighter& fighter, const Neighbours& seen, const SparringRules& rules, Milliseconds now) {
    const std::array<float, 5> senses{seen.distance, static_cast<float>(fighter.health),
                                      static_cast<float>(seen.allies), static_cast<float>(seen.enemies),
                                      now - fighter.last_hit < memory_of_hit ? 1.0F : 0.0F};
    const auto passes = [&](const SparringTest& test) {
        const float sensed = senses[static_cast<std::size_t>(test.sense)];
        return test.below ? sensed < test.value : sensed > test.value;
    };
    const auto rule = std::ranges::find_if(rules, [&](const SparringRule& one) {
        return one.team.value_or(fighter.team) == fighter.team && std::ranges::all_of(one.tests, passes);
    });
    fighter.rule = rule == rules.end() ? std::nullopt : std::optional(static_cast<std::size_t>(rule - rules.begin()));
    fighter.action = rule == rules.end() ? FighterAction::rest : rule->action;
}

Controls controls_of(const Fighter& fighter, const Neighbours& seen, const vec2& middle) {
    constexpr float turn_per_tick = 3;
    constexpr float arena_radius = 560;
    constexpr int shotgun = 3;
    Controls controls{
        .view = fighter.character.mover.view, .weapon = shotgun, .hit = fighter.flinches, .die = fighter.health <= 0};
    if (seen.enemy != nullptr) {
        const vec2 way = place_of(*seen.enemy) - place_of(fighter);
        controls.view.yaw +=
            std::clamp(arc(glm::degrees(std::atan2(way.y, way.x)) - controls.view.yaw), -turn_per_tick, turn_per_tick);
    }
    const vec2 aside = -vec2(axes_of({.yaw = controls.view.yaw})[1]);
    if (seen.crowding != vec2(0)) controls.right = glm::dot(seen.crowding, aside) > 0 ? walking_push : -walking_push;
    controls.walk = true;
    if (fighter.action == FighterAction::approach && seen.enemy != nullptr && seen.distance > elbow_room)
        controls.forward = full_push;
    if (fighter.action == FighterAction::retreat && glm::distance(place_of(fighter), middle) < arena_radius)
        controls.forward = -full_push;
    controls.attack = fighter.action == FighterAction::attack;
    controls.gesture = fighter.action == FighterAction::taunt;
    controls.up = fighter.action == FighterAction::defend ? -full_push : 0;
    controls.view.yaw -= fighter.character.yaw_offset;
    controls.order = fighter.action == FighterAction::defend ? "defend" : "";
    return controls;
}

/// Returns how far along a level way a player gets before a wall or a drop.
vec3 walked_to(const Collision& collision, vec3 at, const vec3& way) {
    constexpr int strides = 16;
    constexpr vec3 step_up{0, 0, 18};
    for (int i = 0; i < strides; ++i) {
        const Sweep ahead = sweep(collision, standing_box, at + step_up, at + step_up + way / float{strides});
        const Sweep down = sweep(collision, standing_box, ahead.end, ahead.end - 2.0F * step_up);
        if (ahead.hit() || down.normal.z < steepest_floor) break;
        at = down.end;
    }
    return at;
}

/// Returns the place with the most floor round it, of the spawn points and the places a little way from them.
vec3 most_open_place(const Map& map) {
    const auto ways_from = [&](const vec3& place, float length) {
        std::vector<vec3> ends;
        ends.reserve(8);
        for (int turn = 0; turn < 8; ++turn)
            ends.push_back(
                walked_to(map.collision, place, length * axes_of({.yaw = 45.0F * static_cast<float>(turn)})[0]));
        return ends;
    };
    vec3 best = map.spawns.front().origin;
    float most = 0;
    for (const Spot& spawn_point : map.spawns) {
        for (const vec3& place : ways_from(spawn_point.origin, 200)) {
            float room = 0;
            for (const vec3& end : ways_from(place, weapon_reach)) room += std::sqrt(glm::distance(place, end));
            if (room > most) best = place;
            most = std::max(most, room);
        }
    }
    return best;
}

void capture(Bout& bout, Fighter& target) {
    constexpr float accuracy = 0.7F;
    if (roll(bout) > accuracy) return;
    const auto damage = static_cast<int>(10 + 15 * roll(bout));
    target.health -= target.action == FighterAction::defend ? damage / 2 : damage;
    target.last_hit = bout.now;
    target.flinches = true;
}

}  // namespace

SparringRules read_sparring_rules(std::string_view bytes) {
    SparringRules rules;
    read_statements(bytes, "sparring", [&](Statement& statement) {
        if (rules.size() == most_rules) fail("the limit is {} rules", most_rules);
        SparringRule& rule = rules.emplace_back();
        for (const Team team : {Team::red, Team::blue}) {
            if (!rule.team && statement.take(team_names[static_cast<std::size_t>(team)])) rule.team = team;
        }
        if (rule.team) rule.text = fmt::format("{}: ", team_names[static_cast<std::size_t>(*rule.team)]);
        if (statement.choice("statement", {"if", "otherwise"}) == 0) {
            do {
                rule.text += rule.tests.empty() ? "if " : " and ";
                rule.tests.push_back(read_test(statement, rule.text));
            } while (statement.take("and"));
            statement.expect("then");
        }
        rule.action = static_cast<FighterAction>(statement.choice("deed", fighter_action_names));
        rule.text += fmt::format("{} {}", rule.tests.empty() ? "otherwise" : " then",
                                 fighter_action_names[static_cast<std::size_t>(rule.action)]);
    });
    return rules;
}

Bout start_bout(const std::array<Side, 2>& sides, unsigned seed) {
    constexpr int per_rank = 8;
    constexpr float spacing = 72;
    constexpr float front = 260;
    const Course& course = *sides[0].world.course;
    Bout bout{.chance = std::mt19937(seed),
              .middle = course.map ? most_open_place(*course.map) : vec3(0, 0, course.start.z)};
    for (const Team team : {Team::red, Team::blue}) {
        const Side& side = sides[static_cast<std::size_t>(team)];
        for (int i = 0; i < side.size; ++i) {
            const int rank = i / per_rank;
            const float file =
                static_cast<float>(i % per_rank) - static_cast<float>(std::min(side.size, per_rank) - 1) / 2;
            const float depth = front + spacing * (static_cast<float>(rank) + roll(bout) / 2);
            const vec3 way(team == Team::red ? -depth : depth, file * spacing, 0);
            const vec3 origin = course.map ? walked_to(*course.collision, bout.middle, way) : bout.middle + way;
            bout.fighters.push_back({team, spawn(side.world, *side.figure, origin, team == Team::red ? 0 : 180)});
        }
    }
    return bout;
}

void tick(Bout& bout, const std::array<Side, 2>& sides, const SparringRules& rules) {
    bout.now += tick_length;
    for (Fighter& fighter : bout.fighters) {
        const Side& side = sides[static_cast<std::size_t>(fighter.team)];
        const Neighbours seen = look_round(bout, fighter);
        // At random moments, so that a team does not act as one.
        if (roll(bout) * thinking_time < tick_length && fighter.health > 0) think(fighter, seen, rules, bout.now);
        tick(fighter.character, side.world, *side.figure, controls_of(fighter, seen, bout.middle));
        fighter.flinches = false;
        if (fighter.character.last_shot == fighter.character.mediator.now && seen.distance < weapon_reach)
            capture(bout, *seen.enemy);
    }
    if (!bout.decided_at && (standing(bout, Team::red) == 0 || standing(bout, Team::blue) == 0))
        bout.decided_at = bout.now;
}

int standing(const Bout& bout, Team team) {
    return static_cast<int>(
        std::ranges::count_if(bout.fighters, [&](const Fighter& one) { return one.team == team && one.health > 0; }));
}

}  // namespace md3
