#pragma once

#include <optional>
#include <string>
#include <vector>

#include "md3/edit/table.h"
#include "ui/session/session.h"

// Edits of animation.cfg that follow a control as it is dragged.
namespace ui {

/// By its line, so that a faulty row is mended by itself.
void set_row_numbers(Session& session, const md3::Animation& animation, const md3::RowNumbers& numbers);

void set_row_range(Session& session, const md3::Animation& animation, md3::FrameRange range);

/// Without values, it takes the keyword out.
void set_words(Session& session, const char* word, const std::optional<std::vector<std::string>>& values);

}  // namespace ui
