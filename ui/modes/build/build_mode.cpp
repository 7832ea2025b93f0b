#include "ui/modes/build/build_mode.h"
#include "md3/format/json.h"
#include "ui/modes/build/commands.h"
#include "ui/modes/build/panels.h"
#include "ui/modes/build/rig_files.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/inspector.h"
#include "ui/modes/common/library_panel.h"
#include "ui/modes/common/mode.h"

// Build mode: make a new head or creature from blocks.
namespace ui {
namespace {

constexpr std::array build_tabs{
    InspectorTab<Building>{"Pieces", &draw_piece_panel},
    InspectorTab<Building>{"Gait", &draw_gait_panel},
};

/// In the order of the menus.
CommandList build_mode_commands(const Workspace& workspace, Building& building) {
    return joined({
        reload_commands(workspace.session),
        rig_history_commands(workspace, building),
        piece_commands(workspace, building),
        overlay_commands(workspace.session.display),
        camera_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        outfit_commands(workspace.session),
        rig_commands(workspace, building),
    });
}

class BuildMode final : public Mode {
public:
    explicit BuildMode(Workspace workspace) : workspace_(std::move(workspace)) {}

    [[nodiscard]] ModeInfo info() const override {
        return {.name = "Build",
                .help = "Make a new head or creature from blocks",
                .gestures = camera_gestures(),
                .extensions = {"rig"},
                .purpose = ModePurpose::building,
                .shows_own_work = true};
    }

    [[nodiscard]] CommandList commands() override { return build_mode_commands(workspace_, building_); }
    [[nodiscard]] Document* document() override { return document_.get(); }
    void open(const md3::fs::path& path) override { open_rig(workspace_.session, building_, path); }

    void enter() override { frame_anew(workspace_.viewport); }

    void leave() override { frame_anew(workspace_.viewport); }
    void refresh() override { refresh_build(workspace_.session, building_); }
    void advance(double elapsed_ms) override { advance_build(building_, elapsed_ms); }
    [[nodiscard]] bool is_moving() const override { return build_moves(building_); }

    void draw_library() override { draw_palette(workspace_.gui, workspace_.session, building_); }
    void draw_inspector() override { draw_tabs(workspace_.gui, workspace_.session, building_, build_tabs); }
    void draw_toolbar() override { draw_build_toolbar(workspace_.gui, workspace_.session); }
    void draw_timeline() override { draw_clip_bar(workspace_.gui, building_); }

    std::string draw_viewport() override {
        return draw_build_viewport(workspace_.gui, workspace_.session, workspace_.viewport, building_);
    }

    [[nodiscard]] std::string title() const override { return building_.rig.name + ".rig"; }

    [[nodiscard]] std::string summary() const override {
        const md3::Rig& rig = building_.rig;
        const std::string made =
            rig.kind == md3::RigKind::creature
                ? "A new creature"
                : fmt::format("New {} for {}", md3::rig_kind_names[static_cast<std::size_t>(rig.kind)],
                              workspace_.session.loaded->request.outfit.model.text());
        return fmt::format("{}  ·  {}", made, md3::counted(rig.pieces.size(), "piece"));
    }

    [[nodiscard]] md3::fs::path file() const override { return building_.path; }

    [[nodiscard]] bool is_unsaved() const override { return building_.is_unsaved(); }

    [[nodiscard]] std::vector<std::string> failures() const override { return building_.failures; }

    void report(md3::Json& json) const override {
        json["rig"] = md3::write_rig({building_.rig}, workspace_.session.samples);
    }

private:
    Workspace workspace_;
    Building building_{workspace_.mode_switch};
    std::unique_ptr<Document> document_ = rig_document(workspace_.session, building_);
};

}  // namespace

std::unique_ptr<Mode> make_build_mode(const Workspace& workspace) {
    return std::make_unique<BuildMode>(workspace);
}

}  // namespace ui
