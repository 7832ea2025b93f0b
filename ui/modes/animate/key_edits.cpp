#include "ui/modes/animate/key_edits.h"

#include "md3/character/chains.h"
#include "md3/character/keyed_rows.h"
#include "md3/character/row_fitting.h"
#include "md3/export/rigged_export.h"
#include "md3/files/output.h"
#include "md3/import/recipe_rows.h"
#include "ui/modes/common/bone_labels.h"

namespace ui {

using md3::motion::RowKeys;
using md3::motion::RowTiming;

RowKeys keys_of(const Animating& animating, const std::string& row) {
    return animating.importing.recipe.animation.keys.contains(row) ? animating.importing.recipe.animation.keys.at(row)
                                                                   : RowKeys();
}

const md3::motion::PoseKey* key_at_play_head(const Animating& animating) {
    const md3::MadeRow* made = edited_row(animating);
    if (made == nullptr || !animating.importing.recipe.animation.keys.contains(animating.importing.row)) return nullptr;
    return keys_by_frame(animating.importing.recipe.animation.keys.at(animating.importing.row),
                         made->report.timing())[edited_frame(animating)];
}

md3::Posing posing_at_play_head(const Animating& animating) {
    const md3::MadeRow& made = *edited_row(animating);
    const RowKeys keys = keys_of(animating, animating.importing.row);
    const int frame = edited_frame(animating);
    return {biped_of(animating), made.unkeyed[static_cast<std::size_t>(frame)], keys.pins,
            md3::change_in(biped_of(animating), made, keys, frame)};
}

void edit_keys(Dialogue& dialogue, Animating& animating, const std::string& title,
               const std::function<void(RowKeys&, RowTiming)>& change) {
    edit_recipe(dialogue, animating.importing, title, [&](md3::Recipe& recipe) {
        RowKeys& keys = recipe.animation.keys[animating.importing.row];
        change(keys, edited_row(animating)->report.timing());
        keys.has_arcs = keys.has_arcs && !keys.keys.empty();
        if (keys == RowKeys()) recipe.animation.keys.erase(animating.importing.row);
    });
}

void edit_pose(Dialogue& dialogue, Animating& animating, const std::string& title,
               const std::function<void(md3::Posing&)>& change, Keyed keyed) {
    animating.importing.playback.playing = false;
    md3::Posing posing = posing_at_play_head(animating);
    const md3::motion::PoseChange before = posing.change;
    change(posing);
    edit_keys(dialogue, animating, title, [&](RowKeys& keys, RowTiming timing) {
        keys.has_arcs = keys.has_arcs || keys.keys.empty();
        key_change(keys, timing, edited_frame(animating), before, posing.change,
                   keyed == Keyed::all_tracks ? md3::motion::Tracks().set() : md3::motion::Tracks());
    });
}

void delete_keys(Dialogue& dialogue, Animating& animating) {
    md3::motion::KeySelection selected = std::exchange(animating.selected_keys, {});
    if (!selected.contains(edited_frame(animating)))
        selected = {{edited_frame(animating), md3::motion::Tracks().set()}};
    edit_keys(dialogue, animating, "Delete the key",
              [&](RowKeys& keys, RowTiming timing) { erase_keys(keys, timing, selected); });
}

int drop_keys(Dialogue& dialogue, Animating& animating, const KeyDrag& drag, int frame, bool copies) {
    const int last = edited_row(animating)->report.timing().frames - 1;
    const int shift =
        std::max(std::min(frame - drag.frame, last - drag.selected.rbegin()->first), -drag.selected.begin()->first);
    edit_keys(dialogue, animating, "Drag a key", [&](RowKeys& keys, RowTiming timing) {
        keys = drag.before;
        animating.selected_keys = shift == 0 ? drag.selected : shift_keys(keys, timing, drag.selected, shift, copies);
    });
    return drag.frame + shift;
}

void go_to_key(Animating& animating, bool forward) {
    const RowKeys keys = keys_of(animating, animating.importing.row);
    const RowTiming timing = edited_row(animating)->report.timing();
    const auto by_frame = keys_by_frame(keys, timing);
    for (int away = 1; away <= timing.frames; ++away) {
        const int frame = (edited_frame(animating) + (forward ? away : timing.frames - away)) % timing.frames;
        if (by_frame.contains(frame)) return move_play_head(animating, half_of_row(animating.importing.row), frame);
    }
}

void start_from_still(Dialogue& dialogue, Animating& animating, const std::string& row, bool is_extra) {
    const md3::MadeRow* made = md3::find_row(animating.importing.result->imported.character_work->rows, row);
    const md3::RowUse use = md3::rule_for(row).use;
    // The game times the other rows, and the first-person hand counts on their frames.
    const int frames = made == nullptr || use == md3::RowUse::gesture || made->frames.empty()
                           ? md3::usual_still_frames
                           : made->report.timing().frames;
    const bool starts_over = animating.importing.recipe.animation.rows.contains(row) &&
                             animating.importing.recipe.animation.rows.at(row).still_frames > 0;
    const int length = starts_over ? animating.importing.recipe.animation.rows.at(row).still_frames : frames;
    choose_row(dialogue, animating, row);
    animating.importing.clip_due = row;
    animating.importing.playback.playing = false;
    animating.play_head(half_of_row(row)) = length / 4;
    edit_recipe(dialogue, animating.importing, "Start " + row + " from a still pose", [&](md3::Recipe& recipe) {
        md3::RowChoice& choice = recipe.animation.rows[row];
        choice = {.still_frames = length, .is_extra = is_extra || choice.is_extra};
        if (starts_over) recipe.animation.keys.erase(row);
        if (md3::loops(use) || recipe.animation.keys.contains(row)) return;
        recipe.animation.keys[row].has_arcs = true;
        recipe.animation.keys[row].keys[0] = {};
        if (use != md3::RowUse::death) recipe.animation.keys[row].keys[1] = {};
    });
    if (starts_over) inform(dialogue.notice, row + " starts over. Ctrl+Z brings its keys back");
}

void ask_for_new_row(Dialogue& dialogue, Animating& animating) {
    ask(dialogue,
        NameQuestion{"Add a row",
                     "It goes after the game's own rows, for a mod that asks for it. A row of the torso plays "
                     "once, and one of the legs loops.",
                     "",
                     "Add",
                     [&dialogue, &animating](const std::string& typed, std::size_t half) {
                         std::string name = md3::upper(md3::replaced(md3::trimmed(typed), " ", "_"));
                         if (!name.starts_with("TORSO_") && !name.starts_with("LEGS_"))
                             name.insert(0, half == 0 ? "TORSO_" : "LEGS_");
                         md3::require_extra_row_name(name);
                         if (animating.importing.character() == nullptr) md3::fail("the character is gone");
                         if (std::ranges::count(animating.importing.result->figure.animations, name,
                                                &md3::Animation::name) > 0)
                             md3::fail("there is a row {} already", name);
                         start_from_still(dialogue, animating, name, true);
                     },
                     {"For the torso", "For the legs"}});
}

std::string title_of(const md3::PoseHandle& handle) {
    if (!handle.joint.empty()) return handle.joint;
    return md3::replaced(md3::replaced(title_of(handle.bone), "shin", "knee"), "forearm", "elbow");
}

void choose_handle(Animating& animating, const md3::PoseHandle& handle) {
    animating.handle = handle;
    if (!handle.joint.empty()) animating.shows_joints = true;
    if (animating.importing.character() != nullptr)
        move_play_head(animating, half_of(handle), animating.play_head(half_of(handle)));
}

void ask_for_handle(Dialogue& dialogue, Animating& animating) {
    ListQuestion question{"What do you want to pose?"};
    const md3::Biped& biped = biped_of(animating);
    for (const auto& handles : {md3::bone_handles(biped), md3::joint_handles(biped)}) {
        for (const md3::PoseHandle& handle : handles)
            question.items.push_back({title_of(handle), [&animating, handle] { choose_handle(animating, handle); },
                                      handle.joint.empty() ? "" : "joint"});
    }
    ask(dialogue, std::move(question));
}

void ask_for_loose_joint(Dialogue& dialogue, Animating& animating) {
    const md3::Biped& biped = biped_of(animating);
    ListQuestion question{"Where does the loose chain start?"};
    // Fingers are many, and seldom meant.
    for (const bool of_hands : {false, true}) {
        for (const md3::PoseHandle& handle : md3::joint_handles(biped)) {
            const std::size_t node = *md3::find_joint(biped, handle.joint);
            const bool is_finger = handle.bone == md3::Bone::left_hand || handle.bone == md3::Bone::right_hand;
            if (is_finger != of_hands || !md3::can_be_loose(biped, node)) continue;
            const auto take = [&dialogue, &animating, joint = handle.joint] {
                edit_recipe(dialogue, animating.importing, "Make " + joint + " loose",
                            [&](md3::Recipe& recipe) { recipe.animation.loose.try_emplace(joint); });
            };
            question.items.push_back({handle.joint, take, "on the " + md3::lower(title_of(biped.bones[node]))});
        }
    }
    if (question.items.empty())
        md3::fail("this skeleton has no joints besides its body's. A cape or a tail needs joints of its own to swing");
    ask(dialogue, std::move(question));
}

void ask_where_to_export(Session& session, Animating& animating, const std::string& row) {
    const std::shared_ptr<const ImportResult> result = animating.importing.result;
    const std::string name = fmt::format("{}_{}.glb", result->recipe.player, row.empty() ? "rigged" : md3::lower(row));
    ask(session, save_as(row.empty() ? "Export the rigged character" : "Save the row as a clip", name,
                         [&session, result, row](const md3::fs::path& path) {
                             md3::require_output(path, result->imported.drawn_from);
                             session.tasks.start("Exporting", [&session, result, row, path](md3::Progress&) {
                                 md3::WatchList watch;
                                 md3::write_output(path,
                                                   row.empty()
                                                       ? md3::write_rigged_glb(result->imported, *result->source, watch)
                                                       : md3::write_row_glb(result->imported, row),
                                                   md3::Overwrite::anything);
                                 return [&session, path] { inform(session.notice, "Wrote " + md3::utf8_of(path)); };
                             });
                         }));
}

}  // namespace ui
