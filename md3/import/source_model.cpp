#include "md3/import/source_model.h"

#include <bit>
#include "md3/core/error.h"

namespace md3 {
namespace {

/// Throws unless all numbers are finite. `T` must consist of floats.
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

void validate_mesh(const SourceModel& source, const Mesh& mesh) {
    const std::size_t count = mesh.positions.size();
    require_index(mesh.material, source.materials.size(), "material");
    require_attribute(mesh.positions, count, "position");
    require_attribute(mesh.normals, count, "normal");
    require_attribute(mesh.uvs, count, "texture coordinate");
    require_attribute(mesh.colours, count, "colour");
    for (const Triangle& triangle : mesh.triangles) require_index(std::ranges::max(triangle), count, "vertex");
    for (const SkinJoint& joint : mesh.joints) {
        require_index(joint.node, source.skeleton.size(), "node");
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
    require_index(track.node, source.skeleton.size(), "node");
    require_index(static_cast<std::size_t>(track.property), 4, "property");
    require_index(static_cast<std::size_t>(track.keys), 3, "kind of key");
    require_finite<float>(track.times, "time");
    require_finite<float>(track.values, "value");
    if (track.times.empty() || !std::ranges::is_sorted(track.times)) fail("its keys are missing or out of order");
    const std::size_t width = track.property == Track::Property::rotation ? 4 : 3;
    if (track.property != Track::Property::weights && track.width() != width)
        fail("it has {} for {}", counted(track.values.size(), "number"), counted(track.times.size(), "key"));
}

void validate_clip(const SourceModel& source, const Clip& clip) {
    if (!std::isfinite(clip.seconds) || clip.seconds < 0) fail("its length is {}", clip.seconds);
    for (const Track& track : clip.tracks) validate_track(source, track);
}

}  // namespace

void require_at_most(std::size_t count, std::size_t most, std::string_view things) {
    if (count > most) fail("it has {} {} or more, and the limit for an import is {}", count, things, most);
}

std::string clip_left_out(std::string_view clip, std::string_view cause) {
    return fmt::format("the clip '{}' is left out: {}", clip, cause);
}

void drop_unsound_clips(SourceModel& source) {
    std::erase_if(source.clips, [&](const Clip& clip) {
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
    for (std::size_t i = 0; i < source.skeleton.size(); ++i) {
        const Node& node = source.skeleton[i];
        naming(fmt::format("node '{}'", node.name), [&] {
            if (node.parent) require_index(*node.parent, i, "parent");
            require_finite<vec4>({&node.matrix[0], 4}, "its matrix's column");
            require_finite<float>(node.weights, "weight");
        });
    }
    for (const Mesh& mesh : source.meshes) {
        naming("a mesh", [&] { require_index(mesh.node, source.skeleton.size(), "node"); });
        naming(fmt::format("mesh '{}'", source.skeleton[mesh.node].name), [&] { validate_mesh(source, mesh); });
    }
    for (const MeshMaterial& material : source.materials) {
        naming(fmt::format("material '{}'", material.name), [&] {
            require_finite<vec4>(std::array{material.colour, vec4(material.glow, material.cutoff)}, "colour");
            for (const auto& image : {material.image, material.glow_image, material.opacity_image}) {
                if (image) require_index(*image, source.images.size(), "image");
            }
        });
    }
    for (const Clip& clip : source.clips)
        naming(fmt::format("clip '{}'", clip.name), [&] { validate_clip(source, clip); });
}

std::string_view without_copy_number(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const bool has_one =
        dot != std::string_view::npos && name.size() == dot + 4 && std::ranges::all_of(name.substr(dot + 1), is_digit);
    return has_one ? name.substr(0, dot) : name;
}

}  // namespace md3
