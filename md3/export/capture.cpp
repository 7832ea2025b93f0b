#include "md3/export/capture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/lettering.h"
#include "md3/files/output.h"
#include "md3/scene/posing.h"
#include "md3/world/map_drawing.h"

namespace md3 {
namespace {

constexpr std::string_view frame_number = "%04d";
constexpr glm::ivec2 usual_cell{256, 300};
constexpr glm::ivec2 cell_of_a_map{400, 300};
constexpr glm::ivec2 usual_film{480, 480};
constexpr Milliseconds usual_turn = 4000;
constexpr std::size_t most_frames = 10000;

/// The shortest time in which both animations come round, if that is short enough to watch.
Milliseconds loop_length(const Figure& figure, const Stance& stance) {
    constexpr Milliseconds longest = 4000;
    const auto [legs, torso] = choose_animations(figure, stance.legs, stance.torso);
    const auto length = [](const Animation* one) { return one->count > 1 ? one->duration() : 1; };
    const Milliseconds common = std::lcm(length(legs), length(torso));
    if (common == 1) return 1000;
    if (common <= longest && legs->loop > 0 && torso->loop > 0) return common;
    // A jerk of the legs catches the eye first, so they get the whole loops.
    return legs->loop > 0 ? (std::max(length(legs), length(torso)) + length(legs) - 1) / length(legs) * length(legs)
                          : std::max(length(legs), length(torso));
}

/// Returns the first spawn point that has that much room in front of it, or else the one with the most.
Spot spot_seen_from_afar(const Map& map, float distance) {
    return std::ranges::max(map.spawns, {}, [&](const Spot& spot) {
        return kept_out_of_walls({.target = spot.origin, .yaw = spot.yaw + 180, .pitch = 3, .distance = distance},
                                 map.collision)
            .distance;
    });
}

}  // namespace

fs::path numbered(const fs::path& pattern, std::size_t index) {
    return pattern.parent_path() /
           disk_path(replaced(utf8_of(pattern.filename()), frame_number, fmt::format("{:04}", index)));
}

std::vector<std::shared_ptr<const Map>> maps_for_sheet(const LoadedScene& loaded, std::vector<std::string> names,
                                                       Cache& cache, Progress& progress) {
    constexpr std::size_t usual_count = 6;
    if (names.empty()) {
        const std::vector<std::string> all = list_maps(loaded.content);
        const std::size_t count = std::min(all.size(), usual_count);
        for (std::size_t i = 0; i < count; ++i) names.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
        if (const auto& own = loaded.surroundings.map; own && !names.empty() && !contains_name(names, own->name))
            names[0] = own->name;
    }
    Loader loader(loaded.content, cache, {.as_game = loaded.request.as_game});
    std::vector<std::shared_ptr<const Map>> maps;
    for (const std::string& name : names) {
        if (progress.cancelled) break;
        Progress of_one;
        maps.push_back(load_map(trimmed(name), loader, cache, *loaded.main_figure.game, of_one));
        progress.done = static_cast<float>(maps.size()) / static_cast<float>(names.size());
    }
    return maps;
}

Lineup lineup_for(const CaptureRequest& request, const Outfit& worn) {
    if (request.sheet == Sheet::maps && !worn.team.empty()) return Lineup::teams;
    if (request.sheet == Sheet::skins) return Lineup::skins;
    if (request.sheet == Sheet::players) return Lineup::players;
    return request.sheet == Sheet::heads ? Lineup::heads : Lineup::none;
}

Capture::Capture(std::shared_ptr<const LoadedScene> loaded, View view, CaptureRequest request)
    : loaded_(std::move(loaded)), view_(std::move(view)), request_(std::move(request)) {
    const std::string name = utf8_of(request_.output.filename());
    const std::string extension = extension_of(name);
    const bool is_film = extension == "gif" || name.find(frame_number) != std::string::npos;
    if (extension != "gif") write_image(blank_image(1, 1), extension);  // Refuses an unknown format before the work.
    if (is_film && request_.sheet) fail("a contact sheet is one picture, not an animation");
    if (!is_film && (request_.turntable || request_.duration))
        fail("an animation needs a file that ends in .gif, or holds %04d");
    if (request_.transparent) view_.display.overlays.erase(Overlay::backdrop);
    size_ = request_.size.value_or(is_film ? usual_film : size_);
    if (request_.sheet) {
        plan_sheet(*request_.sheet);
    } else if (is_film) {
        plan_film();
    } else {
        camera_ = request_.camera.value_or(camera_for(*loaded_, view_, aspect()));
    }
    if (extension == "gif")
        gif_.emplace(size_.x, size_.y, 1000 * static_cast<float>(count_) / static_cast<float>(duration_));

    const std::vector<fs::path> images = images_on_disk(*loaded_);
    for (std::size_t i = 0; i < (is_sequence() ? count_ : 1); ++i)
        require_output(is_sequence() ? numbered(request_.output, i) : request_.output, images);
}

/// One camera for all, so that sizes can be compared and nothing leaves the picture.
void Capture::frame_cells(std::span<const Cell> cells) {
    camera_ = request_.camera.value_or(camera_for(*cells[0].loaded, view_, aspect()));
    if (request_.camera || view_.eye || view_.target) return;
    Bounds bounds;
    for (const Cell& cell : cells) {
        Bounds one = posed_bounds(*cell.loaded, view_.display, poser_for(cell.stance));
        if (request_.sheet == Sheet::heads) {
            PosedScene posed = pose_figures(*cell.loaded, {}, poser_for(cell.stance), {}, 1, 0);
            const auto head = std::ranges::find(posed.origins, PartRole::head,
                                                [](const InstanceSource& origin) { return origin.part->role; });
            if (head != posed.origins.end())
                one = scene_bounds(
                    {.instances = {posed.scene.instances[static_cast<std::size_t>(head - posed.origins.begin())]}});
        }
        for (unsigned corner = 0; corner < 8 && !one.empty(); ++corner) bounds.add(one.corner(corner));
    }
    if (request_.turntable && !bounds.empty()) {
        const vec3 reach(vec2(std::max(bounds.size().x, bounds.size().y) / 2), bounds.size().z / 2);
        bounds = {bounds.centre() - reach, bounds.centre() + reach};
    }
    camera_ = framing_in_scene(*cells[0].loaded, camera_, bounds, aspect());
}

void Capture::plan_film() {
    const Figure& figure = loaded_->main_figure;
    if (!figure.player && view_.stance.legs.empty() && !view_.stance.frame)
        view_.stance.legs = figure.animations[0].name;
    const Milliseconds loop = loop_length(figure, view_.stance);
    duration_ = std::max<Milliseconds>(
        request_.duration.value_or(request_.turntable ? (usual_turn + loop - 1) / loop * loop : loop), 1);
    count_ =
        static_cast<std::size_t>(std::max(std::llround(static_cast<double>(duration_) * request_.fps / 1000), 1LL));
    if (extension_of(utf8_of(request_.output)) == "gif")
        count_ = std::min(count_, static_cast<std::size_t>(std::max<Milliseconds>(duration_ * fastest_gif / 1000, 1)));
    if (count_ > most_frames) fail("that makes {} frames, and the limit is {}", count_, most_frames);
    std::vector<Cell> moments(8, {{}, loaded_, view_.stance});
    for (std::size_t i = 0; i < moments.size(); ++i)
        moments[i].stance.time += static_cast<Milliseconds>(i) * std::min(loop, duration_) / 7;
    frame_cells(moments);
}

void Capture::add_map_cells() {
    constexpr float fighting_distance = 400;
    for (const std::shared_ptr<const Map>& map : request_.maps) {
        const auto there = std::make_shared<LoadedScene>(*loaded_);
        Surroundings& around = there->surroundings;
        around.map = map;
        around.spot = spot_seen_from_afar(*map, fighting_distance);
        around.items = {};
        around.has_shadows = !loaded_->request.as_game;
        for (SceneFigure& shown : there->figures) shown.label.clear();
        cells_.push_back({map->name, there, view_.stance, 0});
        cells_.push_back({"from afar", there, view_.stance, fighting_distance});
    }
}

void Capture::add_figure_cells() {
    for (const SceneFigure& shown : loaded_->figures) {
        const LoadedScene alone{.request = loaded_->request,
                                .main_figure = shown.figure,
                                .figures = {{shown.figure, {}, {}, true}},
                                .surroundings = loaded_->surroundings};
        if (shown.is_main) cells_.push_back({shown.label, std::make_shared<const LoadedScene>(alone), view_.stance});
    }
}

void Capture::add_animation_cells(Sheet sheet) {
    for (const Animation& animation : loaded_->main_figure.animations) {
        if (animation.stand_in || !animation.moves(sheet == Sheet::legs ? Channel::legs : Channel::torso)) continue;
        if (sheet == Sheet::torso && animation.channel == Channel::both) continue;
        Stance stance = view_.stance;
        (sheet == Sheet::legs ? stance.legs : stance.torso) = animation.name;
        if (animation.channel == Channel::both) stance.torso = animation.name;
        if (stance.time == 0) stance.time = animation.frame_time() * (animation.count / 2);
        cells_.push_back({animation.name, loaded_, stance});
    }
}

void Capture::plan_sheet(Sheet sheet) {
    if (sheet == Sheet::maps) {
        add_map_cells();
    } else if (sheet == Sheet::legs || sheet == Sheet::torso) {
        add_animation_cells(sheet);
    } else {
        add_figure_cells();
    }
    if (cells_.empty())
        fail("{} has nothing for a sheet of {}", loaded_->main_figure.outfit.model.text(),
             sheet_names[static_cast<std::size_t>(sheet)]);
    count_ = cells_.size();
    const float shape = request_.size ? aspect() : 1.6F;
    columns_ = std::clamp(static_cast<int>(std::ceil(std::sqrt(static_cast<float>(count_) * shape))), 1,
                          static_cast<int>(count_));
    if (sheet == Sheet::maps) columns_ = std::min(std::max(columns_ / 2 * 2, 2), static_cast<int>(count_));
    const glm::ivec2 grid(columns_, (static_cast<int>(count_) + columns_ - 1) / columns_);
    const glm::ivec2 whole = request_.size.value_or((sheet == Sheet::maps ? cell_of_a_map : usual_cell) * grid);
    size_ = whole / grid;
    if (size_.x < 1 || size_.y < 1) fail("{} x {} pixels are too few for {} pictures", whole.x, whole.y, count_);
    const glm::vec<3, std::uint8_t> back = glm::round(view_.display.background * 255.0F);
    picture_ = blank_image(whole.x, whole.y, request_.transparent ? Pixel{} : Pixel{back.x, back.y, back.z, 255});
    frame_cells(cells_);
}

Scene Capture::next_scene() const {
    Cell cell = cells_.empty() ? Cell{{}, loaded_, view_.stance} : cells_[taken_];
    cell.stance.time += duration_ * static_cast<Milliseconds>(taken_) / static_cast<Milliseconds>(count_);
    if (request_.portrait) return portrait(cell.loaded->main_figure, view_.display, cell.stance.time);
    Camera camera = camera_;
    if (request_.turntable) camera.yaw -= 360 * static_cast<float>(taken_) / static_cast<float>(count_);
    if (const Map* map = cell.loaded->surroundings.map.get(); map != nullptr && cell.distance) {
        camera = camera_for(*cell.loaded, {.stance = cell.stance}, aspect());
        camera.distance = std::max(camera.distance, *cell.distance);
        if (*cell.distance > 0) camera.pitch = 3;
        camera = turned_to_open_space(camera, map->collision);
    } else if (map != nullptr && request_.turntable) {
        camera = kept_out_of_walls(camera, map->collision);
    }
    const Poser poser = [&](const SceneFigure& shown, Milliseconds ahead) {
        return request_.pose && shown.is_main && ahead == 0 ? *request_.pose
                                                            : pose_at(shown.figure, cell.stance, ahead);
    };
    return pose_scene(*cell.loaded, view_.display, poser, camera, aspect(), cell.stance.time).scene;
}

void Capture::take(Image picture, const Scene& scene) {
    write_labels(picture, scene);
    const std::size_t index = taken_++;
    if (!cells_.empty()) {
        const float height = std::max(11.0F, static_cast<float>(size_.x) / 16);
        Lettering().write(picture, cells_[index].label, vec2(size_) * vec2(0.5F, 1) - vec2(0, height), height, true);
        const glm::ivec2 corner =
            size_ * glm::ivec2(static_cast<int>(index) % columns_, static_cast<int>(index) / columns_);
        for (int y = 0; y < size_.y; ++y) std::copy_n(&picture.at(0, y), size_.x, &picture_.at(corner.x, corner.y + y));
    } else if (gif_) {
        gif_->add(picture);
    } else if (is_sequence()) {
        write_picture(numbered(request_.output, index), write_image(picture, extension_of(utf8_of(request_.output))),
                      run_);
    } else {
        picture_ = std::move(picture);
    }
}

void Capture::finish() {
    if (gif_) return write_picture(request_.output, gif_->finish());
    if (!picture_.pixels.empty())
        write_picture(request_.output, write_image(picture_, extension_of(utf8_of(request_.output))));
}

}  // namespace md3
