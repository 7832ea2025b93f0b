#include "ui/inspection.h"

#include <algorithm>

#include "md3/check/check.h"
#include "md3/core/error.h"
#include "md3/scene/posing.h"
#include "md3/view/guides.h"
#include "ui/loading.h"

namespace ui {
namespace {

constexpr vec4 earlier_colour{0.35F, 0.65F, 1, 0.16F};
constexpr vec4 later_colour{1, 0.6F, 0.25F, 0.16F};
constexpr vec4 before_colour{0.75F, 0.45F, 1, 0.3F};

void start_check(State& state) {
    // The last check's files are held until this one is done, so that only what changed is read again.
    state.background.post(
        "check", [loaded = state.loaded, cache = state.cache, held = state.inspection.checked]() -> Worker::Finish {
            md3::Loader loader(loaded->content, *cache, {.pixels = false});
            std::vector<md3::Finding> findings = md3::check_content(loader);
            md3::Outfit outfit = loaded->main_figure.outfit;
            // What is only shown as its last good version is not there to be checked.
            for (const md3::Outfit& attempt : {outfit, md3::Outfit{.model = outfit.model, .game = outfit.game}}) {
                try {
                    std::ranges::move(md3::check(loader, loaded->catalogue, attempt), std::back_inserter(findings));
                    break;
                } catch (const md3::Error&) {
                    continue;
                }
            }
            md3::put_in_order(findings);
            return [findings,
                    held_assets = std::make_shared<const md3::HeldAssets>(loader.take_held_assets())](State& later) {
                later.inspection.findings = findings;
                later.inspection.checked = held_assets;
            };
        });
}

void start_comparison(State& state, const std::shared_ptr<const md3::LoadedScene>& before) {
    Inspection& inspection = state.inspection;
    inspection.before = std::make_shared<const md3::Figure>(before->main_figure);
    state.background.post("comparison", [old = inspection.before, loaded = state.loaded] {
        return [difference = md3::compare_figures(*old, loaded->main_figure)](State& later) {
            later.inspection.difference = difference;
        };
    });
}

void add_onion_skins(State& state, const md3::Pose& pose) {
    for (int offset = -state.inspection.onion_skins; offset <= state.inspection.onion_skins; ++offset) {
        if (offset == 0) continue;
        const vec4 fade(1, 1, 1, 1.2F - 0.25F * static_cast<float>(std::abs(offset)));
        md3::Pose ghost = md3::neighbouring_pose(state.playback, state.figure(), offset);
        ghost.transform = pose.transform;
        md3::add_ghost(state.posed.scene, state.figure(), ghost, (offset < 0 ? earlier_colour : later_colour) * fade);
    }
}

void add_picked_triangle(State& state) {
    const auto chosen = selected_surface(state);
    const auto origin = std::ranges::find_if(state.posed.origins, [&](const md3::InstanceSource& one) {
        return chosen && one.part->name == chosen->part->name;
    });
    if (origin == state.posed.origins.end() ||
        state.editing.triangle.value_or(SIZE_MAX) >= chosen->surface->triangles.size())
        return;
    const std::vector<vec3> at = md3::posed_vertices(
        *chosen->surface, md3::mesh_frames(*chosen->part->model(), origin->placed.frames), origin->placed.transform);
    const md3::Triangle& corners = chosen->surface->triangles[*state.editing.triangle];
    for (std::size_t i = 0; i < 3; ++i)
        state.posed.scene.lines.push_back({at[corners[i]], at[corners[(i + 1) % 3]], vec4(1), 2, true});
}

void point_at(State& state, const md3::Finding& finding) {
    const md3::Culprit& culprit = finding.culprit;
    const md3::Figure& figure = state.figure();
    const md3::Part* part = figure.part(culprit.part);
    md3::Display& display = state.display;
    display.selected_surface = part != nullptr && !culprit.surface.empty() ? md3::key_of(*part, culprit.surface) : "";
    display.hidden_surfaces.erase(display.selected_surface);
    display.solo_stage.reset();
    state.editing.triangle.reset();
    state.selected_tag = part != nullptr && !culprit.tag.empty() ? md3::key_of(*part, culprit.tag) : "";
    if (part != nullptr) display.lod = culprit.detail_level;
    if (!state.selected_tag.empty()) display.overlays.insert(md3::Overlay::tags);
    display.hidden_tags.erase(state.selected_tag);
    state.panels.revealed =
        state.selected_tag.empty() ? "surface/" + display.selected_surface : "tag/" + state.selected_tag;
    if (finding.code == "bounds-wrong") display.overlays.insert(md3::Overlay::bounds);
    for (const md3::Channel channel : {md3::Channel::legs, md3::Channel::torso}) {
        if (md3::find_animation(figure.animations, culprit.animation, channel) != nullptr)
            md3::pick_animation(state.playback, figure, channel, culprit.animation);
    }
    if (part != nullptr && !finding.frames.empty() &&
        (part->role == md3::PartRole::legs || part->role == md3::PartRole::torso)) {
        md3::show_frame(state.playback, figure, md3::lane_of(*part), finding.frames[0]);
    }
}

}  // namespace

void inspect_cast(State& state, const std::shared_ptr<const md3::LoadedScene>& before, bool edited) {
    Inspection& inspection = state.inspection;
    const auto subject = [](const md3::LoadedScene& loaded) {
        return std::pair(loaded.request.roots.path, loaded.request.outfit.model.name);
    };
    if (!before || subject(*before) != subject(*state.loaded)) {
        inspection.findings.reset();
        inspection.before.reset();
        inspection.difference = {};
        state.background.cancel("comparison");
    } else if (!edited && before->request == state.loaded->request &&
               md3::models_differ(before->main_figure, state.figure())) {
        start_comparison(state, before);
    }
    if (!before || md3::models_differ(before->main_figure, state.figure())) inspection.worst.reset();
    inspection.seam = inspection.joint ? md3::find_seam(state.figure(), *inspection.joint) : std::nullopt;
    start_check(state);
}

std::optional<TagChoice> selected_tag(const State& state) {
    const auto slash = state.selected_tag.find('/');
    const md3::Part* part =
        state.loaded && slash != std::string::npos ? state.figure().part(state.selected_tag.substr(0, slash)) : nullptr;
    if (part == nullptr || !part->model() ||
        md3::find_tag(*part->model(), 0, state.selected_tag.substr(slash + 1)) == nullptr)
        return std::nullopt;
    return TagChoice{part, static_cast<std::size_t>(part - state.figure().parts.data()),
                     state.selected_tag.substr(slash + 1), md3::lane_of(*part)};
}

std::vector<int> flagged_frames(const State& state, const TagChoice& tag) {
    std::vector<int> frames;
    if (!state.inspection.findings) return frames;
    for (const md3::Finding& finding : *state.inspection.findings) {
        const bool applies = finding.file == tag.part->model().lookup.path() && finding.culprit.tag == tag.name;
        if (applies && finding.code != "tag-scaled")
            frames.insert(frames.end(), finding.frames.begin(), finding.frames.end());
    }
    return frames;
}

void add_guides(State& state) {
    Inspection& inspection = state.inspection;
    const md3::Figure& figure = state.figure();
    md3::Scene& scene = state.posed.scene;
    const md3::Pose pose = main_pose(state);
    add_onion_skins(state, pose);
    if (inspection.show_ghost && inspection.before) md3::add_ghost(scene, *inspection.before, pose, before_colour);
    if (const auto tag = selected_tag(state); tag && inspection.show_trail) {
        md3::add_trail(scene, figure, pose, tag->index, tag->name,
                       md3::animation_of(state.playback, figure, tag->channel), flagged_frames(state, *tag));
    }
    add_picked_triangle(state);
    if (inspection.seam && state.panels.inspector_tab == "Tags") {
        const md3::Gap gap = md3::measure_gap(figure, *inspection.seam, pose);
        inspection.gap = gap.width;
        md3::add_gap(scene, gap);
    }
}

void show_culprit(State& state, const md3::Finding& finding) {
    const md3::Culprit& culprit = finding.culprit;
    md3::Outfit& outfit = state.request.outfit;
    const md3::Part* part = state.figure().part(culprit.part);
    // A fault of a model shows in any skin that uses the model.
    const bool is_shown = part != nullptr && std::ranges::any_of(part->levels, [&](const md3::DetailLevel& level) {
                              return level.model.lookup.path() == finding.file;
                          });
    if (culprit.model.empty() || is_shown ||
        (outfit.model == culprit.model && outfit.head == culprit.head && outfit.team.empty()))
        return point_at(state, finding);
    outfit.model = culprit.model;
    outfit.head = culprit.head;
    outfit.team.clear();
    load(state, AfterLoad::keep_camera, [finding](State& later) { point_at(later, finding); });
}

}  // namespace ui
