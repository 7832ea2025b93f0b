#include "md3/compile/returned_parts.h"

#include <fmt/core.h>
#include "md3/format/animation_config.h"
#include "md3/import/choices.h"

namespace md3 {
namespace {

/// Finds a clip by its name, also if Blender has appended the object's name to it.
const Clip* clip_starting(const SourceModel& source, std::string_view name) {
    if (const Clip* exact = find_clip(source, name)) return exact;
    const auto found = std::ranges::find_if(
        source.clips, [&](const Clip& clip) { return clip.name.starts_with(fmt::format("{}_", name)); });
    return found == source.clips.end() ? nullptr : &*found;
}

/// What the export hung on a tag, such as a weapon, is no part of the model.
bool lies_in_part(const SourceModel& source, const OwnExport& own, std::size_t node, const std::string& part) {
    for (std::optional<std::size_t> at = node; at; at = source.skeleton[*at].parent) {
        const std::string name(without_copy_number(source.skeleton[*at].name));
        if (own.parts.contains(name) || own.notes.parts.contains(name) || name == "weapon") return name == part;
    }
    return !own.is_player();
}

const Mesh* morphing_mesh(const SourceModel& source, const OwnExport& own, const std::string& part) {
    const auto found = std::ranges::find_if(source.meshes, [&](const Mesh& mesh) {
        return !mesh.targets.empty() && lies_in_part(source, own, mesh.node, part);
    });
    return found == source.meshes.end() ? nullptr : &*found;
}

/// The frame whose morph target has the greatest weight at one key of a clip.
struct PlayedFrame {
    float seconds, weight;
    std::size_t frame;
};

std::vector<PlayedFrame> frames_played(const Clip* clip, const Mesh* mesh) {
    std::vector<PlayedFrame> played;
    if (clip == nullptr || mesh == nullptr) return played;
    for (const Track& track : clip->tracks) {
        if (track.node != mesh->node || track.property != Track::Property::weights ||
            track.width() != mesh->targets.size())
            continue;
        for (const float seconds : track.times) {
            const std::vector<float> weights = sample_track(track, seconds);
            const auto most = std::ranges::max_element(weights);
            played.push_back({seconds, *most, static_cast<std::size_t>(most - weights.begin())});
        }
    }
    return played;
}

/// Returns for each frame the moment at which the tags are placed as in that frame. If the tags' own clip is gone, that
/// is when any clip shows the frame most fully.
std::vector<ClipMoment> moments_of_frames(const SourceModel& source, const Mesh* mesh, std::size_t count) {
    std::vector<ClipMoment> moments(count);
    if (clip_starting(source, tags_clip_of(0)) != nullptr) {
        for (std::size_t i = 0; i < count; ++i)
            moments[i] = {clip_starting(source, tags_clip_of(i)), tags_time_of(i) + seconds_held / 2};
        return moments;
    }
    std::vector<float> best(count);
    for (const Clip& clip : source.clips) {
        for (const auto& [seconds, weight, frame] : frames_played(&clip, mesh)) {
            if (weight <= best[frame]) continue;
            best[frame] = weight;
            moments[frame] = {&clip, seconds};
        }
    }
    return moments;
}

/// Returns the matrix into a part's own space. It undoes the pose in which the part was exported, but keeps any scale
/// that it was given since.
mat4 out_of_part(const mat4& part) {
    mat4 scale(1);
    for (int i = 0; i < 3; ++i) scale[i][i] = glm::length(vec3(part[i]));
    return glm::determinant(part) != 0 ? scale * glm::inverse(part) : mat4(1);
}

AnimationRow row_played(std::span<const PlayedFrame> played) {
    if (played.empty()) return {.count = 1, .fps = 15};
    const auto [least, most] = std::ranges::minmax(played, {}, &PlayedFrame::frame);
    const auto count = static_cast<int>(most.frame - least.frame + 1);
    const bool is_backward = count > 1 && played.front().frame == most.frame;
    const std::size_t end = is_backward ? least.frame : most.frame;
    const int loop =
        played.back().frame != end ? std::abs(static_cast<int>(end) - static_cast<int>(played.back().frame)) + 1 : 0;
    const auto steps = static_cast<float>(count - (loop > 0 ? 0 : 1));
    return {static_cast<int>(least.frame), is_backward ? -count : count, loop,
            steps > 0 && played.back().seconds > 0 ? std::round(steps / played.back().seconds) : 15};
}

std::vector<std::string> table_of(const SourceModel& source, const OwnExport& own, Imported& imported) {
    if (!own.notes.table.empty() || !own.is_player()) return own.notes.table;
    imported.warn(
        "the nodes that hold its table are not there, so the rows are worked out from its clips, and the header is "
        "lost");
    std::vector<AnimationRow> rows;
    rows.reserve(standard_rows.size());
    for (const std::string_view name : standard_rows)
        rows.push_back(row_played(frames_played(
            clip_starting(source, name), morphing_mesh(source, own, name.starts_with("LEGS_") ? "lower" : "upper"))));
    // The game numbers the legs' frames as if the first LEGS_ row started where the first TORSO_ row does.
    constexpr std::size_t first_torso = 6;
    constexpr std::size_t first_legs = 13;
    int torso_end = 0;
    for (const AnimationRow& row : std::span(rows).first(first_legs))
        torso_end = std::max(torso_end, row.first + std::abs(row.count));
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const AnimationRow& row = rows[i];
        lines.push_back(fmt::format("{} {} {} {} // {}",
                                    row.first + (i >= first_legs ? torso_end - rows[first_torso].first : 0), row.count,
                                    row.loop, row.fps, standard_rows[i]));
    }
    return lines;
}

}  // namespace

