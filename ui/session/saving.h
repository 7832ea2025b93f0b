#pragma once

#include <string>

#include "ui/session/session.h"

namespace ui {

/// Saves all edits or none, and then goes on. It first asks for a folder for an archive's files, and before replacing a
/// file that has changed. If it fails, it offers another folder.
void save(Session& session, const Then& then = {});

/// Goes on once no edit is unsaved, asking first whether to save or discard.
void when_edits_are_saved(Session& session, const Then& then);

/// One on each line; a long list is cut short.
std::string short_list(std::vector<std::string> lines);
/// Lists the files' game paths as `short_list` does.
std::string unsaved_list(const md3::UnsavedFiles& files);

}  // namespace ui
