// Missing tags, and what exporters do to them.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/game_path.h"
#include "md3/format/row_names.h"
#include "md3/inspect/stature.h"
#include "md3/inspect/tag_motion.h"
#include "md3/player/playback.h"

namespace md3 {
namespace {

/// Healthy tags stray up to about 11 units from the midpoint of their neighbouring frames.
constexpr float largest_healthy_stray = 13;
/// The cosine between two axes: about 6 degrees off square.
constexpr float largest_healthy_skew = 0.1F;

struct TagUnderTest {
    const WornPart& worn;
    std::string name;
    std::string carried;  ///< What hangs on it in the game; empty if nothing does.
    std::vector<Transform> transforms;
    std::vector<int> used;

    [[nodiscard]] const Transform& at(int frame) const { return transforms[static_cast<std::size_t>(frame)]; }

    template <typename Test>
    [[nodiscard]] std::vector<int> frames_where(Test test) const {
        std::vector<int> frames;
        std::ranges::copy_if(used, std::back_inserter(frames), [&](int frame) { return test(at(frame)); });
        return frames;
    }

    [[nodiscard]] std::string when(const std::vector<int>& frames) const {
        return frames.size() == used.size() && used.size() > 1 ? "every frame" : frames_text(frames);
    }
};

void report_tag(Inspection& inspection, const TagUnderTest& tag, Finding finding) {
    // Only a mod would hang anything on another tag.
    if (tag.carried.empty() && tag.worn.figure.player) finding.severity = Severity::note;
    finding.file = tag.worn.path();
    finding.subject = tag.name;
    finding.culprit = tag.worn.culprit();
    finding.culprit.tag = tag.name;
    inspection.add(std::move(finding));
}

std::vector<std::pair<std::string, std::string>> needed_tags(const WornPart& worn) {
    std::vector<std::pair<std::string, std::string>> needed;
    if (worn.part.role == PartRole::torso) needed = {{"tag_head", "the head"}, {"tag_weapon", "the weapon"}};
    for (const Part& child : worn.figure.parts) {
        const bool hangs_here = child.parent && &worn.figure.parts[*child.parent] == &worn.part;
        if (hangs_here && std::ranges::count(needed, child.tag, &std::pair<std::string, std::string>::first) == 0) {
            needed.emplace_back(child.tag, child.role == PartRole::torso ? "the torso" : "the " + child.name);
        }
    }
    return needed;
}

void report_missing(Inspection& inspection, const WornPart& worn, const std::string& name, const std::string& carried) {
    std::string fix = fmt::format("Add a tag named {} in the modelling program, and export again.", name);
    Culprit culprit = worn.culprit();
    int candidates = 0;
    for (const std::string& other : tag_names(*worn.part.model())) {
        if (edit_distance(other, name) > 2 && !contains_ignoring_case(other, name)) continue;
        fix = fmt::format("Found '{}': {}rename it to {}.", other,
                          same_ignoring_case(other, name) ? "tag names are case-sensitive, so " : "", name);
        culprit.tag = other;
        ++candidates;
    }
    inspection.add(
        {.severity = Severity::error,
         .code = "tag-missing",
         .file = worn.path(),
         .subject = name,
         .message = fmt::format("There is no {}, so the game puts {} at this model's own origin.", name, carried),
         .fix = fix,
         .culprit = culprit,
         .remedy = candidates == 1 ? Remedy{Fix::rename_tag, "Rename the tag", culprit.tag} : Remedy()});
}

bool is_degenerate(const Transform& transform) {
    const float shortest =
        std::min({glm::length(transform.axes[0]), glm::length(transform.axes[1]), glm::length(transform.axes[2])});
    return !is_finite(transform) || shortest < 1e-6F ||
           !(std::abs(glm::determinant(unit_axes(transform.axes))) > 0.01F);
}

bool is_skewed(const Transform& transform) {
    const mat3 a = unit_axes(transform.axes);
    return std::max({std::abs(glm::dot(a[0], a[1])), std::abs(glm::dot(a[0], a[2])), std::abs(glm::dot(a[1], a[2]))}) >
           largest_healthy_skew;
}

/// Returns whether the axes are sound enough for the other tests to mean anything.
bool check_axes(Inspection& inspection, TagUnderTest& tag) {
    const std::string carried = tag.carried.empty() ? "whatever hangs on it" : tag.carried;
    if (const std::vector<int> frames = tag.frames_where(is_degenerate); !frames.empty()) {
        report_tag(
            inspection, tag,
            {.severity = Severity::error,
             .code = "tag-degenerate",
             .frames = frames,
             .message = fmt::format("{} has a zero axis, parallel axes or a number that is not finite in {}. The game "
                                    "flattens {}, or loses it.",
                                    tag.name, tag.when(frames), carried),
             .fix = "Check that the tag's object has no zero scale, and its triangle an area, in those frames."});
        std::erase_if(tag.used, [&](int frame) { return is_degenerate(tag.at(frame)); });
    }
    const std::vector<int> mirrored =
        tag.frames_where([](const Transform& transform) { return glm::determinant(transform.axes) < 0; });
    if (!mirrored.empty()) {
        report_tag(inspection, tag,
                   {.severity = Severity::warning,
                    .code = "tag-mirrored",
                    .frames = mirrored,
                    .message = fmt::format("{} is left-handed in {}. The game draws {} mirrored and inside out.",
                                           tag.name, tag.when(mirrored), carried),
                    .fix = "Clear the negative scale of the tag or its parent bone, or reverse one of its axes.",
                    .remedy = {.kind = Fix::unmirror_tag, .title = "Reverse an axis", .takes_judgement = true}});
    }
    const std::vector<int> skewed = tag.frames_where(is_skewed);
    if (!skewed.empty()) {
        report_tag(inspection, tag,
                   {.severity = Severity::warning,
                    .code = "tag-skewed",
                    .frames = skewed,
                    .message = fmt::format("The axes of {} are not at right angles in {}. The game shears {}.",
                                           tag.name, tag.when(skewed), carried),
                    .fix = "Scale the tag's parent bones alike in all three directions, or make the axes square."});
    }
    float longest = 1;
    const std::vector<int> scaled = tag.frames_where([&](const Transform& transform) {
        const vec3 lengths(glm::length(transform.axes[0]), glm::length(transform.axes[1]),
                           glm::length(transform.axes[2]));
        for (int i = 0; i < 3; ++i) longest = std::abs(lengths[i] - 1) > std::abs(longest - 1) ? lengths[i] : longest;
        return glm::any(glm::greaterThan(glm::abs(lengths - 1.0F), vec3(0.02F)));
    });
    if (!scaled.empty() && !tag.carried.empty() && extension_of(tag.worn.path()) == "iqm") {
        report_tag(
            inspection, tag,
            {.severity = Severity::warning,
             .code = "tag-scaled",
             .frames = scaled,
             .message = fmt::format(
                 "The joint {} has a scale of {:.3g}. In an IQM the game passes that on, so {} changes its size.",
                 tag.name, longest, carried),
             .fix = "Apply the scale of that joint and its parents before exporting."});
    } else if (!scaled.empty() && !tag.carried.empty() && skewed.empty()) {
        report_tag(inspection, tag,
                   {.severity = Severity::note,
                    .code = "tag-scaled",
                    .frames = scaled,
                    .message = fmt::format("The axes of {} are {:.3g} long. The game makes them 1 long, so {} keeps "
                                           "its size; other tools may scale it.",
                                           tag.name, longest, carried),
                    .fix = "Apply the tag's scale before exporting, or normalise it.",
                    .remedy = {Fix::normalise_tag, "Normalise the tag"}});
    }
    return mirrored.empty();
}

void check_inversion(Inspection& inspection, const TagUnderTest& tag) {
    const auto [as_stored, transposed] = vertex_spread(*tag.worn.part.model(), tag.transforms, tag.used);
    constexpr float smallest_telling_spread = 0.25F;
    if (!(transposed < as_stored / 2 && as_stored > smallest_telling_spread)) return;
    // All frames are transposed, but it shows only where the tag is turned.
    const auto error_in = [&](int frame) {
        const mat3& axes = tag.transforms[static_cast<std::size_t>(frame)].axes;
        return degrees_between(axes, glm::transpose(axes));
    };
    const float worst = error_in(std::ranges::max(tag.used, {}, error_in));
    std::vector<int> telling;
    std::ranges::copy_if(tag.used, std::back_inserter(telling),
                         [&](int frame) { return error_in(frame) >= 0.8F * worst; });
    report_tag(inspection, tag,
               {.severity = Severity::warning,
                .code = "tag-rotation-inverted",
                .frames = telling,
                .message = fmt::format(
                    "{} turns against the mesh: nearby vertices drift {:.1f} units about it, but "
                    "{:.1f} about its inverse. The game turns {} the wrong way, by up to {:.0f}° in {}.",
                    tag.name, as_stored, transposed, tag.carried.empty() ? "whatever hangs on it" : tag.carried, worst,
                    frames_text(telling)),
                .fix = "The exporter wrote the tag's matrix transposed. Invert the tag, or use another exporter.",
                .remedy = {Fix::invert_tag, "Invert the tag"}});
}

/// Returns whether it is.
bool check_detached(Inspection& inspection, const TagUnderTest& tag, std::span<const VertexAt> nearest) {
    if (tag.carried.empty() || !tag.worn.figure.has_torso() ||
        triangle_count(*tag.worn.part.model()) < telling_triangles)
        return false;
    std::vector<int> alive = tag.used;
    std::erase_if(alive, [&](int frame) {
        return animation_at(tag.worn.figure.animations, lane_of(tag.worn.part), frame).starts_with("BOTH_");
    });
    // Sound tags stay within 0.4 units, but the dying may drop their weapon.
    const float while_alive = looseness(nearest, tag.transforms, alive);
    const float loose = tag.name == "tag_weapon" ? while_alive : looseness(nearest, tag.transforms, tag.used);
    const auto is_loose_in = [&](const char* death) {
        std::vector<int> frames = tag.used;
        std::erase_if(frames, [&](int frame) {
            return animation_at(tag.worn.figure.animations, lane_of(tag.worn.part), frame) != death;
        });
        return looseness(nearest, tag.transforms, frames) > 1;
    };
    // One death may well part a body on purpose, but hardly all three.
    if (loose < 1 ||
        (while_alive < 0.15F &&
         !std::ranges::all_of(std::array{row_name::both_death1, row_name::both_death2, row_name::both_death3},
                              is_loose_in)))
        return false;
    report_tag(inspection, tag,
               {.severity = Severity::warning,
                .code = "tag-detached",
                .message = fmt::format("{} does not move with the mesh round it: even the vertex that follows it best "
                                       "drifts by {:.1f} units. In the game {} floats apart.",
                                       tag.name, loose, tag.carried),
                .fix = "Parent the tag to its bone, and export tags and mesh together, with the same turn and frames.",
                .remedy = {.kind = Fix::tie_tag,
                           .title = "Tie the tag to the mesh",
                           .indices = {static_cast<std::size_t>(rest_frame(tag.worn.figure, tag.worn.part))},
                           .takes_judgement = true}});
    return true;
}

/// An exporter that fails to place a tag leaves it at the origin, where it hardly drifts from the waist's vertices.
/// Returns whether it is there.
bool check_left_at_origin(Inspection& inspection, const TagUnderTest& tag) {
    constexpr float nearness_units = 0.5F;
    constexpr float least_torso_units = 8;
    const Model& model = *tag.worn.part.model();
    if (tag.carried.empty() || tag.worn.part.role != PartRole::torso || triangle_count(model) < telling_triangles)
        return false;
    const auto is_elsewhere = [](const Transform& place) { return !(glm::length(place.origin) < nearness_units); };
    const float height = measure_bounds(model, rest_frame(tag.worn.figure, tag.worn.part)).maximum.z;
    if (!tag.frames_where(is_elsewhere).empty() || height < least_torso_units) return false;
    report_tag(
        inspection, tag,
        {.severity = Severity::warning,
         .code = "tag-detached",
         .message = fmt::format("{} lies at the torso's origin in every frame, so the game puts {} at the waist.",
                                tag.name, tag.carried),
         .fix = "Put the tag in its place, parent it to its bone, and export tags and mesh together."});
    return true;
}

void check_flag_tag(Inspection& inspection, const WornPart& worn) {
    const std::string name = "tag_flag";
    if (worn.part.role != PartRole::torso || !inspection.game().has(Capability::untagged_flag) ||
        find_tag(*worn.part.model(), 0, name) == nullptr)
        return;
    Culprit culprit = worn.culprit();
    culprit.tag = name;
    inspection.add({.severity = Severity::warning,
                    .code = "tag-hides-flag",
                    .file = worn.path(),
                    .subject = name,
                    .message = "With a tag_flag, Quake 3 and OpenArena draw no flag on the player who carries one. "
                               "Only Team Arena hangs a flag on that tag.",
                    .fix = "Remove the tag, unless the player is only for Team Arena.",
                    .culprit = culprit,
                    .remedy = {.kind = Fix::remove_tag, .title = "Remove the tag", .takes_judgement = true}});
}

/// `nearest` is empty where the mesh says nothing of the tag.
void check_jumps(Inspection& inspection, const TagUnderTest& tag, std::span<const VertexAt> nearest) {
    std::vector<int> frames;
    Jump worst;
    std::string during;
    bool leaps_alone = true;
    for (const Animation& animation : tag.worn.figure.animations) {
        if (!animation.moves(lane_of(tag.worn.part)) || !animation.row) continue;
        std::vector<Jump> jumps = find_jumps(tag.transforms, animation, largest_healthy_stray);
        const std::vector<Jump> pops = find_pops(nearest, tag.transforms, animation);
        jumps.insert(jumps.end(), pops.begin(), pops.end());
        for (const Jump& jump : jumps) {
            if (!std::ranges::binary_search(tag.used, jump.frame) || std::ranges::count(frames, jump.frame) > 0)
                continue;
            frames.push_back(jump.frame);
            // If the mesh leaps too, blending the tag alone would tear it away. The row may be at fault then.
            leaps_alone = leaps_alone && (nearest.empty() || jump.degrees > 0 ||
                                          std::ranges::count(pops, jump.frame, &Jump::frame) > 0);
            if (during.empty() || jump.distance > worst.distance)
                std::tie(worst, during) = std::tie(jump, animation.name);
        }
    }
    if (frames.empty()) return;
    std::ranges::sort(frames);
    const std::vector<FrameBlend> blends = blends_for(tag.worn, frames);
    const std::string motion = worst.degrees == 0 || worst.distance > largest_healthy_stray
                                   ? fmt::format("leaps {:.0f} units out of its path", worst.distance)
                                   : fmt::format("flips by {:.0f} degrees and back", worst.degrees);
    report_tag(
        inspection, tag,
        {.severity = Severity::warning,
         .code = "tag-jumps",
         .frames = frames,
         .message = fmt::format("{} {} in {}, during {}, so {} twitches.", tag.name, motion, frames_text(frames),
                                during, tag.carried.empty() ? "whatever hangs on it" : tag.carried),
         .fix = "Look for a stray key on the tag or its bone there, or for a row of animation.cfg that takes in "
                "a frame of another animation.",
         .remedy = blends.empty() ? Remedy()
                   : leaps_alone
                       ? Remedy{.kind = Fix::blend_tag, .title = "Blend it from its neighbours", .blends = blends}
                       : Remedy{.kind = Fix::blend_frames,
                                .title = "Blend it and the mesh from their neighbours",
                                .blends = blends,
                                .takes_judgement = true}});
}

}  // namespace

void check_tags(Inspection& inspection) {
    for (const WornPart& worn : inspection.models) {
        if (!worn.part.model()) continue;
        const Model& model = *worn.part.model();
        check_flag_tag(inspection, worn);
        const auto needed = needed_tags(worn);
        for (const auto& [name, carried] : needed) {
            if (find_tag(model, 0, name) == nullptr) report_missing(inspection, worn, name, carried);
        }
        for (const std::string& name : tag_names(model)) {
            if (name == worn.part.tag) continue;  // A part's own copy of the tag that it hangs on plays no part.
            const auto need = std::ranges::find(needed, name, &std::pair<std::string, std::string>::first);
            TagUnderTest tag{worn, name, need == needed.end() ? "" : need->second, tag_transforms(model, name),
                             frames_in_use(worn)};
            if (check_axes(inspection, tag)) check_inversion(inspection, tag);
            if (!worn.part.is_animated() || check_left_at_origin(inspection, tag)) continue;
            std::vector<VertexAt> nearest;
            const std::array rest{rest_frame(worn.figure, worn.part)};
            if (!tag.carried.empty() && !is_degenerate(tag.at(rest[0])))
                nearest = nearest_vertices(model, tag.transforms, rest);
            if (check_detached(inspection, tag, nearest)) nearest.clear();
            check_jumps(inspection, tag, nearest);
        }
    }
}

}  // namespace md3
