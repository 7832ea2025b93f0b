#pragma once

#include <map>

#include "md3/core/text.h"

namespace md3 {

/// Returns the entries of one of Quake's or Quake 2's PAK archives by their paths. They point into `bytes`.
std::map<std::string, std::string_view> read_pak(std::string_view bytes);

}  // namespace md3
