// Searchable lists: of any items, and of the commands.
#include <algorithm>
#include <utility>

#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

namespace ui {
namespace {

struct ListEntry {
    std::string label;
    std::string detail;
    std::string value;
};

class SearchList {
public:
    explicit SearchList(std::vector<ListEntry> entries) : entries_(std::move(entries)) { filter(); }

    /// Returns the entry that was chosen.
    const ListEntry* draw(State& state) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        if (text_input("##search", "Type to search", search_)) filter();
        name_item(state, "dialog/search");
        const std::size_t before = current_;
        if (was_pressed(Key::down) && current_ + 1 < matches_.size()) ++current_;
        if (was_pressed(Key::up) && current_ > 0) --current_;
        bool chosen = was_pressed(Key::enter) && !matches_.empty();

        ImGui::BeginChild("matches", {0, -ImGui::GetFrameHeightWithSpacing()});
        if (current_ != before)
            ImGui::SetScrollY(static_cast<float>(current_) * ImGui::GetTextLineHeightWithSpacing() -
                              ImGui::GetWindowHeight() / 2);
        if (matches_.empty()) placeholder(entries_.empty() ? "The open content has none." : "Nothing matches.");
        for_visible_rows(matches_.size(), [&](std::size_t i) {
            const ListEntry& entry = entries_[matches_[i]];
            if (row(entry.label, i == current_, entry.detail)) {
                current_ = i;
                chosen = true;
            }
            name_item(state, "choice/" + entry.value);
        });
        ImGui::EndChild();
        return chosen ? &entries_[matches_[current_]] : nullptr;
    }

private:
    void filter() {
        const std::vector<std::string> words = md3::split(search_, ' ');
        matches_.clear();
        current_ = 0;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const auto holds = [&](const std::string& word) {
                return md3::contains_ignoring_case(entries_[i].label, word);
            };
            if (std::ranges::all_of(words, holds)) matches_.push_back(i);
        }
    }

    std::vector<ListEntry> entries_;
    std::vector<std::size_t> matches_;
    std::string search_;
    std::size_t current_ = 0;
};

}  // namespace

void choose(State& state, ChoiceRequest request) {
    std::vector<ListEntry> entries;
    if (!request.none.empty()) entries.push_back({request.none, {}, {}});
    for (const std::string& item : std::exchange(request.items, {})) entries.push_back({item, {}, item});
    state.dialog = std::make_unique<Dialog>(
        Dialog{request.title, {34, 28}, [request, list = SearchList(std::move(entries))](State& now) mutable {
                   if (const ListEntry* chosen = list.draw(now)) {
                       run(now, request.command, request.prefix + chosen->value);
                       return false;
                   }
                   if (request.extensions.empty()) return dialog_buttons(now, {"Cancel"}) < 0;
                   const int clicked = dialog_buttons(now, {"From a file…", "Cancel"});
                   if (clicked == 0)
                       browse(now, {.title = request.title,
                                    .extensions = request.extensions,
                                    .command = request.command,
                                    .prefix = request.prefix});
                   return clicked < 0;
               }});
}

void show_palette(State& state) {
    std::vector<ListEntry> entries;
    for (const Command& command : commands()) {
        if (command.title.empty() || !is_enabled(state, command)) continue;

        entries.push_back({fmt::format("{}: {}", top_menu_of(command), command.title), command.shortcut, command.id});
    }
    state.dialog = std::make_unique<Dialog>(
        Dialog{"Find a command", {30, 26}, [list = SearchList(std::move(entries))](State& now) mutable {
                   const ListEntry* chosen = list.draw(now);
                   if (chosen != nullptr) run(now, chosen->value);
                   return dialog_buttons(now, {"Cancel"}) < 0 && chosen == nullptr;
               }});
}

}  // namespace ui
