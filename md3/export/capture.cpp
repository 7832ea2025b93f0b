#include "md3/export/capture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/lettering.h"
#include "md3/files/output.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

constexpr std::string_view frame_number = "%04d";
constexpr glm::ivec2 usual_cell{256, 300};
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

}  // namespace

fs::path numbered(const fs::path& pattern, std::size_t index) {
    return pattern.parent_path() /
           disk_path(replaced(utf8_of(pattern.filename()), frame_number, fmt::format("{:04}", index)));
}

Lineup lineup_for(const CaptureRequest& request) {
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
            PosedScene posed = pose_scene(*cell.loaded, {}, poser_for(cell.stance), {}, 1, 0);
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
    camera_ = framing(camera_, bounds, aspect());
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

void Capture::plan_sheet(Sheet sheet) {
    if (lineup_for(request_) != Lineup::none) {
        for (const SceneFigure& shown : loaded_->figures) {
            const LoadedScene alone{
                .request = loaded_->request, .main_figure = shown.figure, .figures = {{shown.figure, {}, {}, true}}};
            if (shown.is_main)
                cells_.push_back({shown.label, std::make_shared<const LoadedScene>(alone), view_.stance});
        }
    }
    for (const Animation& animation : loaded_->main_figure.animations) {
        if (animation.stand_in || lineup_for(request_) != Lineup::none ||
            !animation.moves(sheet == Sheet::legs ? Channel::legs : Channel::torso))
            continue;
        if (sheet == Sheet::torso && animation.channel == Channel::both) continue;
        Stance stance = view_.stance;
        (sheet == Sheet::legs ? stance.legs : stance.torso) = animation.name;
        if (animation.channel == Channel::both) stance.torso = animation.name;
        if (stance.time == 0) stance.time = animation.frame_time() * (animation.count / 2);
        cells_.push_back({animation.name, loaded_, stance});
    }
    if (cells_.empty())
        fail("{} has nothing for a sheet of {}", loaded_->main_figure.outfit.model.text(),
             sheet_names[static_cast<std::size_t>(sheet)]);
    count_ = cells_.size();
    const float shape = request_.size ? aspect() : 1.6F;
    columns_ = std::clamp(static_cast<int>(std::ceil(std::sqrt(static_cast<float>(count_) * shape))), 1,
                          static_cast<int>(count_));
    const glm::ivec2 grid(columns_, (static_cast<int>(count_) + columns_ - 1) / columns_);
    const glm::ivec2 whole = request_.size.value_or(usual_cell * grid);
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
