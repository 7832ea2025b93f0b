// Each model by itself, and against its coarser detail levels.
#include <algorithm>
#include <set>

#include "md3/check/rules.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

// The format's nominal limits, which some engines enforce and ioquake3 does not.
constexpr std::size_t nominal_frames = 1024;
constexpr std::size_t nominal_tags = 16;
constexpr std::size_t nominal_surfaces = 32;

void check_presence(Inspection& inspection, const WornPart& worn, const Asset<Model>& model, bool needed) {
    if (model || (!needed && !model.lookup.found)) return;
    if (model.lookup.found) {
        return inspection.add(
            {.severity = Severity::error,
             .code = "model-unreadable",
             .file = model.lookup.path(),
             .message = fmt::format("The game cannot load {}, {}: {}.",
                                    needed ? "this model" : "this detail level, nor therefore the part",
                                    consequence_for(worn), model.error),
             .fix = extension_of(model.lookup.path()) != "md3" ? "Export it again, or fetch a whole copy."
                    : needed ? "Export it again as an MD3 of version 15, or fetch a whole copy."
                             : "Export it again, or delete it.",
             .culprit = worn.culprit()});
    }
    inspection.add({.severity = Severity::error,
                    .code = "part-missing",
                    .file = model.lookup.path(),
                    .message = fmt::format("The game finds no model for the part '{}', {}.", worn.part.name,
                                           consequence_for(worn)),
                    .fix = "Export it under this name. A part may have tags and no surfaces."});
}

/// An exporter either clamps what lies past the edge, or lets it wrap round to the far side.
std::vector<int> frames_at_edge(const Surface& surface) {
    constexpr int wrapped_span = 60000;
    std::vector<int> frames;
    for (int frame = 0; frame < surface.frame_count(); ++frame) {
        const auto vertices = surface.frame(frame);
        const auto wraps = [&](const Triangle& triangle) {
            const auto apart = [&](std::size_t axis) {
                const auto [low, high] =
                    std::minmax({vertices[triangle[0]].position[axis], vertices[triangle[1]].position[axis],
                                 vertices[triangle[2]].position[axis]});
                return high - low > wrapped_span;
            };
            return apart(0) || apart(1) || apart(2);
        };
        int lowest = 0;
        int highest = 0;
        for (const auto& [at, normal] : vertices) {
            lowest = std::min<int>(lowest, std::min(at[0], std::min(at[1], at[2])));
            highest = std::max<int>(highest, std::max(at[0], std::max(at[1], at[2])));
        }
        if (std::max(-lowest, highest) >= 32767 ||
            (highest - lowest > wrapped_span && std::ranges::any_of(surface.triangles, wraps)))
            frames.push_back(frame);
    }
    return frames;
}

void check_surfaces(Inspection& inspection, const WornPart& worn, std::size_t level) {
    const Asset<Model>& model = worn.part.levels[level].model;
    for (std::size_t i = 0; i < model->surfaces.size(); ++i) {
        const Surface& surface = model->surfaces[i];
        const auto add = [&](Severity severity, std::string_view code, std::string message, std::string fix,
                             std::vector<int> frames = {}) {
            inspection.add({severity, code, model.lookup.path(), 0, std::string(surface.name.text()), std::move(frames),
                            std::move(message), std::move(fix), worn.surface_culprit(level, i),
                            code == "surface-too-large" ? Remedy{Fix::split_surfaces, "Split the surface"} : Remedy()});
        };
        if (const SurfaceLimits& limits = inspection.game().surface_limits; is_too_large(surface, limits)) {
            add(Severity::error, "surface-too-large",
                fmt::format("Surface '{}' has {} vertices and {} triangles. The game refuses the model, {}.",
                            surface.name.text(), surface.vertex_count(), surface.triangles.size(),
                            consequence_for(worn)),
                fmt::format("Split it into surfaces of at most {} vertices and {} triangles. Seams in the UV layout "
                            "and hard edges count twice.",
                            limits.vertices, limits.triangles));
        }
        if (surface.vertex_count() > 0 && surface.frame_count() < model->frame_count()) {
            add(Severity::error, "surface-frames-missing",
                fmt::format("Surface '{}' has {} of the model's {} frames. The game draws garbage for the rest.",
                            surface.name.text(), surface.frame_count(), model->frame_count()),
                "Export all surfaces over the same range of frames.");
        }
        if (std::vector<int> frames = frames_at_edge(surface); !frames.empty() && !model->skeletal) {
            std::string message = fmt::format(
                "Surface '{}' reaches the format's edge at ±512 in {}, so the game draws it flattened or torn.",
                surface.name.text(), frames_text(frames));
            add(Severity::warning, "coordinates-at-edge", std::move(message),
                "Scale the model down, or move it nearer to its origin.", std::move(frames));
        }
    }
}

