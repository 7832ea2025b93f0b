#pragma once

#include "md3/motion/ease.h"
#include "md3/motion/offsets.h"

namespace md3::motion {

// Keyframes that an animator lays over the frames of one row.

struct PoseKey {
    PoseChange change;
    Ease ease = Ease::smooth;

    bool operator==(const PoseKey&) const = default;
};

struct RowKeys {
    /// By their time from 0 to 1, so that they keep their place in a clip that gets longer.
    std::map<float, PoseKey> keys;
    Pins pins;

    bool operator==(const RowKeys&) const = default;
};

struct RowTiming {
    int frames = 1;
    bool loops = false;
};

/// Puts each key on the frame nearest to its time. Of two on one frame, the later counts.
std::map<int, const PoseKey*> keys_by_frame(const RowKeys& keys, RowTiming timing);

/// Interpolates the keys. A loop leads from its last key to its first; any other row holds those two.
PoseChange change_at(const RowKeys& keys, RowTiming timing, int frame);

/// Returns the key on that frame. If there is none, it first adds one that leaves the frame as it was.
PoseKey& key_at(RowKeys& keys, RowTiming timing, int frame);
void erase_key(RowKeys& keys, RowTiming timing, int frame);

/// Rounds a change to the digits that a recipe stores, and drops the joints that are not rotated.
PoseChange rounded(PoseChange change);

}  // namespace md3::motion
