#include "ui/session/importing.h"

#include "md3/import/choices.h"

namespace ui {

void edit_recipe(Dialogue& dialogue, Importing& importing, std::string title,
                 const std::function<void(md3::Recipe&)>& change) {
    md3::Recipe recipe = importing.recipe;
    change(recipe);
    if (recipe == importing.recipe) return;
    md3::replace_undoably(importing.recipe, std::move(recipe), importing.history, std::move(title), dialogue.gesture);
    importing.compile_due = true;
}

std::size_t problem_count(const Importing& importing) {
    const auto is_problem = [](const md3::Finding& finding) { return finding.severity != md3::Severity::note; };
    return (importing.failure.empty() ? 0 : 1) + (importing.result ? importing.result->imported.warnings.size() : 0) +
           (importing.findings ? static_cast<std::size_t>(std::ranges::count_if(*importing.findings, is_problem)) : 0);
}

std::vector<std::string> clips_taken(const Importing& importing) {
    std::vector<std::string> names;
    for (const std::string& name : importing.recipe.clips.value_or(std::vector<std::string>())) {
        const md3::Clip* clip = importing.source ? md3::find_clip(*importing.source, name) : nullptr;
        names.push_back(clip != nullptr ? clip->name : name);
    }
    if (!importing.recipe.clips)
        std::ranges::transform(importing.result->imported.clips, std::back_inserter(names), &md3::Animation::name);
    return names;
}

void take_clip(Dialogue& dialogue, Importing& importing, const std::string& name, bool is_taken) {
    std::vector<std::string> names = clips_taken(importing);
    std::erase(names, name);
    if (is_taken) names.push_back(name);
    edit_recipe(dialogue, importing, (is_taken ? "Include " : "Leave out ") + name,
                [&](md3::Recipe& recipe) { recipe.clips = names; });
}

void play_clip(Dialogue& dialogue, Importing& importing, const std::string& name) {
    const md3::Figure& figure = importing.result->figure;
    const auto found = std::ranges::find(figure.animations, name, &md3::Animation::name);
    if (found != figure.animations.end())
        return md3::pick_animation(importing.playback, figure,
                                   found->channel == md3::Channel::torso ? md3::Channel::torso : md3::Channel::legs,
                                   name);
    if (importing.has_made_player()) return;
    importing.clip_due = name;
    take_clip(dialogue, importing, name, true);
}

}  // namespace ui
