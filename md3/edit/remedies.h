#pragma once

#include "md3/check/finding.h"
#include "md3/content/catalogue.h"
#include "md3/edit/draft.h"
#include "md3/view/icon.h"

namespace md3 {

/// What the findings were found in, for the remedies that need more than one file.
struct RemedyContext {
    const Content& content;
    const Catalogue& catalogue;
    Cache& cache;
    DrawIcon draw_icon;
};

/// Throws for a finding that has no remedy, or whose remedy is no edit.
void apply_remedy(Editor& editor, const Finding& finding, const RemedyContext& context);

}  // namespace md3
