#include <fmt/core.h>

#include <cmath>

#include "md3/core/game_path.h"
#include "md3/view/overlays.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/picking.h"
#include "ui/session/outfit.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_triple(std::string_view name, const vec3& values, std::array<const char*, 3> letters, bool in_axis_colours) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float first = em(3.6F);
    const float each = std::floor((room_left() - first) / 3);
    draw_text(corner, first, name, colour::dim);
    for (std::size_t i = 0; i < 3; ++i) {
        const vec2 cell = corner + vec2(first + each * static_cast<float>(i), 0);
        draw_text(cell, each, letters[i], in_axis_colours ? packed(md3::axis_colours[i]) : colour::dim);
        const float indent = text_width(letters[i]) + em(0.3F);
        draw_text(cell + vec2(indent, 0), each - indent, md3::decimal(values[static_cast<int>(i)], 2), colour::text);
    }
    ImGui::Dummy({1, ImGui::GetFontSize()});
}

void choose_attachment(Session& session, const std::string& part, const std::string& tag) {
    ask(session, model_question(session, "Hang a model on the tag", [&session, part, tag](const md3::ModelRef& model) {
            attach(session, {part, tag, model});
        }));
}

void draw_attachment(Gui& gui, Session& session, const md3::Part& part, const std::string& tag) {
    const std::string key = md3::key_of(part, tag);
    const auto& attachments = session.request.outfit.attachments;
    const auto hung = std::ranges::find_if(
        attachments, [&](const md3::Attachment& one) { return one.part == part.name && one.tag == tag; });
    if (hung == attachments.end()) {
        if (ImGui::Button("Hang a model here…", {-1, 0})) choose_attachment(session, part.name, tag);
        name_item(gui, "outfit.choose_attachment/" + key);
        return tip("Hangs any MD3 on this tag");
    }
    const std::string name(md3::file_name_of(hung->model.name));
    if (ImGui::Button("Take off")) attach(session, {part.name, tag, {}});
    name_item(gui, "tag/take_off");
    ImGui::SameLine();
    elided(name);
}

void draw_tag_details(Gui& gui, Session& session, Viewing& viewing, const TagChoice& chosen,
                      const md3::PlacedPart& placed) {
    const md3::Part& part = *chosen.part;
    const std::string& tag = chosen.name;
    field_name(tag, 7.5F);
    if (const auto clicked =
            segmented(gui, "tag_view", std::array{"Inspect", "Edit"}, viewing.tag_tools.is_editing ? 1 : 0))
        viewing.tag_tools.is_editing = *clicked == 1;
    {
        const WithFont small(gui.theme.small);
        const md3::Transform own = md3::tag_in_world(part, {{}, placed.frames}, tag);
        const md3::Angles angles = md3::angles_of(own.axes);
        draw_triple("World", md3::tag_in_world(part, placed, tag).origin, {"x", "y", "z"}, true);
        draw_triple("In part", own.origin, {"x", "y", "z"}, true);
        draw_triple("Angles", {angles.pitch, angles.yaw, angles.roll}, {"pitch", "yaw", "roll"}, false);
        if (const md3::Tag* stored = md3::find_tag(*part.model(), placed.frames.old_frame, tag)) {
            const md3::mat3& axes = stored->transform.axes;
            draw_triple("Lengths", {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])}, {"x", "y", "z"},
                        true);
            tip("Of the axes in the file. The game makes each 1 long, so scale does no harm.");
            const float volume = glm::determinant(md3::unit_axes(axes));
            const char* fault =
                volume < 0 ? "Left-handed: it mirrors what hangs on it" : "Flat: its axes span no space";
            text(volume > 0.01F ? "Right-handed, as it should be" : fault,
                 volume > 0.01F ? colour::dim : colour::warning);
        }
    }
    if (viewing.tag_tools.is_editing) return draw_tag_tools(gui, session, viewing);
    draw_tag_graphs(gui, session, viewing, chosen, placed.frames);
    draw_attachment(gui, session, part, tag);
}

void draw_tag_row(Gui& gui, OnShow& on_show, Viewing& viewing, const md3::Part& part, const md3::PlacedPart& placed,
                  const std::string& tag) {
    const std::string key = md3::key_of(part, tag);
    const bool shown = on_show.display.shows(md3::Overlay::tags) && !on_show.display.hidden_tags.contains(key);
    if (glyph_button(gui, "switch", shown ? Glyph::eye : Glyph::eye_shut, false)) switch_tag(on_show, key);
    name_item(gui, "tag_switch/" + key);
    tip("Shows or hides this tag's axes");
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    const vec3 at = md3::tag_in_world(part, placed, tag).origin;
    if (row(key, key == on_show.selection.tag,
            fmt::format("{}  {}  {}", md3::decimal(at.x, 1), md3::decimal(at.y, 1), md3::decimal(at.z, 1))))
        show_tag(gui, on_show, viewing, key == on_show.selection.tag ? "" : key);
    name_item(gui, "tag/" + key);
}

}  // namespace

void draw_tags_panel(Gui& gui, Session& session, Viewing& viewing) {
    const md3::Figure& figure = session.figure();
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, md3::pose_of(session.playback, figure));
    if (figure.has_torso()) {
        command_choice(gui, "tags", {"Tags", "Waist seam", "Neck seam"}, {"seam.none", "seam.waist", "seam.neck"});
        if (viewing.seam_view.joint) return draw_seam_section(gui, session, viewing);
    }
    std::size_t count = 0;
    // With a tag picked, a long list scrolls, to leave room for the graphs.
    const auto selected = selected_tag(session);
    std::size_t rows = 0;
    for (const md3::Part& part : figure.parts) rows += part.model() ? part.model()->tag_count() : 0;
    const float needed = em(1.62F) * static_cast<float>(std::max<std::size_t>(rows, 1));
    ImGui::BeginChild(
        "tags",
        {0, selected ? std::min(needed, std::max(em(5.7F), ImGui::GetContentRegionAvail().y - em(30))) : needed});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.12F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.12F)});
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
        const md3::Part& part = figure.parts[i];
        if (!part.model()) continue;
        for (const std::string& tag : md3::tag_names(*part.model())) {
            const Id id(count++);
            draw_tag_row(gui, session, viewing, part, placed[i], tag);
        }
    }
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    if (!selected) command_button(gui, "tag.add", nullptr, -1);
    if (count == 0) return placeholder("This model has no tags.");
    ImGui::Separator();
    if (!selected)
        return placeholder(
            "Pick a tag to see its numbers, its trail and its graphs, to edit it, or to hang a model on it.");
    draw_tag_details(gui, session, viewing, *selected, placed[selected->index]);
}

}  // namespace ui
