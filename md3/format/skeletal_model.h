#pragma once

#include "md3/format/model.h"
#include "md3/mesh/morph_frames.h"

namespace md3 {

enum class ModelFormat { md3, iqm, mdr };

inline constexpr std::array<std::string_view, 3> model_format_names{"md3", "iqm", "mdr"};

inline std::string_view name_of(ModelFormat format) {
    return model_format_names[static_cast<std::size_t>(format)];
}

/// By its extension. Anything else counts as an MD3.
ModelFormat format_of_path(std::string_view path);

/// A joint of an IQM, or a bone of an MDR, which has neither a name nor a parent nor a bind pose.
struct SkeletalJoint {
    std::string name;
    std::optional<std::size_t> parent;
    NodePose pose;  ///< The bind pose, relative to the parent.
    mat4 bind{1}, inverse_bind{1};
};

/// What moves the vertices of an IQM or an MDR, and what the game makes of its file.
struct SkeletalModel {
    ModelFormat format = ModelFormat::iqm;
    std::vector<SkeletalJoint> joints;
    std::size_t pose_count = 0;   ///< In each frame of an IQM. A file of clips alone may have poses and no joints.
    std::vector<NodePose> poses;  ///< An IQM's: all of frame 0, then all of frame 1, and so on.
    std::vector<mat4> bones;      ///< An MDR's, likewise.
    std::vector<FrameSequence> animations;
    std::vector<std::pair<Name, std::size_t>> tags;  ///< Each with its joint. Of an IQM's joints, those called tag_*.

    std::string refusal;  ///< Why the game does not load it, or nothing.
    bool lacks_tangents = false;
    bool misreads_joints = false;  ///< Its vertices' joints are stored as ints, which the game takes for bytes.
    std::size_t memory_bytes = 0;  ///< What it takes under opengl2.
};

/// An IQM's translation, scale and rotation as one matrix. The engine scales along the parent's axes.
mat4 iqm_matrix_of(const NodePose& pose);

/// The matrix for each joint's weights, as the engine blends it. One more follows, which moves nothing. The frames are
/// clamped to those that exist, and `blend` is the weight of `frame`.
std::vector<mat4> skinning_matrices(const SkeletalModel& model, int old_frame, int frame, float blend);

/// Where a joint is, with its scale, given those matrices.
Transform posed_joint(const SkeletalModel& model, std::span<const mat4> skinning, std::size_t joint);

/// Returns the first joint of exactly that name.
std::optional<std::size_t> joint_named(const SkeletalModel& model, std::string_view name);

/// Gives a model that has its frames, its skeleton and its weighted surfaces the tags and the vertices of each frame.
void work_out_frames(Model& model);

/// Sets a frame's box, and a sphere that holds all of it. The game culls an IQM by the box alone.
void set_box(Frame& frame, const Bounds& box);

/// Each throws an Error that names the place and the cause. What only the game refuses is read.
Model read_iqm(std::string_view bytes);
Model read_mdr(std::string_view bytes);
Model read_model_as(ModelFormat format, std::string_view bytes);

/// Returns the IQM with the frames and the animations of the others after its own. They must have a pose for each
/// joint.
Model with_more_clips(Model model, std::span<const std::shared_ptr<const Model>> others);

}  // namespace md3
