#include "samples/generator/game_folder.h"
#include "samples/generator/rigged_gltf.h"
#include "samples/generator/rivet.h"

namespace samples {
namespace {

/// Too few for a player, as with most characters.
constexpr const char* own_motion = R"(
pose t
    foot both at 0 3.8 -20
    hand both at 0 25 10.2 turn 0 90 90 bend -1 0 0
pose relaxed like standing
    chest 0 0 0 hand both at 3 11 -5 turn 70 0 0 bend -1 0.3 0
pose waving like relaxed
    chest -3 6 4 head -6 8 8 hand left at 4 13 23 turn -90 0 15 bend 0 1 -0.6

clip Wave 31 15
key 0 relaxed
key 0.2 waving
key 0.35 waving
    hand left at 4 19 20 turn -90 0 -30
key 0.5 waving
key 0.65 waving
    hand left at 4 19 20 turn -90 0 -30
key 0.8 waving
key 1 relaxed

clip Idle 24 12 loops
key 0 relaxed
key 0.5 relaxed
    pelvis 0 0.8 -1.6 turn 0 0 2 chest 2 0 -2

clip Walk 16 16 loops
gait stride 15 planted 8 centre 0 spread 4.2 step 3 dip 30 hips -1.4 bob 0.5 lean 2
key 0 relaxed
    hand left at -2 11 -5
    hand right at 8 -10.5 -3
key 0.5 relaxed
    hand left at 8 10.5 -3
    hand right at -2 -11 -5
)";

/// A part is modelled about its own `origin`, and what no bone moves in it follows `root`.
void add_part(std::vector<RiggedMesh>& all, const PartPlan& plan, const vec3& origin, Bone root) {
    const Palette palette{"", rgb(0xF2C230), rgb(0x3A4250), rgb(0x2B8C9C)};
    const std::vector<Mesh> meshes = build_meshes(plan);
    const Sky sky = make_sky(meshes);
    for (const Mesh& mesh : meshes) {
        RiggedMesh& rigged = all.emplace_back(RiggedMesh{mesh, paint_texture(mesh, sky, palette).colour});
        for (Vertex& vertex : rigged.mesh.vertices) {
            vertex.at += origin;
            for (Bone* bone : {&vertex.weight.first, &vertex.weight.second}) *bone = *bone == Bone::root ? root : *bone;
        }
    }
}

}  // namespace

void add_rigged_character(GameFolder& game) {
    std::vector<RiggedMesh> meshes;
    add_part(meshes, rivet_lower(), vec3(0), Bone::pelvis);
    add_part(meshes, rivet_upper(), waist_joint, Bone::waist);
    add_part(meshes, rivet_head(), waist_joint + neck_joint, Bone::neck);
    const motion::Library library = motion::read_motion(own_motion, {motion::built_in().poses});
    game["characters/tinker.glb"] = write_rigged_glb(meshes, library.poses.at("t"), library.clips);
    game["characters/tinker.recipe"] = "md3lab recipe 1\nsource tinker.glb\nmakes player tinker\n";
}

}  // namespace samples
