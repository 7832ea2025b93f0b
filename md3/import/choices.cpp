#include "md3/import/choices.h"

#include <fmt/core.h>
#include "md3/core/game_path.h"
#include "md3/import/names.h"
#include "md3/import/own_export.h"
#include "md3/recovering/recovered_player.h"
#include "md3/rigging/shape_rigging.h"

namespace md3 {
namespace {

/// Returns the tag that a node is by its name, or nothing. md3lab's own exports put the part's name and a '/' before
/// it.
std::string usual_tag_name(const Node& node) {
    const std::string_view whole = without_copy_number(node.name);
    const std::string_view name = whole.substr(whole.find_last_of("/:|") + 1);
    return starts_ignoring_case(name, "tag_") ? plain_name(name, "").substr(0, game_limit::path_bytes) : "";
}

template <typename T>
std::vector<std::string> names_in(const std::vector<T>& items) {
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), &T::name);
    return names;
}

}  // namespace

ModelSpace space_of(const SourceModel& source, const Recipe& recipe) {
    const std::optional<OwnExport> own = find_own_export(source);
    const ModelSpace usual = own && !own->notes.in_metres ? ModelSpace{Direction::y, Direction::x, 1} : source.space;
    return overridden(usual, {recipe.up, recipe.front, recipe.scale});
}

std::string tag_name_of(const Node& node, const Recipe& recipe) {
    const auto chosen = recipe.tags.find(node.name);
    return chosen != recipe.tags.end() ? chosen->second : usual_tag_name(node);
}

bool is_left_out(const Node& node, const Recipe& recipe) {
    return recipe.left_out.contains(node.name) || (!usual_tag_name(node).empty() && !tag_name_of(node, recipe).empty());
}

BipedHints biped_hints(const SourceModel& source, const Recipe& recipe) {
    BipedHints hints{.space = {recipe.up, recipe.front, recipe.scale},
                     .kept = recipe.kept,
                     .joints = recipe.joints,
                     .waist = recipe.waist,
                     .neck = recipe.neck};
    for (const Node& node : source.skeleton) {
        if (is_left_out(node, recipe)) hints.left_out.insert(node.name);
    }
    return hints;
}

const Clip* find_clip(const SourceModel& source, std::string_view name) {
    auto found = std::ranges::find(source.clips, name, &Clip::name);
    if (found == source.clips.end())
        found = std::ranges::find_if(source.clips, [&](const Clip& clip) {
            return same_ignoring_case(clip.name, name) ||
                   same_ignoring_case(clip.name.substr(clip.name.rfind('|') + 1), name);
        });
    return found == source.clips.end() ? nullptr : &*found;
}

float first_frame_time(const Clip& clip) {
    // glTF counts a clip's time from 0, also where Blender has put the first key on frame 1.
    constexpr float one_frame_seconds = 0.05F;
    return clip.start() > one_frame_seconds ? clip.start() : 0;
}

std::size_t frame_count(const Clip& clip, float fps) {
    constexpr double rounding = 0.001;
    return static_cast<std::size_t>(
               std::min(static_cast<double>(clip.seconds - first_frame_time(clip)) * fps + rounding, 1e12)) +
           1;
}

std::vector<UnknownName> unknown_names(const SourceModel& source, const Recipe& recipe) {
    std::vector<UnknownName> unknown;
    const auto try_name = [&](std::string_view kind, const std::string& name, const auto& items) {
        if (std::ranges::none_of(items, [&](const auto& item) { return item.name == name; }))
            unknown.push_back({kind, name, names_in(items)});
    };
    for (const std::string& name : recipe.clips.value_or(std::vector<std::string>())) {
        if (find_clip(source, name) == nullptr) try_name("clip", name, source.clips);
    }
    for (const std::string& name : recipe.left_out) try_name("mesh", name, source.skeleton);
    for (const std::string& name : recipe.kept) try_name("mesh", name, source.skeleton);
    for (const auto& [bone, name] : recipe.joints) {
        if (!name.empty()) try_name("joint", name, source.skeleton);
    }
    // A source that is rigged by its shape gets these joints.
    const auto try_joint = [&](const std::string& name) {
        if (!is_shape_joint_name(name)) try_name("joint", name, source.skeleton);
    };
    for (const auto& [name, choice] : recipe.animation.loose) try_joint(name);
    for (const auto& [row, keys] : recipe.animation.keys) {
        for (const auto& [time, key] : keys.keys) {
            for (const auto& [name, turn] : key.change.joints) try_joint(name);
        }
    }
    for (const auto& [name, tag] : recipe.tags) try_name("node", name, source.skeleton);
    for (const auto& [name, file] : recipe.images) {
        if (std::ranges::count(source.materials, name, &MeshMaterial::name) > 0) continue;
        source.images.empty() ? try_name("material", name, source.materials) : try_name("image", name, source.images);
    }
    return unknown;
}

std::string usual_output_name(const Recipe& recipe) {
    constexpr std::size_t longest = 20;
    std::string own(stem_of(utf8_of(recipe.source)));
    // Sketchfab calls every download "scene", and its folder after the model.
    if (same_ignoring_case(own, "scene")) own = utf8_of(recipe.source.parent_path().filename());
    std::string name = plain_name(own, "model");
    // A name that is mostly not in Latin letters loses them all, so a digest keeps it apart from other such names.
    const auto foreign = std::ranges::count_if(own, [](unsigned char byte) { return byte > 127; });
    const std::string ending =
        2 * static_cast<std::size_t>(foreign) >= own.size() && foreign > 0 ? '_' + short_digest(own) : "";
    // Whole words read better than a name that is cut in its middle.
    const std::size_t room = longest - ending.size();
    if (name.size() > room) name.resize(std::min(name.rfind('_', room), room));
    name += ending;
    std::set<std::string> taken;
    return unique_name(name, longest, taken);
}

Recipe with_usual_output(Recipe recipe, const SourceModel& source) {
    const std::optional<OwnExport> own = find_own_export(source);
    if (own && recipe.game.empty() && own->is_player() && own->notes.game == "wop") recipe.game = own->notes.game;
    if (source.recovered && recipe.game.empty() && source.recovered->figure().game != built_in_games().front())
        recipe.game = source.recovered->figure().game->id;
    if (!recipe.model.empty() || !recipe.player.empty()) return recipe;
    const std::string name = usual_output_name(recipe);
    if (source.recovered) {
        recipe.player = name + "_new";
    } else if (own && own->is_player()) {
        recipe.player = name;
    } else {
        recipe.model = fmt::format("models/{0}/{0}.md3", name);
    }
    return recipe;
}

}  // namespace md3
