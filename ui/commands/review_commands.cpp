#include <fmt/core.h>

#include "md3/files/output.h"
#include "md3/inspect/tag_motion.h"
#include "md3/view/guides.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/inspection.h"

namespace ui {
namespace {

constexpr float seam_view_height = 15;

void look_at_joint(State& state) {
    const md3::Figure& figure = state.figure();
    const md3::Part* part = state.inspection.joint ? figure.part(*state.inspection.joint) : nullptr;
    if (part == nullptr) return;
    const vec3 joint = md3::place_parts(figure, main_pose(state))[static_cast<std::size_t>(part - figure.parts.data())]
                           .transform.origin;
    if (md3::is_finite(joint))
        state.camera =
            md3::framing(state.camera, {joint - seam_view_height / 2, joint + seam_view_height / 2}, state.aspect());
}

Command seam_view(std::string id, std::string title, std::string menu, std::optional<md3::PartRole> joint) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .run =
                [joint](State& state, Argument) {
                    Inspection& inspection = state.inspection;
                    if (inspection.joint && !joint) frame_scene(state);
                    inspection.joint = joint;
                    inspection.seam = joint ? md3::find_seam(state.figure(), *joint) : std::nullopt;
                    inspection.worst.reset();
                    state.panels.inspector_tab = "Tags";
                    look_at_joint(state);
                },
            .checked = [joint](const State& state) { return state.inspection.joint == joint; },
            .enabled = [joint](const State& state) { return !joint || state.figure().has_torso(); }};
}

void go_to_worst(State& state, const md3::WorstPose& worst) {
    state.inspection.worst = worst;
    if (worst.width < md3::visible_gap) return;
    md3::set_look_mode(state.playback, md3::LookMode::planted);
    md3::show_frames(state.playback, state.figure(), worst.legs_frame, worst.torso_frame);
    state.playback.look = worst.look;
    look_at_joint(state);
}

void search_seam(State& state, Argument /*unused*/) {
    const Inspection& inspection = state.inspection;
    if (!inspection.seam) return;
    start_task(state, "Searching for the worst pose",
               [loaded = state.loaded, seam = *inspection.seam, joint = inspection.joint](md3::Progress& progress) {
                   return [worst = md3::find_worst_pose(loaded->main_figure, seam, progress), loaded,
                           joint](State& later) {
                       if (later.inspection.joint == joint && !md3::models_differ(loaded->main_figure, later.figure()))
                           go_to_worst(later, worst);
                   };
               });
}

void write_tag_csv(State& state, Argument path) {
    const auto tag = selected_tag(state);
    if (!tag) return;
    md3::write_output(md3::disk_path(path),
                      md3::tag_csv(*tag->part->model(), tag->name, state.figure().animations, tag->channel));
    inform(state, "Wrote " + path);
}

}  // namespace

std::vector<Command> review_commands() {
    const Question has_tag = [](const State& state) { return selected_tag(state).has_value(); };
    return {
        {.id = "review.problems",
         .title = "Problems",
         .menu = "Inspect",
         .shortcut = "P",
         .run = [](State& state, Argument) { state.panels.inspector_tab = "Problems"; }},
        toggle(
            {.id = "tag.trail",
             .title = "Trail of the selected tag",
             .menu = "-Inspect",
             .help = "Its path over the animation, with a dot for each frame"},
            [](auto& state) -> auto& { return state.inspection.show_trail; }),
        {.id = "tag.export",
         .title = "Save the tag's frames as CSV…",
         .menu = "Inspect",
         .run =
             [](State& state, Argument) {
                 browse(state, {.title = "Save the tag's frames",
                                .wants = Wanted::new_file,
                                .extensions = {"csv"},
                                .command = "tag.write_csv",
                                .name = md3::replaced(state.selected_tag, "/", "_") + ".csv"});
             },
         .enabled = has_tag},
        {.id = "tag.write_csv", .run = write_tag_csv},
        seam_view("seam.waist", "Seam at the waist", "-Inspect", md3::PartRole::torso),
        seam_view("seam.neck", "Seam at the neck", "Inspect", md3::PartRole::head),
        seam_view("seam.none", "No seam view", "Inspect", std::nullopt),
        {.id = "seam.search",
         .title = "Find the seam's worst pose",
         .menu = "Inspect",
         .help = "Tries every frame that an animation plays, then the worst in every look, and goes to the widest gap",
         .run = search_seam,
         .enabled = [](const State& state) { return state.inspection.seam && !state.task; }},
        {.id = "review.onion_skins",
         .title = "Onion skins",
         .menu = "-Inspect",
         .shortcut = "O",
         .help = "Earlier frames in blue, and later ones in orange",
         .run = [](State& state, Argument) { state.inspection.onion_skins = state.inspection.onion_skins > 0 ? 0 : 1; },
         .checked = [](const State& state) { return state.inspection.onion_skins > 0; }},
        toggle(
            {.id = "review.ghost",
             .title = "Ghost of the version before",
             .menu = "Inspect",
             .help = "The models as they were before they last changed",
             .enabled = [](const State& state) { return state.inspection.before != nullptr; }},
            [](auto& state) -> auto& { return state.inspection.show_ghost; }),
        {.id = "task.cancel", .run = [](State& state, Argument) { cancel_task(state); }, .needs_scene = false},
    };
}

}  // namespace ui
