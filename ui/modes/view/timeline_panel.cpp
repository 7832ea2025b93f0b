#include <fmt/core.h>

#include <cmath>

#include "ui/modes/common/animation_title.h"
#include "ui/modes/common/transport_panel.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/range_drag.h"
#include "ui/modes/view/table_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

using md3::Channel;
constexpr float track_height = 1.1F;
constexpr float strip_height = 0.8F;
constexpr float lane_pitch = 2.45F;

/// An invisible button over `rect`. While it is held, gives the mouse's place along it, from 0 to 1.
std::optional<float> scrub_area(Gui& gui, md3::Playback& playback, const std::string& name, Rect rect) {
    ImGui::SetCursorScreenPos(im(rect.corner));
    ImGui::InvisibleButton(name.c_str(), im(rect.size));
    name_item(gui, name);
    if (!ImGui::IsItemActive()) return std::nullopt;
    playback.playing = false;
    return std::clamp((ImGui::GetMousePos().x - rect.corner.x) / rect.size.x, 0.0F, 0.9999F);
}

void fill_span(Rect rect, float from, float to, ImU32 tint) {
    const vec2 start = rect.at({std::clamp(from, 0.0F, 1.0F), 0});
    const vec2 end = rect.at({std::clamp(to, 0.0F, 1.0F), 1});
    ImGui::GetWindowDrawList()->AddRectFilled({std::round(start.x), start.y},
                                              {std::max(std::round(end.x) - 1, start.x + 1), end.y}, tint, em(0.12F));
}

void draw_head(Rect rect, float share, ImU32 tint) {
    const vec2 half(em(0.1F), em(0.12F));
    ImGui::GetWindowDrawList()->AddRectFilled(im(rect.at({share, 0}) - half), im(rect.at({share, 1}) + half), tint,
                                              half.x);
}

/// One cell for each frame of the animation; those that loop are tinted.
void draw_track(Gui& gui, OnShow& on_show, Channel part, const std::string& name, Rect rect) {
    const md3::Figure& figure = on_show.figure();
    const md3::Animation& animation = md3::animation_of(on_show.playback, figure, part);
    const auto count = static_cast<float>(std::max(animation.count, 1));
    if (const auto at = scrub_area(gui, on_show.playback, name + "/track", rect)) {
        const float position = ImGui::GetIO().KeyShift ? std::floor(*at * count) : *at * count;
        md3::seek(on_show.playback, figure, part,
                  static_cast<md3::Milliseconds>(position * static_cast<float>(animation.frame_time())));
    }
    tip(fmt::format("{}: {} at {:g} a second, {} looping.\nDrag to scrub; with Shift, by whole frames.", animation.name,
                    md3::counted(static_cast<std::size_t>(animation.count), "frame"), animation.fps, animation.loop));
    const bool raw = on_show.playback.lane(part).raw_frame.has_value();
    const float cells = std::min(count, std::floor(rect.size.x / 4));
    for (int i = 0; i < static_cast<int>(cells); ++i) {
        const float from = static_cast<float>(i) / cells;
        const bool loops = from * count >= count - static_cast<float>(animation.loop) - 0.01F;
        fill_span(rect, from, from + 1 / cells, loops && !raw ? faded(colour::chosen, 0.6F) : colour::control);
    }
    if (!raw) draw_head(rect, md3::position_in(on_show.playback, figure, part) / count, colour::text);
}

std::vector<const md3::Animation*> covering_animations(const md3::Figure& figure, Channel part, int frames) {
    std::vector<const md3::Animation*> owners(static_cast<std::size_t>(frames));
    for (const md3::Animation& animation : figure.animations) {
        if (!animation.moves(part) || animation.stand_in) continue;
        for (int frame = std::max(animation.first, 0); frame < std::min(animation.first + animation.count, frames);
             ++frame) {
            const md3::Animation*& owner = owners[static_cast<std::size_t>(frame)];
            if (owner == nullptr || owner->name.ends_with("all_frames")) owner = &animation;
        }
    }
    return owners;
}

void outline_range(Rect rect, const Strip& strip, md3::FrameRange range) {
    // A faulty row may reach far past either end.
    const auto edge = [&](int frame) { return x_of(strip, std::clamp(frame, 0, strip.frames)); };
    ImGui::GetWindowDrawList()->AddRect({edge(range.first) - 1, rect.corner.y}, {edge(range.end()), rect.end().y},
                                        colour::text, em(0.12F));
}

/// Under the Ranges tab, a drag on the strip marks frames.
void mark_range(OnShow& on_show, Channel channel, Rect rect, const Strip& strip) {
    const ImGuiIO& io = ImGui::GetIO();
    if (md3::lane_of(edited_part(on_show)) == channel) outline_range(rect, strip, edited_range(on_show));
    if (!ImGui::IsItemActive()) return;
    on_show.selection.channel = channel;
    on_show.selection.range = swept_range(strip, io.MouseClickedPos[0].x, io.MousePos.x);
}

/// Under the Table tab, it moves or resizes the present row. Returns whether the drag has hold of that.
bool drag_row(Session& session, TableTools& table_tools, Channel channel, Rect rect, const Strip& strip) {
    const ImGuiIO& io = ImGui::GetIO();
    const md3::Animation& animation = md3::animation_of(session.playback, session.figure(), channel);
    if (animation.row) outline_range(rect, strip, {animation.first, animation.count});
    if (ImGui::IsItemActivated()) table_tools.grabbed = {animation.first, animation.count};
    if (!ImGui::IsItemActive()) return false;
    session.selection.channel = channel;
    const RangeGrip grip = grip_at(strip, table_tools.grabbed, io.MouseClickedPos[0].x, em(0.4F));
    if (!animation.row || grip == RangeGrip::none) return false;
    if (const auto range = dragged_range(strip, table_tools.grabbed, grip, io.MousePos.x - io.MouseClickedPos[0].x))
        set_row_range(session, animation, *range);
    return true;
}

