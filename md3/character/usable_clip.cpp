#include "md3/character/usable_clip.h"

#include "md3/motion/posture.h"

namespace md3 {

BodyFrame sample_clip(const Biped& biped, const UsableClip& clip, float seconds) {
    if (!clip.performer) return frame_at(biped, {clip.clip.get(), seconds});
    const motion::SkinningTransforms played = frame_at(*clip.performer, {clip.clip.get(), seconds}).bones;
    return frame_of(biped, motion::solve(biped.body, motion::posture_of(clip.performer->body, played)));
}

}  // namespace md3
