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

Ink paint_cable(const Spot& spot) {
    return {rgb(0x4C566A) * (0.6F + 0.6F * std::abs(wave(spot.uv.y * 7))), 0.25F};
}

Ink paint_plug(const Spot& spot) {
    return grooved(enamel(spot.palette.main, spot), spot.at.x + 15.2F);
}

/// A power cord for a tail.
SurfacePlan cable() {
    const vec3 plug(-13.8F, 0, -1.4F);
    const Binding binding =
        chain_along_x(Bone::cape_top, {{Bone::cape_middle, -6.8F, -9.2F}, {Bone::cape_hem, -10.8F, -13.2F}});
    const Shape cord = tube(curved({{-2.5F, 0, 0.8F, 0.7F},
                                    {cable_joints[0], 0.6F},
                                    {cable_joints[1], 0.55F},
                                    {cable_joints[2], 0.55F},
                                    {plug, 0.55F}},
                                   3),
                            6, {0, 1, 0});
    const Shape housing = lathe({{-3.2F, 0}, {-3.2F, 1.6F}, {-1, 1.6F}, {0.2F, 0.7F}, {0.2F, 0}}, 8, 3);
    const Shape prong = lathe({{-5, 0}, {-4.8F, 0.3F}, {-3.1F, 0.3F}}, 5);
    return {.name = "cable",
            .image_size = 64,
            .pieces = {{cord, paint_cable, binding},
                       {along_x(housing, plug), paint_plug, rigid(Bone::cape_hem)},
                       {along_x(prong, plug + vec3(0, 0.8F, 0)), steel, rigid(Bone::cape_hem), Copies::pair}},
            .loose = true};
}

/// As the window saved it.
constexpr const char* recipe = R"(md3lab recipe 1
source tinker.glb
makes player tinker
loose Cable swing 0.6
row TORSO_GESTURE still 33
key TORSO_GESTURE 0
key TORSO_GESTURE 0.125 right-hand move 0 -5.71 -1.14
key TORSO_GESTURE 0.125 left-hand move 0 12.57 1.14
key TORSO_GESTURE 0.2813 chest turn 2.9 0.2 6.6
key TORSO_GESTURE 0.2813 head turn -7.3 0 0
key TORSO_GESTURE 0.2813 right-hand move 0.06 -12.08 11.52 turn -70 0 0
key TORSO_GESTURE 0.2813 left-hand move -0.04 17.12 14.66 bend 31.6
key TORSO_GESTURE 0.4375 chest turn -4.5 0.4 -10.2
key TORSO_GESTURE 0.4375 head turn -6.2 1.4 -12
key TORSO_GESTURE 0.4375 right-hand move 0.05 -10.62 10.12 turn -61.5 0 0
key TORSO_GESTURE 0.4375 left-hand move -0.05 18.47 10.02 bend 27.8
key TORSO_GESTURE 0.5938 chest turn 2.9 0.2 6.6
key TORSO_GESTURE 0.5938 head turn -7.3 0 0
key TORSO_GESTURE 0.5938 right-hand move 0.06 -12.08 11.52 turn -70 0 0
key TORSO_GESTURE 0.5938 left-hand move -0.04 17.12 14.66 bend 31.6
key TORSO_GESTURE 0.75 chest turn -4.5 0.4 -10.2
key TORSO_GESTURE 0.75 head turn -6.2 1.4 -12
key TORSO_GESTURE 0.75 right-hand move 0.05 -10.62 10.12 turn -61.5 0 0
key TORSO_GESTURE 0.75 left-hand move -0.05 18.47 10.02 bend 27.8
key TORSO_GESTURE 0.9063 right-hand move 0 -5.71 -1.14
key TORSO_GESTURE 0.9063 left-hand move 0 12.57 1.14
key TORSO_GESTURE 1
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
    add_part(meshes, {cable()}, vec3(0), Bone::pelvis);
    add_part(meshes, rivet_upper(), waist_joint, Bone::waist);
    add_part(meshes, rivet_head(), waist_joint + neck_joint, Bone::neck);
    const motion::Library library = motion::read_motion(own_motion, {motion::built_in().poses});
    game["characters/tinker.glb"] = write_rigged_glb(meshes, library.poses.at("t"), library.clips);
    game["characters/tinker.recipe"] = recipe;
    for (auto& [name, bytes] : write_bare_obj(meshes, library.poses.at("t"), "figurine"))
        game["characters/figurine/" + name] = std::move(bytes);
}

}  // namespace samples
