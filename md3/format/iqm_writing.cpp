#include <algorithm>

#include "md3/format/binary.h"
#include "md3/format/iqm_layout.h"
#include "md3/format/rigged_model.h"

namespace md3 {
namespace {

using FourBytes = std::array<std::uint8_t, 4>;

iqm::Channels channels_of(const NodePose& pose) {
    const auto& [move, turn, scale] = pose;
    return {move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z};
}

/// The nearest that `iqm_matrix_of` comes to the matrix.
NodePose iqm_pose_of(const mat4& matrix) {
    constexpr float unnoticed_scale = 1e-4F;
    NodePose pose = pose_of_matrix(mat4(glm::transpose(mat3(matrix))));
    if (glm::length(pose.scale - 1.0F) < unnoticed_scale) pose.scale = vec3(1);
    return {vec3(matrix[3]), glm::conjugate(glm::normalize(pose.rotation)), pose.scale};
}

/// Under a parent that is squashed or scaled to nothing, a joint's pose could not be stored.
bool can_be_parent(const RiggedBone& bone) {
    return std::ranges::all_of(bone.skinning, [](const mat4& matrix) {
        const vec3 scale = pose_of_matrix(matrix).scale;
        return scale.x > 0.05F && glm::length(scale / scale.x - 1.0F) < 0.03F;
    });
}

/// Returns each joint's channels in each frame. They are relative to the parent as that is stored, so that errors do
/// not add up.
std::vector<std::vector<iqm::Channels>> local_channels(std::span<const RiggedBone> bones) {
    std::vector<std::vector<iqm::Channels>> all;
    std::vector<std::vector<mat4>> stored;
    for (const RiggedBone& bone : bones) {
        all.emplace_back();
        stored.emplace_back();
        glm::quat last(1, 0, 0, 0);
        for (std::size_t frame = 0; frame < bone.skinning.size(); ++frame) {
            const mat4 parent = bone.parent ? stored[*bone.parent][frame] : mat4(1);
            NodePose pose = iqm_pose_of(glm::inverse(parent) * bone.skinning[frame] * matrix_of(Transform{bone.place}));
            last = pose.rotation = glm::dot(last, pose.rotation) < 0 ? -pose.rotation : pose.rotation;
            all.back().push_back(channels_of(pose));
            stored.back().push_back(parent * iqm_matrix_of(pose));
        }
    }
    return all;
}

iqm::Pose range_of(std::span<const iqm::Channels> frames, std::int32_t parent) {
    constexpr float unnoticed = 2e-5F;
    iqm::Pose pose{parent};
    for (std::size_t k = 0; k < pose.bases.size(); ++k) {
        const auto [low, high] = std::ranges::minmax(frames, {}, [&](const iqm::Channels& one) { return one[k]; });
        pose.bases[k] = low[k];
        if (high[k] - low[k] <= unnoticed) continue;
        pose.mask |= 1U << k;
        pose.steps[k] = (high[k] - low[k]) / 65535;
    }
    return pose;
}

std::vector<vec4> tangents_of(const Mesh& mesh) {
    std::vector<glm::mat2x3> sums(mesh.positions.size(), glm::mat2x3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        const glm::mat2 in_image(mesh.uvs[b] - mesh.uvs[a], mesh.uvs[c] - mesh.uvs[a]);
        if (!std::isnormal(glm::determinant(in_image))) continue;
        const glm::mat2x3 along =
            glm::mat2x3(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]) *
            glm::inverse(in_image);
        for (const std::uint32_t corner : {a, b, c}) sums[corner] += glm::mat2x3(unit(along[0]), unit(along[1]));
    }
    std::vector<vec4> tangents;
    for (std::size_t i = 0; const vec3& normal : mesh.normals) {
        const glm::mat2x3& sum = sums[i++];
        const vec3 tangent = unit(sum[0] - normal * glm::dot(normal, sum[0]));
        const vec3 any = unit(glm::cross(normal, std::abs(normal.z) < 0.9F ? vec3(0, 0, 1) : vec3(1, 0, 0)));
        tangents.emplace_back(tangent == vec3(0) ? any : tangent,
                              glm::dot(glm::cross(normal, tangent), sum[1]) < 0 ? -1 : 1);
    }
    return tangents;
}

class IqmWriter {
public:
    explicit IqmWriter(const RiggedModel& model) : model_(model) {}

    Bytes write() && {
        write_meshes();
        write_skeleton();
        std::vector<iqm::Animation> animations;
        for (const auto& [name, first, count, fps, loops] : model_.animations)
            animations.push_back({name_offset(name), static_cast<std::uint32_t>(first),
                                  static_cast<std::uint32_t>(count), fps, loops ? iqm::looping_flag : 0});
        header_.animations = table(animations);
        std::vector<iqm::Box> boxes;
        for (const Frame& frame : model_.frames)
            boxes.push_back(
                {frame.bounds, glm::length(vec2(glm::max(-frame.bounds.minimum, frame.bounds.maximum))), frame.radius});
        header_.bounds_at = table(boxes).at;
        header_.text = table(text_);
        header_.size = static_cast<std::uint32_t>(bytes_.size());
        if (bytes_.size() > game_limit::iqm_bytes)
            fail("as an IQM it has {} bytes, and the game takes at most 16 MiB. Give it a triangle budget",
                 bytes_.size());
        std::memcpy(bytes_.data(), &header_, sizeof header_);
        return std::move(bytes_);
    }

private:
    template <typename T>
    iqm::Table table(const std::vector<T>& records) {
        const iqm::Table place{count_of(records), records.empty() ? 0 : append_block(bytes_, records)};
        bytes_.resize((bytes_.size() + 3) / 4 * 4);
        return place;
    }

