#pragma once

#include <optional>
#include <vector>

#include "md3/core/progress.h"
#include "md3/player/pose.h"

// The waist and the neck: where one part hangs on another, and may leave a gap.
namespace md3 {

/// The meshes round one joint, prepared so that a pose is quick to measure.
struct Seam {
    struct Corner {
        std::size_t surface, vertex;
    };
    struct Side {
        std::size_t part = 0;
        std::vector<std::array<Corner, 2>> rim;  ///< The open edge that rings the joint; empty for a closed mesh.
        std::vector<Corner> nearest;             ///< The corners that lie nearest to the joint.
    };
    std::array<Side, 2> sides;  ///< The parent and the child.
};

/// `child` is the torso for the waist, or the head for the neck. None if either part shows no surface.
std::optional<Seam> find_seam(const Figure& figure, PartRole child);

struct Gap {
    float width = 0;
    vec3 from{0}, to{0};  ///< Across its widest place, in the world.
    vec3 joint{0};
    std::array<std::vector<std::array<vec3, 2>>, 2> rims;
};

/// The joint is closed if one part's rim lies wholly inside the other part, or if closed meshes overlap. Otherwise
/// the gap is how far the better-placed rim stands off, or how far the meshes lie apart.
Gap measure_gap(const Figure& figure, const Seam& seam, const FigurePose& pose);

struct WorstPose {
    float width = 0;
    int legs_frame = 0;
    int torso_frame = 0;
    Look look;
};

/// Tries every frame that an animation plays, and then the worst of them in each look that the game can reach.
WorstPose find_worst_pose(const Figure& figure, const Seam& seam, Progress& progress);

}  // namespace md3
