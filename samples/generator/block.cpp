#include "samples/generator/block.h"

#include <algorithm>
#include <map>
#include <utility>

#include "md3/core/error.h"
#include "samples/generator/export.h"

namespace samples {
namespace {

constexpr std::size_t block_vertex_limit = 450;
constexpr int block_clip_rate = 15;

/// The point of a piece that a vertex follows from pose to pose.
struct BlockSource {
    std::size_t piece = 0;
    std::size_t point = 0;
    vec3 side{1};
};

struct BlockFrame {
    std::string name;
    BlockForm form;
    std::vector<std::vector<vec3>> normals;  ///< For each piece.
};

Mesh block_mesh(const std::string& name, const std::vector<BlockPiece>& pieces) {
    SurfacePlan plan{name, 128, Finish::plain, false, {}};
    for (const BlockPiece& piece : pieces) {
        plan.pieces.push_back({piece.shape, piece.paint, rigid(Bone::root), piece.copies, piece.detail});
    }
    return build_meshes({plan}).front();
}

BlockFrame block_frame(const BlockPlan& plan, const std::string& name, const BlockPose& pose) {
    BlockFrame frame{name, plan.form(pose), {}};
    for (const BlockPiece& piece : frame.form.pieces) {
        frame.normals.push_back(block_mesh(plan.name, {piece}).patches.front().normals);
    }
    return frame;
}

BlockSource block_source(const BlockFrame& rest, const Vertex& vertex) {
    for (const vec3& side : {vec3(1), vec3(1, -1, 1)}) {
        for (std::size_t piece = 0; piece < rest.normals.size(); ++piece) {
            const std::vector<vec3>& points = rest.form.pieces[piece].shape.points;
            if (side.y < 0 && rest.form.pieces[piece].copies == Copies::one) continue;
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (points[i] * side == vertex.at && rest.normals[piece][i] * side == vertex.normal) {
                    return {piece, i, side};
                }
            }
        }
    }
    md3::fail("a block's vertex belongs to none of its pieces");
}

md3::PackedVertex block_vertex(const BlockFrame& frame, const BlockSource& source) {
    const BlockPiece& piece = frame.form.pieces[source.piece];
    const vec3 at = piece.shape.points[source.point] * source.side;
    vec3 normal = frame.normals[source.piece][source.point] * source.side;
    // Where two halves meet, no crease should show unless they form a blade.
    if (piece.copies == Copies::pair && std::abs(at.y) < 1e-3F && std::abs(normal.y) < 0.7F) normal.y = 0;
    return md3::pack_vertex(at, unit(normal));
}

/// The triangles of the pieces that name this surface. All surfaces of a block share one image.
md3::Surface block_surface(const std::string& name, const Mesh& mesh, const std::vector<BlockFrame>& frames) {
    md3::Surface surface;
    surface.name = md3::Name(name);
    std::vector<BlockSource> sources;
    std::map<std::uint32_t, std::uint32_t> added;
    for (md3::Triangle triangle : mesh.triangles) {
        if (frames[0].form.pieces[block_source(frames[0], mesh.vertices[triangle[0]]).piece].surface != name) continue;
        for (std::uint32_t& index : triangle) {
            const auto [entry, is_new] = added.try_emplace(index, static_cast<std::uint32_t>(sources.size()));
            if (is_new) {
                sources.push_back(block_source(frames[0], mesh.vertices[index]));
                surface.uvs.push_back(mesh.vertices[index].uv);
            }
            index = entry->second;
        }
        surface.triangles.push_back(triangle);
    }
    for (const BlockFrame& frame : frames) {
        for (const BlockSource& source : sources) surface.vertices.push_back(block_vertex(frame, source));
    }
    return surface;
}

/// Adds the frames of the handles and clips, and returns the .block file that lists them.
std::string add_block_frames(std::vector<BlockFrame>& frames, const BlockPlan& plan) {
    const auto initial = static_cast<char>(plan.name[0] - 'a' + 'A');
    std::string text =
        fmt::format("md3lab block 1\ntitle \"{}{}\"\noutward {}\n", initial, plan.name.substr(1), plan.outward);
    for (const std::string& statement : plan.statements) text += statement + "\n";
    for (const BlockHandle& handle : plan.handles) {
        const std::size_t first = frames.size();
        for (int i = 0; i < handle.frames; ++i) {
            const float value = glm::mix(handle.low, handle.high, ratio(i, handle.frames - 1));
            frames.push_back(block_frame(plan, frame_name(handle.name, i), {handle.name, value}));
        }
        text += fmt::format("handle {} grip {:g} {:g} {:g} range {:g} {:g} {}\n", handle.name, handle.grip.x,
                            handle.grip.y, handle.grip.z, handle.low, handle.high,
                            handle.frames > 0 ? fmt::format("frames {} {}", first, frames.size() - 1) : handle.effect);
    }
    for (const std::string& clip : plan.clips) {
        const int count = clip == "rest" || clip == "walk" ? 12 : 8;
        text += fmt::format("clip {} {} {} {}\n", clip, frames.size(), count, block_clip_rate);
        for (int i = 0; i < count; ++i)
            frames.push_back(block_frame(plan, frame_name(clip, i), {clip, ratio(i, count)}));
    }
    return text;
}

void add_block(GameFolder& game, const Home& home, const BlockPlan& plan) {
    const std::string stem = home.folder + "/" + plan.name;
    std::vector<BlockFrame> frames{block_frame(plan, "still", {})};
    game[stem + ".block"] = add_block_frames(frames, plan);

    Mesh mesh = block_mesh(plan.name, frames[0].form.pieces);
    if (mesh.vertices.size() > block_vertex_limit) md3::fail("{} has {} vertices", plan.name, mesh.vertices.size());
    mesh.plan.loose = !plan.shadows;
    add_materials(game, home, {mesh}, {});

    md3::Model model;
    model.name = md3::Name(stem + ".md3");
    for (const BlockFrame& frame : frames) {
        model.frames.emplace_back().name = md3::StoredName<16>(frame.name);
        model.tags.insert(model.tags.end(), frame.form.tags.begin(), frame.form.tags.end());
    }
    for (const BlockPiece& piece : frames[0].form.pieces) {
        const auto holds_piece = [&](const md3::Surface& surface) { return surface.name.text() == piece.surface; };
        if (std::ranges::any_of(model.surfaces, holds_piece)) continue;
        model.surfaces.push_back(block_surface(piece.surface, mesh, frames));
        model.surfaces.back().shaders.push_back({md3::Name(material_name(home, mesh.plan))});
    }
    md3::fit_bounds(model);
    game[stem + ".md3"] = md3::write_model(model);
}

}  // namespace

