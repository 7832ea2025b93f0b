#include "md3/view/first_person.h"

#include <algorithm>
#include <cmath>

namespace md3 {

Camera camera_of(const Eye& eye, int game_fov, float aspect) {
    constexpr float any_distance = 100;
    const float half_width = std::tan(glm::radians(static_cast<float>(game_fov)) / 2);
    return {eye.origin + any_distance * axes_of(eye.view)[0], eye.view.yaw, eye.view.pitch, any_distance,
            2 * glm::degrees(std::atan(half_width / aspect))};
}

Transform hand_transform(const Eye& eye, int game_fov) {
    constexpr float drop_per_degree = 0.2F;
    const float drop = drop_per_degree * static_cast<float>(std::max(game_fov - usual_game_fov, 0));
    const auto& [origin, view, sway] = eye;
    return {origin - drop * axes_of(view)[2],
            axes_of({view.pitch + sway.pitch, view.yaw + sway.yaw, view.roll + sway.roll})};
}

}  // namespace md3
