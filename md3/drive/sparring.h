#pragma once

#include <random>

#include "md3/drive/driven_player.h"

// Two teams that fight by themselves, so that every transition can be watched hands-free.
namespace md3 {

enum class Team { red, blue };
enum class FighterAction { rest, approach, attack, defend, retreat, taunt };
inline constexpr std::array<std::string_view, 2> team_names{"red", "blue"};
inline constexpr std::array<std::string_view, 6> fighter_action_names{"rest",   "approach", "attack",
                                                                      "defend", "retreat",  "taunt"};
inline constexpr int largest_team = 32;

struct SparringTest {
    enum class Sense { distance, health, allies, enemies, attacked } sense;
    bool below;
    float value;
};

struct SparringRule {
    std::optional<Team> team;
    std::vector<SparringTest> tests;
    FighterAction action = FighterAction::rest;
    std::string text;
};

/// The first rule whose tests all pass decides. With none, a fighter rests.
using SparringRules = std::vector<SparringRule>;

/// docs/formats.md describes the file. An Error names the line.
SparringRules read_sparring_rules(std::string_view bytes);

struct Side {
    const Figure* figure = nullptr;
    World world;
    int size = 4;
};

struct Fighter {
    Team team;
    DrivenPlayer character;
    int health = 100;
    FighterAction action = FighterAction::rest;
    std::optional<std::size_t> rule;  ///< The one that chose the action.
    Milliseconds last_hit = -1000000;
    bool flinches = false;
};

/// The same seed, sides and rules always give the same bout.
struct Bout {
    std::vector<Fighter> fighters;
    std::mt19937 chance;
    Milliseconds now = 0;
    std::optional<Milliseconds> decided_at;
    vec3 middle{0};  ///< Where the teams meet.
};

Bout start_bout(const std::array<Side, 2>& sides, unsigned seed);
void tick(Bout& bout, const std::array<Side, 2>& sides, const SparringRules& rules);
int standing(const Bout& bout, Team team);

}  // namespace md3
