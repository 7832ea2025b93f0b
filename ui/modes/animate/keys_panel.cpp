#include "md3/character/row_fitting.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/modes/common/animation_title.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The timeline while animating: a strip for each half of the body, with its frames and keys.
namespace ui {
namespace {

using md3::motion::Tracks;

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
        if (made.frames == 0 || md3::channel_of_row(made.name) != md3::lane_of(half)) continue;
        question.items.push_back(
            {row_title(made.name),
             [&dialogue, &animating, half, name = made.name] {
                 const bool takes_over = md3::channel_of_row(animating.importing.row) == md3::Channel::both ||
                                         half_of_row(animating.importing.row) == half;
                 takes_over ? choose_row(dialogue, animating, name) : play_clip(dialogue, animating.importing, name);
             },
             made.name, made.name});
    }
    ask(dialogue, std::move(question));
}

/// Returns the frame of the key under the mouse that is one for any of those tracks.
std::optional<int> key_under_mouse(const md3::motion::RowKeys& keys, md3::motion::RowTiming timing,
                                   const FrameStrip& strip, Tracks tracks) {
    std::optional<int> nearest;
    float reach = em(0.6F);
    for (const auto& [frame, key] : keys_by_frame(keys, timing)) {
        const float distance = glm::distance(strip.middle_of(frame), of(ImGui::GetMousePos()));
        if (distance < reach && (key->tracks & tracks).any()) std::tie(reach, nearest) = std::pair(distance, frame);
    }
    return nearest;
}

/// A click selects that key alone, unless it is selected already; with Shift it is added or taken out.
void select_key(md3::motion::KeySelection& selected, int frame, Tracks tracks) {
    const bool is_selected = selected.contains(frame) && (selected.at(frame) & tracks) == tracks;
    if (!ImGui::GetIO().KeyShift && !is_selected) selected.clear();
    selected[frame] = ImGui::GetIO().KeyShift && is_selected ? selected[frame] & ~tracks : selected[frame] | tracks;
    if (selected[frame].none()) selected.erase(frame);
}

/// The strip is that of those tracks.
void take_strip_mouse(Dialogue& dialogue, Animating& animating, md3::BodyHalf half, const FrameStrip& strip,
                      Tracks tracks) {
    std::optional<KeyDrag>& drag = animating.key_drag;
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
    int frame = strip.frame_at(ImGui::GetMousePos().x);
    if (ImGui::IsItemActivated()) {
        move_play_head(animating, half, frame);
        const md3::motion::RowKeys keys = keys_of(animating, animating.importing.row);
        const std::optional<int> held = key_under_mouse(keys, edited_row(animating)->report.timing(), strip, tracks);
        held ? select_key(animating.selected_keys, *held, tracks) : animating.selected_keys.clear();
        if (held && animating.selected_keys.contains(*held)) drag = {*held, keys, animating.selected_keys};
    }
    const bool has_moved = ImGui::GetIO().MouseDragMaxDistanceSqr[0] >= 9;
    if (drag)
        frame =
            drop_keys(dialogue, animating, *drag, has_moved ? frame : drag->frame, ImGui::GetIO().KeyCtrl && has_moved);
    move_play_head(animating, half, frame);
    if (!ImGui::IsItemDeactivated() || !drag) return;
    const auto before = keys_by_frame(drag->before, edited_row(animating)->report.timing());
    if (!drag->selected.contains(frame) && before.contains(frame) &&
        (before.at(frame)->tracks & before.at(drag->frame)->tracks & tracks).any())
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
    const std::string played = animating.importing.playback.lane(md3::lane_of(half)).animation;
    const bool is_edited = played == animating.importing.row;
    const float height = em(1.45F);
    if (ImGui::Button("##row", {em(9), height})) ask_for_played_row(session, animating, half);
    name_item(gui, "lane/" + name);
    draw_text(last_item().corner + vec2(em(0.4F), (height - em()) / 2), em(8.2F), row_title(played),
              is_edited ? colour::accent : colour::text);
    tip(fmt::format("What the {} should play", name));
    ImGui::SameLine();
    const md3::MadeRow* made = row_in(animating, half);
    if (made == nullptr) return text("It has no frames of its own.", colour::dim);
    ImGui::InvisibleButton("strip", {std::max(room_left(), 1.0F), height});
    name_item(gui, "strip/" + name);
    const FrameStrip strip{last_item(), made->report.timing().frames};
    take_strip_mouse(session, animating, half, strip, Tracks().set());

    draw_frames(gui, strip, std::min(animating.play_head(half), strip.frames - 1), is_edited);
    const md3::motion::RowKeys keys = keys_of(animating, played);
    for (const auto& [frame, key] : keys_by_frame(keys, made->report.timing())) {
        const ImVec2 middle = im(strip.middle_of(frame));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddCircleFilled(middle, em(0.55F),
                             !is_edited                                ? colour::dim
                             : animating.selected_keys.contains(frame) ? colour::text
                                                                       : colour::warning,
                             4);
        // One that changes nothing is hollow.
        if (key->change == md3::motion::PoseChange()) list.AddCircleFilled(middle, em(0.36F), colour::well, 4);
        gui.items[fmt::format("key/{}/{}", name, frame)] = {of(middle)};
    }
}

