#include "md3/import/md5_source.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/parse.h"
#include "md3/format/text_file.h"
#include "md3/import/iqm_source.h"

namespace md3 {
namespace {

constexpr ModelSpace md5_space{Direction::z, Direction::x, 1};

/// The words of a text, without its comments, round brackets and opening braces.
class Md5Words {
public:
    explicit Md5Words(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] std::ptrdiff_t line() const {
        return 1 + std::ranges::count(std::string_view(text_).substr(0, at_), '\n');
    }

    bool is_done() {
        while ((at_ = std::min(text_.find_first_not_of(" \t\r\n(){", at_), text_.size())) < text_.size() &&
               text_.compare(at_, 2, "//") == 0)
            at_ = std::min(text_.find('\n', at_), text_.size());
        return at_ == text_.size();
    }

    /// If it is, this passes the brace.
    bool is_at_block_end() {
        if (is_done()) fail("the file ends inside a block");
        const bool is_end = text_[at_] == '}';
        if (is_end) ++at_;
        return is_end;
    }

    std::string_view next() {
        if (is_done()) fail("the file ends too soon");
        const bool is_quoted = text_[at_] == '"';
        const std::size_t start = at_ + (is_quoted ? 1 : 0);
        const std::size_t end =
            std::min(text_.find_first_of(is_quoted ? "\"\n" : " \t\r\n(){}", at_ + 1), text_.size());
        at_ = std::min(end + (is_quoted ? 1 : 0), text_.size());
        return std::string_view(text_).substr(start, end - start);
    }

