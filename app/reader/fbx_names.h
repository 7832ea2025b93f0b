#pragma once

#include <map>

#include "md3/core/text.h"

namespace app {

/// An FBX ties bones and curves to nodes by number, but assimp does so by name. This gives each node whose name is
/// taken another one, in place, and returns the true names by the new ones.
std::map<std::string, std::string> make_node_names_unique(md3::Bytes& fbx);

}  // namespace app
