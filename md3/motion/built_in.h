#pragma once

#include <map>
#include <optional>
#include <string>
#include "md3/motion/ease.h"
#include "md3/motion/gait.h"

namespace md3::motion {

// md3lab's own motion, which data/player.motion holds.

struct PostureKey {
    float time = 0;  ///< From 0 to 1.
    Posture posture;
    Ease ease = Ease::smooth;
};

struct PostureClip {
    std::string name;  ///< The name of the row that it is for, such as LEGS_RUN.
    int frames = 1;
    int rate = 15;
    bool loops = false;  ///< It then leads from its last key back to its first.
    std::vector<PostureKey> keys;
    std::optional<Gait> gait;  ///< If there is one, it moves the legs in place of the keys.
};

struct Library {
    std::map<std::string, Posture> poses;
    std::vector<PostureClip> clips;
};

/// Reads a text in the form of data/player.motion, which may build on the poses of `library`.
Library read_motion(std::string_view text, Library library = {});
const Library& built_in();
/// Returns null if the library has no clip of that name.
const PostureClip* find_clip(const Library& library, std::string_view name);

/// The time of a frame, from 0 to 1. A loop has no frame at 1, which would repeat its first.
float time_of(const PostureClip& clip, int frame);
Posture posture_at(const PostureClip& clip, float time);

}  // namespace md3::motion
