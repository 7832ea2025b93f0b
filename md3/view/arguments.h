#pragma once

#include <functional>
#include <span>

#include "md3/files/system.h"
#include "md3/view/view.h"

// A view as the command line's words. One table both reads and writes them, so that neither can lack an option.
namespace md3 {

struct SceneOption {
    std::string_view name;   ///< A name without dashes is that of the positional argument.
    std::string_view value;  ///< What the help calls its value; empty for a flag.
    std::string_view help;
    std::function<void(View&, const std::string&)> read;         ///< Throws an Error that says what was expected.
    std::function<std::vector<std::string>(const View&)> write;  ///< The value for each time that it is given.
    bool repeatable = false;
};

std::span<const SceneOption> scene_option_table();

/// What is at its default is left out.
std::vector<std::string> scene_arguments(const View& view);
/// The inverse: each word is the path, "--flag" or "--option=value".
View read_scene_arguments(std::span<const std::string> words);

/// The words as one line for that shell, each quoted if it has to be.
std::string shell_line(std::span<const std::string> words, ShellKind shell = system_shell());

}  // namespace md3
