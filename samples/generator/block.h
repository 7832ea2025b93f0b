#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "md3/format/image.h"
#include "md3/format/model.h"
#include "samples/generator/part.h"

// Blocks are parts to pin onto a head or a body. Each is modelled afresh for every frame, from the same grids.
namespace samples {

/// One handle at a value, or one clip at a time from 0 to 1. The rest pose has no name.
struct BlockPose {
    std::string_view name;
    float amount = 0;

    /// Zero for every other handle and clip.
    [[nodiscard]] float of(std::string_view wanted) const { return name == wanted ? amount : 0; }
};

struct BlockPiece {
    std::string surface;
    Shape shape;
    Paint paint;
    Copies copies = Copies::one;
    float detail = 1;
};

struct BlockForm {
    std::vector<BlockPiece> pieces;
    std::vector<md3::Tag> tags;

    void tag(std::string_view name, const Transform& transform) { tags.push_back({md3::Name(name), transform}); }
};

struct BlockHandle {
    std::string name;
    vec3 grip{0};
    float low = -1;
    float high = 1;
    int frames = 0;  ///< Of its morph.
    std::string effect{};
};

struct BlockPlan {
    std::string name;
    char outward = 'z';
    std::function<BlockForm(const BlockPose&)> form;
    std::vector<BlockHandle> handles;
    std::vector<std::string> clips{};
    std::vector<std::string> statements{};  ///< Further lines of the .block file.
    bool shadows = true;                    ///< Whether they are baked.
};

BlockPlan horn_block();
BlockPlan crown_block();
BlockPlan antenna_block();
BlockPlan eye_block();
BlockPlan nose_block();
BlockPlan ear_block();
BlockPlan jaw_block();
BlockPlan claw_block();
BlockPlan fin_block();
BlockPlan leg_block();

Shape moved(Shape shape, const Transform& transform);
/// A cone for a tooth or a thorn.
Shape spike_shape(const vec3& root, const vec3& tip, float radius);
/// Points up, and curls forward by `pitch(t)` degrees at the share t of its length.
std::vector<Transform> curling_spine(const vec3& root, float length, int steps,
                                     const std::function<float(float)>& pitch);
/// Opens slowly and shuts at once, from 0 to 1 and back in one loop.
float gape(float time);

inline constexpr vec3 hide_teal{0.13F, 0.66F, 0.64F};
inline constexpr vec3 hide_dark{0.05F, 0.33F, 0.41F};
inline constexpr vec3 hide_cream{0.98F, 0.91F, 0.72F};
inline constexpr vec3 hide_coral{0.98F, 0.48F, 0.24F};

/// Teal, with dark spots as far as `spotted` goes from 0 to 1.
Ink hide_ink(const Spot& spot, float spotted);
Ink blended(Ink ink, const vec3& colour, float share);
Ink ivory(const Spot& spot);
/// For bodies: x runs from head to tail, and y from the spine to the belly.
md3::Image paint_hide();

}  // namespace samples
