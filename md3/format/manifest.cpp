#include "md3/format/manifest.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

/// The offset of the first line that starts with a digit.
std::size_t start_of_table(std::string_view config) {
    std::size_t line = 0;
    while (line < config.size()) {
        const std::size_t end = std::min(config.find('\n', line), config.size() - 1) + 1;
        const std::string_view text = trimmed(config.substr(line, end - line));
        if (!text.empty() && is_digit(text[0])) break;
        line = end;
    }
    return line;
}

std::uint64_t digest_of_words(std::string_view text) {
    std::string words;
    for (const char c : text) {
        const bool is_space = static_cast<unsigned char>(c) <= ' ';
        if (!is_space || !words.ends_with(' ')) words += is_space ? ' ' : c;
    }
    return digest_of(trimmed(words));
}

}  // namespace

Manifest read_manifest(std::string_view bytes) {
    Manifest manifest;
    read_statements(bytes, "manifest", [&](Statement& statement) {
        statement.expect("file");
        std::vector<std::uint64_t>& digests = manifest[statement.word("a game path")];
        digests = {statement.digest()};
        while (!statement.done()) digests.push_back(statement.digest());
    });
    return manifest;
}

Bytes write_manifest(const Manifest& manifest) {
    Bytes text =
        "md3lab manifest 1\n# By this, md3lab knows which of these files you have changed. The game ignores it.\n";
    for (const auto& [path, digests] : manifest) {
        text += "file " + as_word(path);
        for (const std::uint64_t digest : digests) text += fmt::format(" {:016x}", digest);
        text += '\n';
    }
    return text;
}

std::vector<std::string_view> sections_of(std::string_view path, std::string_view bytes) {
    if (extension_of(path) != "cfg") return {bytes};
    const std::size_t table = start_of_table(bytes);
    return {bytes.substr(0, table), bytes.substr(table)};
}

std::vector<std::uint64_t> section_digests(std::string_view path, std::string_view bytes) {
    std::vector<std::uint64_t> digests;
    for (const std::string_view section : sections_of(path, bytes))
        digests.push_back(extension_of(path) == "cfg" ? digest_of_words(section) : digest_of(section));
    return digests;
}

}  // namespace md3
