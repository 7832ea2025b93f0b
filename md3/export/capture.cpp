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

/// Returns the box that the figures stay in for that long.
Bounds bounds_in_motion(const LoadedScene& loaded, const View& view, Milliseconds length) {
    constexpr int moments = 8;
    Bounds bounds;
    for (int i = 0; i < moments; ++i) {
        Stance stance = view.stance;
        stance.time += i * length / (moments - 1);
        const Bounds one = posed_bounds(loaded, view.display, poser_for(stance));
        bounds.add(one.minimum);
        bounds.add(one.maximum);
    }
    return bounds;
}

Bounds as_it_turns(const Bounds& bounds) {
    const vec3 reach(vec2(std::max(bounds.size().x, bounds.size().y) / 2), bounds.size().z / 2);
    return {bounds.centre() - reach, bounds.centre() + reach};
}

}  // namespace

fs::path numbered(const fs::path& pattern, std::size_t index) {
    return pattern.parent_path() /
           disk_path(replaced(utf8_of(pattern.filename()), frame_number, fmt::format("{:04}", index)));
}

Capture::Capture(std::shared_ptr<const LoadedScene> loaded, View view, CaptureRequest request)
    : loaded_(std::move(loaded)), view_(std::move(view)), request_(std::move(request)) {
    const std::string name = utf8_of(request_.output.filename());
    const std::string extension = extension_of(name);
    const bool is_film = is_film_format(extension) || name.find(frame_number) != std::string::npos;
    if (!is_film_format(extension))
        write_image(blank_image(1, 1), extension);  // Refuses an unknown format before the work.
    if (is_film && request_.sheet) fail("a contact sheet is one picture, not an animation");
    if (!is_film && (request_.turntable || request_.duration))
        fail("an animation needs a file that ends in .gif or .webp, or holds %04d");

    Display& display = view_.display;
    if (request_.sheet && display.background == Display().background) display.overlays.insert(Overlay::backdrop);
    if (request_.transparent) display.overlays.erase(Overlay::backdrop);
    size_ = request_.size.value_or(is_film ? usual_film : size_);
    if (request_.sheet) {
        sheet_ = plan_sheet(loaded_, view_, *request_.sheet, request_.size);
        count_ = sheet_.cells.size();
        size_ = sheet_.picture_size;
        const glm::vec<3, std::uint8_t> back = glm::round(display.background * 255.0F);
        picture_ = empty_sheet(sheet_, request_.sheet->title,
                               request_.transparent ? Pixel{} : Pixel{back.x, back.y, back.z, 255});
        return;
    }
    camera_ = request_.camera.value_or(camera_for(*loaded_, view_, aspect()));
    if (is_film) plan_film();
    if (is_film_format(extension))
        film_.emplace(extension, size_.x, size_.y, 1000 * static_cast<float>(count_) / static_cast<float>(duration_));
}

void Capture::require_outputs() const {
    const std::vector<fs::path> images = images_on_disk(*loaded_);
    for (std::size_t i = 0; i < (is_sequence() ? count_ : 1); ++i)
        require_output(is_sequence() ? numbered(request_.output, i) : request_.output, images);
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
    if (request_.camera || view_.eye || view_.target) return;
    const Bounds bounds = bounds_in_motion(*loaded_, view_, std::min(loop, duration_));
    camera_ = framing_in_scene(*loaded_, camera_for(*loaded_, view_, aspect()),
                               request_.turntable ? as_it_turns(bounds) : bounds, aspect());
}

Scene Capture::next_scene() const {
    SheetCell cell = request_.sheet ? sheet_.cells[taken_] : SheetCell{{}, loaded_, view_.stance, camera_};
    cell.stance.time += duration_ * static_cast<Milliseconds>(taken_) / static_cast<Milliseconds>(count_);
    if (request_.portrait) return portrait(cell.loaded->main_figure, view_.display, cell.stance.time);
    Camera& camera = cell.camera;
    if (request_.turntable) {
        camera.yaw -= 360 * static_cast<float>(taken_) / static_cast<float>(count_);
        if (const auto& map = loaded_->surroundings.map) camera = kept_out_of_walls(camera, map->collision);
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
    if (request_.sheet) {
        put_in_cell(picture_, sheet_, index, picture);
    } else if (film_) {
        film_->add(picture);
    } else if (is_sequence()) {
        write_picture(numbered(request_.output, index), write_image(picture, extension_of(utf8_of(request_.output))),
                      run_);
    } else {
        picture_ = std::move(picture);
    }
}

Bytes Capture::encoded() {
    if (film_) return film_->finish();
    return is_sequence() ? Bytes() : write_image(picture_, extension_of(utf8_of(request_.output)));
}

void Capture::finish() {
    if (!is_sequence()) write_picture(request_.output, encoded());
}

}  // namespace md3
