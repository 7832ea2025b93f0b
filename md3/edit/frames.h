#pragma once

#include "md3/edit/tags.h"
#include "md3/player/figure.h"

// Changes to a range of a part's frames. Detail levels follow, and so does the animation table. The deaths' frames
// lie in both the legs and the torso, so a range among them changes both.
namespace md3 {

/// Adds a copy after the part's last frame, where it disturbs no row.
void copy_frames(Editor& editor, const Part& part, FrameRange range);
void delete_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range);
void reverse_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range);
/// Blends `count` frames from the range's. Animations within it keep their duration.
void resample_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range, int count);

}  // namespace md3
