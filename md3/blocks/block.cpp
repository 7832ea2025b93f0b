#include "md3/blocks/block.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr std::size_t most_handles_or_joints = 64;
constexpr int last_frame_number = 65535;

void read_effect(Statement& statement, Handle& handle) {
    Warp& warp = handle.warp;
    switch (statement.choice("effect", {"frames", "scale", "turn", "shift", "taper", "bend"})) {
    case 0:
        handle.frames.first = statement.whole("the first frame", 0, last_frame_number);
        handle.frames.count =
            statement.whole("the last frame", handle.frames.first + 1, last_frame_number) - handle.frames.first + 1;
        break;
    case 1: warp.scale = statement.vector("the scale", 0, 100); break;
    case 2: warp.turn = statement.vector("the turn", -360, 360); break;
    case 3: warp.shift = statement.vector("the shift", -512, 512); break;
    case 4: warp.taper = statement.number("the taper", 0, 100); break;
    default: warp.bend = statement.number("the bend", -360, 360);
    }
}

Handle read_handle(Statement& statement, const std::vector<Handle>& others) {
    Handle handle{.name = statement.word("the handle's name"), .line = statement.line()};
    if (std::ranges::count(others, handle.name, &Handle::name) > 0) fail("there is a handle '{}' already", handle.name);
    statement.expect("grip");
    handle.grip = statement.vector("the grip", -512, 512);
    statement.expect("range");
    handle.low = statement.number("the low end, which is 0 or less,", -100, 0);
    handle.high = statement.number("the high end, which is 0 or more,", 0, 100);
    if (handle.high - handle.low < 0.001F) fail("the range is empty");
    do {
        read_effect(statement, handle);
    } while (!statement.done());
    return handle;
}

Pivot read_joint(Statement& statement) {
    Pivot joint{.tag = statement.word("the joint's tag"), .line = statement.line()};
    statement.expect("moves");
    do {
        joint.moves.push_back(statement.word("a surface or tag"));
    } while (!statement.done());
    return joint;
}

void read_clip(Statement& statement, BlockText& block) {
    const std::size_t clip = statement.choice("clip", clip_names);
    block.clips[clip] = {statement.whole("the first frame", 0, last_frame_number), statement.whole("the count", 1, 256),
                         statement.number("the rate", 1, 1000)};
    block.clip_lines[clip] = statement.line();
}

Geometry geometry_of(const Model& model, int frame) {
    Geometry geometry;
    for (const Surface& surface : model.surfaces) {
        for (const PackedVertex& vertex : surface.frame(frame)) {
            geometry.positions.push_back(position_of(vertex));
            geometry.normals.push_back(normal_of(vertex));
        }
    }
    for (const Tag& tag : model.tags_of(frame))
        geometry.tags.push_back(is_finite(tag.transform) ? tag.transform : Transform{});
    return geometry;
}

void require_frames(const Block& block, const FrameRun& run, int line) {
    if (run.first + run.count > block.model().frame_count())
        fail("line {}: it needs frame {}, and the model has {}", line, run.first + run.count - 1,
             counted(block.frames.size(), "frame"));
}

void attach_joint(Block& block, const Pivot& joint) {
    const auto number = static_cast<int>(block.joint_tags.size());
    const std::optional<std::size_t> pivot = tag_index(block, joint.tag);
    if (!pivot) fail_unknown("tag", joint.tag, tag_names(block.model()));
    block.joint_tags.push_back(*pivot);
    for (const std::string& name : joint.moves) {
        const std::optional<std::size_t> tag = tag_index(block, name);
        if (tag && std::ranges::count(block.joint_tags, *tag) > 0)
            fail("a joint must come before those that it moves, such as '{}'", name);
        if (tag) block.tag_joints[*tag] = number;
        std::vector<std::string> names = tag_names(block.model());
        auto vertex = block.vertex_joints.begin();
        for (const Surface& surface : block.model().surfaces) {
            const auto count = static_cast<std::ptrdiff_t>(surface.frame(0).size());
            if (same_ignoring_case(names.emplace_back(surface.name.text()), name)) std::fill_n(vertex, count, number);
            vertex += count;
        }
        if (!contains_name(names, name)) fail_unknown("surface or tag", name, names);
    }
}

}  // namespace

