#include <fmt/core.h>

#include "md3/blocks/rig_edits.h"
#include "md3/core/game_path.h"
#include "md3/scene/posing.h"
#include "ui/modes/build/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::shared_ptr<const md3::Texture> draw_thumbnail(const Session& session, Building& building,
                                                   const std::string& block) {
    constexpr int side = 128;
    md3::Rig rig;
    md3::add_piece(rig, block, {});
    const md3::Assembly assembly = md3::assemble(rig, *building.library, nullptr);
    md3::PosedScene posed = md3::empty_scene({.background = vec3(0.17F, 0.18F, 0.21F)}, {}, 0);
    md3::add_preview(posed, md3::make_preview(rig, assembly, {}, {}), {}, {});
    posed.scene.camera = md3::framing({.yaw = 235, .pitch = 15, .fov = 20}, md3::scene_bounds(posed.scene), 1);
    return std::make_shared<const md3::Texture>(
        md3::make_texture({session.hooks.render(posed.scene, glm::ivec2(side), false), {}}));
}

/// `may_draw` lets one thumbnail be drawn in each frame.
void draw_block_tile(Gui& gui, Session& session, Building& building, const std::string& name, vec2 size,
                     bool& may_draw) {
    const auto block = building.library->blocks.find(name);
    const auto failure = building.library->failures.find(name);
    const std::string title = block != building.library->blocks.end() ? block->second->text.title
                              : name == md3::body_block               ? "Body"
                                                                      : std::string(md3::stem_of(name));
    ImGui::InvisibleButton("block", im(size));
    name_item(gui, fmt::format("block/{}", md3::stem_of(name)));
    if (ImGui::IsItemActivated()) take_block(session, building, building.in_hand == name ? "" : name);
    tip(failure != building.library->failures.end() ? failure->second
                                                    : "Click it and then the model, or drag it there");
    if (!building.thumbnails.contains(name) && std::exchange(may_draw, false)) {
        building.thumbnails[name] =
            failure == building.library->failures.end() ? draw_thumbnail(session, building, name) : nullptr;
        session.background.post("thumbnails", [] { return Then(); });  // Keeps the frames coming.
    }
    const auto thumbnail = building.thumbnails.find(name);
    draw_tile_face(gui, thumbnail != building.thumbnails.end() ? thumbnail->second : nullptr, title,
                   building.in_hand == name);
}

void draw_blocks(Gui& gui, Session& session, Building& building) {
    std::vector<std::string> names = building.library->palette;
    names.emplace_back(md3::body_block);
    const vec2 size = tile_size();
    const std::size_t columns = tiles_per_row();
    bool may_draw = true;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Id id(i);
        if (i % columns > 0) ImGui::SameLine();
        draw_block_tile(gui, session, building, names[i], size, may_draw);
    }
    ImGui::PopStyleVar();
}

}  // namespace

void draw_palette(Gui& gui, Session& session, Building& building) {
    heading(gui, "Make a new");
    command_row(gui, {{"rig.new_head", "Head"}, {"rig.new_torso", "Torso"}, {"rig.new_legs", "Legs"}});
    command_button(gui, "rig.new_creature", "Creature", -1);
    ImGui::Separator();
    ImGui::BeginChild("blocks", {0, -2 * ImGui::GetFrameHeightWithSpacing()});
    building.library ? draw_blocks(gui, session, building) : placeholder("Loading the blocks…");
    ImGui::EndChild();
    command_checkbox(gui, "rig.pairs");
    command_button(gui, "rig.choose_block", "Other model…", -1);
}

}  // namespace ui
