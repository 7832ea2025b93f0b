#include "app/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "app/manual.h"
#include "md3/core/error.h"
#include "md3/core/text.h"
#include "md3/files/saving.h"
#include "md3/files/system.h"

namespace app {
namespace {

/// Thrown once the help or the version has been printed.
struct Answered {};

std::string list_of(std::span<const Subcommand> subcommands) {
    std::string text = "Commands (each has its own --help):\n";
    for (const Subcommand& one : subcommands) {
        if (!one.name.empty()) text += fmt::format("  md3lab {:<8} {}\n", one.name, one.summary);
    }
    return text;
}

void declare(CLI::App& parser, const Option& option) {
    if (option.value.empty()) {
        parser.add_flag(option.names)->description(option.help);
        return;
    }
    CLI::Option* added = parser.add_option(option.names)->description(option.help)->type_name(option.value);
    if (option.names.starts_with('-')) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

[[noreturn]] void fail_on_extra(const std::string& word, const std::vector<Option>& options) {
    if (!word.starts_with('-')) md3::fail("'{}' is one argument too many", word);
    std::vector<std::string> names;
    for (const Option& option : options) {
        if (option.names.starts_with('-')) names.push_back(md3::split(option.names, ',').back());
    }
    md3::fail_unknown("option", word.substr(0, word.find('=')), names);
}

void parse_options(CLI::App& parser, const std::vector<Option>& options, std::span<const std::string> words) {
    for (const Option& option : options) declare(parser, option);
    parser.allow_extras();
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& answer) {
        parser.exit(answer);
        throw Answered{};
    }
    // CLI11 would read a repeated argument in brackets as a list, so all but the first are taken from what is left
    // over.
    const auto repeated =
        std::ranges::find_if(options, [](const Option& one) { return one.repeatable && !one.names.starts_with('-'); });
    std::vector<std::string> further;
    for (bool options_ended = false; const std::string& extra : parser.remaining()) {
        if (extra == "--" && !std::exchange(options_ended, true)) continue;
        if (repeated == options.end() || (extra.starts_with('-') && !options_ended)) fail_on_extra(extra, options);
        further.push_back(extra);
    }
    for (const Option& option : options) {
        const std::string name = md3::split(option.names, ',').back();
        std::vector<std::string> values = parser.get_option(name)->results();
        if (repeated != options.end() && &option == &*repeated)
            values.insert(values.end(), further.begin(), further.end());
        for (const std::string& value : values) md3::naming(name, [&] { option.take(value); });
    }
}

const Subcommand& choose_subcommand(std::span<const Subcommand> subcommands, std::string_view word) {
    std::vector<std::string> near;
    for (const Subcommand& one : subcommands.subspan(1)) {
        if (one.name == word) return one;
        if (md3::edit_distance(one.name, word) <= 2) near.emplace_back(one.name);
    }
    const bool is_path = md3::disk_state(md3::disk_path(word)).kind != md3::DiskKind::nothing;
    if (!near.empty() && !is_path && !word.starts_with('-')) md3::fail_unknown("command or file", word, near);
    return subcommands.front();
}

}  // namespace

void flush_output() {
    if (std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "the output cannot be written");
}

int run_command_line(std::span<const Subcommand> subcommands, std::span<const std::string> arguments) {
    try {
        for (const md3::fs::path& path : md3::undo_interrupted_saves(md3::state_folder())) {
            tell(fmt::format("a save was cut short, so {} is put back as it was", md3::utf8_of(path)));
        }
        if (arguments.size() == 1 && (arguments[0] == "--manual" || arguments[0] == "--completion")) {
            fmt::print("{}", arguments[0] == "--manual" ? manual_page(subcommands) : bash_completion(subcommands));
            return exit_done;
        }
        const Subcommand& chosen =
            arguments.empty() ? subcommands.front() : choose_subcommand(subcommands, arguments[0]);
        CLI::App parser(std::string(chosen.summary), std::string(md3::trimmed(fmt::format("md3lab {}", chosen.name))));
        if (chosen.name.empty())
            parser.footer(list_of(subcommands))->set_version_flag("--version", "md3lab " MD3LAB_VERSION);
        const std::span<const std::string> words = arguments.subspan(chosen.name.empty() ? 0 : 1);
        const ExitStatus status =
            chosen.run([&](const std::vector<Option>& options) { parse_options(parser, options, words); });
        flush_output();
        return status;
    } catch (const Answered&) {
        return exit_done;
    } catch (const md3::WouldLoseWork& error) {
        tell_last(fmt::format("{}, or give --force, which keeps a backup", error.what()));
    } catch (const std::system_error& error) {
        // A reader that has had enough, such as `head`, needs no word on it.
        if (error.code().value() != EPIPE) tell_last(error.what());
    } catch (...) {
        tell_last(md3::caught_message());
    }
    return exit_failed;
}

Option flag(std::string names, std::string help, bool& is_given) {
    return {
        std::move(names), {}, std::move(help), [&](const std::string& value) { is_given = md3::parse_flag(value); }};
}

Option text_option(std::string names, std::string value, std::string help, std::string& text) {
    return {std::move(names), std::move(value), std::move(help), [&](const std::string& given) { text = given; }};
}

Option path_option(std::string names, std::string value, std::string help, md3::fs::path& path) {
    return {std::move(names), std::move(value), std::move(help),
            [&](const std::string& given) { path = md3::parse_path(given); }};
}

Option force_option(md3::Overwrite& overwrite) {
    return {"--force",
            {},
            "Also replaces files that md3lab did not write, or that were changed since",
            [&](const std::string& value) {
                overwrite = md3::parse_flag(value) ? md3::Overwrite::anything : md3::Overwrite::own;
            }};
}

}  // namespace app
