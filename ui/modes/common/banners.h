#pragma once

#include <span>
#include <string>
#include <vector>

#include "md3/view/remarks.h"
#include "ui/session/session.h"

namespace ui {

struct Banner {
    std::string words;
    md3::Severity severity;
    std::vector<std::pair<const char*, const char*>> buttons;  ///< Commands by their ids, each with its label.
};

/// What the viewport must say about what it shows: a few lines at most, the worst first.
std::vector<Banner> banners_of(const Session& session, std::span<const std::string> mode_failures,
                               std::span<const Banner> mode_banners = {});
/// A preview, and why nothing is to be seen.
std::vector<Banner> picture_banners(const Session& session, md3::Emptiness emptiness);

}  // namespace ui
