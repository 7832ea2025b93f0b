#include "md3/character/row_rules.h"

#include <algorithm>

#include "md3/core/text.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

constexpr std::string_view deaths = "death, die, dying, dead";
constexpr std::string_view jumps = "jump start, jump up, jump, fall";
constexpr std::string_view sidelong = "strafe left right turn jump stop start shoot";

constexpr std::array row_rules{
    RowRule{row_name::both_death1, RowUse::death, deaths},
    RowRule{row_name::both_death2, RowUse::death, deaths},
    RowRule{row_name::both_death3, RowUse::death, deaths},
    RowRule{row_name::torso_gesture, RowUse::gesture,
            "taunt, cheer, victory, wave, waving, salute, thumb, dance, dancing"},
    RowRule{row_name::torso_attack, RowUse::shot,
            "rifle fire, rifle firing, rifle shoot, 2 h ranged shoot, both shoot, pistol shoot, shoot, fire, firing",
            "spell spellcast left"},
    RowRule{row_name::torso_attack2, RowUse::strike, "punch, melee attack, attack, slash", "kick left spin"},
    RowRule{row_name::torso_drop, RowUse::swap},
    RowRule{row_name::torso_raise, RowUse::swap},
    RowRule{row_name::torso_stand, RowUse::aim, "rifle aim, rifle idle, 2 h ranged aim, holding both, pistol idle, aim",
            "shoot up down"},
    RowRule{row_name::torso_stand2, RowUse::guard, "fight idle, boxing idle, guard"},
    RowRule{row_name::legs_walkcr, RowUse::crouched_gait,
            "crouch walk, crouch fwd, crouch forward, crouch move, sneak, crwalk", sidelong},
    RowRule{row_name::legs_walk, RowUse::gait, "walk", sidelong},
    RowRule{row_name::legs_run, RowUse::gait, "run, jog, sprint", sidelong},
    RowRule{row_name::legs_back, RowUse::back_gait, "run back, jog back, backpedal, walk back", sidelong},
    RowRule{row_name::legs_swim, RowUse::floating, "swim, tread"},
    RowRule{row_name::legs_jump, RowUse::jump, jumps, "land back walk run"},
    RowRule{row_name::legs_land, RowUse::land, "land", "hard heavy"},
    RowRule{row_name::legs_jumpb, RowUse::jump, "jump back, jump start, jump up, jump, fall", "land walk run"},
    RowRule{row_name::legs_landb, RowUse::land, "land back, land", "hard heavy"},
    RowRule{row_name::legs_idle, RowUse::idle, "idle, stand", "jump swim fall up"},
    RowRule{row_name::legs_idlecr, RowUse::crouched_idle, "crouch idle, crouch, crstnd"},
    RowRule{row_name::legs_turn, RowUse::turn},
    RowRule{row_name::legs_flying, RowUse::floating, "fly, jump loop, jump idle, fall"},
    RowRule{row_name::legs_heavyland, RowUse::land, "hard land, heavy land"},
    RowRule{row_name::torso_spraystand, RowUse::guard},
    RowRule{row_name::torso_getflag, RowUse::gesture, "point"},
    RowRule{row_name::torso_followme, RowUse::gesture, "beckon, follow"},
    RowRule{row_name::torso_affirmative, RowUse::gesture, "yes, nod, agree"},
    RowRule{row_name::torso_negative, RowUse::gesture, "no, refuse"},
};

bool has_word(const UsableClip& clip, std::string_view wanted) {
    constexpr std::array<std::string_view, 9> endings{"", "s", "ed", "ing", "ning", "ging", "ming", "ward", "wards"};
    return std::ranges::any_of(clip.words, [&](std::string_view word) {
        return !wanted.empty() && word.starts_with(wanted) &&
               std::ranges::count(endings, word.substr(wanted.size())) > 0;
    });
}

/// Whether the clip has the exact name of some row. It is then meant for that row alone: LEGS_WALKCR must not be taken
/// for a walk.
bool is_named_as_row(const UsableClip& clip) {
    return std::ranges::count(row_rules, clip.clip->name, &RowRule::row) > 0;
}

bool has_any_word(const UsableClip& clip, std::string_view words) {
    return std::ranges::any_of(split(words, ' '), [&](const std::string& word) { return has_word(clip, word); });
}

}  // namespace

RowRule rule_for(std::string_view row) {
    const auto* found = std::ranges::find(row_rules, row, &RowRule::row);
    return found != row_rules.end() ? *found
                                    : RowRule{row, row.starts_with("LEGS_") ? RowUse::floating : RowUse::gesture};
}

bool is_gait(RowUse use) {
    return use == RowUse::gait || use == RowUse::crouched_gait || use == RowUse::back_gait;
}

bool loops(RowUse use) {
    constexpr std::array others{RowUse::aim,  RowUse::guard,         RowUse::floating,
                                RowUse::idle, RowUse::crouched_idle, RowUse::turn};
    return is_gait(use) || std::ranges::count(others, use) > 0;
}

const UsableClip* clip_made_for(std::string_view row, std::span<const UsableClip> clips) {
    const UsableClip* best = nullptr;
    for (const UsableClip& clip : clips) {
        if (same_ignoring_case(clip.clip->name, row) && (best == nullptr || clip.precedence < best->precedence))
            best = &clip;
    }
    return best;
}

std::vector<const UsableClip*> candidates_for(const RowRule& rule, std::span<const UsableClip> clips) {
    const std::vector<std::string> phrases = rule.wanted.empty() ? std::vector<std::string>() : split(rule.wanted, ',');
    std::map<std::tuple<int, std::ptrdiff_t, std::size_t, const UsableClip*>, const UsableClip*> ranked;
    for (const UsableClip& clip : clips) {
        if (has_any_word(clip, "sit sitting lie wheelchair pose enter exit") || is_named_as_row(clip) ||
            has_any_word(clip, rule.unwanted))
            continue;
        if (rule.use == RowUse::gait && has_any_word(clip, "back crouch")) continue;
        const auto phrase = std::ranges::find_if(phrases, [&](const std::string& one) {
            return std::ranges::all_of(split(trimmed(one), ' '),
                                       [&](const std::string& word) { return has_word(clip, word); });
        });
        // The plainest name wins: "Idle" over "Idle_Torch".
        if (phrase != phrases.end())
            ranked[{clip.precedence, phrase - phrases.begin(), clip.words.size(), &clip}] = &clip;
    }
    std::vector<const UsableClip*> candidates;
    candidates.reserve(ranked.size());
    for (const auto& [rank, clip] : ranked) candidates.push_back(clip);
    return candidates;
}

}  // namespace md3
