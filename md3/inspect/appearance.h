#pragma once

#include <optional>

#include "md3/player/pose.h"

// The colours that a model shows, and where its face is.
namespace md3 {

/// Meshes that stand still and face +x. Each mesh's `material` is an index into `images`, which must outlive this.
struct TexturedMeshes {
    MeshList meshes;
    std::vector<const Image*> images;
    std::vector<std::string> paths;  ///< The game path of each image.
    std::vector<bool> has_holes;     ///< Whether an image's alpha lets what is behind it show.

    void add(Mesh mesh, const Image& image, std::string path, bool has_alpha_test);
};

/// Adds the surfaces of a part that wear an image, as they are at that place.
void add_textured_part(TexturedMeshes& meshes, const Part& part, const PlacedPart& placed = {});

/// So much of a model's surface has that colour, which is as stored, from 0 to 1.
struct ColourArea {
    vec3 colour{0};
    float area = 0;
};

/// What can be seen of the meshes from the front, the back and both sides.
std::vector<ColourArea> visible_colours(const TexturedMeshes& meshes);

/// A distance between two colours in which the shades of one paint lie close together, at under about 0.15.
float paint_distance(const vec3& a, const vec3& b);
/// Whether it is a colour of human skin.
bool is_skin_tone(const vec3& colour);

/// The main colour of a torso's arms, if that is a human's skin. The torso stands on the z axis.
std::optional<vec3> skin_of_arms(const TexturedMeshes& torso);

struct Face {
    vec3 skin{0};               ///< Its main colour, whatever that is.
    Bounds bounds;              ///< The box round the skin that shows from the front.
    bool has_features = false;  ///< Something of another colour, such as an eye, lies within that.
    std::map<std::string, std::vector<std::array<vec2, 3>>> triangles;  ///< The UVs of all that shows there, by image.
};

/// Finds the face within the box of a head, which should start at the neck. Hair and a hat may fill most of that.
std::optional<Face> find_face(const TexturedMeshes& meshes, const Bounds& head);

/// The same for a head that has its origin at the neck, as a player's has.
std::optional<Face> find_face(const TexturedMeshes& head);

/// In some players the head is a speck, and the face is part of the torso or of the legs.
bool has_own_head(const Figure& figure);

/// Finds a player's face: in its head's own space if it has its own head, and otherwise as it stands in the world.
std::optional<Face> face_of(const Figure& figure);

}  // namespace md3
