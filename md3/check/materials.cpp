// Whether each material's name leads to a script or an image.
#include <algorithm>
#include <set>

#include "md3/check/rules.h"
#include "md3/content/stand_ins.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

/// A file that defines the name, where the game reads no scripts.
bool check_stray_scripts(Inspection& inspection, const std::string& key, const Finding& place) {
    std::vector<std::string> folders{"scripts", "", "script", "shaders", "shader", "models"};
    const std::string own(folder_of(place.file));
    folders.insert(folders.end(), {own, path_in(own, "scripts"), std::string(folder_of(own))});
    for (const std::string& folder : folders) {
        for (const Asset<Script>& script : inspection.loader.stray_scripts(folder)) {
            if (std::ranges::none_of(script->entries,
                                     [&](const ScriptEntry& entry) { return same_ignoring_case(entry.label, key); }))
                continue;
            const std::string name = lower(file_name_of(script.lookup.path()));
            const std::string wanted = fmt::format("scripts/{}.shader", name.substr(0, name.rfind(".shader")));
            const bool is_free = !inspection.loader.content().search.find(wanted);
            inspection.add(
                {.severity = Severity::warning,
                 .code = "script-misplaced",
                 .file = script.lookup.path(),
                 .message = fmt::format("The game reads only files that end in .shader and lie in scripts/, so it "
                                        "misses this one's definition of '{}'.",
                                        key),
                 .fix = is_free ? fmt::format("Save it as {}.", wanted)
                                : "Save it in scripts/, under a new name that ends in .shader.",
                 .culprit = place.culprit,
                 .remedy = is_free ? Remedy{Fix::copy_file, "Copy it there", script.lookup.path(), wanted} : Remedy()});
            return true;
        }
    }
    return false;
}

/// A discarded script, or one whose label only nearly matches, that was meant to define this name.
bool check_missed_scripts(Inspection& inspection, const MaterialRecord& record, const Finding& place) {
    const std::string key = material_key(record.name);
    for (const Asset<Script>& script : inspection.loader.broken_scripts()) {
        Tokens tokens(script->file.text, Syntax::script);
        for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
            if (!word.is(key) && !word.is(key + '{')) continue;
            Finding finding = discarded_script(script);
            finding.culprit = place.culprit;
            inspection.add(std::move(finding));
            return true;
        }
    }
    if (!record.definitions.empty()) return false;
    for (const std::string& label :
         {normal_path(key), replaced(key, "/", "\\"), key + ".tga", key + ".jpg", key + ".png"}) {
        const std::vector<Definition> missed = inspection.loader.definitions(label);
        if (missed.empty()) continue;
        inspection.add({.severity = Severity::warning,
                        .code = "script-not-matched",
                        .file = place.file,
                        .line = place.line,
                        .subject = record.name,
                        .message = fmt::format("The game does not use the definition '{}' at {}:{} for '{}'.",
                                               missed[0].entry().label, missed[0].file.path,
                                               missed[0].entry().span.line, record.name),
                        .fix = "Write both with forward slashes, and the script's label without an extension.",
                        .culprit = place.culprit,
                        .remedy = label == normal_path(key) ? Remedy{Fix::replace_word, "Write forward slashes",
                                                                     place.subject, normal_path(place.subject)}
                                                            : Remedy()});
        return true;
    }
    return check_stray_scripts(inspection, key, place);
}

void report_nothing_found(Inspection& inspection, const MaterialBinding& binding, Finding finding) {
    const std::string& name = binding.material;
    const std::string_view effect =
        binding.is_default ? "draws its default material, a dark grid" : "leaves the surface invisible";
    finding.severity = Severity::warning;
    if (name.size() > game_limit::path_bytes) {
        finding.code = "path-too-long";
        finding.message = fmt::format("'{}' has {} bytes. The game cuts it to {}, finds nothing, and {}.", name,
                                      name.size(), game_limit::path_bytes, effect);
        finding.fix = "Shorten the names of the image and its folders.";
    } else if (is_meant_to_hide(name) && !binding.is_default) {
        finding.severity = Severity::note;
        finding.code = "material-missing";
        finding.message =
            fmt::format("'{}' is neither a script nor an image, so the game {}, as was probably meant.", name, effect);
        finding.fix = "Nothing, if it was.";
    } else {
        finding.code = "material-missing";
        finding.message = fmt::format("'{}' is neither a script nor an image, so the game {}.", name, effect);
        finding.fix = "Correct the path, which starts at the game folder, or add the image.";
    }
    const std::string label = label_beside(name, folder_of(finding.file));
    if (finding.severity == Severity::warning && !inspection.loader.definitions(label).empty()) {
        finding.fix = fmt::format("Found the script '{}': write that name.", label);
        finding.remedy = {Fix::replace_word, "Write that path", finding.subject, label};
    } else if (finding.severity == Severity::warning) {
        suggest_image(inspection, std::string(finding.subject), finding);
    }
    inspection.add(std::move(finding));
}

/// `place` is where the name is written.
void check_material(Inspection& inspection, const MaterialBinding& binding, const Finding& place) {
    const MaterialRecord& record = *binding.record;
    const bool explained = check_missed_scripts(inspection, record, place);
    if (!record.definitions.empty()) return check_script(inspection, record, place.culprit);
    const Asset<Texture>& image = record.images[0].texture;
    if (!image.lookup.found) return explained ? void() : report_nothing_found(inspection, binding, place);
    check_image(inspection, image, place.culprit);
    // The record has the first spelling that was asked for, and this line may have another.
    check_letter_case(inspection,
                      binding.material == record.name
                          ? image.lookup
                          : inspection.loader.find_image(binding.material, inspection.game()),
                      place);
}

void check_binding(Inspection& inspection, const WornPart& worn, std::size_t level, std::size_t surface) {
    const std::optional<Asset<Skin>>& skin = worn.part.skin;
    const DetailLevel& detail = worn.part.levels[level];
    const MaterialBinding& binding = detail.surfaces[surface];
    if (skin && (binding.pair == nullptr || binding.pair == first_shifted_pair(**skin))) return;
    Finding place{.file = skin ? skin->lookup.path() : detail.model.lookup.path(),
                  .line = skin ? binding.pair->surface.span.line : 0,
                  .subject = skin ? binding.pair->material.text : binding.material,
                  .culprit = worn.surface_culprit(level, surface)};
    if (binding.record) return check_material(inspection, binding, place);
    place.severity = Severity::warning;
    place.code = "material-missing";
    place.subject = place.culprit.surface;
    place.message = fmt::format("Surface '{}' is given no material, so the game draws its default one, a dark grid.",
                                place.subject);
    place.fix = "Name an image or script for it, by its path from the game folder.";
    inspection.add(std::move(place));
}

}  // namespace

void check_materials(Inspection& inspection) {
    if (inspection.game().has(Capability::own_materials)) return;
    for (const WornPart& worn : inspection.wearings) {
        // All that follows a path that is cut in two is that one fault's doing.
        if (worn.part.skin && (!*worn.part.skin || !split_paths(**worn.part.skin).empty())) continue;
        std::set<std::string> seen;
        for (std::size_t level = 0; level < worn.part.levels.size(); ++level) {
            const std::vector<MaterialBinding>& surfaces = worn.part.levels[level].surfaces;
            for (std::size_t i = 0; i < surfaces.size(); ++i) {
                if (!surfaces[i].record || seen.insert(surfaces[i].material).second)
                    check_binding(inspection, worn, level, i);
            }
        }
    }
}

}  // namespace md3
