#include "md3/character/biped.h"

#include <algorithm>

namespace md3 {

Bone half_bone_of(const Biped& biped, std::size_t node) {
    const Bone own = biped.bones[node];
    for (const Chain& chain : biped.chains) {
        if (std::ranges::count(chain.nodes, node) == 0) continue;
        if (own == Bone::head || motion::is_in_legs(own) != (chain.half == BodyHalf::legs))
            return chain.half == BodyHalf::legs ? Bone::hips : Bone::spine;
    }
    return own;
}

}  // namespace md3
