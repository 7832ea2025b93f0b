#pragma once

#include "md3/drive/controls_file.h"

// A drive as the controls of each tick, from which every moment of it follows.
namespace md3 {

/// Records as it is driven, and can be wound to any tick.
class Recording {
public:
    /// Where a part changed to another animation.
    struct Start {
        std::size_t tick;
        std::string animation;
    };

    Recording(World world, const Figure& figure, std::vector<Controls> ticks = {});

    /// Plays one tick, in place of whatever followed the play head.
    void record(const Figure& figure, const Controls& controls);
    /// Moves the play head to where that many ticks have been played.
    void seek(const Figure& figure, std::size_t position);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::vector<Controls>& ticks() const { return ticks_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] bool at_end() const { return position_ == ticks_.size(); }
    [[nodiscard]] const DrivenPlayer& character() const { return character_; }
    [[nodiscard]] const History& history() const { return history_; }

    /// As far as it has been played.
    [[nodiscard]] const std::vector<Start>& starts(Channel part) const {
        return starts_[part == Channel::torso ? 1 : 0];
    }

private:
    void play_next(const Figure& figure);

    World world_;
    std::vector<Controls> ticks_;
    std::size_t position_ = 0;
    DrivenPlayer character_;
    std::vector<DrivenPlayer> snapshots_;
    History history_;
    std::array<std::vector<Start>, 2> starts_;
};

}  // namespace md3
