#include "ui/modes/view/view_mode.h"
#include "md3/core/error.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/first_person.h"
#include "ui/modes/common/inspector.h"
#include "ui/modes/common/library_panel.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/sounds_panel.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/seam_view.h"
#include "ui/modes/view/surface_edits.h"
#include "ui/modes/view/text_editing.h"
#include "ui/session/checking.h"
#include "ui/session/game_testing.h"
#include "ui/session/posing.h"
#include "ui/widgets/layout.h"

// View mode: look at, check and mend a player.
namespace ui {
namespace {

constexpr std::array view_tabs{
    InspectorTab<Viewing>{"Pose", &draw_pose_panel},
    InspectorTab<Viewing>{"Tags", &draw_tags_panel},
    InspectorTab<Viewing>{"Surfaces", &draw_surfaces_panel},
    InspectorTab<Viewing>{"Frames", &draw_frames_panel},
    InspectorTab<Viewing>{"Problems", &draw_problems_panel, &problem_count},
};

static_assert(view_tabs[static_cast<std::size_t>(ViewTab::problems)].name == "Problems", "Add new tabs at the end.");

/// In the order of the menus.
CommandList view_mode_commands(const Workspace& workspace, Viewing& viewing) {
    return joined({
        save_commands(workspace.session),
        save_as_commands(workspace, viewing),
        reload_commands(workspace.session),
        share_commands(workspace, viewing),
        rigging_commands(workspace.session),
        game_test_commands(workspace.session, "File"),
        edit_undo_commands(workspace.session),
        edit_commands(workspace, viewing),
        skin_commands(workspace, viewing),
        tag_commands(workspace, viewing),
        mend_commands(workspace, viewing),
        overlay_commands(workspace.session.display),
        portrait_commands(workspace, viewing),
        first_person_commands(workspace.session, workspace.viewport),
        camera_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        outfit_commands(workspace.session),
        weapon_commands(workspace, viewing),
        lineup_commands(workspace, viewing),
        sound_commands(workspace.session, workspace.library.sounds),
        animation_commands(workspace, viewing),
        review_commands(workspace, viewing),
        surface_commands(workspace, viewing),
    });
}

class ViewMode final : public Mode {
public:
    explicit ViewMode(Workspace workspace) : workspace_(std::move(workspace)) {}

    [[nodiscard]] ModeInfo info() const override {
        KeyLines gestures = camera_gestures();
        gestures.insert(gestures.end(), {{"Move the look", "Ctrl+drag"},
                                         {"Select a surface", "Click"},
                                         {"Frame the model", "Double-click"},
                                         {"Open", "Drop a file"}});
        return {"View", "Look at, check and mend a player", gestures};
    }

    [[nodiscard]] CommandList commands() override { return view_mode_commands(workspace_, viewing_); }

    void follow_load(const LoadChange& change) override {
        if (change.other_model) viewing_.table_tools.faulty_line = 0;
        if (change.other_model) {
            viewing_.pane = Pane::none;
            viewing_.reshape_pane = {};
        }
        if (change.other_path) viewing_.problems = {};
        const md3::Part* head = workspace_.session.figure().part(md3::PartRole::head);
        if (head != nullptr &&
            (change.other_path || head->model().lookup.path() != viewing_.head_as_put_on.lookup.path()))
            viewing_.head_as_put_on = head->model();
        refresh_text(workspace_.session, viewing_);
        refresh_seam(viewing_.seam_view, workspace_.session.figure(), change);
    }

    [[nodiscard]] bool is_unsaved() const override { return !workspace_.session.edits.draft.unsaved().empty(); }
    void advance(double elapsed_ms) override {
        Session& session = workspace_.session;
        const md3::Playback before = session.playback;
        md3::advance(session.playback, session.figure(), elapsed_ms);
        play_in_time(session, workspace_.library.sounds, md3::sounds_between(before, session.playback));
    }
    [[nodiscard]] bool is_moving() const override { return md3::is_moving(workspace_.session.playback); }

    void draw_library() override { ui::draw_library(workspace_.gui, workspace_.session, workspace_.library); }
    void draw_toolbar() override { ui::draw_toolbar(workspace_.gui, workspace_.session); }
    void draw_timeline() override { ui::draw_timeline(workspace_.gui, workspace_.session, viewing_); }

    std::string draw_viewport() override {
        const auto draw = workspace_.session.display.first_person ? &draw_first_person_viewport : &draw_model_viewport;
        return draw(workspace_.gui, workspace_.session, workspace_.viewport, viewing_);
    }

    [[nodiscard]] std::vector<Banner> banners() const override {
        const Viewport& viewport = workspace_.viewport;
        const Session& session = workspace_.session;
        std::vector<Banner> banners =
            picture_banners(session, md3::emptiness_of(viewport.posed, display_of(session), viewport.aspect()));
        if (session.figure().is_weapon() && !session.display.first_person)
            banners.push_back({"The whole weapon",
                               md3::Severity::note,
                               {{"view.first_person", "First person"}, {"weapon.held", "In a player's hand"}}});
        return banners;
    }

    [[nodiscard]] float pane_height(float room) const override {
        const auto rows = [](float count) { return count * ImGui::GetFrameHeightWithSpacing() + em(0.5F); };
        const Session& session = workspace_.session;
        if (viewing_.pane == Pane::none)
            return session.display.first_person ? rows(screen_option_rows + (session.figure().weapon ? 4.0F : 0.0F))
                                                : 0;
        return viewing_.pane == Pane::reshape ? rows(session.figure().has_torso() ? 5 : 4)
                                              : std::min(0.45F * room, em(20));
    }

    void draw_pane() override {
        if (viewing_.pane == Pane::none)
            return draw_first_person_pane(workspace_.gui, workspace_.session, workspace_.viewport, viewing_);
        if (viewing_.pane == Pane::graphs) draw_graphs_pane(workspace_.gui, workspace_.session, viewing_.tag_tools);
        if (viewing_.pane == Pane::text) draw_text_pane(workspace_.gui, workspace_.session, viewing_.text_pane);
        if (viewing_.pane == Pane::reshape)
            draw_reshape_pane(workspace_.gui, workspace_.session, viewing_.reshape_pane);
    }

    void draw_inspector() override {
        if (!ImGui::IsAnyItemActive()) viewing_.tag_tools.nudge = {};
        draw_tabs(workspace_.gui, workspace_.session, viewing_, view_tabs);
    }

    /// An image goes to the surface that it lands on, or else to the selected one.
    bool take_drop(const md3::fs::path& path, vec2 point) override {
        if (take_sound_drop(workspace_.gui, workspace_.session, workspace_.library, path, point)) return true;
        if (!md3::is_image_name(md3::utf8_of(path))) return false;
        if (const auto hit = surface_at(workspace_.viewport, point))
            show_surface(workspace_.gui, workspace_.session.selection, viewing_, hit->key);
        if (!selected_surface(workspace_.session)) md3::fail("drop an image on the surface that should wear it");
        set_surface_image(workspace_.session, path);
        return true;
    }

private:
    Workspace workspace_;
    Viewing viewing_;
};

}  // namespace

std::unique_ptr<Mode> make_view_mode(const Workspace& workspace) {
    return std::make_unique<ViewMode>(workspace);
}

}  // namespace ui
