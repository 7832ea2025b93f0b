#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/content/game.h"
#include "md3/player/model_ref.h"
#include "md3/scene/scene.h"

namespace md3 {

enum class Severity {
    error,    ///< The game refuses the player, stops, or draws it in pieces.
    warning,  ///< It loads, but probably not as meant, or only in some engines.
    note,     ///< Harmless.
};

std::string_view name_of(Severity severity);

/// What to show a user who asks where a finding is. Each field may be empty.
struct Culprit {
    ModelRef model, head;
    std::string part;
    std::string surface;  ///< As the model spells it.
    std::string tag;
    std::string animation;
    int detail_level = 0;
};

/// How to mend a finding, as plain data. md3/edit/remedies.h carries it out on the finding's file and subject.
struct Remedy {
    enum class Kind {
        none,
        fit_bounds,
        split_surfaces,
        reverse_winding,
        mend_normals,
        blend_frames,
        move_to_origin,
        new_detail_levels,
        rename_tag,
        remove_tag,
        normalise_tag,
        invert_tag,
        unmirror_tag,
        blend_tag,
        tie_tag,
        reshape_player,
        turn_player,
        rewrite_image,
        convert_image,
        draw_icon,
        plain_text,
        replace_word,
        replace_on_line,
        add_lines,
        space_comments,
        mend_script_slips,
        shorten_loop,
        copy_file,
        new_hand,
        repack,  ///< No edit: it writes a new archive.
    };
    Kind kind = Kind::none;
    std::string title;
    std::string from, to;              ///< Words, names or game paths.
    std::vector<std::size_t> indices;  ///< The indices of the surfaces, or of the row, that it mends.
    std::vector<FrameBlend> blends;    ///< What each of the finding's frames becomes.
    Reshape reshape;
    bool takes_judgement = false;  ///< It may not be what the author meant, so it is never made unasked.

    explicit operator bool() const { return kind != Kind::none; }
};

struct Finding {
    Severity severity = Severity::note;
    std::string_view code;  ///< Programs rely on these: docs/findings.md lists them all.
    std::string file;       ///< The game path of the file to mend, or of the one that is missing.
    int line = 0;
    std::string subject;
    std::vector<int> frames;
    std::string message;  ///< What the game will do.
    std::string fix;      ///< What to change.
    Culprit culprit;
    Remedy remedy;
    std::shared_ptr<const Game> game;  ///< By whose rules it was found; null for one about no model.
};

/// "frame 7", or "frames 3-9, 12"; a long list is cut short.
std::string frames_text(const std::vector<int>& frames);

/// "2 errors, 1 warning, 3 notes".
std::string tally(std::span<const Finding> findings);

}  // namespace md3
