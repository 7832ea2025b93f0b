#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <span>
#include "md3/core/geometry.h"
#include "md3/format/row_names.h"
#include "md3/format/text_file.h"
#include "md3/format/tokens.h"

namespace md3 {

/// A row as it is written. What it is called and which frames it means is the game profile's affair.
struct AnimationRow {
    int first = 0;
    int count = 0;  ///< Negative plays backward.
    int loop = 0;
    float fps = 0;
    std::string name;     ///< Only where it is written before the numbers.
    std::string comment;  ///< What follows "//" on the row's line.
    std::array<Token, 4> numbers;
};

/// A row as its line shows that it was meant. The game ignores line ends, and so may read something else.
struct WrittenRow {
    AnimationRow row;   ///< A number that is missing has an empty token.
    std::string fault;  ///< Such as "holds 3 numbers, not 4"; empty for a sound line.
    Token remark;       ///< The first of any further words, which the game takes for numbers.
};

/// Where the game's reading of the table parts from its lines.
struct Slip {
    std::size_t row = 0;  ///< The first that is misread.
    int line = 0;
    std::vector<WrittenRow> rows;  ///< All of them.
};

struct ConfigKeyword {
    Token word;
    std::vector<Token> values;
    bool known = true;
};

enum class RowNaming {
    by_order,    ///< Quake 3 and its like.
    by_name,     ///< Spearmint writes the name first.
    by_comment,  ///< Tremulous's one-piece players.
};

/// An animation.cfg.
struct AnimationConfig {
    TextFile file;
    std::size_t file_size = 0;
    std::vector<ConfigKeyword> keywords;
    std::vector<AnimationRow> rows;
    std::optional<Slip> slip;
    RowNaming naming = RowNaming::by_order;

    bool fixed_legs = false;
    bool fixed_torso = false;
    vec3 head_offset{0};
    float head_scale = 1;
};

inline constexpr std::array<std::string_view, 25> standard_rows{
    row_name::both_death1,   row_name::both_dead1,  row_name::both_death2,   row_name::both_dead2,
    row_name::both_death3,   row_name::both_dead3,  row_name::torso_gesture, row_name::torso_attack,
    row_name::torso_attack2, row_name::torso_drop,  row_name::torso_raise,   row_name::torso_stand,
    row_name::torso_stand2,  row_name::legs_walkcr, row_name::legs_walk,     row_name::legs_run,
    row_name::legs_back,     row_name::legs_swim,   row_name::legs_jump,     row_name::legs_land,
    row_name::legs_jumpb,    row_name::legs_landb,  row_name::legs_idle,     row_name::legs_idlecr,
    row_name::legs_turn};

struct KeywordForm {
    std::string word;
    std::size_t values = 0;
    bool is_newer = false;  ///< Older versions of the game do not know it.
};

/// The numbers after a word that is not among `forms` start the table.
AnimationConfig read_animation_config(std::string_view bytes, std::span<const KeywordForm> forms);

/// The last use of a keyword, or null.
const ConfigKeyword* find_keyword(const AnimationConfig& config, std::string_view word);

/// Whether it starts as a number does.
bool is_number(const Token& token);

}  // namespace md3
