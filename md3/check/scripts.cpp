// The definitions that a player's materials use.
#include <algorithm>
#include <limits>

#include "md3/check/rules.h"
#include "md3/core/limits.h"
#include "md3/format/script_slips.h"

namespace md3 {
namespace {

std::vector<std::string> words_of(const Definition& definition) {
    std::vector<std::string> words;
    Tokens tokens(std::string_view(definition.script->file.text).substr(0, definition.entry().span.end), Syntax::script,
                  definition.entry().span);
    for (Token word = tokens.next(); !word.empty(); word = tokens.next()) words.push_back(lower(word.text));
    return words;
}

void check_shadowing(Inspection& inspection, const MaterialRecord& record, const Culprit& culprit) {
    const Definition& winner = record.definitions[0];
    for (const Definition& loser : std::span(record.definitions).subspan(1)) {
        if (words_of(loser) == words_of(winner)) continue;
        const bool same_file = loser.script == winner.script;
        inspection.add(
            {.severity = same_file ? Severity::note : Severity::warning,
             .code = "script-shadowed",
             .file = loser.file.path,
             .line = loser.entry().span.line,
             .subject = loser.entry().label,
             .message =
                 fmt::format("The game ignores this definition of '{}' for the one at {}:{} in {}: {}.",
                             loser.entry().label, winner.file.path, winner.entry().span.line, winner.file.origin(),
                             same_file ? "within a file the first wins"
                                       : "between files the one read last wins, which is the lowest in priority"),
             .fix =
                 same_file
                     ? "Delete one of the two."
                     : "Give the material a name of its own, or replace the other script by a file of the same name.",
             .culprit = culprit});
    }
}

/// Puts the first slip within those lines in place of the finding's own account, which would mislead.
bool blame_slip(Finding& finding, const Script& script, int first_line, int last_line, bool discards) {
    using Kind = ScriptSlip::Kind;
    for (const ScriptSlip& slip : find_script_slips(script.file.text)) {
        const int line = slip.word.span.line;
        if (line < first_line || line > last_line || (discards && slip.kind == Kind::swallowed_brace)) continue;
        const std::array<std::array<std::string, 3>, 3> words{{
            {"'#' starts no comment in a script, so what follows is read as words", "Write // before a comment.",
             "Write // for #"},
            {fmt::format("a brace counts only as a word by itself, and '{}' is one word", slip.word.text),
             "Put a space or a line break on both sides of the brace.", "Set the braces apart"},
            {fmt::format("{} takes the rest of its line, and the '}}' with it", slip.keyword),
             "Put the '}' on a line of its own.", "Set the braces apart"},
        }};
        const auto& [cause, fix, title] = words.at(static_cast<std::size_t>(slip.kind));
        finding.line = line;
        finding.message =
            discards ? fmt::format("The game discards this whole file, with every definition in it: {}.", cause)
                     : fmt::format("The game misreads '{}' from here on: {}.", finding.subject, cause);
        finding.fix = fix;
        finding.remedy = {Fix::mend_script_slips, title};
        return true;
    }
    return false;
}

void check_error(Inspection& inspection, const MaterialRecord& record, const TextProblem& error, Finding finding) {
    const std::size_t stages = record.material->shading.stages.size();
    const ImageUse* missing = !record.images.empty() && !record.images.back().texture ? &record.images.back() : nullptr;
    if (missing != nullptr && missing->texture.lookup.found) return;  // The image itself is reported.
    finding.line = error.line;
    finding.code = "script-error";
    finding.message = fmt::format(
        "The game stops reading '{}' here, because {}. If a skin names it, the game draws {}. If a model does, "
        "it draws its default material.",
        finding.subject, error.message, stages == 0 ? "nothing" : "only " + counted(stages, "stage"));
    finding.fix = "Correct the keyword, or move it to where it belongs: inside or outside a stage's braces.";
    const Definition& winner = record.definitions[0];
    if (blame_slip(finding, *winner.script, winner.entry().span.line, error.line, false))
        return inspection.add(std::move(finding));
    if (missing != nullptr) {
        const std::string& name = missing->request.name;
        const bool too_long = name.size() > game_limit::path_bytes;
        if (too_long) finding.code = "path-too-long";
        finding.fix = too_long ? "Shorten the image's path to 63 bytes."
                               : "Add the image, correct its path, or delete the stage.";
        suggest_image(inspection, name, finding);
    } else if (error.message == no_stages) {
        finding.severity = Severity::note;
        finding.fix = "Add a stage, unless the surface is meant to be invisible.";
    }
    inspection.add(std::move(finding));
}

}  // namespace

Finding discarded_script(const Asset<Script>& script) {
    const bool by_braces = script && script->discarded;
    Finding finding{.severity = Severity::warning,
                    .code = by_braces || !script ? "script-discarded" : "text-encoding",
                    .file = script.lookup.path(),
                    .line = by_braces ? script->discarded->line : 0,
                    .message = fmt::format("The game discards this whole file, with every definition in it: {}.",
                                           by_braces ? script->discarded->message : script.error),
                    .fix = by_braces ? "Balance the braces, with a space or line break on both sides of each."
                                     : "Save it as plain text (ASCII or UTF-8) with ordinary line ends.",
                    .remedy = script && !by_braces ? Remedy{Fix::plain_text, "Make it plain text"} : Remedy()};
    // A brace that is never closed is reported at its label, so the slip may lie further on.
    if (by_braces) blame_slip(finding, *script, 0, std::numeric_limits<int>::max(), true);
    return finding;
}

void check_script(Inspection& inspection, const MaterialRecord& record, const Culprit& culprit) {
    const Definition& winner = record.definitions[0];
    const std::string& label = winner.entry().label;
    const auto add = [&](Severity severity, std::string_view code, int line, std::string message, std::string fix) {
        inspection.add(
            {severity, code, winner.file.path, line, label, {}, std::move(message), std::move(fix), culprit});
    };
    check_shadowing(inspection, record, culprit);
    if (record.error)
        check_error(inspection, record, *record.error,
                    {.severity = Severity::warning, .file = winner.file.path, .subject = label, .culprit = culprit});
    if (const auto& keyword = record.second_renderer) {
        add(Severity::warning, "script-second-renderer", keyword->line,
            fmt::format("Only the opengl2 renderer knows '{}'. opengl1, OpenArena and the original game stop reading "
                        "'{}' there.",
                        keyword->message, label),
            "Keep a plain definition here, and put this one in a file of the same name that ends in .mtr, which "
            "opengl2 prefers.");
    }
    for (const TextProblem& problem : record.fatal) {
        add(Severity::error, "script-fatal", problem.line,
            fmt::format("The game stops with an error over '{}': {}.", label, problem.message),
            "Complete or remove that keyword.");
    }
    for (const TextProblem& problem : record.ignored) {
        if (record.error && record.error->line == problem.line) continue;
        add(Severity::warning, "script-ignored", problem.line, fmt::format("In '{}', {}.", label, problem.message),
            "Correct or remove it.");
    }
    for (const Stage& stage : record.material->shading.stages) {
        if (stage.rgb_gen != RgbGen::vertex && stage.rgb_gen != RgbGen::exact_vertex) continue;
        add(Severity::warning, "script-vertex-colour", stage.line,
            fmt::format("A stage of '{}' takes its colour from the vertices, but an MD3 has none. The game draws it "
                        "black, or with what it last drew.",
                        label),
            "Use 'rgbGen lightingDiffuse' or 'rgbGen identity'.");
    }
    for (const ImageUse& use : record.images) {
        if (use.texture.lookup.found) check_image(inspection, use.texture, culprit);
        check_letter_case(
            inspection, use.texture.lookup,
            {.file = winner.file.path, .line = use.request.line, .subject = use.request.name, .culprit = culprit});
    }
}

}  // namespace md3
