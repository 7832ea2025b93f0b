#include "md3/view/guides.h"

#include <fmt/core.h>

#include <algorithm>

#include "md3/scene/posing.h"

namespace md3 {
namespace {

constexpr vec4 trail_colour{1, 0.85F, 0.3F, 0.9F};
constexpr vec4 earlier_colour{0.35F, 0.65F, 1, 0.16F};
constexpr vec4 later_colour{1, 0.6F, 0.25F, 0.16F};
constexpr vec4 fault_colour{1, 0.3F, 0.28F, 1};
constexpr std::array<vec4, 2> rim_colours{vec4(0.35F, 0.8F, 1, 0.9F), vec4(1, 0.7F, 0.25F, 0.9F)};

void add_dot(Scene& scene, const vec3& at, const vec4& colour) {
    const vec3 half = scene.camera.axes()[1] * view_height_at(scene.camera, at) * 0.004F;
    scene.lines.push_back({at - half, at + half, colour, 5, true});
}

}  // namespace

void add_trail(Scene& scene, const Figure& figure, FigurePose pose, std::size_t part, std::string_view tag,
               const Animation& animation, std::span<const int> flagged) {
    constexpr int most_frames = 1024;
    std::optional<vec3> last;
    const int count = std::min(animation.count, most_frames);
    for (int step = 0; step < count + (animation.loop > 0 ? 1 : 0); ++step) {
        const int frame = animation.frame_at(step);
        if (animation.moves(Channel::legs)) pose.legs = {frame, frame, 1};
        if (animation.moves(Channel::torso)) pose.torso = {frame, frame, 1};
        const vec3 at = tag_in_world(figure.parts[part], place_parts(figure, pose)[part], tag).origin;
        if (!is_finite(at)) continue;
        if (last) scene.lines.push_back({*last, at, trail_colour, 1.6F, true});
        add_dot(scene, at, std::ranges::count(flagged, frame) > 0 ? fault_colour : trail_colour);
        last = at;
    }
}

void add_ghost(Scene& scene, const Figure& figure, const FigurePose& pose, const vec4& colour) {
    const std::vector<PlacedPart> placed = place_parts(figure, pose);
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Part& part = figure.parts[i];
        if (!part.model() || part.role == PartRole::flash || !is_finite(placed[i].transform)) continue;
        for (std::size_t surface = 0; surface < part.model()->surfaces.size(); ++surface) {
            if (!part.levels[0].surfaces[surface].is_invisible())
                scene.marks.push_back({Mark::Kind::ghost, scene.instances.size(), surface, colour});
        }
        scene.instances.push_back(
            {part.levels[0].meshes, {}, mesh_frames(*part.model(), placed[i].frames), placed[i].transform});
    }
}

void add_onion_skins(Scene& scene, const Figure& figure, const Playback& playback, int count,
                     const Transform& transform, Channel moving) {
    const FigurePose now = pose_of(playback, figure);
    for (int offset = -count; offset <= count; ++offset) {
        if (offset == 0) continue;
        const vec4 fade(1, 1, 1, 1.2F - 0.25F * static_cast<float>(std::abs(offset)));
        FigurePose ghost = neighbouring_pose(playback, figure, offset);
        ghost.transform = transform;
        if (moving == Channel::legs) ghost.torso = now.torso;
        if (moving == Channel::torso) ghost.legs = now.legs;
        add_ghost(scene, figure, ghost, (offset < 0 ? earlier_colour : later_colour) * fade);
    }
}

void add_path(Scene& scene, std::span<const vec3> points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i > 0) scene.lines.push_back({points[i - 1], points[i], trail_colour, 1.6F, true});
        add_dot(scene, points[i], trail_colour);
    }
}

void add_gap(Scene& scene, const Gap& gap) {
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [from, to] : gap.rims[side]) scene.lines.push_back({from, to, rim_colours[side], 2, true});
    }
    if (gap.width < visible_gap) return scene.labels.push_back({gap.joint, "closed"});
    scene.lines.push_back({gap.from, gap.to, fault_colour, 3, true});
    add_dot(scene, gap.from, fault_colour);
    add_dot(scene, gap.to, fault_colour);
    scene.labels.push_back({(gap.from + gap.to) / 2.0F, fmt::format("gap {:.2f}", gap.width)});
}

}  // namespace md3
