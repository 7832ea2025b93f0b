#pragma once

#include <map>
#include <string>

#include "md3/core/text.h"

namespace samples {

/// Files by their game path.
using GameFolder = std::map<std::string, md3::Bytes>;

void add_rivet(GameFolder& game);
void add_rivet_voice(GameFolder& game);
void add_rigged_character(GameFolder& game);
void add_wren(GameFolder& game);
void add_spinner(GameFolder& game);
void add_pennant(GameFolder& game);
void add_blocks(GameFolder& game);
void add_courtyard(GameFolder& game);

}  // namespace samples
