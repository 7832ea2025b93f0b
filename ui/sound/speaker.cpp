#include "ui/sound/speaker.h"

#include <algorithm>

#include <SDL.h>

#include "md3/core/error.h"

namespace ui {

Speaker::~Speaker() {
    if (device_ == 0) return;
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open() {
    if (device_ != 0) return;
    const SDL_AudioSpec wanted{
        .freq = rate, .format = AUDIO_S16SYS, .channels = 1, .samples = 512, .callback = mix, .userdata = this};
    const bool has_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (has_started) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) return SDL_PauseAudioDevice(device_, 0);
    const std::string cause = SDL_GetError();
    if (has_started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    md3::fail("there is no audio device to play on: {}", cause);
}

void Speaker::play(SoundTrack track, std::shared_ptr<const Samples> samples) {
    open();
    SDL_LockAudioDevice(device_);
    tracks_[static_cast<std::size_t>(track)] = {std::move(samples)};
    SDL_UnlockAudioDevice(device_);
}

void Speaker::mix(void* speaker, std::uint8_t* output, int size) {
    std::fill_n(output, size, 0);
    for (auto& [samples, next] : static_cast<Speaker*>(speaker)->tracks_) {
        if (!samples) continue;
        const std::size_t count =
            std::min(samples->size() - next, static_cast<std::size_t>(size) / sizeof(std::int16_t));
        SDL_MixAudioFormat(output, reinterpret_cast<const Uint8*>(samples->data() + next), AUDIO_S16SYS,
                           static_cast<Uint32>(count * sizeof(std::int16_t)), SDL_MIX_MAXVOLUME);
        next += count;
    }
}

}  // namespace ui
