#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/messages.h"
#include "md3/core/geometry.h"
#include "md3/core/parse.h"
#include "md3/files/output.h"

namespace app {

enum ExitStatus { exit_done = 0, exit_errors_found = 1, exit_failed = 2 };

struct Option {
    std::string names;  ///< Such as "-o,--output"; without dashes, a positional argument.
    std::string value;  ///< What the help calls its value; empty for a flag.
    std::string help;
    /// Called for each value given. It throws an md3::Error for a wrong one.
    std::function<void(const std::string&)> take;
    bool repeatable = false;
};

/// Reads the command line into the options given.
using Parse = std::function<void(std::vector<Option>)>;

struct Subcommand {
    std::string_view name;  ///< Empty for the window.
    std::string_view summary;
    /// Calls `parse` once, with options that fill its own variables. An md3::Error ends in `exit_failed`.
    ExitStatus (*run)(const Parse& parse);
};

/// Throws if what was printed cannot be written. It is done after every subcommand.
void flush_output();

/// Picks the subcommand, runs it, and turns every failure into a message and a status.
int run_command_line(std::span<const Subcommand> subcommands, std::span<const std::string> arguments);

Option flag(std::string names, std::string help, bool& is_given);
Option text_option(std::string names, std::string value, std::string help, std::string& text);
Option path_option(std::string names, std::string value, std::string help, md3::fs::path& path);
Option force_option(md3::Overwrite& overwrite);

using md3::parse_choice;
using md3::parse_number;
using md3::parse_vector;
using md3::parse_whole;
}  // namespace app
