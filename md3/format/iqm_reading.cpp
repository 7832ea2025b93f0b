#include <glm/gtc/packing.hpp>
#include <map>
#include <set>

#include "md3/format/binary.h"
#include "md3/format/iqm_layout.h"
#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

using iqm::ArrayType;
using iqm::Number;

constexpr std::array<std::string_view, 7> iqm_array_names{
    "positions", "texture coordinates", "normals", "tangents", "joints", "weights", "colours"};
constexpr std::array<std::string_view, 9> iqm_number_names{"signed bytes",    "unsigned bytes", "shorts",
                                                           "unsigned shorts", "ints",           "unsigned ints",
                                                           "halves",          "floats",         "doubles"};

std::string_view title_of(ArrayType type) {
    const auto index = static_cast<std::size_t>(type);
    return index < iqm_array_names.size() ? iqm_array_names[index] : "custom values";
}

bool game_accepts(const iqm::Array& array) {
    const auto is = [&](int components, std::initializer_list<Number> numbers) {
        return array.components == components && std::ranges::count(numbers, array.number) > 0;
    };
    switch (array.type) {
    case ArrayType::position:
    case ArrayType::normal: return is(3, {Number::real});
    case ArrayType::uv: return is(2, {Number::real});
    case ArrayType::tangent: return is(4, {Number::real});
    case ArrayType::joints: return is(4, {Number::unsigned_byte, Number::whole});
    case ArrayType::weights: return is(4, {Number::unsigned_byte, Number::real});
    case ArrayType::colour: return is(4, {Number::unsigned_byte});
    default:
        return array.components <= 4 && is(array.components, {Number::byte, Number::unsigned_byte, Number::whole,
                                                              Number::unsigned_whole, Number::real});
    }
}

NodePose pose_of_channels(const iqm::Channels& values) {
    const glm::quat turn(values[6], values[3], values[4], values[5]);
    return {{values[0], values[1], values[2]}, glm::normalize(turn), {values[7], values[8], values[9]}};
}

/// The engine's inverse, which is a true one only if the axes are perpendicular.
mat4 engine_inverse(const mat4& matrix) {
    mat3 rows(matrix);
    for (int i = 0; i < 3; ++i) rows[i] /= glm::dot(rows[i], rows[i]);
    const mat3 axes = glm::transpose(rows);
    return matrix_of(Transform{-(axes * vec3(matrix[3])), axes});
}

class IqmReader {
public:
    explicit IqmReader(std::string_view bytes)
        : size_(bytes.size()), reader_(bytes), header_(reader_.record<iqm::Header>(0, "header")) {}

    Model read() && {
        if (header_.version != iqm::version)
            fail("its version is {}, where the game needs {}", header_.version, iqm::version);
        if (header_.size > game_limit::iqm_bytes) refuse("it is larger than 16 MiB");
        if (header_.size > size_) refuse(fmt::format("it claims to have {} bytes, and has {}", header_.size, size_));
        text_ = table<char>(header_.text, "names");
        read_joints();
        read_frames();
        read_animations();
        if (header_.meshes.count != 0) read_meshes();
        count_memory();
        model_.skeletal = std::make_shared<const SkeletalModel>(std::move(skeletal_));
        work_out_frames(model_);
        // Without boxes the game never culls it, which looks the same as with true ones.
        if (header_.bounds_at == 0 || header_.frames == 0) {
            fit_bounds(model_);
        } else {
            for (std::size_t i = 0;
                 const iqm::Box& box : reader_.records<iqm::Box>(header_.bounds_at, header_.frames, "bounds"))
                set_box(model_.frames[i++], box.bounds);
        }
        return std::move(model_);
    }

private:
    template <typename T>
    std::vector<T> table(const iqm::Table& place, std::string_view what) {
        return reader_.records<T>(place.at, place.count, what);
    }

    void refuse(std::string cause) {
        if (skeletal_.refusal.empty()) skeletal_.refusal = std::move(cause);
    }

