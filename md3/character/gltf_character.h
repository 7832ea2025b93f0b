#pragma once

#include <span>

#include "md3/mesh/character.h"

// Builds a skinned character in glTF's space from what is given in the game's. The character
// stands on the floor under one root node, and none of its joints is rotated at rest.
namespace md3 {

/// Returns a character that has only the root node. Add all joints to it first, and then its meshes and clips.
Character start_gltf_character();

/// Joints are numbered from 0 in the order in which they are added, and `parent` is such a number.
void add_joint(Character& character, const std::string& name, std::optional<std::size_t> parent, const vec3& place);

/// The mesh is at rest, and its `joints` name joints by their numbers. Meshes of one name in a row share a node.
void add_skinned_mesh(Character& character, const std::string& name, Mesh mesh);

/// Each frame holds the skinning matrix of each joint. `rate` is in frames a second.
void add_sampled_clip(Character& character, const std::string& name, float rate,
                      std::span<const std::vector<mat4>> frames);

}  // namespace md3