    float number() { return static_cast<float>(parse_number(next(), -1e9, 1e9)); }
    std::uint32_t index() { return static_cast<std::uint32_t>(parse_whole(next(), 0, limit::source_numbers)); }

private:
    std::string text_;
    std::size_t at_ = 0;
};

/// Calls `take` for each word outside the blocks that it reads.
template <typename Take>
void read_md5(std::string_view bytes, const Take& take) {
    Md5Words words(read_plain_text(bytes));
    try {
        if (words.next() != "MD5Version") fail("it does not start with MD5Version");
        if (const std::uint32_t version = words.index(); version != 10)
            fail("its version is {}, where md3lab reads 10", version);
        while (!words.is_done()) take(words, words.next());
    } catch (const Error& error) {
        fail("line {}: {}", words.line(), error.what());
    }
}

/// A position, and a rotation's x, y and z.
using SixNumbers = std::array<float, 6>;

SixNumbers read_six(Md5Words& words) {
    SixNumbers numbers{};
    for (float& number : numbers) number = words.number();
    return numbers;
}

NodePose md5_pose(const SixNumbers& numbers) {
    const vec3 axis(numbers[3], numbers[4], numbers[5]);
    return {{numbers[0], numbers[1], numbers[2]},
            glm::normalize(glm::quat(-std::sqrt(std::max(1 - glm::dot(axis, axis), 0.0F)), axis))};
}

Node read_md5_joint(Md5Words& words, std::size_t index) {
    require_at_most(index + 1, limit::source_joints, "joints");
    Node node{printable(words.next())};
    if (const int parent = parse_whole(words.next(), -1, static_cast<int>(index) - 1); parent >= 0)
        node.parent = parent;
    return node;
}

/// Each vertex has a range of the weights, of which it keeps the strongest.
void place_md5_vertices(Mesh& mesh, std::span<const std::array<std::uint32_t, 2>> ranges,
                        std::span<const BoneWeight> weights) {
    constexpr std::size_t kept = 8;
    for (const auto& [first, count] : ranges) {
        if (count == 0 || count > mesh.joints.size() * kept || first + count > weights.size())
            fail("vertex {} uses weights that its mesh does not have", mesh.positions.size());
        std::vector<Influence> own;
        vec3& position = mesh.positions.emplace_back(0);
        for (const BoneWeight& one : weights.subspan(first, count)) {
            position += one.weight * one.position;
            own.push_back({one.bone, one.weight});
        }
        std::ranges::stable_sort(own, std::greater{}, &Influence::weight);
        own.resize(kept);
        mesh.influences.insert(mesh.influences.end(), own.begin(), own.end());
    }
    const std::vector<std::uint32_t> firsts = first_of_equal_positions(mesh.positions);
    std::vector<vec3> sums(firsts.size(), vec3(0));
    for (const Triangle& triangle : mesh.triangles) {
        if (std::ranges::max(triangle) >= firsts.size()) fail("a triangle uses a vertex that its mesh does not have");
        for (const std::uint32_t corner : triangle) sums[firsts[corner]] += area_normal(mesh.positions, triangle);
    }
    for (const std::uint32_t first : firsts) mesh.normals.push_back(unit(sums[first]));
}

Mesh read_md5_block(Md5Words& words, std::span<const mat4> binds, SourceModel& source) {
    Mesh mesh;
    for (const mat4& bind : binds) mesh.joints.push_back({mesh.joints.size(), glm::inverse(bind)});
    std::vector<std::array<std::uint32_t, 2>> ranges;
    std::vector<BoneWeight> weights;
    std::string material;
    while (!words.is_at_block_end()) {
        const std::string_view keyword = words.next();
        const std::string_view name_or_number = words.next();
        if (keyword == "shader") material = name_or_number;
        if (keyword == "tri") mesh.triangles.push_back({words.index(), words.index(), words.index()});
        if (keyword == "vert") {
            const float s = words.number();
            mesh.uvs.emplace_back(s, words.number());
            ranges.push_back({words.index(), words.index()});
        }
        if (keyword != "weight") continue;
        BoneWeight& weight = weights.emplace_back(
            BoneWeight{words.index(), words.number(), {words.number(), words.number(), words.number()}});
        if (weight.bone >= binds.size()) fail("it uses joint {}, but there are only {}", weight.bone, binds.size());
        weight.position = binds[weight.bone] * vec4(weight.position, 1);
    }
    mesh.material = material_named(source, material);
    flip_triangles(mesh.triangles);
    place_md5_vertices(mesh, ranges, weights);
    return mesh;
}

/// Which of a joint's six numbers each frame has, and where among its values they start.
struct Md5Channels {
    std::uint32_t mask = 0, first = 0;
    SixNumbers base{};
};

/// The clip has a track of translations and one of rotations for each joint.
void add_md5_frame(Md5Words& words, std::span<const Md5Channels> joints, float fps, Clip& clip) {
    words.next();
    std::vector<float> values;
    while (!words.is_at_block_end()) values.push_back(words.number());
    for (std::size_t i = 0; i < joints.size(); ++i) {
        SixNumbers own = joints[i].base;
        for (std::size_t k = 0, next = joints[i].first; k < own.size(); ++k) {
            if ((joints[i].mask >> k & 1U) == 0) continue;
            if (next >= values.size()) fail("the frame has too few values for joint {}", i);
            own[k] = values[next++];
        }
        const auto [move, turn, scale] = md5_pose(own);
        Track& moves = clip.tracks[2 * i];
        Track& turns = clip.tracks[2 * i + 1];
        require_at_most(moves.values.size() * clip.tracks.size(), limit::source_numbers, "numbers");
        clip.seconds = static_cast<float>(moves.times.size()) / fps;
        for (Track* track : {&moves, &turns}) track->times.push_back(clip.seconds);
        moves.values.insert(moves.values.end(), {move.x, move.y, move.z});
        turns.values.insert(turns.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
}

}  // namespace

SourceModel read_md5_mesh(std::string_view bytes) {
    SourceModel source{{.space = md5_space}};
    std::vector<mat4> binds;
    read_md5(bytes, [&](Md5Words& words, std::string_view keyword) {
        if (keyword == "joints" && source.skeleton.empty()) {
            while (!words.is_at_block_end()) {
                Node node = read_md5_joint(words, binds.size());
                binds.push_back(matrix_of(md5_pose(read_six(words))));
                node.matrix = node.parent ? glm::inverse(binds[*node.parent]) * binds.back() : binds.back();
                node.rest = pose_of_matrix(node.matrix);
                source.skeleton.push_back(std::move(node));
            }
        } else if (keyword == "mesh") {
            source.meshes.emplace_back(read_md5_block(words, binds, source)).node = source.skeleton.size();
            source.skeleton.push_back({fmt::format("mesh_{}", source.meshes.size())});
        }
    });
    if (source.meshes.empty()) fail("it has no mesh");
    return source;
}

SourceModel read_md5_animation(std::string_view bytes, std::string name) {
    SourceModel source{{.space = md5_space, .clips = {{std::move(name)}}}};
    std::vector<Md5Channels> joints;
    float fps = 24;
    read_md5(bytes, [&](Md5Words& words, std::string_view keyword) {
        if (keyword == "frameRate") fps = static_cast<float>(parse_number(words.next(), 0.1, 1000));
        while (keyword == "hierarchy" && !words.is_at_block_end()) {
            source.skeleton.push_back(read_md5_joint(words, joints.size()));
            joints.push_back({words.index(), words.index()});
            for (const Track::Property property : {Track::Property::translation, Track::Property::rotation})
                source.clips[0].tracks.push_back({joints.size() - 1, property});
        }
        for (std::size_t i = 0; keyword == "baseframe" && !words.is_at_block_end(); ++i) {
            if (i == joints.size()) fail("it has more poses than joints");
            source.skeleton[i].rest = md5_pose(joints[i].base = read_six(words));
            source.skeleton[i].matrix = matrix_of(source.skeleton[i].rest);
        }
        if (keyword == "frame") add_md5_frame(words, joints, fps, source.clips[0]);
    });
    if (joints.empty() || source.clips[0].tracks.back().times.empty()) fail("it has no joints, or no frames");
    return source;
}

bool add_md5_clip(SourceModel& model, const SourceModel& animation) {
    const auto joints = std::span(model.skeleton).first(model.skeleton.size() - model.meshes.size());
    if (!std::ranges::equal(joints, animation.skeleton, {}, &Node::name, &Node::name)) return false;
    model.clips.push_back(animation.clips[0]);
    return true;
}

}  // namespace md3
