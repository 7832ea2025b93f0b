#include "md3/blocks/rig_mesh.h"

#include <fmt/core.h>

#include "md3/core/text.h"

namespace md3 {
namespace {

constexpr std::size_t most_tags = 16;

struct KeptTag {
    std::size_t placement, tag;
    std::string name;
};

std::vector<KeptTag> kept_tags(const Rig& rig, const Assembly& assembly) {
    std::vector<KeptTag> kept;
    const auto tags_of = [&](std::size_t placement) {
        return assembly.shapes[assembly.placements[placement].piece].block->model().tags_of(0);
    };
    for (std::size_t i = 0; assembly.host && i < tags_of(*assembly.host).size(); ++i)
        kept.push_back({*assembly.host, i, std::string(tags_of(*assembly.host)[i].name.text())});
    if (rig.kind == RigKind::torso || rig.kind == RigKind::legs) return kept;
    for (std::size_t placement = 0; placement < assembly.placements.size(); ++placement) {
        const Block& block = *assembly.shapes[assembly.placements[placement].piece].block;
        for (std::size_t i = 0; placement != assembly.host && i < tags_of(placement).size() && kept.size() < most_tags;
             ++i) {
            if (std::ranges::count(block.joint_tags, i) > 0) continue;
            const std::string stem(tags_of(placement)[i].name.text().substr(0, 56));
            std::string name = stem;
            for (int number = 2; std::ranges::count(kept, name, &KeptTag::name) > 0; ++number)
                name = fmt::format("{}{}", stem, number);
            kept.push_back({placement, i, name});
        }
    }
    return kept;
}

/// A twin's tag is unmirrored, since the game would turn whatever hangs on it inside out.
Transform placed_tag_transform(const PosedBlock& placement, std::size_t tag) {
    Transform transform = placement.transform * placement.geometry.tags[tag];
    transform.axes /= glm::length(placement.transform.axes[0]);
    if (glm::determinant(placement.transform.axes) < 0) transform.axes[1] *= -1;
    return transform;
}

void add_surfaces(RigMesh& mesh, const Assembly& assembly, std::size_t placement, bool reflected, std::size_t frames) {
    const std::size_t piece = assembly.placements[placement].piece;
    const Block& block = *assembly.shapes[piece].block;
    std::size_t first_triangle = 0;
    for (std::size_t i = 0; i < block.model().surfaces.size(); ++i) {
        const Surface& source = block.model().surfaces[i];
        Surface& surface = mesh.model.surfaces.emplace_back(Surface{source.name, 0, {}, source.triangles, source.uvs});
        surface.vertices.reserve(frames * source.vertex_count());
        for (Triangle& triangle : surface.triangles) {
            if (reflected) std::swap(triangle[1], triangle[2]);
        }
        MaterialBinding& binding = mesh.bindings.emplace_back(assembly.looks[piece].worn[i]);
        binding.order += static_cast<int>(placement);
        mesh.origins.emplace_back(placement, first_triangle);
        first_triangle += source.triangles.size();
    }
}

void add_frame(RigMesh& mesh, const std::vector<PosedBlock>& posed) {
    Bounds bounds;
    for (std::size_t i = 0, next = 0; i < mesh.model.surfaces.size(); ++i) {
        if (i > 0 && mesh.origins[i].first != mesh.origins[i - 1].first) next = 0;
        const auto& [transform, geometry] = posed[mesh.origins[i].first];
        Surface& surface = mesh.model.surfaces[i];
        for (const std::size_t end = next + surface.vertex_count(); next < end; ++next) {
            const vec3 position = transform * geometry.positions[next];
            bounds = {glm::min(bounds.minimum, position), glm::max(bounds.maximum, position)};
            surface.vertices.push_back(pack_vertex(position, transform.axes * geometry.normals[next]));
        }
    }
    const vec3 reach = glm::max(-bounds.minimum, bounds.maximum);
    mesh.clamped = mesh.clamped || std::max({reach.x, reach.y, reach.z}) >= 512;
    mesh.model.frames.push_back({bounds});
}

}  // namespace

RigMesh build_rig_mesh(const Rig& rig, const Assembly& assembly, std::span<const RigFrame> rig_frames) {
    RigMesh mesh;
    const std::vector<KeptTag> tags = kept_tags(rig, assembly);
    for (const RigFrame& rig_frame : rig_frames) {
        const std::vector<PosedBlock> posed = pose_blocks(assembly, rig_frame);
        for (std::size_t placement = 0; &rig_frame == rig_frames.data() && placement < posed.size(); ++placement)
            add_surfaces(mesh, assembly, placement, glm::determinant(posed[placement].transform.axes) < 0,
                         rig_frames.size());
        add_frame(mesh, posed);
        for (const KeptTag& tag : tags)
            mesh.model.tags.push_back({Name(tag.name), placed_tag_transform(posed[tag.placement], tag.tag)});
    }
    return mesh;
}

std::vector<RigFrame> rig_frames_of(const Assembly& assembly, BlockClip clip) {
    constexpr float most_frames = 240;
    float count = clip == BlockClip::rest ? 1 : 0;
    for (const Placement& placement : assembly.placements) {
        const FrameRun& run = assembly.shapes[placement.piece].block->text.clips[static_cast<std::size_t>(clip)];
        count = std::max(count,
                         std::min(std::ceil(static_cast<float>(run.count) / run.fps * baked_fps - 0.01F), most_frames));
    }
    std::vector<RigFrame> rig_frames(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < rig_frames.size(); ++i) rig_frames[i] = {clip, static_cast<float>(i) / count};
    return rig_frames;
}

RigFrame rig_frame_for(const Figure& figure, Channel part, int frame) {
    for (const Animation& animation : figure.animations) {
        if (animation.stand_in || animation.channel != part || frame < animation.first ||
            frame >= animation.first + animation.count)
            continue;
        const auto is = [&](std::string_view word) { return animation.name.find(word) != std::string::npos; };
        const BlockClip moving = is("_WALK") || is("_RUN") || is("_BACK") ? BlockClip::walk : BlockClip::rest;
        return {is("ATTACK") ? BlockClip::attack : moving,
                static_cast<float>(frame - animation.first) / static_cast<float>(animation.count), frame};
    }
    return {.host_frame = frame};
}

}  // namespace md3
