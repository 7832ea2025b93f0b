// Moving, turning, scaling and mirroring whole models. What would pass ±512 is an Error, never clamped.
#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Its vertices alone.
void reshape_mesh(Model& model, const Reshape& reshape);
/// Reshapes a model with its detail levels and its tags, which carry along whatever hangs on them.
void reshape_model(Editor& editor, const std::string& path, const Reshape& reshape);

/// A player with all its heads, so that it stays in one piece and each part turns in its own space too; or a single
/// model.
void reshape_figure(Editor& editor, const SearchPath& search, const Figure& figure, const Reshape& reshape);
/// Rotates a player that was exported turned. An exporter may have turned each part, or only the legs with the rest
/// hanging on them, so each part and the weapon turn only if that leaves their tag more nearly straight. Tags that were
/// never turned stay.
void turn_player(Editor& editor, const SearchPath& search, const Figure& figure, const Angles& turn);

/// Puts the origin where the part's own copy of the tag that it hangs on is, or else under its middle. `tag` is empty
/// for the legs, which keep their height.
void move_to_origin(Editor& editor, const std::string& path, std::string_view tag, int rest_frame);

/// All of that name, from each detail level.
void delete_surface(Editor& editor, const std::string& path, std::string_view name);

}  // namespace md3