Shape moved(Shape shape, const Transform& transform) {
    return warped(std::move(shape), [&](vec3 point) { return transform * point; });
}

Shape spike_shape(const vec3& root, const vec3& tip, float radius) {
    return tube({{root, radius}, {tip, 0}}, 4, {0, 1, 0});
}

std::vector<Transform> curling_spine(const vec3& root, float length, int steps,
                                     const std::function<float(float)>& pitch) {
    std::vector<Transform> spine;
    vec3 at = root;
    for (int i = 0; i <= steps; ++i) {
        spine.push_back({at, turn({pitch(ratio(i, steps)), 0, 0})});
        at += turn({pitch(ratio(2 * i + 1, 2 * steps)), 0, 0})[2] * ratio(length, steps);
    }
    return spine;
}

float gape(float time) {
    return ramp(0, 0.45F, time) * ramp(0.75F, 0.55F, time);
}

void add_blocks(GameFolder& game) {
    const Home home{"models/blocks", ""};
    for (const BlockPlan& plan : {horn_block(), crown_block(), antenna_block(), eye_block(), nose_block(), ear_block(),
                                  jaw_block(), claw_block(), fin_block(), leg_block()}) {
        add_block(game, home, plan);
    }
    game[home.folder + "/hide.jpg"] = md3::write_image(paint_hide(), "jpg");
}

}  // namespace samples
