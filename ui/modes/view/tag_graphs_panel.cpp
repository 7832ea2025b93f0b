#include <fmt/core.h>

#include <cmath>

#include "md3/inspect/tag_motion.h"
#include "md3/view/overlays.h"
#include "ui/modes/view/guides.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

struct Graph {
    const char* name;
    const char* legend;
    std::vector<vec3> values;  ///< For each frame from `first` on.
    int first = 0;
    float least_span = 1;
};

/// Angles are carried on past ±180, so that a smooth turn draws a smooth line.
std::vector<vec3> unwrapped_angles(std::span<const md3::Transform> transforms) {
    std::vector<vec3> values;
    for (const md3::Transform& transform : transforms) {
        const md3::Angles angles = md3::angles_of(transform.axes);
        vec3 value(angles.roll, angles.pitch, angles.yaw);
        for (int i = 0; i < 3 && !values.empty() && md3::is_finite(values.back()); ++i) {
            const float carried = values.back()[i] + md3::arc(value[i] - values.back()[i]);
            if (std::abs(carried) < 270) value[i] = carried;
        }
        values.push_back(value);
    }
    return values;
}

void draw_curves(const Graph& graph, Rect plot, float low, float high) {
    const auto count = static_cast<float>(graph.values.size());
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<ImVec2> points;
        for (std::size_t i = 0; i < graph.values.size(); ++i) {
            if (md3::is_finite(graph.values[i]))
                points.push_back(im(
                    plot.at({(static_cast<float>(i) + 0.5F) / count, (high - graph.values[i][axis]) / (high - low)})));
        }
        const ImU32 tint = packed(md3::axis_colours[static_cast<std::size_t>(axis)]);
        if (points.size() == 1) ImGui::GetWindowDrawList()->AddCircleFilled(points[0], em(0.15F), tint);
        ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), tint, 0, em() / 12);
    }
}

void draw_graph(Gui& gui, Session& session, const TagChoice& tag, const Graph& graph, float playing_frame, vec2 size) {
    const md3::Figure& figure = session.figure();
    const auto count = static_cast<float>(graph.values.size());
    ImGui::InvisibleButton(graph.name, im(size));
    name_item(gui, fmt::format("graph/{}", graph.name));
    const Rect rect = last_item();
    const float under_mouse =
        std::clamp((ImGui::GetMousePos().x - rect.corner.x) / rect.size.x * count, 0.0F, count - 1);
    const int frame = graph.first + static_cast<int>(under_mouse);
    if (ImGui::IsItemActive()) md3::show_frame(session.playback, figure, tag.channel, frame);
    if (ImGui::IsItemHovered()) {
        const vec3& value = graph.values[static_cast<std::size_t>(under_mouse)];
        tip(fmt::format("Frame {}  {}\n{}: {}, {}, {}\nClick or drag to go there.", frame,
                        md3::animation_at(figure.animations, tag.channel, frame), graph.legend,
                        md3::decimal(value.x, 2), md3::decimal(value.y, 2), md3::decimal(value.z, 2)));
    }

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(im(rect.corner), im(rect.end()), true);
    draw.AddRectFilled(im(rect.corner), im(rect.end()), colour::well, em(0.25F));
    const auto band = [&](float from, float to, ImU32 tint) {
        const vec2 start = rect.at({(from - static_cast<float>(graph.first)) / count, 0});
        draw.AddRectFilled(
            im(start),
            {std::max(rect.at({(to - static_cast<float>(graph.first)) / count, 0}).x, start.x + em() / 14),
             rect.end().y},
            tint);
    };
    for (const md3::Animation& animation : figure.animations) {
        if (animation.moves(tag.channel) && !animation.stand_in)
            band(static_cast<float>(animation.first), static_cast<float>(animation.first), colour::line);
    }
    for (const int flagged : flagged_frames(session.checks, tag))
        band(static_cast<float>(flagged), static_cast<float>(flagged + 1), faded(colour::error, 0.4F));
    md3::Bounds range;
    for (const vec3& value : graph.values) range.add(value);
    if (range.empty()) range.add(vec3(0));
    const float low = std::min({range.minimum.x, range.minimum.y, range.minimum.z});
    const float high = std::max({range.maximum.x, range.maximum.y, range.maximum.z, low + graph.least_span});
    draw_curves(graph, {rect.corner + vec2(0, em(1.3F)), rect.size - vec2(0, em(1.6F))}, low, high);
    band(playing_frame + 0.5F, playing_frame + 0.5F, colour::text);
    const WithFont small(gui.theme.small);
    draw_text(rect.corner + em(0.2F), rect.size.x, fmt::format("{}: {}", graph.name, graph.legend), colour::dim);
    draw_text(rect.corner + vec2(0, em(0.2F)), rect.size.x - em(0.3F),
              fmt::format("{} to {}", md3::decimal(low, 0), md3::decimal(high, 0)), colour::dim, 1);
    draw.PopClipRect();
}