BlockText read_block(std::string_view bytes) {
    BlockText block;
    read_statements(bytes, "block", [&](Statement& statement) {
        switch (
            statement.choice("statement", {"title", "model", "outward", "leg", "handle", "joint", "single", "clip"})) {
        case 0: block.title = statement.word("the title"); break;
        case 1: block.model = statement.word("the model's file"); break;
        case 2: block.outward = mat3(1)[static_cast<int>(statement.choice("axis", {"x", "y", "z"}))]; break;
        case 3: block.is_leg = true; break;
        case 4: block.handles.push_back(read_handle(statement, block.handles)); break;
        case 5: block.joints.push_back(read_joint(statement)); break;
        case 6: block.is_single = true; break;
        default: read_clip(statement, block);
        }
        if (std::max(block.handles.size(), block.joints.size()) > most_handles_or_joints)
            fail("the limit is {} of these", most_handles_or_joints);
    });
    return block;
}

std::optional<std::size_t> tag_index(const Block& block, std::string_view name) {
    const Tag* found = find_tag(block.model(), 0, name);
    return found == nullptr ? std::nullopt : std::optional(static_cast<std::size_t>(found - block.model().tags.data()));
}

Block make_block(BlockText text, Part part) {
    Block block{std::move(text), std::move(part)};
    const Model& model = block.model();
    if (block.text.title.empty()) block.text.title = stem_of(block.part.model().lookup.path());
    for (int frame = 0; frame < model.frame_count(); ++frame) block.frames.push_back(geometry_of(model, frame));
    std::uint32_t first = 0;
    for (const Surface& surface : model.surfaces) {
        for (const auto& [a, b, c] : surface.triangles) block.triangles.push_back({first + a, first + b, first + c});
        first += static_cast<std::uint32_t>(surface.frame(0).size());
    }
    if (block.triangles.empty()) fail("{} has no triangles", block.part.model().lookup.path());
    block.bounds = measure_bounds(model, 0);

    const std::vector<vec3>& rest = block.frames[0].positions;
    for (const Handle& handle : block.text.handles) {
        require_frames(block, handle.frames, handle.line);
        const auto nearest = std::ranges::min_element(
            rest, {}, [&](const vec3& position) { return glm::distance(position, handle.grip); });
        block.grip_vertices.push_back(static_cast<std::size_t>(nearest - rest.begin()));
    }
    for (std::size_t i = 0; i < clip_names.size(); ++i)
        require_frames(block, block.text.clips[i], block.text.clip_lines[i]);
    block.vertex_joints.assign(rest.size(), -1);
    block.tag_joints.assign(model.tag_count(), -1);
    for (const Pivot& joint : block.text.joints)
        naming(fmt::format("line {}", joint.line), [&] { attach_joint(block, joint); });
    return block;
}

Block plain_block(Part part) {
    const Bounds bounds = measure_bounds(*part.model(), 0);
    const auto at = [&](float x, float y, float z) { return bounds.minimum + vec3(x, y, z) * bounds.size(); };
    BlockText text{.handles = {{"stretch", at(0.5F, 0.5F, 1), -0.5F, 1, {}, {.scale = {1, 1, 2}}},
                               {"width", at(0.5F, 1, 0.3F), -0.5F, 1, {}, {.scale = {1, 2, 1}}},
                               {"depth", at(1, 0.5F, 0.3F), -0.5F, 1, {}, {.scale = {2, 1, 1}}},
                               {"taper", at(0.5F, 1, 0.9F), -1, 1, {}, {.taper = 0.25F}},
                               {"bend", at(1, 0.5F, 0.9F), -1, 1, {}, {.bend = 40}}}};
    for (const Animation& run : animations_by_frame_name(*part.model(), Channel::legs)) {
        const auto* clip = std::ranges::find(clip_names, lower(run.name));
        if (clip != clip_names.end())
            text.clips[static_cast<std::size_t>(clip - clip_names.begin())] = {run.first, run.count, run.fps};
    }
    return make_block(std::move(text), std::move(part));
}

}  // namespace md3
