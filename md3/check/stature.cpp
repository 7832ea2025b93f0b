// Whether the parts lie at their origins, and the player stands as the game expects.
#include "md3/inspect/stature.h"
#include "md3/check/rules.h"
#include "md3/view/posed_scene.h"

#include <fmt/core.h>
#include <algorithm>

namespace md3 {
namespace {

constexpr float usual_height = 56;

void check_origin(Inspection& inspection, const WornPart& worn) {
    constexpr float largest_gap = 6;
    if (!worn.part.model() || triangle_count(*worn.part.model()) < telling_triangles || worn.part.role > PartRole::head)
        return;
    const bool is_legs = worn.part.role == PartRole::legs;
    const Bounds box = measure_bounds(*worn.part.model(), rest_frame(worn.figure, worn.part));
    // How high the legs stand is another rule's affair.
    const vec3 gap = glm::max(glm::max(box.minimum, -box.maximum), 0.0F) * vec3(1, 1, is_legs ? 0 : 1);
    if (box.empty() || glm::length(gap) < largest_gap) return;
    inspection.add({.severity = Severity::warning,
                    .code = "part-off-origin",
                    .file = worn.path(),
                    .message = fmt::format("Its mesh lies {:.0f} units from its own origin. The game puts that origin "
                                           "{}, so the part floats that far off.",
                                           glm::length(gap),
                                           is_legs ? "in the middle of the player's box" : "on " + worn.part.tag),
                    .fix = is_legs ? "Stand the player over the origin before exporting."
                                   : fmt::format("Export it with {} as its origin, not the scene's.", worn.part.tag),
                    .culprit = worn.culprit(),
                    .remedy = {.kind = Fix::move_to_origin,
                               .title = "Move it to its origin",
                               .from = worn.part.tag,
                               .indices = {static_cast<std::size_t>(rest_frame(worn.figure, worn.part))},
                               .takes_judgement = true}});
}

void report(Inspection& inspection, std::string_view code, std::string message, std::string fix, Remedy remedy) {
    const WornPart legs{inspection.main_figure(), inspection.main_figure().parts[0]};
    remedy.takes_judgement = true;
    inspection.add({.severity = Severity::warning,
                    .code = code,
                    .file = legs.path(),
                    .message = std::move(message),
                    .fix = std::move(fix),
                    .culprit = legs.culprit(),
                    .remedy = std::move(remedy)});
}

// Each of these returns whether it found a fault that would upset the rules after it.

bool check_size(Inspection& inspection, const Bounds& body) {
    const float longest = std::max({body.size().x, body.size().y, body.size().z});
    const bool is_small = longest < 36;
    const float size = is_small ? longest : body.size().z;
    if ((!is_small && size < 90) || size <= 0) return false;
    const float scale = usual_height / size;
    report(
        inspection, "player-size",
        fmt::format("The player is {:.3g} units high, where the game's box is {}. It is drawn that size, but collides "
                    "and is hit as the box.",
                    size, usual_height),
        fmt::format("Scale it by about {:.3g}, with its tags. A metre is about 32 units.", scale),
        {.kind = Fix::reshape_player, .title = fmt::format("Scale it by {:.3g}", scale), .reshape = {.scale = scale}});
    return true;
}

/// A creature may well carry its neck level, but then its feet are on the floor.
bool check_upright(Inspection& inspection, const Stature& stature) {
    if (!stature.up || std::abs(stature.body.minimum.z - floor_height) < 6) return false;
    for (const Angles& turn :
         {Angles{.pitch = 90}, Angles{.pitch = -90}, Angles{.roll = 90}, Angles{.roll = -90}, Angles{.roll = 180}}) {
        if ((axes_of(turn) * *stature.up).z < 0.94F) continue;
        report(inspection, "player-turned",
               fmt::format("The player {}: its spine is {:.0f}° from the game's up, which is z.",
                           turn.roll == 180 ? "stands on its head" : "lies flat",
                           glm::degrees(std::acos(std::clamp(stature.up->z, -1.0F, 1.0F)))),
               "Export it with z up and x forward.",
               {.kind = Fix::turn_player, .title = "Stand it up", .reshape = {.turn = turn}});
        return true;
    }
    return false;
}

void check_direction(Inspection& inspection) {
    const std::optional<float> yaw = stride_direction(inspection.main_figure());
    if (!yaw || std::abs(*yaw) < 35) return;
    const float square = 90 * std::round(*yaw / 90);
    const float turn = std::abs(*yaw - square) < 20 ? square : std::round(*yaw);
    const std::string way = std::abs(turn) == 180
                                ? "backward"
                                : fmt::format("{:.0f}° to its {}", std::abs(turn), turn > 0 ? "left" : "right");
    report(inspection, "player-turned",
           fmt::format("The legs stride {}, so in the game the player faces one way and runs another.", way),
           "Turn the whole player, with its tags, to face along x.",
           {.kind = Fix::turn_player, .title = "Turn it to face ahead", .reshape = {.turn = {.yaw = -turn}}});
}

void check_feet(Inspection& inspection, const Bounds& body) {
    const float height = body.minimum.z - floor_height;
    if (std::abs(height) < 8) return;
    report(
        inspection, "feet-off-floor",
        fmt::format(
            "When idle, its lowest point is at z = {:.1f}, and the game's floor at -24. The player {} by {:.0f} units.",
            body.minimum.z, height > 0 ? "floats" : "sinks", std::abs(height)),
        fmt::format("Move the legs and tag_torso {} by {:.1f}.", height > 0 ? "down" : "up", std::abs(height)),
        {.kind = Fix::reshape_player, .title = "Stand it on the floor", .reshape = {.offset = {0, 0, -height}}});
}

}  // namespace

void check_stature(Inspection& inspection) {
    const Figure& figure = inspection.main_figure();
    if (!figure.has_torso() || !figure.config || figure.config->slip || !figure.config.error.empty()) return;
    for (const WornPart& worn : inspection.models) check_origin(inspection, worn);
    const bool is_whole = std::all_of(figure.parts.begin(), figure.parts.begin() + 3,
                                      [](const Part& part) { return static_cast<bool>(part.model()); });
    if (!is_whole || triangle_count(*figure.parts[0].model()) < telling_triangles) return;
    const Stature stature = stature_of(figure);
    if (inspection.has_found("part-off-origin") || stature.body.empty() || check_size(inspection, stature.body) ||
        check_upright(inspection, stature))
        return;
    check_direction(inspection);
    check_feet(inspection, stature.body);
}

}  // namespace md3
