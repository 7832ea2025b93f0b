#include "app/reader/fbx_pivots.h"

#include <assimp/version.h>
#include <algorithm>

#include <map>
#include <set>

#include "md3/mesh/skinning.h"

namespace app {
namespace {

using md3::mat4;
using md3::Track;

/// The pivot nodes directly above a node, from the top, and then the node itself.
using PivotChain = std::vector<std::size_t>;
using TracksByNode = std::multimap<std::size_t, const Track*>;

constexpr std::string_view pivot_mark = "_$AssimpFbx$_";

bool is_pivot(const md3::Node& node) {
    return node.name.find(pivot_mark) != std::string::npos;
}

/// The chain above a node can also hold pivot nodes that end its parent's.
bool is_pivot_of(const md3::Node& pivot, const md3::Node& node) {
    return pivot.name.starts_with(node.name + std::string(pivot_mark));
}

PivotChain chain_of(const md3::SourceModel& source, std::size_t node) {
    PivotChain chain{node};
    for (auto above = source.skeleton[node].parent; above && is_pivot(source.skeleton[*above]);
         above = source.skeleton[*above].parent)
        chain.insert(chain.begin(), *above);
    return chain;
}

mat4 matrix_at(const md3::SourceModel& source, const PivotChain& chain, const TracksByNode& tracks, float seconds) {
    mat4 product(1);
    for (const std::size_t node : chain) {
        md3::NodePose pose = source.skeleton[node].rest;
        const auto [first, end] = tracks.equal_range(node);
        for (auto at = first; at != end; ++at) md3::apply_track(*at->second, seconds, pose);
        product *= first == end ? source.skeleton[node].matrix : md3::matrix_of(pose);
    }
    return product;
}

/// Those of all keys, and more between far ones, since a node that turns about a pivot moves along an arc.
std::vector<float> sample_times(const PivotChain& chain, const TracksByNode& tracks) {
    constexpr float samples_per_second = 60;
    constexpr float most_between_keys = 256;
    std::set<float> keys;
    for (const std::size_t node : chain) {
        for (auto [at, end] = tracks.equal_range(node); at != end; ++at) {
            // Assimp gives each pivot node a lone key at time 0 for whatever it does not move.
            if (at->second->times.size() > 1) keys.insert(at->second->times.begin(), at->second->times.end());
        }
    }
    std::vector<float> times;
    for (const float key : keys) {
        const float last = times.empty() ? key : times.back();
        const float steps = std::clamp(std::floor((key - last) * samples_per_second), 1.0F, most_between_keys);
        for (int i = 1; i < static_cast<int>(steps); ++i)
            times.push_back(glm::mix(last, key, static_cast<float>(i) / steps));
        times.push_back(key);
    }
    return times.empty() ? std::vector{0.0F} : times;
}

void add_folded_tracks(std::vector<Track>& folded, const md3::SourceModel& source, const PivotChain& chain,
                       const TracksByNode& tracks) {
    const std::vector<float> times = sample_times(chain, tracks);
    Track translations{.node = chain.back(), .property = Track::Property::translation, .times = times};
    Track rotations{.node = chain.back(), .property = Track::Property::rotation, .times = times};
    Track scales{.node = chain.back(), .property = Track::Property::scale, .times = times};
    for (const float time : times) {
        const auto [translation, rotation, scale] = md3::pose_of_matrix(matrix_at(source, chain, tracks, time));
        translations.values.insert(translations.values.end(), {translation.x, translation.y, translation.z});
        rotations.values.insert(rotations.values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
        scales.values.insert(scales.values.end(), {scale.x, scale.y, scale.z});
    }
    folded.insert(folded.end(), {translations, rotations, scales});
}

std::vector<Track> folded_tracks(const md3::SourceModel& source, const md3::Clip& clip,
                                 std::span<const PivotChain> chains) {
    std::vector<Track> folded;
    TracksByNode tracks;
    for (const Track& track : clip.tracks) {
        if (track.property == Track::Property::weights) {
            folded.push_back(track);
        } else {
            tracks.emplace(track.node, &track);
        }
    }
    for (PivotChain chain : chains) {
        // For a joint that has only a pre- or post-rotation, assimp makes pivot nodes and yet animates the joint
        // itself, with tracks that hold its whole local transform.
        if (const std::size_t own = chain.back(); tracks.contains(own))
            std::erase_if(chain,
                          [&](std::size_t node) { return is_pivot_of(source.skeleton[node], source.skeleton[own]); });
        if (chain.size() == 1) {
            for (auto [at, end] = tracks.equal_range(chain[0]); at != end; ++at) folded.push_back(*at->second);
        } else if (std::ranges::any_of(chain, [&](std::size_t node) { return tracks.contains(node); })) {
            add_folded_tracks(folded, source, chain, tracks);
        }
    }
    return folded;
}

}  // namespace

void correct_bind_matrices(md3::SourceModel& source) {
    if (aiGetVersionMajor() != 5 || aiGetVersionMinor() < 3) return;
    const md3::Pose rest = md3::pose_skeleton(source.skeleton, {});
    for (md3::Mesh& mesh : source.meshes) {
        std::optional<std::size_t> parent = source.skeleton[mesh.node].parent;
        while (parent && is_pivot_of(source.skeleton[*parent], source.skeleton[mesh.node]))
            parent = source.skeleton[*parent].parent;
        if (!parent || glm::determinant(source.skeleton[*parent].matrix) == 0) continue;
        const mat4 correction = glm::inverse(source.skeleton[*parent].matrix) * rest.matrices[mesh.node];
        for (md3::SkinJoint& joint : mesh.joints) joint.inverse_bind *= correction;
    }
}

void fold_pivot_nodes(md3::SourceModel& source) {
    std::vector<PivotChain> chains;
    std::vector<md3::Node> nodes;
    std::vector<std::size_t> numbers(source.skeleton.size());
    for (std::size_t i = 0; i < source.skeleton.size(); ++i) {
        if (is_pivot(source.skeleton[i])) continue;
        const PivotChain& chain = chains.emplace_back(chain_of(source, i));
        numbers[i] = nodes.size();
        md3::Node& node = nodes.emplace_back(source.skeleton[i]);
        node.parent = source.skeleton[chain[0]].parent;
        if (node.parent) node.parent = numbers[*node.parent];
        node.matrix = matrix_at(source, chain, {}, 0);
        node.rest = md3::pose_of_matrix(node.matrix);
    }
    for (md3::Clip& clip : source.clips) {
        clip.tracks = folded_tracks(source, clip, chains);
        for (Track& track : clip.tracks) track.node = numbers[track.node];
    }
    for (md3::Mesh& mesh : source.meshes) {
        mesh.node = numbers[mesh.node];
        for (md3::SkinJoint& joint : mesh.joints) joint.node = numbers[joint.node];
    }
    source.skeleton = std::move(nodes);
}

}  // namespace app
