#pragma once

#include <nlohmann/json.hpp>

#include "md3/core/geometry.h"

namespace md3 {

using Json = nlohmann::ordered_json;

/// To six decimals; null if it is not finite.
Json json_of(float number);
Json json_of(const vec3& vector);
Json json_of(const Transform& transform);

/// Valid UTF-8, whatever bytes the strings hold.
std::string json_text(const Json& json);

}  // namespace md3
