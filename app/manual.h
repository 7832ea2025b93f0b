#pragma once

#include "app/command_line.h"

namespace app {

/// The man page, made from the same options as each --help.
std::string manual_page(std::span<const Subcommand> subcommands);

/// A script for bash that completes the commands, their options, and the values that are a choice of words.
std::string bash_completion(std::span<const Subcommand> subcommands);

}  // namespace app
