#include "ui/build/building.h"
#include "ui/build/panels.h"
#include "ui/commands/command.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float piece_label_width = 4.6F;

void draw_pieces(State& state) {
    constexpr std::size_t most_in_view = 6;
    const md3::Rig rig = state.building->rig;
    ImGui::BeginChild(
        "pieces",
        {0, static_cast<float>(std::min(rig.pieces.size(), most_in_view)) * ImGui::GetTextLineHeightWithSpacing() + 1});
    for (std::size_t i = 0; i < rig.pieces.size(); ++i) {
        constexpr std::array<std::string_view, 4> holds{"", "stacked on ", "pinned to ", "glued to "};
        const md3::Piece& piece = rig.pieces[i];
        const Id id(i);
        const std::string detail = fmt::format("{}{}{}", piece.mirrored ? "pair " : "",
                                               holds[static_cast<std::size_t>(piece.anchor.kind)], piece.anchor.parent);
        if (row(piece.name, piece.name == state.building->selected, detail)) run(state, "rig.select", piece.name);
        name_item(state, "piece/" + piece.name);
    }
    ImGui::EndChild();
}

void draw_handles(State& state, const md3::Piece& piece) {
    const Building& building = *state.building;
    const auto known = building.library->blocks.find(piece.block);
    const auto block = piece.block == md3::host_block            ? building.host
                       : known != building.library->blocks.end() ? known->second
                                                                 : nullptr;
    for (std::size_t i = 0; block && i < block->text.handles.size(); ++i) {
        const md3::Handle& handle = block->text.handles[i];
        const Id id(i);
        float value = piece.values.contains(handle.name) ? piece.values.at(handle.name) : 0;
        field_name(handle.name.substr(0, 9), piece_label_width);
        const bool moved =
            ImGui::SliderFloat("##handle", &value, handle.low, handle.high, "%.2f", ImGuiSliderFlags_AlwaysClamp);
        name_item(state, "handle/" + handle.name);
        tip("Or drag its grip in the viewport. Right-click resets it.");
        if (moved) edit_piece(state, "Reshape", [&](md3::Piece& edited) { edited.values[handle.name] = value; });
        if (ImGui::IsItemClicked(1))
            edit_piece(state, "Reshape", [&](md3::Piece& edited) { edited.values.erase(handle.name); });
    }
}

void draw_spine(State& state, const md3::Piece& piece) {
    std::size_t& index = state.building->spine_point;
    index = std::min(index, piece.spine.size() - 1);
    int number = static_cast<int>(index) + 1;
    field_name("Point", piece_label_width);
    ImGui::SliderInt("##point", &number, 1, static_cast<int>(piece.spine.size()), "%d from the head",
                     ImGuiSliderFlags_AlwaysClamp);
    index = static_cast<std::size_t>(number - 1);

    md3::SpinePoint point = piece.spine[index];
    field_name("Centre", piece_label_width);
    bool moved = ImGui::DragFloat3("##centre", &point.centre.x, 0.1F, -512, 512, "%.1f", ImGuiSliderFlags_AlwaysClamp);
    field_name("Radius", piece_label_width);
    moved |= ImGui::DragFloat("##radius", &point.radius, 0.05F, 0.25F, 128, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    if (moved) edit_piece(state, "Reshape", [&](md3::Piece& edited) { edited.spine[index] = point; });
    command_row(state, {{"rig.add_point", "Add a point"}, {"rig.remove_point", "Remove it"}});
}

void draw_placing(State& state, md3::Piece piece) {
    field_name("Size", piece_label_width);
    bool moved = ImGui::SliderFloat("##size", &piece.size, 0.1F, 10, "%.2f×",
                                    ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "piece.size");
    field_name("Turn", piece_label_width);
    moved |= ImGui::DragFloat3("##turn", &piece.turn.x, 0.5F, -180, 180, "%.0f°", ImGuiSliderFlags_AlwaysClamp);
    tip("Pitch, yaw and roll");
    field_name("Shift", piece_label_width);
    moved |= ImGui::DragFloat3("##shift", &piece.shift.x, 0.05F, -512, 512, "%.1f", ImGuiSliderFlags_AlwaysClamp);
    if (moved) edit_piece(state, "Place", [&](md3::Piece& edited) { edited = piece; });
    if (piece.block == md3::host_block) return;
    command_row(
        state,
        {{"rig.mirror", "Mirror"}, {"rig.choose_tag", "Stack…"}, {"rig.duplicate", "Copy"}, {"rig.remove", "Remove"}});
}

}  // namespace

void draw_piece_panel(State& state) {
    const Building& building = *state.building;
    draw_pieces(state);
    ImGui::Separator();
    if (building.piece() == nullptr || !building.library)
        return placeholder("Click a piece to reshape it, or take a block from the palette.");
    // A copy, since each edit replaces the rig.
    const md3::Piece piece = *building.piece();
    heading(state, piece.name);
    piece.spine.empty() ? draw_handles(state, piece) : draw_spine(state, piece);
    ImGui::Separator();
    draw_placing(state, piece);
    if (building.rig.pieces.size() == 1) placeholder("Take a block from the palette, and click where it should go.");
}

}  // namespace ui
