#pragma once

#include <string>
#include <vector>

#include "ui/state.h"

// Each of these opens a dialog, and has a file of its own.
namespace ui {

enum class Wanted { file, folder, file_or_folder, new_file };

struct BrowseRequest {
    std::string title;
    Wanted wants = Wanted::file;
    std::vector<std::string> extensions;  ///< For a new file, the first is added to a name that has none of them.
    std::string command;                  ///< Run with `prefix` and the chosen path.
    std::string name;                     ///< Suggested for a new file.
    std::string prefix;
};
void browse(State& state, BrowseRequest request);

struct ChoiceRequest {
    std::string title;
    std::vector<std::string> items;
    std::string command;  ///< Run with `prefix` and the chosen item.
    std::string prefix;
    std::string none;                     ///< If not empty, a first row that chooses the empty text.
    std::vector<std::string> extensions;  ///< If any, a file on disk may be chosen instead.
};
void choose(State& state, ChoiceRequest request);

void show_palette(State& state);
void show_shortcuts(State& state);
void show_game_folders(State& state);

}  // namespace ui
