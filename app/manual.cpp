#include "app/manual.h"

#include <fmt/core.h>

#include <set>

#include "md3/core/text.h"

namespace app {
namespace {

std::string roff(std::string_view text) {
    return "\\&" + md3::replaced(md3::replaced(text, "\\", "\\e"), "-", "\\-");
}

std::vector<Option> options_of(const Subcommand& subcommand) {
    struct Declared {
        std::vector<Option> options;
    };
    try {
        subcommand.run([](std::vector<Option> options) { throw Declared{std::move(options)}; });
    } catch (Declared& declared) {
        return std::move(declared.options);
    }
    return {};
}

}  // namespace

std::string manual_page(std::span<const Subcommand> subcommands) {
    std::string page = ".TH MD3LAB 1 \"\" \"md3lab " MD3LAB_VERSION
                       "\"\n.SH NAME\nmd3lab \\- view, check, mend and animate MD3 player models\n"
                       ".SH SYNOPSIS\n.B md3lab\n[COMMAND] [PATH] [OPTIONS]\n.SH COMMANDS\n";
    std::set<std::string> told;
    for (const Subcommand& subcommand : subcommands) {
        page += fmt::format(".SS md3lab {}\n{}\n", subcommand.name, roff(subcommand.summary));
        std::vector<std::string> repeated;
        for (const Option& option : options_of(subcommand)) {
            if (told.insert(option.names + option.help).second) {
                const std::string names =
                    option.names.starts_with('-') ? md3::replaced(option.names, ",", ", ") + ' ' : "";
                page += fmt::format(".TP\n\\fB{}\\fI{}\\fR\n{}.\n", roff(names), roff(option.value), roff(option.help));
            } else {
                repeated.push_back(option.names);
            }
        }
        constexpr std::size_t most_named = 6;
        if (!repeated.empty())
            page += fmt::format(".PP\nAlso {}, as above.\n", repeated.size() > most_named
                                                                 ? "PATH and the scene options"
                                                                 : roff(md3::join(repeated, ", ")));
    }
    return page +
           ".SH EXIT STATUS\n0 when done; 1 if check found errors; 2 for wrong usage, nothing to open, or output not "
           "written.\n"
           ".SH FILES\n.TP\n.I ~/.config/md3lab/settings.json\nWhat the window remembers.\n"
           ".TP\n.I ~/.local/state/md3lab/backups\nWhat the last 100 saves and the last 100 outputs replaced.\n"
           ".TP\n.I ~/.local/state/md3lab/recovery\nUnsaved work, until it is saved or discarded.\n"
           ".TP\n.I /usr/share/doc/md3lab\nGuides, finding codes and file formats.\n";
}

std::string bash_completion(std::span<const Subcommand> subcommands) {
    std::string names;
    std::string options;
    std::set<std::string> choices;
    for (const Subcommand& subcommand : subcommands) {
        std::string words = "--help";
        for (const Option& option : options_of(subcommand)) {
            if (!option.names.starts_with('-')) continue;
            const std::string name = md3::split(option.names, ',').back();
            words += ' ' + name;
            if (option.value.find('|') != std::string::npos && option.value == md3::lower(option.value))
                choices.insert(fmt::format("    {}) words='{}' ;;\n", name, md3::replaced(option.value, "|", " ")));
        }
        names += fmt::format(" {}", subcommand.name);
        // The window's comes first, and must be tried last.
        options.insert(
            0, fmt::format("        {}) words='{}' ;;\n", subcommand.name.empty() ? "*" : subcommand.name, words));
    }
    return fmt::format(R"script(_md3lab() {{
    local words=
    ((COMP_CWORD > 1)) || words='{}'
    case $3 in
{}    esac
    if [[ $2 == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{}        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _md3lab md3lab
)script",
                       md3::trimmed(names), md3::join(std::vector(choices.begin(), choices.end()), ""), options);
}

}  // namespace app
