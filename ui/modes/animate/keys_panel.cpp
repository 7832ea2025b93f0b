#include "md3/character/row_fitting.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The timeline while animating: a strip for each half of the body, with its frames and keys.
namespace ui {
namespace {

/// Each frame has an equal cell.
struct FrameStrip {
    Rect rect;
    int frames = 1;

    [[nodiscard]] float cell() const { return rect.size.x / static_cast<float>(frames); }
    [[nodiscard]] vec2 middle_of(int frame) const {
        return rect.corner + vec2((static_cast<float>(frame) + 0.5F) * cell(), rect.size.y / 2);
    }
    [[nodiscard]] int frame_at(float x) const {
        return static_cast<int>(std::clamp((x - rect.corner.x) / cell(), 0.0F, static_cast<float>(frames - 1)));
    }
};

void ask_for_played_row(Dialogue& dialogue, Animating& animating, md3::BodyHalf half) {
    ListQuestion question{fmt::format("What should the {} play?", name_of(half))};
    for (const md3::RowReport& made : animating.importing.character()->rows) {
        if (made.frames == 0 || md3::channel_of_row(made.name) != lane_of(half)) continue;
        question.items.push_back(
            {made.name, [&dialogue, &animating, half, name = made.name] {
                 const bool takes_over = md3::channel_of_row(animating.importing.row) == md3::Channel::both ||
                                         half_of_row(animating.importing.row) == half;
                 takes_over ? choose_row(dialogue, animating, name) : play_clip(dialogue, animating.importing, name);
             }});
    }
    ask(dialogue, std::move(question));
}

void take_strip_mouse(Dialogue& dialogue, Animating& animating, md3::BodyHalf half, const FrameStrip& strip) {
    std::optional<KeyDrag>& drag = animating.key_drag;
    const vec2 mouse = of(ImGui::GetMousePos());
    if (ImGui::IsItemActivated()) {
        const md3::RowReport& made = row_in(animating, half)->report;
        const md3::motion::RowKeys keys = keys_of(animating, made.name);
        float reach = em(0.6F);
        for (const auto& [frame, key] : keys_by_frame(keys, made.timing())) {
            if (glm::distance(strip.middle_of(frame), mouse) >= reach) continue;
            reach = glm::distance(strip.middle_of(frame), mouse);
            drag = {frame, keys};
        }
    }
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
    const bool has_moved = ImGui::GetIO().MouseDragMaxDistanceSqr[0] >= 9;
    const int frame = drag && !has_moved ? drag->frame : strip.frame_at(mouse.x);
    move_play_head(animating, half, frame);
    if (drag) drop_key(dialogue, animating, *drag, frame, ImGui::GetIO().KeyCtrl && has_moved);
    if (!ImGui::IsItemDeactivated()) return;
    if (drag && frame != drag->frame &&
        keys_by_frame(drag->before, edited_row(animating)->report.timing()).contains(frame))
        inform(dialogue.notice,
               fmt::format("It took the place of the key on frame {}. Ctrl+Z brings that back", frame));
    drag.reset();
}

void draw_frames(const Gui& gui, const FrameStrip& strip, int play_head, bool is_edited) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(strip.rect.corner), im(strip.rect.end()), colour::well, em(0.2F));
    const vec2 half_cell(std::max(strip.cell() / 2, 1.0F), strip.rect.size.y / 2);
    list.AddRectFilled(im(strip.middle_of(play_head) - half_cell), im(strip.middle_of(play_head) + half_cell),
                       is_edited ? colour::chosen : colour::control, em(0.2F));
    const WithFont small(gui.theme.small);
    const int numbered = 5 * static_cast<int>(std::ceil(em(0.5F) / strip.cell()));
    for (int frame = 0; frame < strip.frames; ++frame) {
        const vec2 middle = strip.middle_of(frame);
        if (frame % numbered == 0) {
            draw_text(middle - vec2(em(2), em(0.5F)), em(4), std::to_string(frame), colour::dim, 0.5F);
        } else if (strip.cell() > 4) {
            list.AddCircleFilled(im(middle), 1.2F, colour::hovered);
        }
    }
}

void draw_strip(Gui& gui, Session& session, Animating& animating, md3::BodyHalf half) {
    const Id id(static_cast<std::size_t>(half));
    const std::string name(name_of(half));
    const std::string played = animating.importing.playback.lane(lane_of(half)).animation;
    const bool is_edited = played == animating.importing.row;
    const float height = em(1.9F);
    if (ImGui::Button("##row", {em(9), height})) ask_for_played_row(session, animating, half);
    name_item(gui, "lane/" + name);
    draw_text(last_item().corner + vec2(em(0.4F), (height - em()) / 2), em(8.2F), played,
              is_edited ? colour::accent : colour::text);
    tip(fmt::format("What the {} should play", name));
    ImGui::SameLine();
    const md3::MadeRow* made = row_in(animating, half);
    if (made == nullptr) return text("It has no frames of its own.", colour::dim);
    ImGui::InvisibleButton("strip", {std::max(room_left(), 1.0F), height});
    name_item(gui, "strip/" + name);
    const FrameStrip strip{last_item(), made->report.timing().frames};
    take_strip_mouse(session, animating, half, strip);

    draw_frames(gui, strip, std::min(animating.play_head(half), strip.frames - 1), is_edited);
    const md3::motion::RowKeys keys = keys_of(animating, played);
    for (const auto& [frame, key] : keys_by_frame(keys, made->report.timing())) {
        const ImVec2 middle = im(strip.middle_of(frame));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddCircleFilled(middle, em(0.55F), is_edited ? colour::warning : colour::dim, 4);
        // One that changes nothing is hollow.
        if (key->change == md3::motion::PoseChange()) list.AddCircleFilled(middle, em(0.36F), colour::well, 4);
        gui.items[fmt::format("key/{}/{}", name, frame)] = {of(middle)};
    }
}

}  // namespace

void draw_key_strips(Gui& gui, Session& session, Animating& animating) {
    for (const md3::BodyHalf half : {md3::BodyHalf::torso, md3::BodyHalf::legs})
        draw_strip(gui, session, animating, half);
}

}  // namespace ui
