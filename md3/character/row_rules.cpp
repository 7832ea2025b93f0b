#include "md3/character/row_rules.h"

namespace md3 {
namespace {

constexpr std::string_view deaths = "death, die, dying, dead";
constexpr std::string_view jumps = "jump start, jump up, jump, fall";
constexpr std::string_view sidelong = "strafe left right turn jump stop start shoot";

constexpr std::array row_rules{
    RowRule{"BOTH_DEATH1", RowUse::death, deaths},
    RowRule{"BOTH_DEATH2", RowUse::death, deaths},
    RowRule{"BOTH_DEATH3", RowUse::death, deaths},
    RowRule{"TORSO_GESTURE", RowUse::gesture, "taunt, cheer, victory, wave, waving, salute, thumb, dance, dancing"},
    RowRule{"TORSO_ATTACK", RowUse::shot,
            "rifle fire, rifle firing, rifle shoot, 2 h ranged shoot, both shoot, pistol shoot, shoot, fire, firing",
            "spell spellcast left"},
    RowRule{"TORSO_ATTACK2", RowUse::strike, "punch, melee attack, attack, slash", "kick left spin"},
    RowRule{"TORSO_DROP", RowUse::swap},
    RowRule{"TORSO_RAISE", RowUse::swap},
    RowRule{"TORSO_STAND", RowUse::aim, "rifle aim, rifle idle, 2 h ranged aim, holding both, pistol idle, aim",
            "shoot up down"},
    RowRule{"TORSO_STAND2", RowUse::guard, "fight idle, boxing idle, guard"},
    RowRule{"LEGS_WALKCR", RowUse::crouched_gait, "crouch walk, crouch fwd, crouch forward, crouch move, sneak",
            sidelong},
    RowRule{"LEGS_WALK", RowUse::gait, "walk", sidelong},
    RowRule{"LEGS_RUN", RowUse::gait, "run, jog, sprint", sidelong},
    RowRule{"LEGS_BACK", RowUse::back_gait, "run back, jog back, backpedal, walk back", sidelong},
    RowRule{"LEGS_SWIM", RowUse::floating, "swim, tread"},
    RowRule{"LEGS_JUMP", RowUse::jump, jumps, "land back walk run"},
    RowRule{"LEGS_LAND", RowUse::land, "land", "hard heavy"},
    RowRule{"LEGS_JUMPB", RowUse::jump, "jump back, jump start, jump up, jump, fall", "land walk run"},
    RowRule{"LEGS_LANDB", RowUse::land, "land back, land", "hard heavy"},
    RowRule{"LEGS_IDLE", RowUse::idle, "idle", "jump swim fall"},
    RowRule{"LEGS_IDLECR", RowUse::crouched_idle, "crouch idle, crouch"},
    RowRule{"LEGS_TURN", RowUse::turn},
    RowRule{"LEGS_FLYING", RowUse::floating, "fly, jump loop, jump idle, fall"},
    RowRule{"LEGS_HEAVYLAND", RowUse::land, "hard land, heavy land"},
    RowRule{"TORSO_SPRAYSTAND", RowUse::guard},
    RowRule{"TORSO_GETFLAG", RowUse::gesture, "point"},
    RowRule{"TORSO_FOLLOWME", RowUse::gesture, "beckon, follow"},
    RowRule{"TORSO_AFFIRMATIVE", RowUse::gesture, "yes, nod, agree"},
    RowRule{"TORSO_NEGATIVE", RowUse::gesture, "no, refuse"},
};

bool has_word(const UsableClip& clip, std::string_view wanted) {
    constexpr std::array<std::string_view, 9> endings{"", "s", "ed", "ing", "ning", "ging", "ming", "ward", "wards"};
    return std::ranges::any_of(clip.words, [&](std::string_view word) {
        return !wanted.empty() && word.starts_with(wanted) &&
               std::ranges::count(endings, word.substr(wanted.size())) > 0;
    });
}

/// LEGS_WALKCR is no walk.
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