    std::uint32_t name_offset(std::string_view name) {
        const auto offset = static_cast<std::uint32_t>(text_.size());
        text_.insert(text_.end(), name.begin(), name.end());
        text_.push_back('\0');
        return offset;
    }

    void write_meshes() {
        std::vector<iqm::MeshRecord> records;
        Mesh all;
        for (const auto& [name, material, mesh] : model_.levels.at(0)) {
            const auto first = static_cast<std::uint32_t>(all.positions.size());
            records.push_back({name_offset(name.text()), name_offset(material.text()), first,
                               static_cast<std::uint32_t>(mesh.positions.size()),
                               static_cast<std::uint32_t>(all.triangles.size()),
                               static_cast<std::uint32_t>(mesh.triangles.size())});
            for (const auto& [a, b, c] : mesh.triangles) all.triangles.push_back({first + a, first + b, first + c});
            std::ranges::copy(mesh.positions, std::back_inserter(all.positions));
            std::ranges::copy(mesh.normals, std::back_inserter(all.normals));
            std::ranges::copy(mesh.uvs, std::back_inserter(all.uvs));
            std::ranges::copy(mesh.influences, std::back_inserter(all.influences));
        }
        if (records.empty()) return;
        header_.meshes = table(records);
        write_arrays(all);
        flip_triangles(all.triangles);
        header_.triangles = table(all.triangles);
    }

    void write_arrays(const Mesh& mesh) {
        std::vector<FourBytes> joints(mesh.positions.size());
        std::vector<FourBytes> weights(joints.size());
        for (std::size_t i = 0; i < joints.size(); ++i) {
            // The game does not normalise, so the first takes what rounding leaves.
            weights[i][0] = 255;
            for (std::size_t k = 0; k < rigged_influences; ++k) {
                const Influence& one = mesh.influences[rigged_influences * i + k];
                joints[i][k] = static_cast<std::uint8_t>(one.joint);
                if (k > 0) weights[i][0] -= weights[i][k] = static_cast<std::uint8_t>(std::lround(255 * one.weight));
            }
        }
        using iqm::ArrayType;
        using iqm::Number;
        header_.vertices = count_of(joints);
        const iqm::Table arrays =
            table(std::vector<iqm::Array>{{ArrayType::position, 0, Number::real, 3, table(mesh.positions).at},
                                          {ArrayType::uv, 0, Number::real, 2, table(mesh.uvs).at},
                                          {ArrayType::normal, 0, Number::real, 3, table(mesh.normals).at},
                                          {ArrayType::tangent, 0, Number::real, 4, table(tangents_of(mesh)).at},
                                          {ArrayType::joints, 0, Number::unsigned_byte, 4, table(joints).at},
                                          {ArrayType::weights, 0, Number::unsigned_byte, 4, table(weights).at}});
        header_.arrays = arrays.count;
        header_.arrays_at = arrays.at;
    }

    void write_skeleton() {
        std::vector<RiggedBone> bones = bones_with_tags(model_);
        for (RiggedBone& bone : bones) {
            if (bone.parent && !can_be_parent(bones[*bone.parent])) bone.parent.reset();
        }
        const std::vector<std::vector<iqm::Channels>> channels = local_channels(bones);
        std::vector<iqm::Joint> joints;
        std::vector<iqm::Pose> poses;
        for (const RiggedBone& bone : bones) {
            const std::int32_t parent = bone.parent ? static_cast<std::int32_t>(*bone.parent) : -1;
            joints.push_back({name_offset(bone.name), parent,
                              channels_of({bone.place - (bone.parent ? bones[*bone.parent].place : vec3(0))})});
            poses.push_back(range_of(channels[poses.size()], parent));
            header_.channels += std::popcount(poses.back().mask);
        }
        std::vector<std::uint16_t> values;
        for (std::size_t i = 0; i < model_.frames.size() * poses.size(); ++i) {
            const iqm::Pose& pose = poses[i % poses.size()];
            for (std::size_t k = 0; const float value : channels[i % poses.size()][i / poses.size()]) {
                if ((pose.mask >> k & 1U) != 0)
                    values.push_back(static_cast<std::uint16_t>(
                        std::min(std::lround((value - pose.bases[k]) / pose.steps[k]), 65535L)));
                ++k;
            }
        }
        header_.joints = table(joints);
        header_.poses = table(poses);
        header_.frames = count_of(model_.frames);
        header_.frames_at = table(values).at;
    }

    const RiggedModel& model_;
    iqm::Header header_;
    Bytes bytes_ = Bytes(sizeof(iqm::Header), '\0');
    std::vector<char> text_{'\0'};
};

}  // namespace

Bytes write_iqm(const RiggedModel& model) {
    return IqmWriter(model).write();
}

}  // namespace md3