/// They take all the height that is left, less `spare`.
void draw_both_graphs(Gui& gui, Session& session, TagTools& tag_tools, float spare, const TagChoice& tag,
                      const md3::FrameBlend& frames) {
    const md3::Model& model = *tag.part->model();

    constexpr std::array ranges{"All frames", "This animation"};
    if (const auto clicked = segmented(gui, "graph", ranges, tag_tools.graph_one_animation ? 1 : 0))
        tag_tools.graph_one_animation = *clicked == 1;
    const md3::Animation& playing = md3::animation_of(session.playback, session.figure(), tag.channel);
    const bool zoomed = tag_tools.graph_one_animation;
    const int first = zoomed ? std::clamp(playing.first, 0, model.frame_count() - 1) : 0;
    const int count = zoomed ? std::clamp(playing.count, 1, model.frame_count() - first) : model.frame_count();
    const std::vector<md3::Transform> all = md3::tag_transforms(model, tag.name);
    const auto transforms = std::span(all).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count));
    const int step = frames.frame - frames.old_frame;
    const float playing_frame = static_cast<float>(frames.blend < 1 ? frames.old_frame : frames.frame) +
                                (std::abs(step) == 1 && frames.blend < 1 ? static_cast<float>(step) * frames.blend : 0);

    Graph position{"Position", "x, y, z", {}, first, 2};
    for (const md3::Transform& transform : transforms) position.values.push_back(transform.origin);
    const vec2 size(room_left(),
                    std::max((ImGui::GetContentRegionAvail().y - spare) / 2 - ImGui::GetStyle().ItemSpacing.y, em(5)));
    draw_graph(gui, session, tag, position, playing_frame, size);
    draw_graph(gui, session, tag, {"Angles", "roll, pitch, yaw", unwrapped_angles(transforms), first, 10},
               playing_frame, size);
}

}  // namespace

void draw_tag_graphs(Gui& gui, Session& session, Viewing& viewing, const TagChoice& tag,
                     const md3::FrameBlend& frames) {
    if (tag.part->model()->frame_count() < 2) return;
    if (viewing.pane != Pane::graphs)
        draw_both_graphs(gui, session, viewing.tag_tools, 2 * ImGui::GetFrameHeightWithSpacing(), tag, frames);
    command_checkbox(gui, "tag.trail", "Trail");
    ImGui::SameLine();
    command_row(gui, {{"pane.graphs", "Wide graphs"}, {"tag.export", "Save CSV…"}});
}

void draw_graphs_pane(Gui& gui, Session& session, TagTools& tag_tools) {
    const auto tag = selected_tag(session);
    if (!tag) {
        placeholder("Pick a tag, under Tags, to see its graphs.");
        return command_button(gui, "pane.close", "Close");
    }
    const md3::Figure& figure = session.figure();
    draw_both_graphs(gui, session, tag_tools, 0, *tag,
                     md3::place_parts(figure, md3::pose_of(session.playback, figure))[tag->index].frames);
}

}  // namespace ui
