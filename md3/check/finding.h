#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "md3/content/game.h"
#include "md3/player/model_ref.h"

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
    std::string remedy;    ///< If there is one safe way to mend it, what to call that: see md3/edit/remedies.h.
    std::string spelling;  ///< For the remedy: what should be written in place of `subject`.
    std::shared_ptr<const Game> game;  ///< By whose rules it was found; null for one about no model.
};

/// "frame 7", or "frames 3-9, 12"; a long list is cut short.
std::string frames_text(const std::vector<int>& frames);

/// "'a', 'b' and 'c'"; a long list is cut short.
std::string quoted_list(const std::vector<std::string>& names);

/// "2 errors, 1 warning, 3 notes".
std::string tally(const std::vector<Finding>& findings);

}  // namespace md3
