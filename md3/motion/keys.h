#pragma once

#include <bitset>
#include <map>

#include "md3/motion/ease.h"
#include "md3/motion/offsets.h"

namespace md3::motion {

// Keyframes that an animator lays over the frames of one row.

/// Each track is keyed by itself. There is one for each of `posable_bones`, in their order, and one for all other
/// joints.
inline constexpr std::array<std::string_view, 8> track_names{"hips", "left-leg",  "right-leg", "chest",
                                                             "head", "right-arm", "left-arm",  "joints"};
inline constexpr std::size_t joints_track = posable_bones.size();

using Tracks = std::bitset<track_names.size()>;

struct PoseKey {
    PoseChange change;
    Ease ease = Ease::smooth;

    Tracks tracks = Tracks().set();  ///< Those for which it is a key. `change` says nothing of the others.

    bool operator==(const PoseKey&) const = default;
};

struct RowKeys {
    /// By their time from 0 to 1, so that they keep their place in a clip that gets longer.
    std::map<float, PoseKey> keys;
    Pins pins;
    bool has_arcs = false;  ///< Between keys, a hand swings round its shoulder instead of going straight.

    bool operator==(const RowKeys&) const = default;
};

struct RowTiming {
    int frames = 1;
    bool loops = false;
};

/// Puts each key on the frame nearest to its time. Of two on one frame, the later counts.
std::map<int, const PoseKey*> keys_by_frame(const RowKeys& keys, RowTiming timing);

/// Interpolates the keys. A loop leads from its last key to its first; any other row holds those two.
/// For arcs, `reaches` has the way from each shoulder to its wrist before any change, along the axes of its offset.
PoseChange change_at(const RowKeys& keys, RowTiming timing, int frame, const PerBone<vec3>& reaches = {});

/// Sets a key on that frame for the tracks in which `after` differs from `before`, and for `also`.
void key_change(RowKeys& keys, RowTiming timing, int frame, const PoseChange& before, const PoseChange& after,
                Tracks also = {});

/// Some tracks of the keys on some frames.
using KeySelection = std::map<int, Tracks>;

void erase_keys(RowKeys& keys, RowTiming timing, const KeySelection& selection);

/// Moves or copies the selection by so many frames, over any keys that its tracks have there. It must stay within the
/// row. Returns what is then to be selected.
KeySelection shift_keys(RowKeys& keys, RowTiming timing, const KeySelection& selection, int frames, bool copies);

/// Returns the key on that frame. If there is none, it first adds one that leaves the frame as it was.
PoseKey& key_at(RowKeys& keys, RowTiming timing, int frame);
void erase_key(RowKeys& keys, RowTiming timing, int frame);

/// Rounds a change to the digits that a recipe stores, and drops the joints that are not rotated.
PoseChange rounded(PoseChange change);

}  // namespace md3::motion
