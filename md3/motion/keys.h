#pragma once

#include "md3/motion/ease.h"
#include "md3/motion/offsets.h"

namespace md3::motion {

// An animator's layer over one row.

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

/// Each is on the frame nearest to its time. Of two on one frame, the later counts.
std::map<int, const PoseKey*> keys_by_frame(const RowKeys& keys, RowTiming timing);

/// A loop leads from its last key to its first. Any other row holds them.
PoseChange change_at(const RowKeys& keys, RowTiming timing, int frame);

/// Sets one if there is none, which leaves that frame as it was.
PoseKey& key_at(RowKeys& keys, RowTiming timing, int frame);
void erase_key(RowKeys& keys, RowTiming timing, int frame);

/// To the few digits that a recipe has, and without the joints that are not turned.
PoseChange rounded(PoseChange change);

}  // namespace md3::motion
