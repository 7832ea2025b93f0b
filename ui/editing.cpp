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
    return attempt(state, [&](State&) {
        // The edits are let go of when it arrives.
        if (state.request.roots.path != state.loaded->request.roots.path)
            md3::fail("something else is being opened, so this edit was not made");
        show_edits(state, state.draft.apply(state.loaded->content.search, state.request.outfit, edit));
        state.notice = {};
    });
}

void ask_for_folder(State& state, std::string title, const char* command, const Then& then) {
    state.editing.after_save = then;
    browse(state, {.title = std::move(title), .wants = Wanted::folder, .command = command});
}

void offer_another_folder(State& state, const std::string& cause, const Then& then) {
    report_error(state, cause + ". Your edits are still here.");
    const auto ask = [then](State& later) {
        ask_for_folder(later, "Pick a folder for the changed files, which will lie on top of what is open",
                       "file.save_all_into", then);
    };
    confirm(state, "Not saved", state.notice.text, {{"Save in another folder…", ask}});
}

void write_edits(State& state, const md3::ContentRoots& roots, const Then& then, bool may_replace) {
    md3::UnsavedFiles unsaved;
    try {
        follow_painted_images(state);
        unsaved = state.draft.unsaved();
        // The files are looked for afresh, since the cast's view of them may be a moment old.
        md3::Request request = state.request;
        request.roots = roots;
        const md3::SavePlan plan = md3::plan_save(unsaved, roots, md3::content_for(request, *state.cache));
        if (!plan.homeless.empty())
            return ask_for_folder(state, "An archive is never rewritten: pick a folder for the changed files",
                                  "file.save_into", then);
        if (!plan.changed.empty() && !may_replace) {
            return confirm(
                state, "Changed on disk",
                fmt::format(
                    "These files are not the ones that your edits were made from:\n\n{}\n\nReplacing keeps a backup.",
                    md3::join(plan.changed, "\n")),
                {{"Replace", [roots, then](State& later) { write_edits(later, roots, then, true); }}});
        }
        const md3::fs::path backup = md3::save_files(plan.files, md3::state_folder());
        const bool has_backup = md3::disk_state(backup).kind == md3::DiskKind::folder;
        inform(state, fmt::format("Saved {}{}{}", md3::counted(unsaved.size(), "file"),
                                  roots.saves_all_there ? " in " + md3::utf8_of(roots.save_folder) : "",
                                  has_backup ? "; backup in " + md3::utf8_of(backup.parent_path()) : ""));
    } catch (...) {
        return offer_another_folder(state, md3::caught_message(), then);
    }
    state.request.roots = roots;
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
    show_edits(state, state.draft.undo(state.loaded->content.search));
}

void redo(State& state) {
    inform(state, "Redid: " + state.draft.redo_title());
    show_edits(state, state.draft.redo(state.loaded->content.search));
}

void follow_painted_images(State& state) {
    for (auto& painted : state.editing.painted) {
        const std::string& copy = painted.first;
        state.loaded->content.watch->observe(painted.second.source);
        const auto bytes = md3::repainted(painted.second, copy, {state.loaded->content.search, state.draft.unsaved()});
        if (bytes)
            edit(state, fmt::format("Repaint {}", md3::file_name_of(copy)),
                 [&](md3::Editor& editor) { editor.write(copy, *bytes); });
    }
}

void save(State& state, const Then& then) {
    write_edits(state, state.request.roots, then, false);
}

void save_into(State& state, const md3::fs::path& folder, bool all) {
    md3::ContentRoots roots = state.request.roots;
    roots.save_folder = md3::tidy_path(folder);
    roots.saves_all_there = all;
    write_edits(state, roots, std::exchange(state.editing.after_save, {}), false);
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
            fmt::format("These files have edits that are not saved:\n\n{}", unsaved_list(state.draft.unsaved())),
            {{"Save", [then](State& later) { save(later, then); }}, {"Discard", discard}});
}

md3::FrameRange tag_scope(const State& state, const md3::Part& part) {
    if (state.editing.scope == TagScope::all || (part.role != md3::PartRole::legs && part.role != md3::PartRole::torso))
        return {};
    const md3::Animation& animation = md3::animation_of(state.playback, state.figure(), md3::lane_of(part));
    if (state.editing.scope == TagScope::animation) return {animation.first, animation.count};
    const md3::Pose pose = md3::pose_of(state.playback, state.figure());
    const md3::FrameBlend& frames = part.role == md3::PartRole::legs ? pose.legs : pose.torso;
    return {frames.blend < 1 ? frames.old_frame : frames.frame, 1};
}

md3::Image render_icon(State& state) {
    const md3::Figure& figure = state.figure();
    const md3::Part* head = figure.part(md3::PartRole::head);
    md3::PosedScene posed = md3::pose_scene(*state.loaded, {}, md3::poser_for({}), {}, 1, 0);
    md3::Scene& scene = posed.scene;
    // Where the head is part of the body, the top of the figure must do.
    md3::Bounds bounds = md3::scene_bounds(scene);
    bounds = {bounds.centre() + vec3(-8, -8, bounds.size().z / 2 - 16),
              bounds.centre() + vec3(8, 8, bounds.size().z / 2)};
    if (head != nullptr && head->model() && !head->model()->surfaces.empty()) {
        scene = md3::portrait(figure, {}, 0);
        for (md3::Instance& instance : scene.instances) instance.transform = {};
        scene.light = {};
        bounds = md3::scene_bounds(scene);
    }
    return state.renderer.picture(md3::icon_scene(scene, bounds), renderer::Size(md3::icon_side), {});
}

const md3::Part& edited_part(const State& state) {
    const md3::Part* torso = state.figure().part(md3::PartRole::torso);
    return state.editing.lane == md3::Channel::torso && torso != nullptr ? *torso : state.figure().parts[0];
}

md3::FrameRange edited_range(const State& state) {
    const md3::Animation& animation =
        md3::animation_of(state.playback, state.figure(), md3::lane_of(edited_part(state)));
    return state.editing.range.value_or(md3::FrameRange{animation.first, animation.count});
}

std::string unsaved_list(const md3::UnsavedFiles& files) {
    constexpr std::size_t most = 10;
    std::vector<std::string> lines;
    for (const auto& [key, file] : files) {
        if (lines.size() < most) lines.push_back(file.path);
    }
    if (files.size() > most) lines.back() = fmt::format("…and {} more", files.size() - most + 1);
    return md3::join(lines, "\n");
}

}  // namespace ui
