#include "ui/modes/view/guides.h"

#include <cmath>

#include "md3/scene/posing.h"
#include "md3/view/guides.h"
#include "ui/session/mending.h"
#include "ui/session/posing.h"

namespace ui {
namespace {

constexpr vec4 before_colour{0.75F, 0.45F, 1, 0.3F};

void add_picked_triangle(OnShow& on_show, Viewport& viewport) {
    const auto chosen = selected_surface(on_show);
    const auto origin = std::ranges::find_if(viewport.posed.origins, [&](const md3::InstanceSource& one) {
        return chosen && one.part->name == chosen->part->name;
    });
    if (origin == viewport.posed.origins.end() ||
        on_show.selection.triangle.value_or(SIZE_MAX) >= chosen->surface->triangles.size())
        return;
    const std::vector<vec3> at = md3::posed_vertices(
        *chosen->surface, md3::mesh_frames(*chosen->part->model(), origin->placed.frames), origin->placed.transform);
    const md3::Triangle& corners = chosen->surface->triangles[*on_show.selection.triangle];
    for (std::size_t i = 0; i < 3; ++i)
        viewport.posed.scene.lines.push_back({at[corners[i]], at[corners[(i + 1) % 3]], vec4(1), 2, true});
}

}  // namespace

std::vector<int> flagged_frames(const Checks& checks, const TagChoice& tag) {
    std::vector<int> frames;
    if (!checks.findings) return frames;
    for (const md3::Finding& finding : *checks.findings) {
        const bool applies = finding.file == tag.part->model().lookup.path() && finding.culprit.tag == tag.name;
        if (applies && finding.code != "tag-scaled")
            frames.insert(frames.end(), finding.frames.begin(), finding.frames.end());
    }
    return frames;
}

void add_guides(Session& session, Viewport& viewport, Viewing& viewing) {
    const md3::Figure& figure = session.figure();
    md3::Scene& scene = viewport.posed.scene;
    const md3::FigurePose pose = main_pose(session);
    md3::add_onion_skins(scene, figure, session.playback, viewing.guides.onion_skins, pose.transform);
    if ((viewing.guides.show_ghost || is_previewing(session)) && session.checks.before)
        md3::add_ghost(scene, md3::with_earlier_models(figure, *session.checks.before), pose, before_colour);
    if (const auto tag = selected_tag(session); tag && viewing.guides.show_trail) {
        md3::add_trail(scene, figure, pose, tag->index, tag->name,
                       md3::animation_of(session.playback, figure, tag->channel), flagged_frames(session.checks, *tag));
    }
    if (session.selection.is_outlined) add_picked_triangle(session, viewport);
    if (viewing.seam_view.seam && viewing.tab == ViewTab::tags) {
        const md3::Gap gap = md3::measure_gap(figure, *viewing.seam_view.seam, pose);
        viewing.seam_view.gap = gap.width;
        md3::add_gap(scene, gap);
    }
}

}  // namespace ui
