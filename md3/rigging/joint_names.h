#pragma once

#include "md3/character/measured_skeleton.h"

namespace md3 {

/// Splits a name into lower-case words: "mixamorig:LeftForeArm1" has "left", "fore", "arm" and "1". What stands before
/// a ':' or a '|' is dropped.
std::vector<std::string> words_in(std::string_view name);

bool is_control_name(std::string_view name);

/// Finds the limbs, the hips, the neck and the head, as far as a VRM's table or the usual naming schemes tell. Left and
/// right are as the names say, even if that is wrong.
JointMap joints_by_name(const MeasuredSkeleton& skeleton);

}  // namespace md3
