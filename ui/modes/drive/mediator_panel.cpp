#include <fmt/core.h>

#include "ui/modes/drive/driving.h"
#include "ui/modes/drive/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_channel(const Gui& gui, const char* name, const md3::ChannelState& channel) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const md3::Play& play = channel.playing;
    const std::string rate = play.rate == 1 ? "" : fmt::format("  ×{:.2f}", play.rate);
    draw_text(corner, em(3), name, colour::dim);
    draw_text(corner + vec2(em(3), 0), room_left() - em(3),
              fmt::format("{}: {}{}", channel.action, play.animation, rate), colour::text);

    const WithFont small(gui.theme.small);
    const std::string left =
        channel.lock_left == md3::forever ? "until forced" : fmt::format("{} ms left", channel.lock_left);
    draw_text(corner + vec2(em(3), em(1.05F)), room_left() - em(3),
              channel.lock_left > 0
                  ? fmt::format("locked by {} at level {}, {}", channel.locked_by, channel.lock_level, left)
                  : "no lock",
              channel.lock_left > 0 ? colour::warning : colour::dim);
    ImGui::Dummy({1, em(1.8F)});
}

void draw_input(Gui& gui, Session& session, Driving& driving, const md3::Input& input, std::size_t value, bool held) {
    const Rect cell{of(ImGui::GetCursorScreenPos()), {room_left(), em()}};
    if (ImGui::Selectable("##input", held)) ImGui::OpenPopup("values");
    name_item(gui, "input/" + input.name);
    tip("Click to hold this input at a value");
    const float width = std::min(text_width(input.values[value]) + 1, cell.size.x * 0.55F);
    draw_text(cell.corner, cell.size.x - width, input.name, colour::dim);
    draw_text(cell.at({1, 0}) - vec2(width, 0), width, input.values[value], value == 0 ? colour::text : colour::accent);

    ImGui::SetNextWindowSize({em(11), 0});
    if (!ImGui::BeginPopup("values")) return;
    for (std::size_t i = 0; i <= input.values.size(); ++i) {
        const Id id(i);
        const std::string order = input.name + '=' + (i == 0 ? "" : input.values[i - 1]);
        if (row(i == 0 ? "Follow the player" : input.values[i - 1], held ? i == value + 1 : i == 0)) {
            give_order(session, driving, order);
            ImGui::CloseCurrentPopup();
        }
        name_item(gui, "order/" + order);
    }
    ImGui::EndPopup();
}

void draw_inputs(Gui& gui, Session& session, Driving& driving, const md3::DrivenPlayer& character) {
    if (!ImGui::BeginTable("inputs", 2)) return;
    for (std::size_t i = 0; i < character.mediator.inputs.size(); ++i) {
        const Id id(i);
        ImGui::TableNextColumn();
        draw_input(gui, session, driving, character.mediator.rules->inputs[i], character.mediator.inputs[i],
                   character.held_inputs.contains(i));
    }
    ImGui::EndTable();
}

void draw_actions(Gui& gui, Session& session, Driving& driving, const md3::MediatorRules& rules) {
    const WithFont small(gui.theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(vec2(em(0.2F))));
    bool first = true;
    for (std::size_t i = 0; i < rules.actions.size(); ++i) {
        const md3::Action& action = rules.actions[i];
        if (action.always) continue;
        const Id id(i);
        const float width = std::min(text_width(md3::printable(action.name)), em(8)) + em(0.8F);
        if (!std::exchange(first, false)) same_line_if_room(width);
        if (ImGui::Button("##action", {width, em(1.3F)})) give_order(session, driving, action.name);
        name_item(gui, "order/" + action.name);
        tip(fmt::format("Requests {} at level {}", action.name, action.level));
        draw_text(last_item().corner + vec2(0, (em(1.3F) - ImGui::GetFontSize()) / 2), width, action.name, colour::text,
                  0.5F);
    }
    ImGui::PopStyleVar();
}

void draw_history(const Gui& gui, const md3::History& history) {
    const WithFont small(gui.theme.small);
    ImGui::BeginChild("history", {0, std::max(ImGui::GetContentRegionAvail().y, em(6))});
    if (history.empty()) placeholder("Each request shows here, with why it won or lost.");
    for_visible_rows(history.size(), [&](std::size_t i) {
        const md3::Decision& decision = history[history.size() - 1 - i];
        const vec2 corner = of(ImGui::GetCursorScreenPos());
        const std::string lasting =
            decision.until > decision.from ? fmt::format(" for {} ms", decision.until - decision.from) : "";
        draw_text(corner, room_left(), fmt::format("{} {}{}", decision.action, decision.won ? "won" : "lost", lasting),
                  decision.won ? colour::good : colour::warning);
        draw_text(corner, room_left(), fmt::format("{:.2f} s", static_cast<double>(decision.from) / 1000), colour::dim,
                  1);
        const bool cut = draw_text(corner + vec2(0, em(0.9F)), room_left(), decision.reason, colour::dim);
        ImGui::Dummy({room_left(), em(1.65F)});
        if (cut) tip(decision.reason);
    });
    ImGui::EndChild();
}

}  // namespace

void draw_mediator_panel(Gui& gui, Session& session, Driving& driving) {
    wrapped("The mediator's rules choose the animations from what the player does.", colour::dim);
    command_row(gui, {{"drive.usual_mediator", "Built-in rules"},
                      {"drive.choose_mediator", "File…"},
                      {"drive.copy_mediator", "Copy…"}});
    if (!driving.mediator.empty()) elided(driving.mediator, colour::dim);
    if (driving.sparring.bout)
        return placeholder(
            "These rules choose for the sparring teams too. Stop sparring to see them at work on your own player.");

    const md3::DrivenPlayer& character = driving.recording->character();
    draw_channel(gui, "Legs", character.mediator.channel(md3::Channel::legs));
    if (session.figure().has_torso()) draw_channel(gui, "Torso", character.mediator.channel(md3::Channel::torso));
    ImGui::Separator();
    draw_inputs(gui, session, driving, character);
    draw_actions(gui, session, driving, *character.mediator.rules);
    ImGui::Separator();
    draw_history(gui, driving.recording->history());
}

}  // namespace ui
