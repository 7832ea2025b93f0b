#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

namespace app {

/// Keeps every game controller open, so that it sends events.
class Controllers {
public:
    /// Looking for controllers is slow, and makes SDL poll, so it is done only while they are wanted.
    void want(bool wanted);
    void take_event(const SDL_Event& event);

private:
    bool wanted_ = false;
    std::vector<std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
};

}  // namespace app
