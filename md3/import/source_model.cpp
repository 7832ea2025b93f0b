#include "md3/import/source_model.h"

#include <bit>
#include "md3/core/error.h"

namespace md3 {
namespace {

/// For plain structs of floats.
template <typename T>
void require_finite(std::span<const T> values, std::string_view what) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const float number : std::bit_cast<std::array<float, sizeof(T) / 4>>(values[i])) {
            if (!std::isfinite(number)) fail("{} {} is not a finite number", what, i);
        }
    }
}

template <typename T>
void require_attribute(const std::vector<T>& values, std::size_t vertices, std::string_view what) {
    if (!values.empty() && values.size() != vertices)
        fail("it has {} for {}", counted(values.size(), what), counted(vertices, "vertex", "vertices"));
    require_finite<T>(values, what);
}

void require_index(std::size_t index, std::size_t count, std::string_view what) {
    if (index >= count) fail("it names {} {}, and there are only {}", what, index, count);
}

void validate_mesh(const SourceModel& source, const SourceMesh& mesh) {
    const std::size_t count = mesh.positions.size();
    require_index(mesh.material, source.materials.size(), "material");
    require_attribute(mesh.positions, count, "position");
    require_attribute(mesh.normals, count, "normal");
    require_attribute(mesh.uvs, count, "texture coordinate");
    require_attribute(mesh.colours, count, "colour");
    for (const Triangle& triangle : mesh.triangles) require_index(std::ranges::max(triangle), count, "vertex");
    for (const SourceJoint& joint : mesh.joints) {
        require_index(joint.node, source.nodes.size(), "node");
        require_finite<vec4>({&joint.inverse_bind[0], 4}, "a bind matrix's column");
    }
    if (mesh.influences.size() != mesh.influences_each() * count) fail("its weights do not match its vertices");
    for (const Influence& influence : mesh.influences) {
        require_index(influence.joint, mesh.joints.size(), "joint");
        if (!std::isfinite(influence.weight)) fail("a weight is not a finite number");
    }
    for (const MorphTarget& target : mesh.targets) {
        require_attribute(target.positions, count, "morphed position");
        require_attribute(target.normals, count, "morphed normal");
    }
}

void validate_track(const SourceModel& source, const Track& track) {
    require_index(track.node, source.nodes.size(), "node");
    require_index(static_cast<std::size_t>(track.property), 4, "property");
    require_index(static_cast<std::size_t>(track.keys), 3, "kind of key");
    require_finite<float>(track.times, "time");
    require_finite<float>(track.values, "value");
    if (track.times.empty() || !std::ranges::is_sorted(track.times)) fail("its keys are missing or out of order");
    const std::size_t width = track.property == Track::Property::rotation ? 4 : 3;
    if (track.property != Track::Property::weights && track.width() != width)
        fail("it has {} for {}", counted(track.values.size(), "number"), counted(track.times.size(), "key"));
}

void validate_clip(const SourceModel& source, const SourceClip& clip) {
    if (!std::isfinite(clip.seconds) || clip.seconds < 0) fail("its length is {}", clip.seconds);
    for (const Track& track : clip.tracks) validate_track(source, track);
}

}  // namespace

float SourceClip::start() const {
    float first = seconds;
    for (const Track& track : tracks) {
        // A track of one key holds a pose, and says nothing of time.
        if (track.times.size() > 1) first = std::min(first, track.times.front());
    }
    return first < seconds ? std::max(first, 0.0F) : 0;
}

vec3 vector_of(Direction direction) {
    vec3 vector(0);
    vector[static_cast<int>(direction) / 2] = static_cast<int>(direction) % 2 == 0 ? 1 : -1;
    return vector;
}

mat3 turn_to_game(const SourceSpace& space) {
    const vec3 front = vector_of(space.front);
    const vec3 up = vector_of(space.up);
    if (glm::dot(front, up) != 0)
        fail("up is {} and front is {}, which lie along one axis", direction_names[static_cast<std::size_t>(space.up)],
             direction_names[static_cast<std::size_t>(space.front)]);
    return glm::transpose(mat3(front, glm::cross(up, front), up));
}

mat4 matrix_of(const NodePose& pose) {
    const mat3 turn = glm::mat3_cast(glm::normalize(pose.rotation));
    return {vec4(turn[0] * pose.scale.x, 0), vec4(turn[1] * pose.scale.y, 0), vec4(turn[2] * pose.scale.z, 0),
            vec4(pose.translation, 1)};
}

mat4 matrix_of(const Transform& transform) {
    mat4 matrix(transform.axes);
    matrix[3] = vec4(transform.origin, 1);
    return matrix;
}

NodePose pose_of_matrix(const mat4& matrix) {
    mat3 axes(matrix);
    vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) {
        scale.x = -scale.x;
        axes[0] = -axes[0];
    }
    return {vec3(matrix[3]), glm::normalize(glm::quat_cast(unit_axes(axes))), scale};
}

void require_at_most(std::size_t count, std::size_t most, std::string_view things) {
    if (count > most) fail("it has {} {} or more, and the limit for an import is {}", count, things, most);
}

std::string clip_left_out(std::string_view clip, std::string_view cause) {
    return fmt::format("the clip '{}' is left out: {}", clip, cause);
}

void drop_unsound_clips(SourceModel& source) {
    std::erase_if(source.clips, [&](const SourceClip& clip) {
        try {
            validate_clip(source, clip);
            return false;
        } catch (const Error& error) {
            source.warnings.push_back(clip_left_out(clip.name, error.what()));
            return true;
        }
    });
}

void validate(const SourceModel& source) {
    for (const Direction direction : {source.space.up, source.space.front})
        require_index(static_cast<std::size_t>(direction), direction_names.size(), "direction");
    require_finite<float>({&source.space.scale, 1}, "scale");
    for (std::size_t i = 0; i < source.nodes.size(); ++i) {
        const SourceNode& node = source.nodes[i];
        naming(fmt::format("node '{}'", node.name), [&] {
            if (node.parent) require_index(*node.parent, i, "parent");
            require_finite<vec4>({&node.matrix[0], 4}, "its matrix's column");
            require_finite<float>(node.weights, "weight");
        });
    }
    for (const SourceMesh& mesh : source.meshes) {
        naming("a mesh", [&] { require_index(mesh.node, source.nodes.size(), "node"); });
        naming(fmt::format("mesh '{}'", source.nodes[mesh.node].name), [&] { validate_mesh(source, mesh); });
    }
    for (const SourceMaterial& material : source.materials) {
        naming(fmt::format("material '{}'", material.name), [&] {
            require_finite<vec4>(std::array{material.colour, vec4(material.glow, material.cutoff)}, "colour");
            for (const auto& image : {material.image, material.glow_image, material.opacity_image}) {
                if (image) require_index(*image, source.images.size(), "image");
            }
        });
    }
    for (const SourceClip& clip : source.clips)
        naming(fmt::format("clip '{}'", clip.name), [&] { validate_clip(source, clip); });
}

std::string_view without_copy_number(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const bool has_one =
        dot != std::string_view::npos && name.size() == dot + 4 && std::ranges::all_of(name.substr(dot + 1), is_digit);
    return has_one ? name.substr(0, dot) : name;
}

}  // namespace md3
