#include <algorithm>

#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

using md3::Channel;

constexpr vec2 look_reach{180, 88};

void draw_animations(State& state, const char* title, Channel channel) {
    const md3::Figure& figure = state.figure();
    const Channel part = channel == Channel::torso ? Channel::torso : Channel::legs;
    const std::string lane = part == Channel::torso ? "torso" : "legs";
    const auto is_listed = [&](const md3::Animation& animation) {
        return animation.channel == channel && !animation.stand_in;
    };
    if (std::ranges::none_of(figure.animations, is_listed)) return;
    const Id list(title);
    heading(state, title);
    for (std::size_t i = 0; i < figure.animations.size(); ++i) {
        const md3::Animation& animation = figure.animations[i];
        if (!is_listed(animation)) continue;
        const Id id(i);
        const bool selected =
            state.playback.lane(part).animation == animation.name && !state.playback.lane(part).raw_frame;
        const bool clicked =
            row(animation_title(animation), selected,
                figure.has_torso() ? "" : md3::counted(static_cast<std::size_t>(animation.count), "frame"));
        name_item(state, fmt::format("{}/{}", lane, animation.name));
        tip(fmt::format("{}\nFrames {} to {}{}, {:g} a second{}", animation.name, animation.first,
                        animation.first + animation.count - 1, animation.backward ? " backward" : "", animation.fps,
                        animation.loop > 0 ? ", looping" : ""));
        if (clicked) run(state, "animation." + lane, animation.name);
    }
}

/// As if facing the player: right on the pad is the player's left.
void draw_look_pad(State& state, vec2 size) {
    md3::Look& look = state.playback.look;
    ImGui::InvisibleButton("pad", im(size));
    name_item(state, "look/pad");
    const Rect pad = last_item();
    if (ImGui::IsItemActive()) {
        const vec2 angles = glm::round(
            glm::clamp((of(ImGui::GetMousePos()) - pad.corner) / size * 2.0F - 1.0F, -1.0F, 1.0F) * look_reach);
        look = {angles.x, angles.y};
    }
    if (ImGui::IsItemClicked(1)) run(state, "look.ahead");
    tip("Drag to move the look; right-click to look straight ahead. Ctrl+drag in the viewport does it too.");
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(pad.corner), im(pad.end()), colour::well, em(0.25F));
    draw.AddLine(im(pad.at({0.5F, 0})), im(pad.at({0.5F, 1})), colour::line);
    draw.AddLine(im(pad.at({0, 0.5F})), im(pad.at({1, 0.5F})), colour::line);
    const vec2 dot = pad.at(glm::clamp(vec2(md3::arc(look.yaw), look.pitch) / look_reach, -0.94F, 0.9F) / 2.0F + 0.5F);
    draw.AddLine(im(pad.at({0.5F, 0.5F})), im(dot), colour::chosen, em(0.12F));
    draw.AddCircleFilled(im(dot), em(0.3F), colour::accent);
}

std::vector<std::string_view> look_notes(const md3::Figure& figure) {
    std::vector<std::string_view> notes;
    if (figure.stiffness().legs) notes.emplace_back("fixedlegs: the legs turn with the torso");
    if (figure.stiffness().torso) notes.emplace_back("fixedtorso: the torso does not pitch");
    return notes;
}

float look_height(const md3::Figure& figure) {
    return 4 * ImGui::GetFrameHeightWithSpacing() +
           static_cast<float>(look_notes(figure).size()) * ImGui::GetTextLineHeightWithSpacing();
}

}  // namespace

void draw_look(State& state) {
    md3::Look& look = state.playback.look;
    ImGui::AlignTextToFramePadding();
    heading(state, "Look");
    ImGui::SameLine(em(3.5F));
    command_choice(state, "look", {"Feet planted", "As in the game"}, {"look.planted", "look.game"});
    tip(command_named("look.game").help);
    draw_look_pad(
        state, {std::floor(room_left() / 2), 3 * ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y});
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushItemWidth(-1);
    ImGui::SliderFloat("##yaw", &look.yaw, -look_reach.x, look_reach.x, "Yaw %.0f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "look/yaw");
    ImGui::SliderFloat("##pitch", &look.pitch, -look_reach.y, look_reach.y, "Pitch %.0f°",
                       ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "look/pitch");
    ImGui::PopItemWidth();
    command_button(state, "look.ahead", "Straight ahead", {}, -1);
    ImGui::EndGroup();
    for (const std::string_view note : look_notes(state.figure())) elided(note, colour::dim);
}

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
    if (animation.channel == Channel::both && title.size() > 1 && md3::is_digit(title.back()))
        title.insert(title.size() - 1, " ");
    return title;
}

void draw_pose_panel(State& state) {
    const md3::Figure& figure = state.figure();
    // The lists scroll by themselves, so that the look stays within reach in a low window.
    const float below = em() + (figure.player ? look_height(figure) : 0) + files_section_height(state);
    ImGui::BeginChild("animations", {0, std::max(ImGui::GetContentRegionAvail().y - below, em(8))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.2F)});
    if (!figure.has_torso()) {
        draw_animations(state, "Animations", Channel::legs);
    } else if (ImGui::BeginTable("lists", 2)) {
        ImGui::TableNextColumn();
        draw_animations(state, "Legs", Channel::legs);
        ImGui::TableNextColumn();
        draw_animations(state, "Torso", Channel::torso);
        ImGui::Spacing();
        draw_animations(state, "Both", Channel::both);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::Separator();
    if (figure.player) draw_look(state);
    draw_files_section(state);
}

}  // namespace ui