/// All of the part's frames, as they lie in its file.
void draw_strip(Gui& gui, Session& session, Viewing& viewing, Channel part, const md3::Model& model,
                const std::string& name, Rect rect, int shown) {
    const auto total = static_cast<float>(model.frame_count());
    const auto at = scrub_area(gui, session.playback, name + "/frames", rect);
    const Strip strip{rect.corner.x, rect.size.x, model.frame_count()};
    const auto is_under = [&](FramesTab tab) { return viewing.tab == ViewTab::frames && viewing.frames_tab == tab; };
    if (is_under(FramesTab::ranges)) mark_range(session, part, rect, strip);
    const bool holds_row = is_under(FramesTab::table) && drag_row(session, viewing.table_tools, part, rect, strip);
    if (at && !holds_row) session.playback.lane(part).raw_frame = std::floor(*at * total);
    const std::vector<const md3::Animation*> owners = covering_animations(session.figure(), part, model.frame_count());
    if (ImGui::IsItemHovered()) {
        const auto frame = static_cast<std::size_t>(frame_at(strip, ImGui::GetMousePos().x));
        tip(fmt::format(
            "Frame {} of {}, named '{}': {}.\nDrag to scrub the raw frames. Amber ones are in no animation.", frame,
            model.frame_count(), model.frames[frame].name.text(),
            owners[frame] != nullptr ? owners[frame]->name : "no animation plays it"));
    }
    const Rect band{rect.at({0, 0.25F}), rect.size * vec2(1, 0.5F)};
    for (std::size_t from = 0, to = 0; from < owners.size(); from = to) {
        while (to < owners.size() && owners[to] == owners[from]) ++to;
        fill_span(band, static_cast<float>(from) / total, static_cast<float>(to) / total,
                  owners[from] != nullptr ? colour::hovered : faded(colour::warning, 0.8F));
    }
    const md3::Animation& playing = md3::animation_of(session.playback, session.figure(), part);
    fill_span(band, static_cast<float>(playing.first) / total,
              static_cast<float>(playing.first + playing.count) / total, colour::accent);
    if (shown >= 0 && shown < model.frame_count())
        draw_head(band, (static_cast<float>(shown) + 0.5F) / total, colour::text);
}

void draw_lane(Gui& gui, Session& session, Viewing& viewing, Channel part, Rect rect) {
    const md3::Figure& figure = session.figure();
    const md3::Part& moved = *figure.part(part == Channel::legs ? md3::PartRole::legs : md3::PartRole::torso);
    const std::string name = part == Channel::legs ? "legs" : "torso";
    const md3::FigurePose pose = md3::pose_of(session.playback, figure);
    const md3::FrameBlend frames = part == Channel::legs ? pose.legs : pose.torso;
    const int frame = frames.blend < 1 ? frames.old_frame : frames.frame;
    const float title_width = em(8);
    const float figures_width = em(5.5F);
    const Rect track{rect.corner + vec2(title_width, 0),
                     {std::max(rect.size.x - title_width - figures_width, em()), em(track_height)}};
    draw_track(gui, session, part, name, track);
    if (moved.model())
        draw_strip(gui, session, viewing, part, *moved.model(), name,
                   {track.at({0, 1}) + vec2(0, em(0.15F)), {track.size.x, em(strip_height)}}, frame);

    const md3::Animation& animation = md3::animation_of(session.playback, figure, part);
    const bool raw = session.playback.lane(part).raw_frame.has_value();
    const int position = static_cast<int>(md3::position_in(session.playback, figure, part)) + 1;
    const vec2 figures = track.at({1, 0});
    draw_text(rect.corner, title_width - em(0.5F), raw ? "Raw frames" : animation_title(animation), colour::text, 1);
    if (!raw) draw_text(figures, figures_width, fmt::format("{} / {}", position, animation.count), colour::text, 1);
    const WithFont small(gui.theme.small);
    const bool exists = !moved.model() || (frame >= 0 && frame < moved.model()->frame_count());
    draw_text(rect.corner + vec2(0, em(track_height)), title_width - em(0.5F), figure.has_torso() ? name : "model",
              colour::dim, 1);
    draw_text(figures + vec2(0, em(track_height)), figures_width,
              fmt::format(fmt::runtime(exists ? "frame {}" : "no frame {}"), frame),
              exists ? colour::dim : colour::error, 1);
}

}  // namespace

void draw_timeline(Gui& gui, Session& session, Viewing& viewing) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    const float controls = draw_transport(gui, {"animation.previous", "animation.play", "animation.next"},
                                          session.playback.playing, session.playback.speed);
    const float third = std::floor((controls - 2 * em(0.12F)) / 3);
    command_button(gui, "animation.repeat", "Repeat", third);
    ImGui::SameLine(0, em(0.12F));
    command_button(gui, "animation.blend", "Blend", third);
    ImGui::SameLine(0, em(0.12F));
    command_button(gui, "animation.fire", "Fire", third);

    const auto lane_at = [&](float index) {
        return Rect{start + vec2(controls, em(lane_pitch * index)), {width - controls, em(lane_pitch)}};
    };
    draw_lane(gui, session, viewing, Channel::legs, lane_at(session.figure().has_torso() ? 0 : 0.5F));
    if (session.figure().has_torso()) draw_lane(gui, session, viewing, Channel::torso, lane_at(1));
}

}  // namespace ui
