#pragma once

#include "ui/session/session.h"

namespace ui {

/// The folder of what is open. It is empty for the samples, which are not the user's.
md3::fs::path opened_folder(const Session& session);

/// Where a file dialog starts. A folder to write game files into is looked for from the game folder of what is open,
/// and nothing is written into an installed game unless the user goes there. It is empty if there is no better place
/// than the system's usual one.
md3::fs::path starting_folder(const Session& session, const PathQuestion& question);

}  // namespace ui