    [[nodiscard]] std::string name_at(std::uint32_t offset, std::string_view owner, std::size_t index) const {
        constexpr std::size_t longest = 255;
        if (offset > text_.size())
            fail("{} {}: its name lies at {}, past the {} bytes of names", owner, index, offset, text_.size());
        const std::string_view rest = std::string_view(text_.data(), text_.size()).substr(offset, longest);
        return std::string(rest.substr(0, rest.find('\0')));
    }

    void read_joints() {
        const std::vector<iqm::Joint> records = table<iqm::Joint>(header_.joints, "joints");
        if (records.size() > most_weighted_bones)
            fail("it has {} joints, and the limit is {}", records.size(), most_weighted_bones);
        if (records.size() > game_limit::joints)
            refuse(fmt::format("it has {} joints; the game takes at most {}", records.size(), game_limit::joints));
        for (std::size_t i = 0; i < records.size(); ++i) {
            SkeletalJoint joint{.name = name_at(records[i].name, "joint", i),
                                .pose = pose_of_channels(records[i].pose)};
            joint.bind = iqm_matrix_of(joint.pose);
            joint.inverse_bind = engine_inverse(joint.bind);
            if (records[i].parent >= 0) {
                const std::size_t parent = joint.parent.emplace(records[i].parent);
                if (parent >= i) fail("joint {}, '{}': its parent {} does not come before it", i, joint.name, parent);
                joint.bind = skeletal_.joints[parent].bind * joint.bind;
                joint.inverse_bind *= skeletal_.joints[parent].inverse_bind;
            }
            if (starts_ignoring_case(joint.name, "tag_")) skeletal_.tags.emplace_back(Name(joint.name), i);
            skeletal_.joints.push_back(std::move(joint));
        }
    }

    void read_frames() {
        const std::vector<iqm::Pose> poses = table<iqm::Pose>(header_.poses, "poses");
        if (header_.frames < 0) fail("frames: the count is negative ({})", header_.frames);
        const auto frames = static_cast<std::size_t>(header_.frames);
        if (frames > iqm::most_frames) fail("it has {} frames, and the limit is {}", frames, iqm::most_frames);
        if (frames * poses.size() > limit::skeletal_poses)
            fail("its {} poses in {} frames are past the limit of {} for their product", poses.size(), frames,
                 limit::skeletal_poses);
        if (!poses.empty() && poses.size() != skeletal_.joints.size())
            refuse(fmt::format("it has {} and {}", counted(poses.size(), "pose"),
                               counted(skeletal_.joints.size(), "joint")));
        if (header_.bounds_at != 0 && frames == 0) refuse("it has bounds, and no frames for them");
        std::int64_t channels = 0;
        for (const iqm::Pose& pose : poses) channels += std::popcount(pose.mask & 0x3FFU);
        const auto values = reader_.records<std::uint16_t>(header_.frames_at, channels * header_.frames, "frames");
        auto next = values.begin();
        for (std::size_t i = 0; i < frames * poses.size(); ++i) {
            const iqm::Pose& pose = poses[i % poses.size()];
            iqm::Channels own = pose.bases;
            for (std::size_t k = 0; k < own.size(); ++k) {
                if ((pose.mask >> k & 1U) != 0) own[k] += static_cast<float>(*next++) * pose.steps[k];
            }
            skeletal_.poses.push_back(pose_of_channels(own));
        }
        skeletal_.pose_count = frames > 0 ? poses.size() : 0;
        model_.frames.resize(std::max<std::size_t>(frames, 1));
    }

    /// The game never reads these, so one that makes no sense is only left out.
    void read_animations() {
        constexpr float usual_fps = 24, most_fps = 1000;
        for (const auto& [name, first, count, fps, flags] : table<iqm::Animation>(header_.animations, "animations")) {
            if (name <= text_.size() && count > 0 && std::int64_t{first} + count <= header_.frames)
                skeletal_.animations.push_back({name_at(name, "animation", 0), first, count,
                                                fps >= 0.01F && fps <= most_fps ? fps : usual_fps,
                                                (flags & iqm::looping_flag) != 0});
        }
    }

