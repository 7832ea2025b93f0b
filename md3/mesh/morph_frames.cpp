#include "md3/mesh/morph_frames.h"

namespace md3 {

void frames_to_targets(Mesh& mesh, std::size_t frames) {
    for (std::size_t frame = 0; frame < frames; ++frame) {
        MorphTarget& target = mesh.targets.emplace_back();
        for (std::size_t i = 0; const PackedVertex& vertex : mesh.frames->at(static_cast<int>(frame))) {
            target.positions.push_back(position_of(vertex) - mesh.positions[i]);
            target.normals.push_back(normal_of(vertex) - mesh.normals[i++]);
        }
    }
    mesh.frames.reset();
}

Clip clip_of_targets(const FrameSequence& sequence, std::size_t node, std::size_t all_frames) {
    Track track{node, Track::Property::weights};
    for (std::size_t key = 0; key < sequence.count + (sequence.loops ? 1 : 0); ++key) {
        track.times.push_back(static_cast<float>(key) / sequence.fps);
        track.values.resize((key + 1) * all_frames);
        track.values[key * all_frames + sequence.first + key % sequence.count] = 1;
    }
    return {sequence.name, track.times.back(), {track}};
}

}  // namespace md3
