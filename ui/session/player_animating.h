#pragma once

#include <string_view>
#include <vector>

#include "ui/session/importing.h"

// Animating a player that exists only as frames.

namespace ui {

/// The places of that content, the foremost last.
std::vector<md3::fs::path> content_places(const md3::ContentRoots& roots);

/// Whether what is open is a saved or savable player of three parts, with its own legs and torso.
bool can_animate_open_player(const Session& session);

/// Whether the import is of the player that is open.
bool is_animating_open_player(const Session& session);

/// Makes the open player the import's source, once its edits and the present recipe are saved, and then goes on.
void animate_open_player(Session& session, const Then& then);

/// Whether what is open is a single model that moves, in which a skeleton can be found.
bool can_rig_open_model(const OnShow& on_show);

/// Asks for the name of a glTF, and writes that model into it with a skeleton and a clip for each animation.
void ask_to_rig_open_model(Session& session);

/// Adds the rows of a player of the open content to the clips that the import can play.
void borrow_clips(Session& session, const std::string& player);

/// Opens the player that is being animated, makes what has changed one edit of its files, ends the import, and goes on.
void apply_to_player(Session& session, const Then& then);

/// Gives the gaits, or that one row, a rate that looks right and the stride at which their feet then slide least.
void fit_strides(Dialogue& dialogue, Importing& importing, std::string_view row = {});

}  // namespace ui
