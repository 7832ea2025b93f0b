#pragma once

#include "app/command_line.h"

namespace app {

/// The man page, made from the same options as each --help.
std::string manual_page(std::span<const Subcommand> subcommands);

}  // namespace app
