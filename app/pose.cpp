#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/json.h"
#include "md3/view/posed_scene.h"

namespace app {
namespace {

using md3::Json;
using md3::json_of;

template <typename T>
Json path_or_null(const md3::Asset<T>& asset) {
    return asset ? Json(asset.lookup.path()) : Json();
}

void print_transform(std::string_view name, const md3::Transform& transform, std::string_view note) {
    const md3::Angles angles = md3::angles_of(transform.axes);
    fmt::print("{:<22} {:>8} {:>8} {:>8}  {:>7} {:>7} {:>7}{}\n", md3::printable(name),
               md3::decimal(transform.origin.x, 3), md3::decimal(transform.origin.y, 3),
               md3::decimal(transform.origin.z, 3), md3::decimal(angles.pitch, 2), md3::decimal(angles.yaw, 2),
               md3::decimal(angles.roll, 2), md3::printable(note));
}

void add_part(Json& json, bool as_json, const md3::Part& part, std::string_view name, const md3::PlacedPart& placed) {
    const auto& [transform, frames, shown, turn] = placed;
    Json& entry = json["parts"][std::string(name)] = {{"model", path_or_null(part.model())},
                                                      {"skin", part.skin ? path_or_null(*part.skin) : Json()},
                                                      {"old_frame", frames.old_frame},
                                                      {"frame", frames.frame},
                                                      {"blend", json_of(frames.blend)}};
    entry.update(json_of(transform));
    if (!as_json)
        print_transform(name, transform,
                        fmt::format("  {}, frame {} to {} by {:.2f}", part.model().lookup.path(), frames.old_frame,
                                    frames.frame, frames.blend));
    for (const std::string& tag : part.model() ? md3::tag_names(*part.model()) : std::vector<std::string>()) {
        const md3::Transform tag_transform = md3::tag_in_world(part, placed, tag);
        json["tags"][md3::printable(md3::path_in(name, tag))] = json_of(tag_transform);
        if (!as_json) print_transform("  " + tag, tag_transform, "");
    }
}

}  // namespace

ExitStatus run_pose(const Parse& parse) {
    md3::View view;
    bool as_json = false;
    parse(scene_options(view, {flag("--json", "Prints JSON", as_json)}));
    const auto loaded = load_view(view);
    const md3::Figure& figure = loaded->main_figure;
    md3::FigurePose pose = md3::pose_at(figure, view.stance);
    const md3::Spot& spot = loaded->surroundings.spot;
    pose.transform = spot.transform() * md3::Transform{md3::copy_offset(0, view.display.copies)};
    if (view.display.first_person) pose.hand = md3::hand_transform(md3::eye_at(spot), view.display.game_fov);
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, pose);

    Json json{{"parts", Json::object()}, {"tags", Json::object()}};
    if (!as_json)
        fmt::print("{:<22} {:>8} {:>8} {:>8}  {:>7} {:>7} {:>7}\n", "", "x", "y", "z", "pitch", "yaw", "roll");
    const bool has_hand = pose.hand && figure.weapon;
    if (has_hand) add_part(json, as_json, {.levels = {{{figure.weapon->hand}}}}, "hand", md3::place_hand(figure, pose));
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const md3::Part& part = figure.parts[i];
        if (placed[i].shown)
            add_part(json, as_json, part, has_hand && i == figure.weapon->part ? "weapon" : part.name, placed[i]);
    }
    if (as_json) fmt::print("{}", md3::json_text(json));
    return exit_done;
}

}  // namespace app
