#include "md3/format/export_notes.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>

namespace md3 {
namespace {

constexpr std::string_view note_start = "md3lab: ";

/// The end is marked, since Blender may add to a name.
std::string note(std::string_view words) {
    constexpr std::size_t longest_in_blender = 63;
    return printable(fmt::format("{}{}", note_start, words).substr(0, longest_in_blender - 1)) + ';';
}

std::string words_from(std::span<const std::string> words, std::size_t first) {
    return join(words.subspan(first), " ");
}

}  // namespace

std::string tags_clip_of(std::size_t frame) {
    return fmt::format("{} {:02}", tags_clip, frame / frames_in_tags_clip + 1);
}

float tags_time_of(std::size_t frame) {
    return static_cast<float>(frame % frames_in_tags_clip) * seconds_for_each_frame;
}

std::vector<std::string> write_export_notes(const ExportNotes& notes) {
    std::vector<std::string> names{note(notes.in_metres ? "metres" : "units"), note("game " + notes.game)};
    for (std::size_t i = 0; i < notes.table.size(); ++i)
        names.push_back(note(fmt::format("line {:03} {}", i, notes.table[i])));
    for (const auto& [name, part] : notes.parts) {
        names.push_back(note(fmt::format("frames {} {}", name, part.frames)));
        for (std::size_t i = 0; i < part.surfaces.size(); ++i)
            names.push_back(
                note(fmt::format("surface {} {:03} {} {}", name, i, part.surfaces[i].material, part.surfaces[i].name)));
    }
    return names;
}

std::optional<ExportNotes> read_export_notes(std::span<const std::string> names) {
    // In the order of their numbers, and each once.
    std::set<std::string> texts;
    for (const std::string& name : names) {
        if (name.starts_with(note_start)) texts.insert(name.substr(0, name.rfind(';')).substr(note_start.size()));
    }
    if (texts.empty()) return std::nullopt;
    ExportNotes notes{.in_metres = texts.contains("metres")};
    for (const std::string& text : texts) {
        const std::vector<std::string> words = split(text, ' ');
        const auto is = [&](std::string_view kind, std::size_t least) {
            return words.size() >= least && words[0] == kind;
        };
        if (is("game", 2)) notes.game = words[1];
        if (is("line", 3)) notes.table.push_back(words_from(words, 2));
        if (is("frames", 3)) notes.parts[words[1]].frames = std::max(leading_int(words[2]), 1);
        if (is("surface", 4)) notes.parts[words[1]].surfaces.push_back({words_from(words, 4), leading_int(words[3])});
    }
    return notes;
}

}  // namespace md3
