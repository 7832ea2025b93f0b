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

/// The figure's config as the editor has it now. Throws if the figure shows an older one.
AnimationConfig current_config(const Editor& editor, const Figure& figure);

/// For edits that go by the game's reading of the rows, and would harm other lines where that has slipped.
void validate_lines(const AnimationConfig& config);

void set_rows(Editor& editor, const Figure& figure, const std::map<std::size_t, RowNumbers>& rows);

/// A row as the file's lines have it, even where the game reads it otherwise.
struct TableRow {
    Animation animation;
    WrittenRow written;
};
std::vector<TableRow> table_rows(const Figure& figure);

/// Sets one of those. A faulty line gets all four numbers, and any further words become a comment.
void set_table_row(Editor& editor, const Figure& figure, std::size_t index, const RowNumbers& numbers);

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
