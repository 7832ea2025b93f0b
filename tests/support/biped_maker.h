#pragma once

#include "md3/compile/character_work.h"
#include "tests/support/gltf_maker.h"

namespace md3::test {

/// A figure of tubes, 1.8 metres high, that faces +z in a T.
struct BipedPlan {
    /// Of the hips, spine, chest, neck and head; then of the thigh, shin, foot, collar, arm, forearm and hand, with {0}
    /// for L or R and {1} for Left or Right. A joint called "-" is left out. Without any, they are numbered.
    std::string names =
        "Hips Spine Chest Neck Head Thigh.{0} Shin.{0} Foot.{0} Collar.{0} UpperArm.{0} Forearm.{0} Hand.{0}";
    float arm_drop = 0;  ///< In degrees.
    float leg_length = 0.9F;
    bool has_skin_for_each_limb = false;
    bool has_feet_on_root = false;
    /// Tail, Cape and Hair, which hang from the hips, the chest and the head. Each has two more joints, such as Tail.1.
    bool has_chains = false;
    /// A wide hood, whose hem hangs from the chest. The head then sits on the trunk, and is no part of it.
    bool has_hood = false;
    std::uint32_t sides = 12;  ///< Of each tube.
};

/// Its first node is the root of all.
Gltf biped_gltf(const BipedPlan& plan = {});
int node_named(const Gltf& gltf, std::string_view name);

/// The thighs swing in turn for a second, while the hips travel that many metres. It needs the usual names.
void add_stride(Gltf& gltf, const std::string& clip, float travel = 0);

/// A player, with the source to which its work points. `statements` are those of a recipe.
struct Trial {
    explicit Trial(const std::string& statements = "", const Gltf& gltf = biped_gltf());
    Trial(const Trial&) = delete;

    [[nodiscard]] const PaintedBody& body() const { return *imported.character_work->body; }
    [[nodiscard]] const MadeRow& row(std::string_view name) const;
    [[nodiscard]] vec3 place(const BodyFrame& frame, Bone bone) const;

    SourceModel source;
    Recipe recipe;
    Imported imported;
};

/// As the player "trial", unless the recipe names another.
Imported import_biped(const Gltf& gltf, Recipe recipe = {}, const std::vector<Gltf>& clip_files = {});
std::shared_ptr<const LoadedScene> load(const Imported& imported);

}  // namespace md3::test
