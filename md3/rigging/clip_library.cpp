#include "md3/rigging/clip_library.h"

#include "md3/core/game_path.h"
#include "md3/rigging/biped_finding.h"
#include "md3/rigging/joint_names.h"

namespace md3 {
namespace {

/// For each node of a file of clips, the character's node that has the same name.
using NodeMatches = std::vector<std::optional<std::size_t>>;

NodeMatches match_nodes(const Character& file, const Skeleton& own) {
    std::map<std::vector<std::string>, std::size_t> by_name;
    for (std::size_t i = 0; i < own.size(); ++i) by_name[words_in(own[i].name)] = i;
    NodeMatches matches;
    for (const Node& node : file.skeleton) {
        const auto found = by_name.find(words_in(node.name));
        matches.push_back(found != by_name.end() ? std::optional(found->second) : std::nullopt);
    }
    return matches;
}

/// Whether the file's tracks can move the character's nodes without retargeting. It must have the same bones, of the
/// same lengths and in the same space.
bool is_same_skeleton(const Biped& biped, const Character& file, const NodeMatches& matches) {
    constexpr float tolerated_share = 0.05F;
    constexpr float tolerated_degrees = 5;
    const Pose own = pose_skeleton(biped.skeleton.nodes, {});
    const Pose other = pose_skeleton(file.skeleton, {});
    return std::ranges::all_of(motion::all_bones, [&](Bone bone) {
        if (!biped.joints[bone]) return true;
        const auto match = static_cast<std::size_t>(std::ranges::find(matches, biped.joints[bone]) - matches.begin());
        if (match == matches.size()) return false;
        const Node& ours = biped.skeleton.nodes[*biped.joints[bone]];
        const Node& theirs = file.skeleton[match];
        if (bone != Bone::hips)
            return glm::distance(ours.rest.translation, theirs.rest.translation) <=
                   tolerated_share * glm::length(ours.rest.translation) + 1e-4F;
        if (!ours.parent || !theirs.parent) return true;
        const mat3 above(own.matrices[*ours.parent]);
        const mat3 above_theirs(other.matrices[*theirs.parent]);
        return (matches[*theirs.parent] == ours.parent || degrees_between(above, above_theirs) < tolerated_degrees) &&
               std::abs(glm::length(above_theirs[0]) / glm::length(above[0]) - 1) < tolerated_share;
    });
}

Clip rebound(Clip clip, const NodeMatches& matches) {
    std::erase_if(clip.tracks, [&](const Track& track) {
        return !matches[track.node] || track.property == Track::Property::weights;
    });
    for (Track& track : clip.tracks) track.node = *matches[track.node];
    return clip;
}

/// Finds the floor for a file of clips alone, which has no mesh to stand on and may rest in mid-stride. Each foot is
/// taken to be flat on the floor when its ankle is lowest.
void find_floor(Biped& performer, std::span<const Clip> clips) {
    constexpr float symmetrical_feet_units = 2;
    constexpr int samples = 30;
    motion::Humanoid& body = performer.body;
    if (glm::distance(body.places[Bone::left_foot] * vec3(1, -1, 1), body.places[Bone::right_foot]) <
        symmetrical_feet_units)
        return;
    std::array<float, 2> lowest{1e6F, 1e6F};
    for (const Clip& clip : clips) {
        for (int i = 0; i < samples; ++i) {
            const motion::SkinningTransforms bones =
                frame_at(performer, {&clip, glm::mix(clip.start(), clip.seconds, static_cast<float>(i) / samples)})
                    .bones;
            for (const motion::Limb& leg : motion::both_legs) {
                const float z = motion::place_of(body, bones, leg.end).z;
                if (z >= lowest[leg.index]) continue;
                lowest[leg.index] = z;
                body.turns[leg.end] = angles_of(glm::transpose(bones[leg.end].axes));
            }
        }
    }
    body.ankle_z = std::min(lowest[0], lowest[1]);
}

void add_file_clips(std::vector<UsableClip>& clips, const Biped& biped, const ClipFile& given) {
    const Character& file = *given.character;
    const std::string stem(stem_of(given.path));
    constexpr std::size_t a_few = 4;
    if (file.clips.empty()) fail("it has no clips");
    const NodeMatches matches = match_nodes(file, biped.skeleton.nodes);
    std::shared_ptr<const Biped> performer = given.performer;
    if (!performer && !is_same_skeleton(biped, file, matches)) {
        Biped found = find_biped(file, {});
        if (found.meshes.empty()) find_floor(found, file.clips);
        performer = std::make_shared<const Biped>(std::move(found));
    }
    const auto moving = std::ranges::count_if(file.clips, [](const Clip& clip) { return !clip.tracks.empty(); });
    for (const Clip& clip : file.clips) {
        // Mixamo calls every clip "mixamo.com", and its file after the motion.
        std::vector<std::string> words = words_in(clip.name);
        if (moving == 1 || contains_name(words, "mixamo")) std::ranges::move(words_in(stem), std::back_inserter(words));
        clips.push_back({fmt::format("{}/{}", stem, clip.name), words, file.clips.size() <= a_few ? -1 : 1,
                         std::make_shared<Clip>(performer ? clip : rebound(clip, matches)), performer});
    }
}

}  // namespace

std::vector<UsableClip> own_clips(const ClipFile& own) {
    std::vector<UsableClip> clips;
    for (const Clip& clip : own.character->clips) {
        std::vector<std::string> words = words_in(clip.name);
        if (contains_name(words, "mixamo")) words = words_in(stem_of(own.path));
        clips.push_back({.name = clip.name, .words = words, .clip = {std::shared_ptr<void>(), &clip}, .is_own = true});
    }
    return clips;
}

std::vector<UsableClip> usable_clips(const Biped& biped, const ClipFile& own, std::span<const ClipFile> others) {
    std::vector<UsableClip> clips = own_clips(own);
    for (const ClipFile& file : others) naming(file.path, [&] { add_file_clips(clips, biped, file); });
    return clips;
}

}  // namespace md3