void check_counts(Inspection& inspection, const WornPart& worn, const Asset<Model>& model) {
    for (const auto& [what, count, most] : {std::tuple("frames", model->frames.size(), nominal_frames),
                                            std::tuple("tags", model->tag_count(), nominal_tags),
                                            std::tuple("surfaces", model->surfaces.size(), nominal_surfaces)}) {
        if (count <= most) continue;
        inspection.add(
            {.severity = Severity::warning,
             .code = "format-limit",
             .file = model.lookup.path(),
             .subject = what,
             .message = fmt::format("It has {} {}. ioquake3 loads it, but other engines and tools stop at {}.", count,
                                    what, most),
             .fix = fmt::format("Keep to {} {}.", most, what),
             .culprit = worn.culprit()});
    }
}

/// How far the frame's vertices reach beyond what the game culls by: a sphere first, and then the box.
float overshoot(const Model& model, int index, const Bounds& actual) {
    const Frame& frame = model.frames[static_cast<std::size_t>(index)];
    if (!is_finite(frame.bounds.minimum) || !is_finite(frame.bounds.maximum) || !is_finite(frame.origin + frame.radius))
        return 512;
    float farthest_squared = 0;
    for (const Surface& surface : model.surfaces) {
        for (const PackedVertex& vertex : surface.frame(index)) {
            const vec3 offset = position_of(vertex) - frame.origin;
            farthest_squared = std::max(farthest_squared, glm::dot(offset, offset));
        }
    }
    const vec3 beyond = glm::max(frame.bounds.minimum - actual.minimum, actual.maximum - frame.bounds.maximum);
    return std::max({beyond.x, beyond.y, beyond.z, std::sqrt(farthest_squared) - frame.radius});
}

void check_bounds(Inspection& inspection, const WornPart& worn, std::size_t level) {
    // Less than this is lost at the very edge of the screen, where nobody will notice.
    constexpr float share_of_size = 0.15F;
    const Asset<Model>& model = worn.part.levels[level].model;
    std::vector<int> frames;
    float worst = 0;
    for (const int frame : frames_in_use(worn)) {
        const Bounds actual = frame < model->frame_count() ? measure_bounds(*model, frame) : Bounds{};
        if (actual.empty()) continue;
        const float beyond = overshoot(*model, frame, actual);
        if (beyond <= std::max(1.0F, share_of_size * glm::length(actual.size()))) continue;
        frames.push_back(frame);
        worst = std::max(worst, beyond);
    }
    if (frames.empty()) return;
    Culprit culprit = worn.culprit();
    culprit.detail_level = static_cast<int>(level);
    inspection.add({Severity::warning,
                    "bounds-wrong",
                    model.lookup.path(),
                    0,
                    {},
                    frames,
                    fmt::format("Vertices lie up to {:.0f} units outside the stored bounds in {}. The game culls by "
                                "those, so the part will vanish near the edge of the screen.",
                                worst, frames_text(frames)),
                    "Work out each frame's box and radius again.",
                    culprit,
                    {Fix::fit_bounds, "Work out the bounds"}});
}

std::set<std::string> materials_named_by(const Model& model) {
    std::set<std::string> names;
    for (const Surface& surface : model.surfaces) {
        if (!surface.shaders.empty()) names.insert(material_key(surface.shaders[0].name.text()));
    }
    return names;
}