    /// Whole numbers become shares of their largest, but for joints.
    template <typename T>
    std::vector<vec4> values_as(
        const iqm::Array& array, float (*convert)(T) = [](T value) { return static_cast<float>(value); }) {
        const auto numbers =
            reader_.records<T>(array.at, std::int64_t{header_.vertices} * array.components, title_of(array.type));
        const bool is_share = array.number < Number::half && array.type != ArrayType::joints;
        std::vector<vec4> values(static_cast<std::size_t>(header_.vertices), vec4(0));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const auto each = static_cast<std::size_t>(array.components);
            if (i % each < 4)
                values[i / each][static_cast<int>(i % each)] =
                    convert(numbers[i]) / (is_share ? convert(std::numeric_limits<T>::max()) : 1);
        }
        return values;
    }

    std::vector<vec4> values_of(const iqm::Array& array) {
        // The game takes each of the ints for four bytes.
        if (array.type == ArrayType::joints && array.number == Number::whole && array.components == 4) {
            skeletal_.misreads_joints = true;
            return values_as<std::uint8_t>(array);
        }
        switch (array.number) {
        case Number::byte: return values_as<std::int8_t>(array);
        case Number::unsigned_byte: return values_as<std::uint8_t>(array);
        case Number::short_int: return values_as<std::int16_t>(array);
        case Number::unsigned_short: return values_as<std::uint16_t>(array);
        case Number::whole: return values_as<std::int32_t>(array);
        case Number::unsigned_whole: return values_as<std::uint32_t>(array);
        case Number::half: return values_as<std::uint16_t>(array, glm::unpackHalf1x16);
        case Number::real: return values_as<float>(array);
        default:
            return values_as<double>(array,
                                     [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); });
        }
    }

    void read_arrays() {
        if (header_.vertices < 0 || std::cmp_greater(header_.vertices, std::min(limit::source_vertices, size_)))
            fail("vertices: there cannot be {}; the limit is {}", header_.vertices, limit::source_vertices);
        for (const iqm::Array& array : table<iqm::Array>({header_.arrays, header_.arrays_at}, "arrays")) {
            if (array.number > Number::double_real || array.components < 1)
                fail("at byte {}, {}: their form is unknown", array.at, title_of(array.type));
            if (!game_accepts(array))
                refuse(fmt::format("its {} are {} {} each, which the game does not read", title_of(array.type),
                                   array.components, iqm_number_names[static_cast<std::size_t>(array.number)]));
            if (array.type <= ArrayType::colour && !arrays_.contains(array.type))
                arrays_[array.type] = values_of(array);
            has_float_weights_ =
                has_float_weights_ || (array.type == ArrayType::weights && array.number == Number::real);
        }
        if (!arrays_.contains(ArrayType::position)) fail("arrays: there are no positions");
        skeletal_.lacks_tangents = !arrays_.contains(ArrayType::tangent);
        for (const ArrayType type : {ArrayType::uv, ArrayType::normal, ArrayType::joints, ArrayType::weights}) {
            if (!arrays_.contains(type) && (type < ArrayType::joints || !skeletal_.joints.empty()))
                refuse(fmt::format("its vertices have no {}", title_of(type)));
            arrays_[type].resize(static_cast<std::size_t>(header_.vertices), vec4(0));
        }
    }

    /// The weights end at the first that is not positive. Without any, the vertex stays as it is stored.
    void add_vertex(WeightedVertices& vertices, std::size_t index) {
        const vec3 position = arrays_[ArrayType::position][index];
        const vec4 joints = arrays_[ArrayType::joints][index];
        const vec4 weights = arrays_[ArrayType::weights][index];
        const std::size_t count = skeletal_.joints.size();
        const bool moves = count > 0 && weights[0] > 0;
        if (!moves) vertices.weights.push_back({static_cast<std::uint32_t>(count), 1, position});
        for (int i = 0; moves && i < 4 && weights[i] > 0; ++i) {
            if (!(joints[i] >= 0 && joints[i] < static_cast<float>(count)))
                fail("vertex {} uses joint {}, but there are only {}", index, joints[i], count);
            vertices.weights.push_back({static_cast<std::uint32_t>(joints[i]), weights[i], position});
        }
        vertices.end_vertex(arrays_[ArrayType::normal][index]);
        if (arrays_.contains(ArrayType::colour)) vertices.colours.push_back(arrays_[ArrayType::colour][index]);
    }

    void read_meshes() {
        read_arrays();
        const std::vector<Triangle> triangles = table<Triangle>(header_.triangles, "triangles");
        std::size_t taken = 0;
        for (std::size_t number = 0; const iqm::MeshRecord& mesh : table<iqm::MeshRecord>(header_.meshes, "meshes")) {
            Surface surface{.name = Name(name_at(mesh.name, "mesh", number)),
                            .shaders = {{Name(name_at(mesh.material, "mesh", number))}}};
            if (std::int64_t{mesh.first_vertex} + mesh.vertices > header_.vertices ||
                std::size_t{mesh.first_triangle} + mesh.triangles > triangles.size())
                fail("mesh {}, '{}': its vertices or triangles lie past the file's", number, surface.name.text());
            if ((taken += std::size_t{mesh.vertices} + mesh.triangles) > size_)
                fail("mesh {}: it overlaps the others", number);
            for (const Triangle& triangle : std::span(triangles).subspan(mesh.first_triangle, mesh.triangles)) {
                const Triangle& own = surface.triangles.emplace_back(Triangle{
                    triangle[0] - mesh.first_vertex, triangle[1] - mesh.first_vertex, triangle[2] - mesh.first_vertex});
                if (std::ranges::max(own) >= mesh.vertices)
                    fail("mesh {}, '{}': its triangle {} uses a vertex that is not its own", number,
                         surface.name.text(), surface.triangles.size() - 1);
            }
            WeightedVertices vertices{.normal_rule = NormalRule::cofactors};
            std::set<std::array<float, 8>> blends;
            for (std::size_t i = mesh.first_vertex; i < std::size_t{mesh.first_vertex} + mesh.vertices; ++i) {
                add_vertex(vertices, i);
                surface.uvs.emplace_back(arrays_[ArrayType::uv][i]);
                std::array<float, 8> blend{};
                for (std::size_t k = 0; const BoneWeight& one : vertices.weights_of(vertices.ends.size() - 1)) {
                    blend[k++] = static_cast<float>(one.bone);
                    blend[k++] = one.weight;
                }
                blends.insert(blend);
            }
            distinct_blends_ += blends.size();
            surface.weighted = std::make_shared<const WeightedVertices>(std::move(vertices));
            model_.surfaces.push_back(std::move(surface));
            ++number;
        }
    }

    void count_memory() {
        const std::size_t joints = skeletal_.joints.size();
        std::size_t bytes = 176 + (112 + 40 + 480) * model_.surfaces.size() + 12 * triangle_count(model_) +
                            100 * joints + 40 * skeletal_.poses.size() + 24 * model_.frames.size();
        for (const SkeletalJoint& joint : skeletal_.joints) bytes += joint.name.size() + 1;
        for (const Surface& surface : model_.surfaces)
            bytes += (joints > 0 ? 52 : 48) * surface.vertex_count() + 4 * surface.weighted->colours.size();
        skeletal_.memory_bytes = bytes + (joints == 0 ? 0 : has_float_weights_ ? 20 : 8) * distinct_blends_;
    }

    std::size_t size_;
    BinaryReader reader_;
    iqm::Header header_;
    std::vector<char> text_;
    std::map<ArrayType, std::vector<vec4>> arrays_;
    bool has_float_weights_ = false;
    std::size_t distinct_blends_ = 0;
    SkeletalModel skeletal_;
    Model model_;
};

}  // namespace

Model read_iqm(std::string_view bytes) {
    if (!bytes.starts_with(std::string_view(iqm::magic.data(), iqm::magic.size())))
        fail("it starts with '{}', where an IQM has 'INTERQUAKEMODEL'", printable(bytes.substr(0, 15)));
    return IqmReader(bytes).read();
}

}  // namespace md3
