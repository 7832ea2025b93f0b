#include "md3/drive/recording.h"

#include <algorithm>

namespace md3 {
namespace {

constexpr std::size_t ticks_between_snapshots = 500;

}  // namespace

Recording::Recording(World world, const Figure& figure, std::vector<Controls> ticks)
    : world_(std::move(world)),
      ticks_(std::move(ticks)),
      character_(spawn(world_, figure, world_.course->start, world_.course->start_yaw)),
      snapshots_{character_} {}

void Recording::play_next(const Figure& figure) {
    tick(character_, world_, figure, ticks_[position_++], &history_);
    if (position_ == snapshots_.size() * ticks_between_snapshots) snapshots_.push_back(character_);
    for (std::size_t i = 0; i < starts_.size(); ++i) {
        const std::string& animation = character_.clocks[i].play.animation;
        if (starts_[i].empty() || (starts_[i].back().tick < position_ && starts_[i].back().animation != animation))
            starts_[i].push_back({position_ - 1, animation});
    }
}

void Recording::record(const Figure& figure, const Controls& controls) {
    ticks_.resize(position_);
    for (std::vector<Start>& starts : starts_) {
        while (!starts.empty() && starts.back().tick >= position_) starts.pop_back();
    }
    snapshots_.resize(position_ / ticks_between_snapshots + 1);
    ticks_.push_back(controls);
    play_next(figure);
}

void Recording::seek(const Figure& figure, std::size_t position) {
    position = std::min(position, ticks_.size());
    // From the snapshot before the nearest, so that the history has something to show.
    const std::size_t snapshot =
        std::min(std::max<std::size_t>(position / ticks_between_snapshots, 1), snapshots_.size()) - 1;
    if (position < position_ || snapshot * ticks_between_snapshots > position_) {
        position_ = snapshot * ticks_between_snapshots;
        character_ = snapshots_[snapshot];
        history_.clear();
    }
    while (position_ < position) play_next(figure);
}

}  // namespace md3
