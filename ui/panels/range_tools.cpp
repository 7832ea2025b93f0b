// Ranges of frames: the tools that work on one, and dragging one on the timeline.
#include <algorithm>
#include <cmath>

#include "ui/commands/command.h"
#include "ui/editing.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {

void draw_range_tools(State& state) {
    Editing& editing = state.editing;
    if (state.figure().has_torso()) {
        field_name("Part", 6);
        if (const auto clicked =
                segmented(state, "part", std::array{"Legs", "Torso"}, editing.lane == md3::Channel::torso ? 1 : 0)) {
            editing.lane = *clicked == 1 ? md3::Channel::torso : md3::Channel::legs;
            editing.range.reset();
        }
    }
    const md3::FrameRange range = edited_range(state);
    glm::ivec2 ends(range.first, range.end() - 1);
    field_name("From, to", 6);
    if (ImGui::DragInt2("##range", &ends.x, 0.1F, 0, std::numeric_limits<short>::max(), "%d",
                        ImGuiSliderFlags_AlwaysClamp))
        editing.range = {ends.x, std::max(ends.y - ends.x, 0) + 1};
    name_item(state, "range/ends");
    wrapped(
        "The part's own frame numbers. Pick an animation, or drag along the timeline's thin strip. The table and the "
        "detail levels follow.",
        colour::dim);
    command_row(state, {{"frames.copy", "Copy to end"}, {"frames.delete", "Delete"}, {"frames.reverse", "Reverse"}});
    command_button(state, "frames.resample", "Resample to", {}, std::floor(room_left() / 2));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::DragInt("##resample", &editing.resample_to, 0.1F, 1, 1024, "%d frames", ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "range/resample");
    ImGui::Separator();
    command_button(state, "edit.detail_levels", nullptr, {}, -1);
}

bool drag_range(State& state, md3::Channel part, Rect strip, int frames) {
    Editing& editing = state.editing;
    const bool on_table = editing.frames_tab == "Table";
    if (state.panels.inspector_tab != "Frames" || editing.frames_tab == "Header") return false;
    const auto frame_at = [&](float x) {
        return std::clamp(static_cast<int>((x - strip.corner.x) / strip.size.x * static_cast<float>(frames)), 0,
                          frames - 1);
    };
    const auto x_of = [&](int frame) {
        return strip.at({static_cast<float>(frame) / static_cast<float>(frames), 0}).x;
    };
    const md3::Animation& animation = md3::animation_of(state.playback, state.figure(), part);
    const ImGuiIO& io = ImGui::GetIO();
    const md3::FrameRange marked = on_table ? md3::FrameRange{animation.first, animation.count} : edited_range(state);
    if (on_table ? animation.row.has_value() : md3::lane_of(edited_part(state)) == part) {
        ImGui::GetWindowDrawList()->AddRect({x_of(marked.first) - 1, strip.corner.y},
                                            {x_of(marked.end()), strip.end().y}, colour::text, em(0.12F));
    }
    if (ImGui::IsItemActivated()) editing.grabbed = {animation.first, animation.count};
    if (!ImGui::IsItemActive()) return false;
    editing.lane = part;
    const float grab = io.MouseClickedPos[0].x;
    if (!on_table) {
        const auto [first, last] = std::minmax({frame_at(grab), frame_at(io.MousePos.x)});
        editing.range = {first, last - first + 1};
        return false;
    }
    const md3::FrameRange& start = editing.grabbed;
    const float edge = std::min(em(0.4F), (x_of(start.end()) - x_of(start.first)) / 3);
    if (!animation.row || grab < x_of(start.first) - em(0.4F) || grab > x_of(start.end()) + em(0.4F)) return false;
    const int moved = static_cast<int>(std::lround((io.MousePos.x - grab) / strip.size.x * static_cast<float>(frames)));
    const int first = grab > x_of(start.end()) - edge ? start.first : std::max(start.first + moved, 0);
    const int end =
        grab < x_of(start.first) + edge
            ? start.end()
            : start.end() + (first == start.first && grab > x_of(start.end()) - edge ? moved : first - start.first);
    if (end <= first || end > frames || (first == animation.first && end - first == animation.count)) return true;
    const int loop = animation.loop >= animation.count ? end - first : std::min(animation.loop, end - first);
    const md3::RowNumbers numbers{first + animation.reduction, animation.backward ? first - end : end - first, loop,
                                  animation.fps};
    edit_live(state, "Change " + animation.name, [&](md3::Editor& editor) {
        md3::set_rows(editor, state.figure(), {{*animation.row, numbers}});
    });
    return true;
}

}  // namespace ui
