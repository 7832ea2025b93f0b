#include "ui/modes/animate/animate_mode.h"

#include "md3/import/player_source.h"
#include "ui/modes/animate/animate_commands.h"
#include "ui/modes/animate/panels.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/import_status.h"
#include "ui/modes/common/import_viewport.h"
#include "ui/modes/common/recipe_commands.h"
#include "ui/session/game_testing.h"
#include "ui/session/player_animating.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// Poses and keys the character that the session holds.
class AnimateMode final : public Mode {
public:
    explicit AnimateMode(Workspace workspace) : workspace_(std::move(workspace)) {}

    [[nodiscard]] ModeInfo info() const override {
        KeyLines gestures = camera_gestures();
        gestures.insert(gestures.end(), {{"Pose", "Drag a dot, or its ring"},
                                         {"Move keys", "Drag"},
                                         {"Select several keys", "Shift+click"},
                                         {"Copy a key", "Ctrl+drag"}});
        return {.name = "Animate",
                .help = "Correct any row of a player or a rigged character, or give it a motion of its own",
                .gestures = gestures,
                .purpose = ModePurpose::animating,
                .shows_own_work = true,
                .timeline_lines = 8.9F};
    }

    [[nodiscard]] CommandList commands() override {
        Session& session = workspace_.session;
        return joined({
            recipe_undo_commands(session, importing_),
            rigging_commands(session),
            overlay_commands(session.display),
            camera_commands(session, workspace_.viewport),
            picture_commands(session),
            recipe_file_commands(workspace_, ModePurpose::animating),
            game_test_commands(workspace_.session, "Import"),
            result_playback_commands(importing_, [this](int frames) { step(frames); }),
            animate_commands(workspace_, animating_),
        });
    }

    void enter() override {
        frame_anew(workspace_.viewport);
        is_started_ = false;
        takes_open_player() ? animate_open_player(workspace_.session, [] {}) : offer_newly_picked_player();
        follow_character();
    }

    void leave() override {
        frame_anew(workspace_.viewport);
        let_go();
    }

    void advance(double elapsed_ms) override {
        if (!follow_character()) return;
        if (animating_.tried) animating_.tried->seconds += elapsed_ms / 1000;
        advance_other_half(animating_, elapsed_ms);
        md3::advance(importing_.playback, importing_.result->figure, elapsed_ms);
        follow_play_heads(animating_);
    }

    [[nodiscard]] bool is_moving() const override {
        return importing_.is_compiling() || (has_character() && (md3::is_moving(importing_.playback) ||
                                                                 animating_.other_half_goes_on || animating_.tried));
    }

    void draw_library() override {
        has_character() ? draw_row_list(workspace_.gui, workspace_.session, animating_)
                        : placeholder("The character's rows appear here.");
    }

    void draw_toolbar() override { draw_animate_toolbar(workspace_.gui, workspace_.session); }

    void draw_timeline() override {
        if (has_character()) return draw_animate_timeline(workspace_.gui, workspace_.session, animating_);
        if (importing_.progress) return draw_import_progress(workspace_.gui, *importing_.progress);
        if (can_animate_open_player(workspace_.session)) command_button(workspace_.gui, "animate.player");
    }

    std::string draw_viewport() override {
        if (!has_character()) {
            draw_invitation(workspace_.gui, workspace_.session, workspace_.viewport, invitation());
            return {};
        }
        // The frames that were last shown are for the skeleton of the result that they were made from.
        if (std::exchange(on_show_, importing_.result) != importing_.result) player_ = animated_player(animating_);
        return draw_animate_viewport(workspace_.gui, workspace_.session, workspace_.viewport, animating_, player_);
    }

    void draw_inspector() override {
        if (!has_character()) return placeholder("Open a player or a rigged character, and its pose appears here.");
        const std::array<std::string, 5> labels{"Pose", "Clips", "Row", "Swing", problems_label(importing_)};
        const std::size_t index = tab_bar(workspace_.gui, labels, static_cast<std::size_t>(animating_.tab));
        animating_.tab = static_cast<AnimateTab>(index);
        const Id id(index);
        if (animating_.tab != AnimateTab::clips) animating_.tried.reset();
        ImGui::BeginChild("tab");
        draw_tab();
        ImGui::EndChild();
    }

    [[nodiscard]] std::vector<Banner> banners() const override {
        return importing_.failure.empty() ? std::vector<Banner>() : std::vector{failure_banner(importing_)};
    }

    bool take_drop(const md3::fs::path& path, vec2 /*point*/) override { return take_dropped_clips(workspace_, path); }

    [[nodiscard]] std::string title() const override { return importing_.is_open() ? title_of(importing_) : "Animate"; }
    [[nodiscard]] std::string summary() const override {
        return importing_.is_open() ? summary_of(importing_) : title();
    }

    [[nodiscard]] md3::fs::path file() const override { return file_of(importing_); }

