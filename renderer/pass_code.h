#pragma once

#include <functional>
#include <string>
#include <vector>

#include "md3/scene/material.h"
#include "renderer/meshes.h"
#include "renderer/passes.h"

namespace renderer {

/// A pass as GLSL. The text holds only its structure, so materials that differ in numbers share a program.
struct PassCode {
    std::string vertex;
    std::string fragment;
    /// Each gives one element of `u_values` for a time in seconds. They refer to the material.
    std::vector<std::function<md3::vec4(double)>> values;
    /// The stage whose image each of `u_images` takes.
    std::vector<std::size_t> image_stages;
};

PassCode generate_code(const md3::Material& material, const Pass& pass, Posing posing);

}  // namespace renderer
