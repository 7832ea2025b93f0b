#pragma once

#include <span>

#include "md3/character/usable_clip.h"
#include "md3/mesh/character.h"

namespace md3 {

/// A character whose clips can be played, and the path of its file. That names its clips, and may say what they show.
struct ClipFile {
    std::string path;
    const Character* character = nullptr;
    std::shared_ptr<const Biped> performer;  ///< The biped in it, if that is known. Otherwise it is found if need be.
};

/// The clips of that character, which must outlive the result.
std::vector<UsableClip> own_clips(const ClipFile& own);

/// Lists the clips of `own`, in which the biped was found, and then those of the other files. The characters must
/// outlive the result. Throws for another file without a usable clip.
std::vector<UsableClip> usable_clips(const Biped& biped, const ClipFile& own, std::span<const ClipFile> others);

}  // namespace md3
