#pragma once

#include <string>
#include <vector>

#include "md3/view/view.h"

namespace md3 {

/// The command line's words for a view. What is at its default is left out.
std::vector<std::string> scene_arguments(const View& view);

/// The words as one line for a POSIX shell, each quoted if it has to be.
std::string shell_line(std::span<const std::string> words);

}  // namespace md3
