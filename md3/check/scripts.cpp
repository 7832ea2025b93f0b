// The definitions that a player's materials use.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/limits.h"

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

void check_error(Inspection& inspection, const MaterialRecord& record, const TextProblem& error, Finding finding) {
    const std::size_t stages = record.material->shading.stages.size();
    const ImageUse* missing = !record.images.empty() && !record.images.back().texture ? &record.images.back() : nullptr;
    if (missing != nullptr && missing->texture.lookup.found) return;  // The image itself is reported.
    finding.line = error.line;
    finding.code = "script-error";
    finding.message = fmt::format(
        "The game stops reading '{}' here, because {}. From a skin it draws {}; named in a model, its default "
        "material.",
        finding.subject, error.message, stages == 0 ? "nothing" : "only " + counted(stages, "stage"));
    finding.fix = "Correct the keyword, or move it to where it belongs: inside or outside a stage's braces.";
    if (missing != nullptr) {
        const std::string& name = missing->request.name;
        const bool too_long = name.size() > game_limit::path_bytes;
        if (too_long) finding.code = "path-too-long";
        finding.fix = too_long ? "Shorten the image's path to 63 bytes."
                               : "Add the image, correct its path, or delete the stage." +
                                     near_miss(inspection, name, image_extensions);
    } else if (error.message == "it has no stages") {
        finding.severity = Severity::note;
        finding.fix = "Add a stage, unless the surface is meant to be invisible.";
    }
    inspection.add(std::move(finding));
}

}  // namespace

Finding discarded_script(const Asset<Script>& script) {
    const bool by_braces = script && script->discarded;
    return {.severity = Severity::warning,
            .code = by_braces || !script ? "script-discarded" : "text-encoding",
            .file = script.lookup.path(),
            .line = by_braces ? script->discarded->line : 0,
            .message = fmt::format("The game discards this whole file, with every definition in it: {}.",
                                   by_braces ? script->discarded->message : script.error),
            .fix = by_braces ? "Balance the braces, with a space or line break on both sides of each."
                             : "Save it as plain text (ASCII or UTF-8) with ordinary line ends.",
            .remedy = script && !by_braces ? "Make it plain text" : ""};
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
