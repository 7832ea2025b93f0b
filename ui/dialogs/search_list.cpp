#include <utility>

#include "ui/dialogs/buttons.h"
#include "ui/dialogs/forms.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

class SearchList {
public:
    explicit SearchList(std::vector<ListItem> entries) : entries_(std::move(entries)) { filter(); }

    /// Returns the entry that was chosen.
    const ListItem* draw(Gui& gui) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        if (text_input("##search", "Type to search", search_)) filter();
        name_item(gui, "dialog/search");
        const std::size_t before = current_;
        if (was_pressed(Key::down) && current_ + 1 < matches_.size()) ++current_;
        if (was_pressed(Key::up) && current_ > 0) --current_;
        bool chosen = was_pressed(Key::enter) && !matches_.empty();

        const bool has_pictures = std::ranges::any_of(entries_, [](const ListItem& one) { return bool(one.picture); });
        ImGui::BeginChild("matches", {0, -ImGui::GetFrameHeightWithSpacing()});
        if (current_ != before)
            ImGui::SetScrollY(static_cast<float>(current_) *
                                  (has_pictures ? picture_row_height() : ImGui::GetTextLineHeightWithSpacing()) -
                              ImGui::GetWindowHeight() / 2);
        if (matches_.empty()) placeholder(entries_.empty() ? "The open content has none." : "Nothing matches.");
        for_visible_rows(matches_.size(), [&](std::size_t i) {
            const ListItem& entry = entries_[matches_[i]];
            if (has_pictures
                    ? picture_row(gui, entry.picture ? entry.picture() : nullptr, entry.label, i == current_,
                                  entry.detail)
                    : row(entry.label, i == current_, entry.detail, entry.is_disabled ? colour::dim : colour::text)) {
                current_ = i;
                chosen = true;
            }
            name_item(gui, "choice/" + entry.name.value_or(entry.label));
        });
        ImGui::EndChild();
        return chosen && !entries_[matches_[current_]].is_disabled ? &entries_[matches_[current_]] : nullptr;
    }

private:
    void filter() {
        matches_ = matching_items(entries_, search_);
        current_ = 0;
    }

    std::vector<ListItem> entries_;
    std::vector<std::size_t> matches_;
    std::string search_;
    std::size_t current_ = 0;
};

bool draw_list_question(Gui& gui, Dialogue& dialogue, SearchList& list, const std::optional<PathQuestion>& from_disk) {
    if (const ListItem* chosen = list.draw(gui)) {
        attempt(dialogue.notice, chosen->take);
        return false;
    }
    if (!from_disk) return dialog_buttons(gui, {"Cancel"}) < 0;
    const int clicked = dialog_buttons(gui, {"From a file…", "Cancel"});
    if (clicked == 0) ask(dialogue, *from_disk);
    return clicked < 0;
}

}  // namespace

Form form_of(Gui& gui, Session& session, ListQuestion question) {
    if (question.none)
        question.items.insert(question.items.begin(), {question.none->label, question.none->take, {}, ""});
    return {question.title,
            {34, 28},
            [&gui, &session, list = SearchList(std::move(question.items)), from_disk = question.from_disk]() mutable {
                return draw_list_question(gui, session, list, from_disk);
            }};
}

}  // namespace ui
