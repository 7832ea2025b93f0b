#include "md3/inspect/memory_cost.h"

#include "md3/format/skeletal_model.h"

namespace md3 {
namespace {

/// The game hands out memory in multiples of 32 bytes.
std::size_t block(std::size_t bytes) {
    return (bytes + 31) / 32 * 32;
}

}  // namespace

std::size_t memory_cost(std::span<const Surface> surfaces, std::size_t frames, std::size_t tags) {
    std::size_t bytes = 96 + block(40 * frames) + block(48 * tags * frames) + block(64 * tags) +
                        block(128 * surfaces.size()) + block(40 * surfaces.size());
    for (const Surface& surface : surfaces)
        bytes += 480 + block(4 * surface.shaders.size()) + block(triangle_bytes * surface.triangles.size()) +
                 block(vertex_bytes(0) * surface.vertex_count()) +
                 block((vertex_bytes(frames) - vertex_bytes(0)) * surface.vertex_count());
    return bytes;
}

std::size_t memory_cost(const Figure& figure) {
    constexpr std::size_t name_bytes = 128;
    std::size_t bytes = 0;
    for (const Part& part : figure.parts) {
        if (part.role > PartRole::head) continue;
        bytes += name_bytes;
        if (part.model() && part.model()->skeletal) bytes += block(part.model()->skeletal->memory_bytes);
        for (const DetailLevel& level : part.levels) {
            if (level.model && !level.model->skeletal)
                bytes += memory_cost(level.model->surfaces, level.model->frames.size(), level.model->tag_count());
        }
    }
    return bytes;
}

}  // namespace md3
