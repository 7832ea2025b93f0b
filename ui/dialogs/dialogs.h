#pragma once

#include <string>
#include <vector>

#include "ui/state.h"

// Opening dialogs.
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
/// What a command runs to open that browser.
inline auto browsing(BrowseRequest request) {
    return [request = std::move(request)](State& state, const std::string&) { browse(state, request); };
}

struct ChoiceRequest {
    std::string title;
    std::vector<std::string> items;
    std::string command;  ///< Run with `prefix` and the chosen item.
    std::string prefix;
    std::string none;                     ///< If not empty, a first row that chooses the empty text.
    std::vector<std::string> extensions;  ///< If any, a file on disk may be chosen instead.
};
void choose(State& state, ChoiceRequest request);

struct Answer {
    const char* label;
    std::function<void(State&)> act;
};
/// There is always a way out that does nothing.
void confirm(State& state, std::string title, std::string words, std::vector<Answer> answers,
             const char* way_out = "Cancel");

struct NameRequest {
    std::string title;
    std::string explanation;
    std::string name;
    const char* verb;
    /// If it returns false, the dialog stays, and shows the error that was reported.
    std::function<bool(State&, const std::string& name, std::size_t choice)> act;
    std::vector<std::string> choices;
    std::size_t choice = 0;
};
void ask_name(State& state, NameRequest request);

/// What to call a file that shows the figure.
std::string share_name(const State& state);
void show_screenshot_options(State& state);
void show_film_options(State& state);
void show_drive_film_options(State& state);
void show_sheet_options(State& state);
void show_pack_options(State& state);

void show_palette(State& state);
void show_shortcuts(State& state);
void show_game_folders(State& state);

}  // namespace ui
