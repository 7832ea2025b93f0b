#include "md3/format/json.h"

#include <cmath>

#include "md3/core/text.h"

namespace md3 {

Json json_of(float number) {
    return std::round(static_cast<double>(number) * 1e6) / 1e6 + 0.0;
}

Json json_of(const vec3& vector) {
    return {json_of(vector.x), json_of(vector.y), json_of(vector.z)};
}

Json json_of(const Transform& transform) {
    return {{"origin", json_of(transform.origin)},
            {"axes", {json_of(transform.axes[0]), json_of(transform.axes[1]), json_of(transform.axes[2])}}};
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace md3
