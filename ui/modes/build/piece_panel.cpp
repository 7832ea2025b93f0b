#include <fmt/core.h>

#include "md3/core/parse.h"
#include "ui/modes/build/building.h"
#include "ui/modes/build/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr float piece_label_width = 4.6F;

void draw_pieces(Gui& gui, Building& building) {
    constexpr std::size_t most_in_view = 6;
    const md3::Rig rig = building.rig;
    ImGui::BeginChild(
        "pieces",
        {0, static_cast<float>(std::min(rig.pieces.size(), most_in_view)) * ImGui::GetTextLineHeightWithSpacing() + 1});
    for (std::size_t i = 0; i < rig.pieces.size(); ++i) {
        constexpr std::array<std::string_view, 4> holds{"", "stacked on ", "pinned to ", "glued to "};
        const md3::Piece& piece = rig.pieces[i];
        const Id id(i);
        const std::string detail = fmt::format("{}{}{}", piece.mirrored ? "pair " : "",
                                               holds[static_cast<std::size_t>(piece.anchor.kind)], piece.anchor.parent);
        if (row(piece.name, piece.name == building.selected, detail)) select_piece(gui, building, piece.name);
        name_item(gui, "piece/" + piece.name);
    }
    ImGui::EndChild();
}

void draw_handles(Gui& gui, Session& session, Building& building, const md3::Piece& piece) {
    const auto known = building.library->blocks.find(piece.block);
    const auto block = piece.block == md3::host_block            ? building.host
                       : known != building.library->blocks.end() ? known->second
                                                                 : nullptr;
    for (std::size_t i = 0; block && i < block->text.handles.size(); ++i) {
        const md3::Handle& handle = block->text.handles[i];
        const Id id(i);
        float value = piece.values.contains(handle.name) ? piece.values.at(handle.name) : 0;
        field_name(handle.name.substr(0, 9), piece_label_width);
        const bool moved = slider("##handle", value, handle.low, handle.high, "%.2f", ImGuiSliderFlags_AlwaysClamp);
        name_item(gui, "handle/" + handle.name);
        tip("Or drag its grip in the viewport. Right-click resets it.");
        if (moved)
            edit_piece(session, building, "Reshape", [&](md3::Piece& edited) { edited.values[handle.name] = value; });
        if (ImGui::IsItemClicked(1))
            edit_piece(session, building, "Reshape", [&](md3::Piece& edited) { edited.values.erase(handle.name); });
    }
}

void draw_spine(Gui& gui, Session& session, Building& building, const md3::Piece& piece) {
    std::size_t& index = building.spine_point;
    index = std::min(index, piece.spine.size() - 1);
    int number = static_cast<int>(index) + 1;
    field_name("Point", piece_label_width);
    slider("##point", number, 1, static_cast<int>(piece.spine.size()), "%d from the head",
           ImGuiSliderFlags_AlwaysClamp);
    index = static_cast<std::size_t>(number - 1);

    md3::SpinePoint point = piece.spine[index];
    field_name("Centre", piece_label_width);
    bool moved = ImGui::DragFloat3("##centre", &point.centre.x, 0.1F, -512, 512, "%.1f", ImGuiSliderFlags_AlwaysClamp);
    field_name("Radius", piece_label_width);
    moved |= ImGui::DragFloat("##radius", &point.radius, 0.05F, 0.25F, 128, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    if (moved) edit_piece(session, building, "Reshape", [&](md3::Piece& edited) { edited.spine[index] = point; });
    command_row(gui, {{"rig.add_point", "Add a point"}, {"rig.remove_point", "Remove it"}});
}

void draw_colour(Gui& gui, Session& session, Building& building, const md3::Piece& piece) {
    constexpr vec3 first_colour = vec3(217, 115, 38) / 255.0F;
    field_name("Colour", piece_label_width);
    std::optional<vec3> chosen = piece.colour;
    if (bool is_own = chosen.has_value(); checkbox("##coloured", is_own))
        chosen = is_own ? std::optional(first_colour) : std::nullopt;
    name_item(gui, "piece.colour");
    tip("Gives it a colour of your choice, and keeps its shading");
    if (chosen) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        if (ImGui::ColorEdit3("##colour", &chosen->x, ImGuiColorEditFlags_DisplayHex))
            chosen = md3::parse_colour(md3::colour_text(*chosen));
    }
    if (chosen != piece.colour)
        edit_piece(session, building, "Colour", [&](md3::Piece& edited) { edited.colour = chosen; });
}

void draw_placing(Gui& gui, Session& session, Building& building, md3::Piece piece) {
    field_name("Size", piece_label_width);
    bool moved =
        slider("##size", piece.size, 0.1F, 10, "%.2f×", ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "piece.size");
    field_name("Turn", piece_label_width);
    moved |= ImGui::DragFloat3("##turn", &piece.turn.x, 0.5F, -180, 180, "%.0f°", ImGuiSliderFlags_AlwaysClamp);
    tip("Pitch, yaw and roll");
    field_name("Shift", piece_label_width);
    moved |= ImGui::DragFloat3("##shift", &piece.shift.x, 0.05F, -512, 512, "%.1f", ImGuiSliderFlags_AlwaysClamp);
    if (moved) edit_piece(session, building, "Place", [&](md3::Piece& edited) { edited = piece; });
    if (piece.block == md3::host_block) return;
    command_row(
        gui,
        {{"rig.mirror", "Mirror"}, {"rig.choose_tag", "Stack…"}, {"rig.duplicate", "Copy"}, {"rig.remove", "Remove"}});
}

}  // namespace

void draw_piece_panel(Gui& gui, Session& session, Building& building) {
    draw_pieces(gui, building);
    ImGui::Separator();
    if (building.piece() == nullptr || !building.library)
        return placeholder("Click a piece to reshape it, or take a block from the palette.");
    // A copy, since each edit replaces the rig.
    const md3::Piece piece = *building.piece();
    heading(gui, piece.name);
    piece.spine.empty() ? draw_handles(gui, session, building, piece) : draw_spine(gui, session, building, piece);
    ImGui::Separator();
    draw_colour(gui, session, building, piece);
    draw_placing(gui, session, building, piece);
    if (building.rig.pieces.size() == 1) placeholder("Take a block from the palette, and click where it should go.");
}

}  // namespace ui
