#include "md3/export/bots.h"

#include <set>

#include "md3/core/game_path.h"
#include "md3/format/text_file.h"
#include "md3/format/tokens.h"

namespace md3 {
namespace {

struct BotEntry {
    std::string_view text;
    std::string model, personality;
};

/// Each is a block in braces, with a key and its value on each line.
std::vector<BotEntry> entries_in(const std::string& script) {
    std::vector<BotEntry> entries;
    Tokens tokens(script, Syntax::script);
    BotEntry entry;
    std::size_t start = 0;
    for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
        if (word.is("{")) {
            entry = {};
            start = word.span.begin;
        } else if (word.is("}")) {
            entry.text = std::string_view(script).substr(start, word.span.end - start);
            entries.push_back(entry);
        } else if (const std::string value = tokens.next_on_line().text; word.is("model")) {
            entry.model = value.substr(0, value.find('/'));
        } else if (word.is("aifile")) {
            entry.personality = value;
        }
    }
    return entries;
}

/// A personality names its weights, its chat and its includes in quotes, by their paths under botfiles/.
std::vector<File> personality_files(const SearchPath& search, std::vector<std::string> names) {
    std::vector<File> files;
    std::set<std::string> seen;
    while (!names.empty()) {
        const std::string path = path_in("botfiles", normal_path(names.back()));
        names.pop_back();
        const std::optional<File> file = seen.insert(lower(path)).second ? search.find(path) : std::nullopt;
        if (!file) continue;
        files.push_back(*file);
        for (std::string& piece : split(file->read(), '"')) {
            if (extension_of(piece) == "c" || extension_of(piece) == "h") names.push_back(std::move(piece));
        }
    }
    return files;
}

}  // namespace

BotFiles find_bot_files(const SearchPath& search, std::string_view player) {
    BotFiles found;
    std::vector<std::string> personalities;
    for (const std::string& name : search.list("scripts").files) {
        const std::optional<File> file =
            extension_of(name) == "bot" ? search.find(path_in("scripts", name)) : std::nullopt;
        if (!file) continue;
        const std::string script = read_text(file->read()).text;
        const std::vector<BotEntry> all = entries_in(script);
        Bytes own;
        bool has_others = false;
        for (const BotEntry& entry : all) {
            const bool is_own = same_ignoring_case(entry.model, player);
            has_others = has_others || !is_own;
            if (!is_own) continue;
            own.append(entry.text).push_back('\n');
            personalities.push_back(entry.personality);
        }
        if (!own.empty()) found.scripts.push_back({*file, has_others ? own : ""});
    }
    found.personalities = personality_files(search, std::move(personalities));
    return found;
}

}  // namespace md3
