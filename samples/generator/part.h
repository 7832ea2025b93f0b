#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "samples/generator/paint.h"
#include "samples/generator/shape.h"
#include "samples/generator/skeleton.h"

namespace samples {

enum class Copies : std::uint8_t {
    one,
    pair,  ///< Modelled on the left, and mirrored with the same paint.
};

struct Piece {
    Shape shape;
    Paint paint;
    Binding binding = rigid(Bone::root);
    Copies copies = Copies::one;
    float detail = 1;  ///< Texels to the unit, relative to the surface's other pieces.
};

/// The script that a surface needs.
enum class Finish : std::uint8_t {
    plain,   ///< None.
    sheen,   ///< A moving highlight.
    lamps,   ///< A moving highlight, and lamps that pulse.
    visor,   ///< Reflections, and lamps that pulse.
    fabric,  ///< Two sides.
    flame,   ///< Two sides, added to what lies behind.
};

/// One surface of an MD3, with one image.
struct SurfacePlan {
    std::string name;
    int image_size = 256;
    Finish finish = Finish::plain;
    bool tinted = true;  ///< Whether each palette needs its own image.
    std::vector<Piece> pieces;
    bool loose = false;  ///< It moves freely, so no shadow is baked to or from it.
};

/// One MD3.
using PartPlan = std::vector<SurfacePlan>;

}  // namespace samples
