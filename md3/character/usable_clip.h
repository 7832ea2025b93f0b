#pragma once

#include <memory>

#include "md3/character/body_frame.h"

namespace md3 {

/// A clip that a character can play.
struct UsableClip {
    std::string name;                ///< A clip from another file is called "FILE/CLIP".
    std::vector<std::string> words;  ///< The words of its name, or its file's, by which it is matched to a row.
    int precedence = 0;  ///< The lowest is tried first: a file of a few clips, its own clips, and then a large file.
    std::shared_ptr<const Clip> clip;
    std::shared_ptr<const Biped> performer;  ///< The skeleton that it is retargeted from, or null.
    bool is_own = false;
};

/// Poses the biped as the clip does at that time, by retargeting if the clip is for another skeleton.
BodyFrame sample_clip(const Biped& biped, const UsableClip& clip, float seconds);

}  // namespace md3
