// What is particular to IQMs and MDRs, and which of a part's formats the game takes.
#include "md3/check/rules.h"
#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

void check_passed_formats(Inspection& inspection, const WornPart& worn) {
    // Whoever names a single model names its format too. The game asks for a weapon as an MD3.
    const bool is_weapon = worn.figure.weapon && worn.figure.weapon->part == 0;
    for (const auto& [lookup, refusal] : worn.part.passed) {
        const bool hides_this = is_weapon && extension_of(lookup.path()) == "md3" && refusal.empty();
        if (!worn.figure.player && !is_weapon) continue;
        const std::string_view taken = file_name_of(hides_this ? lookup.path() : worn.path());
        inspection.add(
            {.severity = Severity::warning,
             .code = "model-passed-over",
             .file = hides_this ? worn.path() : lookup.path(),
             .message =
                 refusal.empty()
                     ? fmt::format("The game loads {} in place of this, since it tries that format first.", taken)
                     : fmt::format("The game cannot load this, and takes {} in its place: {}.", taken, refusal),
             .fix = "Delete whichever of the two you do not mean.",
             .culprit = worn.culprit()});
    }
}

void check_skeletal_file(Inspection& inspection, const WornPart& worn) {
    constexpr std::size_t longest_name = 43;
    const Model& model = *worn.part.model();
    const SkeletalModel& skeletal = *model.skeletal;
    const auto add = [&](Severity severity, std::string_view code, std::string message, std::string fix) {
        inspection.add({.severity = severity,
                        .code = code,
                        .file = worn.path(),
                        .message = std::move(message),
                        .fix = std::move(fix),
                        .culprit = worn.culprit()});
    };
    if (!skeletal.refusal.empty())
        add(Severity::error, "model-refused",
            fmt::format("The game refuses this model, {}: {}.", consequence_for(worn), skeletal.refusal),
            "Export it again within that; or import it with md3lab, and write it in the same format.");
    if (skeletal.format == ModelFormat::mdr && skeletal.joints.size() > game_limit::joints)
        add(Severity::error, "model-refused",
            fmt::format("It has {} bones. The game has room for {}, and can crash on more.", skeletal.joints.size(),
                        game_limit::joints),
            "Export it with fewer bones.");
    if (skeletal.lacks_tangents)
        add(Severity::warning, "tangents-missing",
            "Its vertices have no tangents, so ioquake3's default renderer, opengl2, refuses it.",
            "Export it with tangents.");
    if (skeletal.misreads_joints)
        add(Severity::error, "joints-misread",
            "Its vertices' joints are stored as ints, which the game takes for bytes, so it is drawn in pieces.",
            "Export the joint indices as unsigned bytes.");
    for (const Surface& surface : model.surfaces) {
        if (skeletal.format == ModelFormat::iqm && surface.name.text().size() > longest_name)
            add(Severity::warning, "surface-name-long",
                fmt::format("The name of mesh '{}' is so long that ioquake3's default renderer, opengl2, stops on it.",
                            surface.name.text()),
                fmt::format("Keep it to {} bytes.", longest_name));
    }
    if (inspection.game().has(Capability::original_engine) && !inspection.has_found("model-other-format"))
        add(Severity::note, "model-other-format",
            "ioquake3 reads this format, but the original Quake 3 and OpenArena's own engine read only MD3s.",
            "Nothing; or, for those engines, write it as an MD3.");
}

}  // namespace

void check_skeletal(Inspection& inspection) {
    for (const WornPart& worn : inspection.models) {
        check_passed_formats(inspection, worn);
        if (worn.part.model() && worn.part.model()->skeletal) check_skeletal_file(inspection, worn);
    }
}

}  // namespace md3
