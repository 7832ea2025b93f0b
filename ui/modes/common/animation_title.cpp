#include "ui/modes/common/animation_title.h"
#include "md3/character/row_fitting.h"

#include <utility>

namespace ui {

std::string animation_title(const md3::Animation& animation) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 18> titles{{{"WALKCR", "Walk crouched"},
                                                                                    {"IDLECR", "Idle crouched"},
                                                                                    {"BACKCR", "Back crouched"},
                                                                                    {"BACKWALK", "Walk back"},
                                                                                    {"BACK", "Run back"},
                                                                                    {"JUMPB", "Jump back"},
                                                                                    {"LANDB", "Land back"},
                                                                                    {"ATTACK2", "Attack, melee"},
                                                                                    {"STAND2", "Stand, melee"},
                                                                                    {"GESTURE", "Gesture (taunt)"},
                                                                                    {"DROP", "Drop weapon"},
                                                                                    {"RAISE", "Raise weapon"},
                                                                                    {"GETFLAG", "Get the flag"},
                                                                                    {"GUARDBASE", "Guard the base"},
                                                                                    {"FOLLOWME", "Follow me"},
                                                                                    {"SPRAYATTACK", "Spray"},
                                                                                    {"SPRAYSTAND", "Stand, spray"},
                                                                                    {"HEAVYLAND", "Land hard"}}};
    std::string_view name = animation.name;
    for (const std::string_view prefix : {"LEGS_", "TORSO_", "BOTH_", "NSPA_"})
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    for (const auto& [known, title] : titles) {
        if (name == known) return std::string(title);
    }
    std::string title =
        md3::upper(name.substr(0, 1)) + md3::replaced(md3::lower(name.substr(name.empty() ? 0 : 1)), "_", " ");
    if (animation.channel == md3::Channel::both && title.size() > 1 && md3::is_digit(title.back()))
        title.insert(title.size() - 1, " ");
    return title;
}

std::string row_title(const std::string& row) {
    return animation_title({row, md3::channel_of_row(row)});
}

}  // namespace ui
