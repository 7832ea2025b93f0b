#include "app/controllers.h"

#include <utility>

namespace app {

void Controllers::want(bool wanted) {
    if (std::exchange(wanted_, wanted) == wanted) return;
    open_.clear();
    wanted ? static_cast<void>(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER)) : SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controllers::take_event(const SDL_Event& event) {
    if (wanted_ && event.type == SDL_CONTROLLERDEVICEADDED)
        open_.emplace_back(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose);
}

}  // namespace app