    [[nodiscard]] bool is_unsaved() const override { return importing_.is_unsaved(); }

    void report(md3::Json& json) const override {
        report_import(json, importing_);
        if (edited_row(animating_) != nullptr)
            json["animate"] = {{"row", importing_.row}, {"frame", edited_frame(animating_)}};
    }

private:
    [[nodiscard]] bool has_character() const { return importing_.character() != nullptr; }

    /// Says why there is nothing to pose, and what can be done instead.
    [[nodiscard]] Invitation invitation() const {
        const Session& session = workspace_.session;
        if (importing_.is_compiling())
            return {md3::is_player_source(importing_.recipe.source) ? "Finding its skeleton…" : "Importing…"};
        if (importing_.creature() != nullptr)
            return {"A creature cannot be posed here.",
                    "Posing needs a body with two legs and two arms. A creature plays its own clips, which you choose "
                    "under Rows in Import mode.",
                    {"mode.import"}};
        if (importing_.is_open())
            return {"Only a player can be posed.",
                    fmt::format("{} is being made into something else. Choose Player on the Model tab of Import mode.",
                                title_of(importing_)),
                    {"mode.import"}};
        if (can_rig_open_model(session))
            return {"This is a single model, and only a player can be posed here.",
                    "md3lab can find a skeleton in its frames, so that you can animate it in Blender. Import then "
                    "takes it back.",
                    {"model.rig", "import.open"}};
        if (session.figure().outfit.is_mixed())
            return {"This player wears another's legs or torso.",
                    "Save it as a new player in View mode, and it can be animated.",
                    {"mode.view"}};
        if (can_animate_open_player(session))
            return {"This player has edits that are not saved.",
                    "Its skeleton is found in the saved files, so you will be asked to save first."};
        return {"Open a player, or drop a rigged character here.",
                "What is open has no legs and torso to pose.",
                {"import.open", "import.sample"}};
    }

    /// Whether the open player can take the import's place without a question.
    [[nodiscard]] bool takes_open_player() const {
        const Session& session = workspace_.session;
        const bool is_free =
            !importing_.is_open() || (importing_.is_recovered() && importing_.path.empty() && !importing_.is_unsaved());
        return is_free && can_animate_open_player(session) && !is_animating_open_player(session) &&
               session.edits.draft.unsaved().empty();
    }

    void offer_newly_picked_player() {
        Session& session = workspace_.session;
        if (!importing_.is_open() || !can_animate_open_player(session) || is_animating_open_player(session)) return;
        const std::string& name = session.figure().outfit.model.name;
        const std::string before = std::exchange(importing_.player_in_view, name);
        if (before.empty() || before == name) return;
        ask(session,
            Confirmation{"Animate another player?",
                         fmt::format("You have picked {}, and were working on {}.", name, title_of(importing_)),
                         {{"Animate the new one", [&session] { animate_open_player(session, [] {}); }}},
                         "Go on as before"});
    }

    void let_go() {
        animating_.drag.reset();
        animating_.tried.reset();
        importing_.is_dragged = false;
    }

    /// Starts on a character when it first appears, and returns whether there is one.
    bool follow_character() {
        const bool is_another = std::exchange(serial_, importing_.serial) != importing_.serial;
        if (is_another) static_cast<PosingTools&>(animating_) = {};
        if (is_another || !has_character()) {
            is_started_ = false;
            let_go();
        }
        if (has_character() && !std::exchange(is_started_, true)) start_animating(workspace_.session, animating_);
        return has_character();
    }

    void step(int frames) {
        const md3::BodyHalf half = half_of_row(importing_.row);
        if (has_character()) move_play_head(animating_, half, animating_.play_head(half) + frames);
    }

    void draw_tab() {
        switch (animating_.tab) {
        case AnimateTab::pose: return draw_posing_panel(workspace_.gui, workspace_.session, animating_);
        case AnimateTab::clips: return draw_clip_list(workspace_.gui, workspace_.session, animating_);
        case AnimateTab::row: return draw_edited_row_panel(workspace_.gui, workspace_.session, animating_);
        case AnimateTab::swing: return draw_swing_panel(workspace_.gui, workspace_.session, animating_);
        case AnimateTab::problems: return draw_import_problems_panel(workspace_.gui, importing_);
        }
    }

    Workspace workspace_;
    Importing& importing_ = *workspace_.session.importing;
    Animating animating_{importing_};
    int serial_ = 0;  ///< The import's, as it was when the tools were last reset.
    bool is_started_ = false;
    std::shared_ptr<const ImportResult> on_show_;  ///< Keeps alive what the viewport's scene points into.
    AnimatedPlayer player_;
};

}  // namespace

std::unique_ptr<Mode> make_animate_mode(const Workspace& workspace) {
    return std::make_unique<AnimateMode>(workspace);
}

}  // namespace ui
