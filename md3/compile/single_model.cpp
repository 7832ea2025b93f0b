#include "md3/compile/single_model.h"

#include "md3/compile/returned_parts.h"
#include "md3/compile/team_skins.h"
#include "md3/core/game_path.h"
#include "md3/import/choices.h"
#include "md3/import/names.h"
#include "md3/import/own_export.h"

namespace md3 {
namespace {

constexpr std::size_t format_frames = 1024;

/// Returns a short name for each clip, which with a frame's number fits the 15 bytes of a frame's name.
std::vector<std::string> frame_stems(std::span<const Clip* const> clips, float fps) {
    std::set<std::string> taken;
    std::vector<std::string> stems;
    for (const Clip* clip : clips) {
        const std::size_t digits = std::max<std::size_t>(std::to_string(frame_count(*clip, fps) - 1).size(), 2);
        stems.push_back(
            unique_name(plain_name(clip->name.substr(clip->name.rfind('|') + 1), "clip"), 14 - digits, taken));
    }
    return stems;
}

std::vector<std::pair<std::size_t, Name>> tags_of(const SourceModel& source, const Recipe& recipe, Imported& imported) {
    std::vector<std::pair<std::size_t, Name>> tags;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < source.skeleton.size(); ++i) {
        const std::string wanted = tag_name_of(source.skeleton[i], recipe);
        if (wanted.empty()) continue;
        const std::string name =
            taken.insert(wanted).second ? wanted : unique_name(wanted, game_limit::path_bytes, taken);
        if (name != wanted)
            imported.warn(
                fmt::format("'{}' becomes {}, since there is a {} already", source.skeleton[i].name, name, wanted));
        tags.emplace_back(i, name);
    }
    return tags;
}

/// The game blends and normalises a tag's axes as they are, so a node's mirroring and skew are taken out.
Transform squared(Transform tag) {
    const vec3 left = unit(glm::cross(tag.axes[2], tag.axes[0]));
    tag.axes = {tag.axes[0], left, glm::cross(tag.axes[0], left)};
    return tag;
}

/// The clips that the recipe names, or else all that fit in that many frames, with a warning that names the rest.
std::vector<const Clip*> chosen_clips(const SourceModel& source, const Recipe& recipe, std::size_t room,
                                      Imported& imported) {
    std::vector<const Clip*> clips;
    if (recipe.clips) {
        for (const std::string& name : *recipe.clips) clips.push_back(find_clip(source, name));
        std::erase(clips, nullptr);
        return clips;
    }
    std::vector<std::string> rest;
    std::size_t frames = 0;
    for (const Clip& clip : source.clips) {
        if (clip.name.starts_with(tags_clip)) continue;
        if (frames + frame_count(clip, recipe.fps) > room) {
            rest.push_back(clip.name);
            continue;
        }
        frames += frame_count(clip, recipe.fps);
        clips.push_back(&clip);
    }
    if (!rest.empty())
        imported.warn(fmt::format("{} left out, since only {} frames fit: {}",
                                  counted(rest.size(), "clip is", "clips are"), room, join(rest, ", ")));
    return clips;
}

FramePlan frames_of_clips(const SourceModel& source, const Recipe& recipe, std::size_t room, Imported& imported) {
    const std::vector<const Clip*> clips = chosen_clips(source, recipe, room, imported);
    std::size_t total = 0;
    for (const Clip* clip : clips) total += frame_count(*clip, recipe.fps);
    require_at_most(total, limit::imported_frames, "frames");
    const std::vector<std::string> stems = frame_stems(clips, recipe.fps);
    std::vector<std::pair<std::string, ClipMoment>> frames;
    for (std::size_t k = 0; k < clips.size(); ++k) {
        const auto count = static_cast<int>(frame_count(*clips[k], recipe.fps));
        imported.clips.push_back(
            {clips[k]->name, Channel::legs, static_cast<int>(frames.size()), count, count, recipe.fps});
        for (int i = 0; i < count; ++i)
            frames.push_back({fmt::format("{}_{:02}", stems[k], i),
                              {clips[k], first_frame_time(*clips[k]) + static_cast<float>(i) / recipe.fps}});
    }
    if (frames.empty()) frames.emplace_back("rest", ClipMoment());
    return {
        frames.size(), [frames, &source, tags = tags_of(source, recipe, imported),
                        source_to_game = matrix_to_game(imported.space, recipe.offset),
                        unturned = rotation_to_game(imported.space) * source.unturned](std::size_t index) {
            PosedFrame frame{frames[index].first, pose_skeleton(source.skeleton, frames[index].second), source_to_game};
            for (const auto& [node, name] : tags)
                frame.tags.push_back(
                    {name, squared(tag_transform(frame.pose.matrices[node], source_to_game, unturned))});
            return frame;
        }};
}

void judge_result(Compilation& work, const Model& model) {
    if (model.surfaces.empty() && model.tags.empty())
        fail("it has no mesh and no tag{}", work.source.meshes.empty() ? "" : " that is not left out");
    if (const float size = glm::length(model.frames[0].bounds.size()); size < 1 && !model.surfaces.empty())
        work.imported.warn(
            fmt::format("it is only {:.2f} units across, where a player is 56 high and an MD3 has steps of 1/64. Give "
                        "it a larger scale",
                        size));
}

}  // namespace

std::string head_path(const Game& game, std::string_view name) {
    return game.heads_folder.empty() ? "" : fmt::format("{0}/{1}/{1}.md3", game.heads_folder, name);
}

PosedFrame frame_at_rest(Compilation& work) {
    Recipe still = work.recipe;
    still.clips.emplace();
    return frames_of_clips(work.source, still, 1, work.imported).frame(0);
}

void make_single_model(Compilation& work) {
    const SourceModel& source = work.source;
    const Recipe& recipe = work.recipe;
    Imported& imported = work.imported;
    require_model_path(recipe.model);
    const std::string stem(without_extension(recipe.model));
    const bool is_head = same_ignoring_case(recipe.model, head_path(work.game, stem_of(recipe.model)));
    const std::optional<OwnExport> own = find_own_export(source);
    const bool comes_back = own && !recipe.clips && has_own_frames(source, *own, "model");
    PlannedModel model{recipe.model,
                       {comes_back ? meshes_of_part(source, *own, "model", recipe) : std::vector<PaintedMesh>()}};
    for (const Mesh& mesh : source.meshes) {
        if (!comes_back && !is_left_out(source.skeleton[mesh.node], recipe)) model.levels[0].push_back({mesh});
    }
    const PaintedMaterials materials =
        simplify_and_paint(work, {&model, 1}, is_head ? path_in(folder_of(stem), "default") : stem);
    model.frames = comes_back ? frames_of_part(source, *own, "model", recipe, imported)
                              : frames_of_clips(source, recipe,
                                                std::min(format_frames, frames_that_fit(model.levels[0])), imported);
    if (!comes_back) model.skeleton = skeleton_of_source(source, matrix_to_game(imported.space, recipe.offset));
    const WrittenModel written = write_levels(work, model);
    judge_result(work, written.finest);
    if (comes_back) write_table(source, *own, stem + "_animation.cfg", imported);
    imported.has_come_back = comes_back;
    imported.outfit.model = by_game_path(recipe.model);
    // Without team skins the game would drop the head in a team game.
    if (is_head) write_team_skins(work, {&model, 1}, {&written, 1}, paint_teams_of_head(imported, model, materials));
}

}  // namespace md3