bool has_own_frames(const SourceModel& source, const OwnExport& own, const std::string& part) {
    return own.parts.contains(part) && (morphing_mesh(source, own, part) != nullptr ||
                                        clip_starting(source, tags_clip_of(0)) != nullptr || source.clips.empty());
}

std::vector<PaintedMesh> meshes_of_part(const SourceModel& source, const OwnExport& own, const std::string& part,
                                        const Recipe& recipe) {
    const std::vector<NotedSurface> noted =
        own.notes.parts.contains(part) ? own.notes.parts.at(part).surfaces : std::vector<NotedSurface>();
    std::vector<NotedSurface> by_material;
    for (const NotedSurface& surface : noted) {
        if (std::ranges::count(by_material, surface.material, &NotedSurface::material) == 0)
            by_material.push_back(surface);
    }
    const std::size_t node = own.parts.contains(part) ? own.parts.at(part) : source.skeleton.size();
    const auto count = static_cast<std::size_t>(std::ranges::count(source.meshes, node, &Mesh::node));
    const std::vector<NotedSurface>& names = count == noted.size() ? noted : by_material;
    std::vector<PaintedMesh> meshes;
    std::size_t next = 0;
    for (const Mesh& mesh : source.meshes) {
        if (!lies_in_part(source, own, mesh.node, part) || is_left_out(source.skeleton[mesh.node], recipe)) continue;
        meshes.push_back({mesh, mesh.node == node && count == names.size() ? names[next++].name : ""});
    }
    return meshes;
}

FramePlan frames_of_part(const SourceModel& source, const OwnExport& own, const std::string& part, const Recipe& recipe,
                         Imported& imported) {
    const Mesh* mesh = morphing_mesh(source, own, part);
    const std::size_t noted =
        own.notes.parts.contains(part) ? static_cast<std::size_t>(own.notes.parts.at(part).frames) : 1;
    const std::size_t count = mesh != nullptr ? mesh->targets.size() : noted;
    require_at_most(count, limit::imported_frames, "frames");
    if (count != noted && own.notes.parts.contains(part))
        imported.warn(fmt::format("'{}' left with {} and comes back with {}, one for each shape key", part,
                                  counted(noted, "frame"), count));
    std::vector<std::pair<std::size_t, Name>> tags;
    for (std::size_t i = 0; i < source.skeleton.size(); ++i) {
        const Node& node = source.skeleton[i];
        const std::string name = recipe.tags.contains(node.name) || own_tag_name(source, node).empty()
                                     ? tag_name_of(node, recipe)
                                     : std::string(own_tag_name(source, node));
        if (!name.empty() && lies_in_part(source, own, i, part)) tags.emplace_back(i, name);
    }
    const std::optional<std::size_t> root =
        own.is_player() && own.parts.contains(part) ? std::optional(own.parts.at(part)) : std::nullopt;
    const mat4 source_to_game =
        matrix_to_game(imported.space, part == "upper" || part == "head" ? vec3(0) : recipe.offset);
    return {
        count, [=, &source, unturned = rotation_to_game(imported.space) * source.unturned,
                moments = moments_of_frames(source, mesh, count)](std::size_t index) {
            PosedFrame frame{mesh != nullptr ? std::string(without_copy_number(mesh->targets[index].name)) : "",
                             pose_skeleton(source.skeleton, moments[index]), source_to_game};
            for (const Mesh& one : source.meshes) {
                if (one.targets.size() != count) continue;
                frame.pose.weights[one.node].assign(count, 0);
                frame.pose.weights[one.node][index] = 1;
            }
            if (root) frame.source_to_game *= out_of_part(frame.pose.matrices[*root]);
            for (const auto& [node, name] : tags)
                frame.tags.push_back({name, tag_transform(frame.pose.matrices[node], frame.source_to_game, unturned)});
            return frame;
        }};
}

void write_table(const SourceModel& source, const OwnExport& own, const std::string& path, Imported& imported) {
    const std::vector<std::string> lines = table_of(source, own, imported);
    if (!lines.empty()) imported.files[path] = fmt::format("{}\n{}\n", import_mark, join(lines, "\n"));
}

}  // namespace md3
