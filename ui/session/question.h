#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "md3/core/geometry.h"
#include "md3/files/disk.h"
#include "md3/format/texture.h"
#include "ui/session/notice.h"

// What the user can be asked, as plain data. ui/dialogs draws it, and a test simply answers it.
namespace ui {

struct Answer {
    const char* label;
    Then act;
    bool is_risky = false;  ///< It replaces or drops something. Enter gives the first answer unless that is risky.
};

struct Confirmation {
    std::string title;
    std::string words;
    std::vector<Answer> answers;
    const char* way_out = "Cancel";  ///< It does nothing.
};

using TakePath = std::function<void(const md3::fs::path&)>;

enum class Wanted { file, folder, file_or_folder, new_file };

struct PathQuestion {
    std::string title;
    Wanted wants = Wanted::file;
    std::vector<std::string> extensions;  ///< For a new file, the first is added to a name that has none of them.
    std::string name;                     ///< Suggested for a new file.
    /// Gets a whole path. If it throws for a place to write in, the dialog stays, and says why.
    TakePath take;
    bool prefers_folder = false;  ///< For a dialog that cannot offer both files and folders.
    md3::fs::path folder;         ///< Where to start, if not at what is open.
};

struct NameQuestion {
    std::string title;
    std::string explanation;
    std::string name;
    const char* verb;
    /// If it throws, the dialog stays, and says why.
    std::function<void(const std::string& name, std::size_t choice)> take;
    std::vector<std::string> choices;
    std::size_t choice = 0;
};

struct ListItem {
    std::string label;
    Then take;
    std::string detail;
    std::optional<std::string> name;                               ///< Of its widget, if not the label.
    bool is_disabled = false;                                      ///< It is listed, so that `detail` can say why.
    std::function<std::shared_ptr<const md3::Texture>()> picture;  ///< Asked for while its row is in view.
    std::string keywords;                                          ///< Further words by which a search finds it.
};

struct ListQuestion {
    std::string title;
    std::vector<ListItem> items;
    std::optional<ListItem> none;           ///< A first row, for choosing nothing.
    std::optional<PathQuestion> from_disk;  ///< Asked instead, if the user would rather name a file.
};

/// Any other dialog. `draw` keeps its own state, and returns whether it stays open.
struct Form {
    std::string title;
    md3::vec2 size{0};  ///< In heights of a line of text. A height of 0 fits the content.
    std::function<bool()> draw;
};

using Question = std::variant<Confirmation, PathQuestion, NameQuestion, ListQuestion, Form>;

inline const std::string& title_of(const Question& question) {
    return std::visit([](const auto& one) -> const std::string& { return one.title; }, question);
}

/// Returns the indices of the items that hold all the words, in any letter case. Those that hold them in their labels
/// come first, and disabled ones last within each of the two groups.
std::vector<std::size_t> matching_items(std::span<const ListItem> items, std::string_view search);

PathQuestion open_file(std::string title, std::vector<std::string> extensions, TakePath take);

/// Asks for the name of a new file, whose extension is that of `name`. If the answer names a file that is there, the
/// user has agreed to replace it.
PathQuestion save_as(std::string title, const std::string& name, TakePath take);

}  // namespace ui
