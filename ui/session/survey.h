// Checks of the other players, for their badges and for the list of the whole folder.
#pragma once

#include "ui/session/session.h"

namespace ui {

void outdate_survey(Session& session, const LoadChange& change);

/// Null until its first check is done. After that it may be a moment old.
const std::vector<md3::Finding>* findings_of_player(Session& session, const md3::PlayerEntry& player);

/// Every player in what was opened, or else every model.
const std::vector<std::string>& surveyed_models(Session& session);
/// Of all those that are checked so far, in order.
const std::vector<md3::Finding>& findings_of_folder(Session& session);

}  // namespace ui
