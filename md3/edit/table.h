#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

// Changes to animation.cfg. Only the words that change are replaced: comments, spacing and line ends stay.
namespace md3 {

/// As in the file: the first frame is not reduced, and a negative count plays backward.
struct RowNumbers {
    int first = 0;
    int count = 1;
    int loop = 0;
    float fps = 15;
};

RowNumbers numbers_of(const AnimationRow& row);

/// The figure's config as the editor has it now.
AnimationConfig current_config(const Editor& editor, const Figure& figure);

void set_rows(Editor& editor, const Figure& figure, const std::map<std::size_t, RowNumbers>& rows);

/// Sets a keyword of the header, or with no `values` at all removes it.
void set_keyword(Editor& editor, const Figure& figure, std::string_view word,
                 const std::optional<std::vector<std::string>>& values);

/// Adds a row at the end, named by its comment. The game goes by order, so any rows that it expects before that
/// place are added too, as what it would have played for them.
void add_row(Editor& editor, const Figure& figure, std::string_view name, RowNumbers numbers);
void remove_last_row(Editor& editor, const Figure& figure);

/// A config for a player that has none. Rows take the frames that are named like them, or else a first guess.
void write_new_config(Editor& editor, const Figure& figure);

}  // namespace md3
