#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/session/session.h"

namespace ui {

struct Banner {
    std::string words;
    md3::Severity severity;
};

/// What the viewport must say about what it shows: a few lines at most, the worst first.
std::vector<Banner> banners_of(const Session& session, std::span<const std::string> mode_failures);

}  // namespace ui
