#include "ui/modes/view/seam_view.h"

#include "md3/view/guides.h"
#include "ui/session/posing.h"

namespace ui {
namespace {

constexpr float seam_view_height = 15;

void look_at_joint(const OnShow& on_show, Viewport& viewport, SeamView& seam_view) {
    const md3::Figure& figure = on_show.figure();
    const md3::Part* part = seam_view.joint ? figure.part(*seam_view.joint) : nullptr;
    if (part == nullptr) return;
    const vec3 joint =
        md3::place_parts(figure, main_pose(on_show))[static_cast<std::size_t>(part - figure.parts.data())]
            .transform.origin;
    if (md3::is_finite(joint))
        viewport.camera = md3::framing(viewport.camera, {joint - seam_view_height / 2, joint + seam_view_height / 2},
                                       viewport.aspect());
}

void go_to_worst(OnShow& on_show, Viewport& viewport, SeamView& seam_view, const md3::WorstPose& worst) {
    seam_view.worst = worst;
    if (worst.width < md3::visible_gap) return;
    md3::set_look_mode(on_show.playback, md3::LookMode::planted);
    md3::show_frames(on_show.playback, on_show.figure(), worst.legs_frame, worst.torso_frame);
    on_show.playback.look = worst.look;
    look_at_joint(on_show, viewport, seam_view);
}

}  // namespace

void show_seam(const OnShow& on_show, Viewport& viewport, Viewing& viewing, std::optional<md3::PartRole> joint) {
    if (viewing.seam_view.joint && !joint) viewport.frame_due = true;
    viewing.seam_view = {joint, joint ? md3::find_seam(on_show.figure(), *joint) : std::nullopt};
    viewing.tab = ViewTab::tags;
    look_at_joint(on_show, viewport, viewing.seam_view);
}

void refresh_seam(SeamView& view, const md3::Figure& figure, const LoadChange& change) {
    if (!change.before || md3::models_differ(change.before->main_figure, figure)) view.worst.reset();
    view.seam = view.joint ? md3::find_seam(figure, *view.joint) : std::nullopt;
}

void search_seam(Session& session, Viewport& viewport, SeamView& seam_view) {
    if (!seam_view.seam) return;
    session.tasks.start(
        "Searching for the worst pose", [&session, &viewport, &seam_view, loaded = session.loaded,
                                         seam = *seam_view.seam, joint = seam_view.joint](md3::Progress& progress) {
            return [&session, &viewport, &seam_view, worst = md3::find_worst_pose(loaded->main_figure, seam, progress),
                    loaded, joint] {
                if (seam_view.joint == joint && !md3::models_differ(loaded->main_figure, session.figure()))
                    go_to_worst(session, viewport, seam_view, worst);
            };
        });
}

}  // namespace ui
