#include <utility>

#include "md3/core/game_path.h"
#include "md3/rig/rig_edits.h"
#include "md3/scene/posing.h"
#include "ui/build/building.h"
#include "ui/build/panels.h"
#include "ui/commands/command.h"
#include "ui/widgets.h"

namespace ui {
namespace {

std::shared_ptr<const md3::Texture> draw_thumbnail(State& state, const std::string& block) {
    constexpr int side = 128;
    md3::Rig rig;
    md3::add_piece(rig, block, {});
    const md3::Assembly assembly = md3::assemble(rig, *state.building->library, nullptr);
    md3::PosedScene posed = md3::empty_scene({.background = vec3(0.17F, 0.18F, 0.21F)}, {}, 0);
    md3::add_preview(posed, md3::make_preview(rig, assembly, {}, {}), {}, {});
    posed.scene.camera = md3::framing({.yaw = 235, .pitch = 15, .fov = 20}, md3::scene_bounds(posed.scene), 1);
    return std::make_shared<const md3::Texture>(
        md3::make_texture({state.renderer.picture(posed.scene, renderer::Size(side), {}), {}}));
}

/// `may_draw` lets one thumbnail be drawn in each frame.
void draw_block_tile(State& state, const std::string& name, vec2 size, bool& may_draw) {
    Building& building = *state.building;
    const auto block = building.library->blocks.find(name);
    const auto failure = building.library->failures.find(name);
    const std::string title = block != building.library->blocks.end() ? block->second->text.title
                              : name == md3::body_block               ? "Body"
                                                                      : std::string(md3::stem_of(name));
    ImGui::InvisibleButton("block", im(size));
    name_item(state, fmt::format("block/{}", md3::stem_of(name)));
    if (ImGui::IsItemActivated()) run(state, "rig.take", building.in_hand == name ? "" : name);
    tip(failure != building.library->failures.end() ? failure->second
                                                    : "Click it and then the model, or drag it there");
    if (!building.thumbnails.contains(name) && std::exchange(may_draw, false)) {
        building.thumbnails[name] = failure == building.library->failures.end() ? draw_thumbnail(state, name) : nullptr;
        state.background.post("thumbnails", [] { return [](State&) {}; });  // Keeps the frames coming.
    }
    const auto thumbnail = building.thumbnails.find(name);
    draw_tile_face(state, thumbnail != building.thumbnails.end() ? thumbnail->second : nullptr, title,
                   building.in_hand == name);
}

void draw_blocks(State& state) {
    std::vector<std::string> names = state.building->library->palette;
    names.emplace_back(md3::body_block);
    const float columns = std::max(std::floor(room_left() / em(3.8F)), 1.0F);
    const vec2 size(std::floor(room_left() / columns), em(4.4F));
    bool may_draw = true;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Id id(i);
        if (i % static_cast<std::size_t>(columns) > 0) ImGui::SameLine();
        draw_block_tile(state, names[i], size, may_draw);
    }
    ImGui::PopStyleVar();
}

}  // namespace

void draw_palette(State& state) {
    heading(state, "Make a new");
    command_row(state, {{"rig.new_head", "Head"}, {"rig.new_torso", "Torso"}, {"rig.new_legs", "Legs"}});
    command_button(state, "rig.new_creature", "Creature", {}, -1);
    ImGui::Separator();
    ImGui::BeginChild("blocks", {0, -2 * ImGui::GetFrameHeightWithSpacing()});
    state.building->library ? draw_blocks(state) : placeholder("Loading the blocks…");
    ImGui::EndChild();
    command_checkbox(state, "rig.pairs");
    command_button(state, "rig.choose_block", "Any MD3…", {}, -1);
}

}  // namespace ui
