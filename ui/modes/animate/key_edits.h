#pragma once

#include "ui/modes/animate/play_heads.h"

namespace ui {

// Changes to the row that is being animated. Each is one undo step. Those about keys need an `edited_row`.

md3::motion::RowKeys keys_of(const Animating& animating, const std::string& row);
/// Null if the play head is on none.
const md3::motion::PoseKey* key_at_play_head(const Animating& animating);
/// It points into the result.
md3::Posing posing_at_play_head(const Animating& animating);

void edit_keys(Dialogue& dialogue, Animating& animating, const std::string& title,
               const std::function<void(md3::motion::RowKeys&, md3::motion::RowTiming)>& change);
enum class Keyed { changed_tracks, all_tracks };

/// Pauses, and sets a key at the play head.
void edit_pose(Dialogue& dialogue, Animating& animating, const std::string& title,
               const std::function<void(md3::Posing&)>& change, Keyed keyed = Keyed::changed_tracks);

/// Deletes the selected keys if the play head is on one of them, and else the key that it is on.
void delete_keys(Dialogue& dialogue, Animating& animating);

/// Takes the held key to that frame and the other selected ones along, as far as they all stay within the row. Returns
/// the frame that it reaches.
int drop_keys(Dialogue& dialogue, Animating& animating, const KeyDrag& drag, int frame, bool copies);
/// Moves the play head to the next key or the one before, wrapping round the row's ends.
void go_to_key(Animating& animating, bool forward);

/// One that plays once gets a plain key at each end, so that it leaves the standing pose and comes back to it.
/// One that is still already loses its keys.
void start_from_still(Dialogue& dialogue, Animating& animating, const std::string& row, bool is_extra);
void ask_for_new_row(Dialogue& dialogue, Animating& animating);

/// "Left elbow", or a joint's name.
std::string title_of(const md3::PoseHandle& handle);
/// Works on the row that moves it.
void choose_handle(Animating& animating, const md3::PoseHandle& handle);
void ask_for_handle(Dialogue& dialogue, Animating& animating);
void ask_for_loose_joint(Dialogue& dialogue, Animating& animating);

/// Exports that row as a clip, or the whole character if `row` is empty.
void ask_where_to_export(Session& session, Animating& animating, const std::string& row);

}  // namespace ui