/// The tracks of one half from the top down, each with its index and its title.
std::vector<std::pair<std::size_t, const char*>> tracks_of(md3::BodyHalf half) {
    const auto track = [](md3::Bone bone) {
        return static_cast<std::size_t>(std::ranges::find(md3::motion::posable_bones, bone) -
                                        md3::motion::posable_bones.begin());
    };
    if (half == md3::BodyHalf::legs)
        return {{track(md3::Bone::hips), "Hips"},
                {track(md3::Bone::left_foot), "Left leg"},
                {track(md3::Bone::right_foot), "Right leg"},
                {md3::motion::joints_track, "Other joints"}};
    return {{track(md3::Bone::head), "Head"},
            {track(md3::Bone::chest), "Chest"},
            {track(md3::Bone::left_hand), "Left arm"},
            {track(md3::Bone::right_hand), "Right arm"},
            {md3::motion::joints_track, "Other joints"}};
}

void draw_tracks(Gui& gui, Session& session, Animating& animating, md3::BodyHalf half) {
    const float height = em(0.8F);
    const float indent = em(9) + ImGui::GetStyle().ItemSpacing.x;
    const WithFont small(gui.theme.small);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const md3::motion::RowTiming timing = edited_row(animating)->report.timing();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const auto& [track, title] : tracks_of(half)) {
        const Id id(title);
        const vec2 corner = of(ImGui::GetCursorScreenPos());
        draw_text(corner + vec2(0, (height - em()) / 2), indent - em(), title, colour::dim, 1);
        ImGui::SetCursorScreenPos(im(corner + vec2(indent, 0)));
        ImGui::InvisibleButton("track", {std::max(room_left(), 1.0F), height});
        const FrameStrip strip{last_item(), timing.frames};
        take_strip_mouse(session, animating, half, strip, Tracks().set(track));
        list.AddLine(im(strip.rect.at({0, 0.5F})), im(strip.rect.at({1, 0.5F})), colour::well, 2);
        const md3::motion::RowKeys keys = keys_of(animating, animating.importing.row);
        for (const auto& [frame, key] : keys_by_frame(keys, timing)) {
            if (!key->tracks[track]) continue;
            const bool is_selected =
                animating.selected_keys.contains(frame) && animating.selected_keys.at(frame)[track];
            list.AddCircleFilled(im(strip.middle_of(frame)), 0.45F * height,
                                 is_selected ? colour::text : colour::warning, 4);
            gui.items[fmt::format("track/{}/{}", md3::motion::track_names[track], frame)] = {strip.middle_of(frame)};
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace

void draw_key_strips(Gui& gui, Session& session, Animating& animating) {
    for (const md3::BodyHalf half : {md3::BodyHalf::torso, md3::BodyHalf::legs})
        draw_strip(gui, session, animating, half);
    // A death moves both halves, and shows the tracks of the one that is being posed.
    if (edited_row(animating) == nullptr) return;
    const bool is_death = md3::channel_of_row(animating.importing.row) == md3::Channel::both;
    draw_tracks(gui, session, animating, is_death ? half_of(animating.handle) : half_of_row(animating.importing.row));
}

}  // namespace ui