/// Why a model by itself and its coarser level do not belong together, or nothing.
std::string unlikeness(const Asset<Model>& full, const Asset<Model>& coarse) {
    constexpr float telling_ratio = 1.5F;
    if (!full.lookup.found || !coarse.lookup.found || full.lookup.found->is_stock) return {};
    const std::set<std::string> own = materials_named_by(*full);
    const bool shares_material =
        std::ranges::any_of(materials_named_by(*coarse), [&](const std::string& name) { return own.contains(name); });
    if (!shares_material && coarse.lookup.found->is_stock) return "it comes from " + coarse.lookup.found->origin();
    const Bounds a = measure_bounds(*full, 0);
    const Bounds b = measure_bounds(*coarse, 0);
    if (a.empty() || b.empty()) return {};
    const float ratio = glm::length(b.size()) / glm::length(a.size());
    if (ratio > telling_ratio || (!shares_material && ratio < 1 / telling_ratio))
        return fmt::format("it is {:.2g} times as large", ratio);
    return shares_material || own.empty() ? "" : "it has other materials";
}

/// Returns whether it is another model. No remedy is offered, since that would write over it.
bool check_foreign_level(Inspection& inspection, const WornPart& worn, Finding finding, std::size_t level) {
    const std::string cause = worn.part.skin ? "" : unlikeness(worn.part.model(), worn.part.levels[level].model);
    if (cause.empty()) return false;
    finding.code = "detail-level-unlike";
    finding.message = fmt::format(
        "By its name the game shows it in place of {} from a distance, but it looks like another model: {}.",
        file_name_of(worn.path()), cause);
    finding.fix =
        "Rename it if it is a model of its own. A model that replaces one of the game's needs a _1 and a _2 of its "
        "own.";
    finding.remedy = {};
    inspection.add(std::move(finding));
    return true;
}

void check_detail_level(Inspection& inspection, const WornPart& worn, std::size_t level) {
    const Model& full = *worn.part.model();
    const Asset<Model>& coarse = worn.part.levels[level].model;
    Finding finding{.severity = Severity::warning, .file = coarse.lookup.path(), .culprit = worn.culprit()};
    finding.culprit.detail_level = static_cast<int>(level);
    finding.remedy = {.kind = Fix::new_detail_levels,
                      .title = "Generate both levels anew",
                      .from = worn.path(),
                      .takes_judgement = true};
    if (level == 2 && !worn.part.levels[1].model.lookup.found) {
        Finding gap = finding;
        gap.severity = Severity::error;
        gap.code = "detail-level-gap";
        gap.message = fmt::format("There is no {}, and a second detail level without a first can crash the game.",
                                  file_name_of(worn.part.levels[1].model.lookup.expected));
        gap.fix = "Add the first detail level, or rename this one to end in _1.md3.";
        inspection.add(std::move(gap));
    }
    if (check_foreign_level(inspection, worn, finding, level)) return;
    if (!worn.part.is_animated() || coarse->frame_count() == full.frame_count()) return;
    for (const int frame : frames_in_use(worn)) {
        if (frame >= coarse->frame_count()) finding.frames.push_back(frame);
    }
    finding.code = "detail-level-mismatch";
    finding.message =
        fmt::format("It has {} where {} has {}. From a distance the game {}.", counted(coarse->frames.size(), "frame"),
                    file_name_of(worn.path()), full.frame_count(),
                    finding.frames.empty() ? "may show other poses than its tags follow"
                                           : "draws garbage in " + frames_text(finding.frames));
    finding.fix = "Export it again with the same frames, or delete it.";
    inspection.add(std::move(finding));
}

}  // namespace

void check_models(Inspection& inspection) {
    for (const WornPart& worn : inspection.models) {
        for (std::size_t level = 0; level < worn.part.levels.size(); ++level) {
            const Asset<Model>& model = worn.part.levels[level].model;
            check_presence(inspection, worn, model, level == 0);
            if (!model || !worn.part.model()) continue;
            check_surfaces(inspection, worn, level);
            if (model->skeletal && level > 0) continue;
            if (!model->skeletal) check_counts(inspection, worn, model);
            check_bounds(inspection, worn, level);
            if (level > 0) check_detail_level(inspection, worn, level);
        }
    }
}

std::string_view consequence_for(const WornPart& worn) {
    const bool is_body = worn.figure.player && worn.part.skin;
    return is_body ? "and falls back to its default player" : "and draws nothing for it";
}

}  // namespace md3
