#pragma once

#include <array>
#include <memory>

#include "ui/sound/sound_file.h"

namespace ui {

/// As in the game, a sound cuts short the one before it on its track.
enum class SoundTrack { voice, feet };

/// The audio device, which is opened only when it is first wanted.
class Speaker {
public:
    static constexpr int rate = 44100;

    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Both throw if there is no device.
    void open();
    void play(SoundTrack track, std::shared_ptr<const Samples> samples);

private:
    struct Playing {
        std::shared_ptr<const Samples> samples;
        std::size_t next = 0;
    };

    static void mix(void* speaker, std::uint8_t* output, int size);

    std::uint32_t device_ = 0;
    std::array<Playing, 2> tracks_;  ///< The device's thread reads them, under its lock.
};

}  // namespace ui
