#pragma once

#include <string>
#include <vector>

#include "ui/session/session.h"

// What is opened, and the game folders under it.
namespace ui {

/// The command line's bases over the remembered game folders that still exist.
std::vector<md3::fs::path> bases_of(const Settings& settings, const std::vector<md3::fs::path>& own);

void remember_recent(Session& session, const md3::fs::path& path);

/// Opens something else, and frames it. If it cannot be opened, what is shown stays.
void open_path(Session& session, const md3::fs::path& path);

void add_game_folder(Session& session, const md3::fs::path& folder);
void remove_game_folder(Session& session, const std::string& folder);

/// Whether it lies among the samples that come with md3lab.
bool is_sample(const Session& session, const md3::fs::path& path);

}  // namespace ui
