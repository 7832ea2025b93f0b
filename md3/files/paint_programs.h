#pragma once

#include <string>
#include <vector>
#include "md3/files/disk.h"

namespace md3 {

struct PaintProgram {
    std::string title;
    fs::path program;
};

/// The well-known paint programs that are installed here and can edit a TGA.
std::vector<PaintProgram> installed_paint_programs();

}  // namespace md3
