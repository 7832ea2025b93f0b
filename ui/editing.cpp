#include "ui/editing.h"

#include <utility>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/save_plan.h"
#include "md3/scene/posing.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

void show_edits(State& state, const std::optional<md3::Outfit>& outfit) {
    // Results of a load that is superseded are dropped, so a drag waits for each load rather than starve them all.
    state.editing.load_due = state.loader.is_busy() && !outfit;
    if (outfit) state.request.outfit = *outfit;
    if (!state.editing.load_due) load(state, AfterLoad::edited);
}

bool apply_edit(State& state, const md3::Edit& edit) {
    try {
        show_edits(state, state.draft.apply(state.cast->content.search, state.request.outfit, edit));
        state.notice = {};
        return true;
    } catch (const md3::Error& error) {
        report_error(state, error.what());
        return false;
    }
}

void write_edits(State& state, const Then& then, bool may_replace) {
    const md3::UnsavedFiles unsaved = state.draft.unsaved();
    try {
        // The files are looked for afresh, since the cast's view of them may be a moment old.
        const md3::Content content = md3::content_for(state.request, *state.cache);
        const md3::SavePlan plan = md3::plan_save(unsaved, state.request.places, content);
        if (!plan.homeless.empty()) {
            state.editing.after_save = then;
            return browse(state, {.title = "An archive is never rewritten: pick a folder for the changed files",
                                  .wants = Wanted::folder,
                                  .command = "file.save_into"});
        }
        if (!plan.changed.empty() && !may_replace) {
            return confirm(
                state, "Changed on disk",
                fmt::format("Since you began to edit, another program has written:\n\n{}\n\nReplacing keeps a backup.",
                            md3::join(plan.changed, "\n")),
                {{"Replace", [then](State& later) { write_edits(later, then, true); }}});
        }
        const md3::fs::path backup = md3::save_files(plan.files, md3::state_folder());
        const bool has_backup = md3::disk_state(backup).kind == md3::DiskKind::folder;
        inform(state, fmt::format("Saved {}{}", md3::counted(unsaved.size(), "file"),
                                  has_backup ? "; backup in " + md3::utf8_of(backup.parent_path()) : ""));
    } catch (const md3::Error& error) {
        return report_error(state, fmt::format("{}. Your edits are still here.", error.what()));
    }
    state.draft.mark_saved(unsaved);
    load(state, AfterLoad::edited);
    if (then) then(state);
}

}  // namespace

bool edit(State& state, std::string title, Change change) {
    return apply_edit(state, {std::move(title), std::move(change)});
}

bool edit_live(State& state, std::string title, Change change) {
    return apply_edit(state, {std::move(title), std::move(change), state.editing.gesture});
}

void undo(State& state) {
    inform(state, "Undid: " + state.draft.undo_title());
    show_edits(state, state.draft.undo(state.cast->content.search));
}

void redo(State& state) {
    inform(state, "Redid: " + state.draft.redo_title());
    show_edits(state, state.draft.redo(state.cast->content.search));
}

void follow_painted_images(State& state) {
    for (auto& painted : state.editing.painted) {
        const std::string& copy = painted.first;
        const md3::fs::path& source = painted.second.source;
        const md3::DiskState now = state.cast->content.watch->observe(source);
        if (now.kind != md3::DiskKind::file || std::exchange(painted.second.stamp, now.stamp) == now.stamp ||
            !state.cast->holdings.holds(copy))
            continue;
        edit(state, fmt::format("Repaint {}", md3::file_name_of(copy)),
             [&](md3::Editor& editor) { editor.write(copy, md3::read_file(source)); });
    }
}

void save(State& state, const Then& then) {
    write_edits(state, then, false);
}

void when_nothing_is_unsaved(State& state, const Then& then) {
    if (state.draft.unsaved().empty()) return then(state);
    const auto discard = [then](State& later) {
        while (!later.draft.undo_title().empty() && !later.draft.unsaved().empty()) undo(later);
        later.draft.clear();
        later.notice = {};
        load(later, AfterLoad::edited);
        then(later);
    };
    confirm(state, "Unsaved edits",
            fmt::format("These files have edits that are not saved:\n\n{}", unsaved_list(state)),
            {{"Save", [then](State& later) { save(later, then); }}, {"Discard", discard}});
}

md3::FrameRange tag_scope(const State& state, const md3::Part& part) {
    if (state.editing.scope == TagScope::all || (part.motion != md3::Motion::legs && part.motion != md3::Motion::torso))
        return {};
    const md3::Animation& animation = md3::animation_of(state.playback, state.figure(), md3::lane_of(part));
    if (state.editing.scope == TagScope::animation) return {animation.first, animation.count};
    const md3::Pose pose = md3::pose_of(state.playback, state.figure());
    const md3::FrameBlend& frames = part.motion == md3::Motion::legs ? pose.legs : pose.torso;
    return {frames.blend < 1 ? frames.old_frame : frames.frame, 1};
}

md3::Image render_icon(State& state) {
    const md3::Figure& figure = state.figure();
    const md3::Part* head = figure.part(md3::Motion::head);
    md3::Staging staging = md3::stage(*state.cast, {}, md3::poser_for({}), {}, 1, 0);
    md3::Scene& scene = staging.scene;
    // Where the head is part of the body, the top of the figure must do.
    md3::Bounds bounds = md3::scene_bounds(scene);
    bounds = {bounds.centre() + vec3(-8, -8, bounds.size().z / 2 - 16),
              bounds.centre() + vec3(8, 8, bounds.size().z / 2)};
    if (head != nullptr && head->model() && !head->model()->surfaces.empty()) {
        scene = md3::portrait(figure, {}, 0);
        for (md3::Instance& instance : scene.instances) instance.place = {};
        scene.light = {};
        bounds = md3::scene_bounds(scene);
    }
    return state.renderer.picture(md3::icon_scene(scene, bounds), renderer::Size(md3::icon_side), {});
}

const md3::Part& edited_part(const State& state) {
    const md3::Part* torso = state.figure().part(md3::Motion::torso);
    return state.editing.lane == md3::Body::torso && torso != nullptr ? *torso : state.figure().parts[0];
}

md3::FrameRange edited_range(const State& state) {
    const md3::Animation& animation =
        md3::animation_of(state.playback, state.figure(), md3::lane_of(edited_part(state)));
    return state.editing.range.value_or(md3::FrameRange{animation.first, animation.count});
}

std::string unsaved_list(const State& state) {
    constexpr std::size_t most = 10;
    std::vector<std::string> lines;
    for (const auto& [key, file] : state.draft.unsaved()) {
        if (lines.size() < most) lines.push_back(file.path);
    }
    if (state.draft.unsaved().size() > most)
        lines.back() = fmt::format("…and {} more", state.draft.unsaved().size() - most + 1);
    return md3::join(lines, "\n");
}

}  // namespace ui
