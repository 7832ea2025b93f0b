// Whether animation.cfg was written for these models.

#include <algorithm>

#include "md3/check/rules.h"

namespace md3 {
namespace {

/// Returns for each frame how far the vertices move to the next, in the mean.
std::vector<float> steps_between_frames(const Model& model) {
    constexpr std::size_t vertex_stride = 7;
    std::vector<float> steps;
    for (int frame = 0; frame + 1 < model.frame_count(); ++frame) {
        float sum = 0;
        float count = 0;
        for (const Surface& surface : model.surfaces) {
            for (std::size_t i = 0; i < surface.vertex_count(); i += vertex_stride) {
                sum += glm::distance(position_of(surface.frame(frame)[i]), position_of(surface.frame(frame + 1)[i]));
                ++count;
            }
        }
        steps.push_back(count > 0 ? sum / count : 0);
    }
    return steps;
}

/// Returns the frames after which the model plainly goes on with another animation.
std::vector<int> cuts_in(const Model& model) {
    constexpr float least_leap_units = 3;
    constexpr float least_ratio = 3;
    const std::vector<float> steps = steps_between_frames(model);
    std::vector<int> cuts;
    for (std::size_t i = 1; i + 1 < steps.size(); ++i) {
        if (steps[i] > std::max(least_leap_units, least_ratio * std::max(steps[i - 1], steps[i + 1])))
            cuts.push_back(static_cast<int>(i));
    }
    return cuts;
}

}  // namespace

void check_table_fit(Inspection& inspection) {
    constexpr std::size_t fewest_cuts = 3;
    const Figure& figure = inspection.main_figure();
    if (!figure.has_torso() || !figure.config || figure.config->slip ||
        inspection.has_found("animation-config-refused"))
        return;
    std::size_t between_rows = 0;
    std::size_t within_rows = 0;
    std::vector<std::string> rows;
    for (const Part& part : figure.parts) {
        if (!part.is_animated() || !part.model()) continue;
        for (const int cut : cuts_in(*part.model())) {
            const auto row = std::ranges::find_if(figure.animations, [&](const Animation& one) {
                return one.row && one.moves(part.role == PartRole::legs ? Channel::legs : Channel::torso) &&
                       cut >= one.first && cut + 1 < one.first + one.count;
            });
            ++(row == figure.animations.end() ? between_rows : within_rows);
            if (row != figure.animations.end() && !contains_name(rows, row->name)) rows.push_back(row->name);
        }
    }
    if (rows.size() < fewest_cuts || within_rows <= between_rows) return;
    inspection.add({.severity = Severity::warning,
                    .code = "table-for-other-models",
                    .file = figure.config.lookup.path(),
                    .message = fmt::format(
                        "It seems to be written for other models: these leap to another animation in the middle of {}.",
                        quoted_list(rows)),
                    .fix = "Use the table that came with these models. To wear another player's legs or torso, try "
                           "them on under Parts and save a new player, which merges the tables.",
                    .culprit = {.animation = rows[0]}});
}

}  // namespace md3
