// Making all remedies that there are, until no more are uncovered.
#pragma once

#include "md3/core/progress.h"
#include "md3/edit/remedies.h"
#include "md3/view/view.h"

#include <set>

namespace md3 {

struct MendRequest {
    Request request;
    std::vector<ModelRef> models;
    std::set<std::string, std::less<>> also;  ///< Codes whose remedies take judgement, and are wanted all the same.
    bool spares_bases = true;                 ///< Only what was opened is changed.
    DrawIcon draw_icon;                       ///< Without it, icons are left.
};

struct Mended {
    std::vector<Finding> done;
    std::vector<Finding> left;         ///< Those with a remedy that was not tried.
    std::vector<std::string> remarks;  ///< They tell of remedies that failed, and of files that were spared.
};

/// Each remedy is a step of the draft.
Mended mend_all(Draft& draft, const MendRequest& wanted, Progress& progress);

/// The first of an edit's files that lies outside what was opened or named.
std::optional<File> foreign_file(const Content& content, const Editor& editor);

}  // namespace md3
