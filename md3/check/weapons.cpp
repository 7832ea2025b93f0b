// A weapon's hand, and the rows of a player that move it.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/format/row_names.h"
#include "md3/player/hand.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

void check_hand(Inspection& inspection, const Figure& figure, const Armament& weapon) {
    const Asset<Model> hand = inspection.loader.model(inspection.loader.find({&weapon.own_hand, 1}), *figure.game);
    const Remedy new_hand{.kind = Fix::new_hand, .title = "Make a hand", .takes_judgement = true};
    const auto add = [&](Finding finding) {
        finding.file = hand.lookup.path();
        finding.remedy = new_hand;
        finding.remedy.from = figure.parts[weapon.part].model().lookup.path();
        inspection.add(std::move(finding));
    };
    if (!hand.lookup.found) {
        add({.severity = Severity::note,
             .code = "hand-missing",
             .message =
                 "The weapon has no hand, so in first person the game places and moves it as it does the shotgun.",
             .fix = "Make one, and drag the weapon into place in first person."});
    } else if (!hand) {
        add({.severity = Severity::error,
             .code = "model-unreadable",
             .message = fmt::format("The game cannot load this hand, and takes the shotgun's: {}.", hand.error),
             .fix = "Export it again as an MD3 of version 15, or make a new one."});
    } else if (find_tag(*hand, 0, hand_tag) == nullptr) {
        add({.severity = Severity::error,
             .code = "tag-missing",
             .subject = std::string(hand_tag),
             .message = "There is no tag_weapon, so in first person the game puts the weapon at the eye.",
             .fix = "Add a tag named tag_weapon and export again, or make a new hand."});
    } else if (hand->frame_count() < hand_frame_count) {
        add({.severity = Severity::warning,
             .code = "hand-frames-missing",
             .message = fmt::format("The hand has {}, and the game plays {}: 1 to 6 for a shot, 6 to 10 for the drop "
                                    "and 11 to 14 for the raise. Past the last, the weapon stands still.",
                                    counted(hand->frames.size(), "frame"), hand_frame_count),
             .fix = "Export it with all 15 frames, or make a new hand."});
    }
}

void check_rows(Inspection& inspection, const Figure& figure) {
    const auto row = [&](std::string_view name) {
        const Animation* found = find_animation(figure.animations, name, Channel::torso);
        return found != nullptr && found->row ? found : nullptr;
    };
    constexpr std::array<std::pair<std::string_view, int>, 4> lengths{{{row_name::torso_attack, 6},
                                                                       {row_name::torso_attack2, 6},
                                                                       {row_name::torso_drop, 5},
                                                                       {row_name::torso_raise, 4}}};
    std::vector<std::string> faults;
    const Animation* first = nullptr;
    const auto add = [&](const Animation* faulty, std::string fault) {
        faults.push_back(std::move(fault));
        if (first == nullptr) first = faulty;
    };
    for (const auto& [name, count] : lengths) {
        if (row(name) == nullptr) return;
        if (row(name)->count != count)
            add(row(name), fmt::format("{} has {}, not {}", name,
                                       counted(static_cast<std::size_t>(row(name)->count), "frame"), count));
    }
    if (row(row_name::torso_raise)->first != row(row_name::torso_drop)->first + row(row_name::torso_drop)->count)
        add(row(row_name::torso_raise), "TORSO_RAISE does not follow TORSO_DROP directly");
    if (first == nullptr) return;
    inspection.add({.severity = Severity::note,
                    .code = "hand-out-of-step",
                    .file = figure.config.lookup.path(),
                    .line = figure.config->rows[*first->row].numbers[0].span.line,
                    .subject = first->name,
                    .message = fmt::format("In first person the weapon moves out of step: {}.", join(faults, "; ")),
                    .fix = "Give each attack 6 frames, and let the drop's 5 be followed directly by the raise's 4.",
                    .culprit = {.animation = first->name}});
}

}  // namespace

void check_weapons(Inspection& inspection) {
    const Figure& figure = inspection.main_figure();
    if (figure.weapon && !figure.game->has(Capability::own_materials)) check_hand(inspection, figure, *figure.weapon);
    // What a slipped table seems to say is not worth a word.
    if (figure.has_torso() && figure.config && !figure.config->slip) check_rows(inspection, figure);
}

}  // namespace md3
