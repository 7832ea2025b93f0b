#include "ui/modes/view/table_edits.h"

#include <fmt/core.h>

#include "ui/modes/view/range_drag.h"
#include "ui/session/editing.h"

namespace ui {

void set_row_numbers(Session& session, const md3::Animation& animation, const md3::RowNumbers& numbers) {
    edit_live(session, "Change " + animation.name, [&](md3::Editor& editor) {
        md3::set_table_row(editor, session.figure(), animation.row.value_or(0), numbers);
    });
}

void set_row_range(Session& session, const md3::Animation& animation, md3::FrameRange range) {
    if (!animation.row || (range.first == animation.first && range.count == animation.count)) return;
    edit_live(session, "Change " + animation.name, [&](md3::Editor& editor) {
        md3::set_rows(editor, session.figure(), {{*animation.row, row_over(animation, range)}});
    });
}

void set_words(Session& session, const char* word, const std::optional<std::vector<std::string>>& values) {
    edit_live(session, fmt::format("Change {}", word),
              [&](md3::Editor& editor) { md3::set_keyword(editor, session.figure(), word, values); });
}

}  // namespace ui
