#include "ui/modes/common/row_choices_panel.h"

#include "md3/character/row_rules.h"
#include "md3/character/rows.h"
#include "ui/modes/common/animation_title.h"
#include "ui/session/player_animating.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr float row_field_width = 3.4F;

const std::vector<md3::ClipReport>& clips_for_rows(const Importing& importing) {
    return importing.creature() != nullptr ? importing.creature()->clips : importing.character()->clips;
}

void ask_for_row_clip(Dialogue& dialogue, Importing& importing, const std::string& row) {
    const auto choosing = [&](const md3::RowChoice& choice) {
        return [&dialogue, &importing, row, choice] { choose_for_row(dialogue, importing, row, choice); };
    };
    ListQuestion question{"What should the row play?",
                          {{"Built-in motion", choosing({.is_built_in = true})},
                           {"A still pose", choosing({.still_frames = md3::usual_still_frames}), "to animate"}},
                          ListItem{"Let md3lab choose", choosing({})}};
    if (importing.creature() != nullptr) question.items.pop_back();
    for (const md3::ClipReport& clip : clips_for_rows(importing))
        question.items.push_back({clip.name, choosing({clip.name}), fmt::format("{:.1f} s", clip.seconds)});
    ask(dialogue, std::move(question));
}

/// `change` starts from what the row plays now, which thereby becomes the user's own choice.
void edit_row(Dialogue& dialogue, Importing& importing, const md3::RowReport& row, const std::string& title,
              const std::function<void(md3::RowChoice&)>& change) {
    edit_recipe(dialogue, importing, title, [&](md3::Recipe& recipe) {
        md3::RowChoice& choice = recipe.animation.rows[row.name];
        if (row.plays_clip() && !choice.span && !choice.is_built_in && (choice.clip.empty() || choice.clip == row.clip))
            choice = {row.clip, false,           row.span,      row.is_reversed,  choice.rate,
                      0,        choice.is_extra, choice.stride, choice.locks_feet};
        change(choice);
    });
}

void draw_trim(Gui& gui, Dialogue& dialogue, Importing& importing, const md3::RowReport& made,
               const md3::RowChoice& choice) {
    const std::vector<md3::ClipReport>& clips = clips_for_rows(importing);
    const float seconds = std::ranges::find(clips, made.clip, &md3::ClipReport::name)->seconds;
    field_name("Trim", row_field_width);
    md3::TimeSpan span = choice.span.value_or(made.span);
    if (ImGui::DragFloatRange2("##trim", &span.from, &span.to, 0.01F, 0, seconds, "from %.2f s", "to %.2f s",
                               ImGuiSliderFlags_AlwaysClamp))
        edit_row(dialogue, importing, made, "Trim " + made.name, [&](md3::RowChoice& edited) { edited.span = span; });
    name_item(gui, "row/trim");
    tip(fmt::format("The clip lasts {:.2f} seconds. Drag, or double-click to type.", seconds));
    field_name("", row_field_width);
    if (bool is_reversed = made.is_reversed; checkbox("Reversed", is_reversed))
        edit_row(dialogue, importing, made, "Reverse " + made.name,
                 [&](md3::RowChoice& edited) { edited.is_reversed = is_reversed; });
    name_item(gui, "row/reversed");
}

void draw_steps(Gui& gui, Dialogue& dialogue, Importing& importing, const md3::RowReport& made, md3::RowChoice choice) {
    field_name("Stride", row_field_width);
    if (slider("##stride", choice.stride, md3::shortest_stride, md3::longest_stride, "%.2f times as long"))
        edit_row(dialogue, importing, made, "Set the stride of " + made.name,
                 [&](md3::RowChoice& edited) { edited.stride = choice.stride; });
    name_item(gui, "row/stride");
    field_name("", row_field_width);
    if (checkbox("Lock the feet", choice.locks_feet))
        edit_row(dialogue, importing, made, "Lock the feet of " + made.name,
                 [&](md3::RowChoice& edited) { edited.locks_feet = choice.locks_feet; });
    name_item(gui, "row/lock_feet");
    tip("A foot that is on the floor moves straight and evenly");
    for (const md3::FootSlide& slide : importing.result->slides) {
        if (slide.animation->name != made.name || !slide.foot_speed) continue;
        ImGui::BeginDisabled(importing.is_compiling());
        if (ImGui::Button("Fit the stride and the rate", {-1, 0})) fit_strides(dialogue, importing, made.name);
        ImGui::EndDisabled();
        name_item(gui, "row/fit_stride");
        wrapped(fmt::format("The planted foot moves at {:.0f}% of the ground's speed.",
                            100 * *slide.foot_speed / slide.ground_speed),
                colour::dim);
    }
}

}  // namespace

void choose_for_row(Dialogue& dialogue, Importing& importing, const std::string& row, const md3::RowChoice& choice) {
    importing.clip_due = row;
    edit_recipe(dialogue, importing, "Choose the clip of " + row, [&](md3::Recipe& recipe) {
        const bool is_extra = std::exchange(recipe.animation.rows[row], choice).is_extra;
        recipe.animation.rows[row].is_extra = is_extra;
        if (recipe.animation.rows[row] == md3::RowChoice()) recipe.animation.rows.erase(row);
    });
}

std::string origin_text(const md3::RowReport& made) {
    if (made.origin == md3::RowOrigin::built_in) return "built-in";
    if (made.origin == md3::RowOrigin::still) return "still pose";
    if (made.origin == md3::RowOrigin::original) return "original";
    if (made.origin == md3::RowOrigin::other_row) return "as " + made.clip;
    const std::string clip = abridged(made.clip.substr(made.clip.find_last_of("/|") + 1), 22);
    return (made.origin == md3::RowOrigin::clip_file ? "+ " : "") + clip + (made.is_reversed ? ", reversed" : "");
}

void draw_row_choices(Gui& gui, Dialogue& dialogue, Importing& importing, const md3::RowReport& made) {
    const md3::RowChoice choice = importing.recipe.animation.rows.contains(made.name)
                                      ? importing.recipe.animation.rows.at(made.name)
                                      : md3::RowChoice();
    heading(gui, fmt::format("{}  ·  {}", row_title(made.name), made.name));
    if (value_button(gui, "Plays", row_field_width, made.plays_clip() ? made.clip : origin_text(made), "row/clip"))
        ask_for_row_clip(dialogue, importing, made.name);
    if (made.frames == 0) return;
    field_name("Rate", row_field_width);
    if (float rate = choice.rate.value_or(made.rate);
        slider("##rate", rate, 1, 60, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp))
        edit_row(dialogue, importing, made, "Set the rate of " + made.name,
                 [&](md3::RowChoice& edited) { edited.rate = rate; });
    name_item(gui, "row/rate");
    if (made.plays_clip()) draw_trim(gui, dialogue, importing, made, choice);
    if (importing.creature() == nullptr && md3::is_gait(md3::rule_for(made.name).use))
        draw_steps(gui, dialogue, importing, made, choice);
    if (made.origin != md3::RowOrigin::still || choice.still_frames == 0) return;
    field_name("Length", row_field_width);
    if (int frames = choice.still_frames; ImGui::DragInt("##length", &frames, 0.2F, 1, md3::limit::imported_frames,
                                                         "%d frames", ImGuiSliderFlags_AlwaysClamp))
        edit_row(dialogue, importing, made, "Set the length of " + made.name,
                 [&](md3::RowChoice& edited) { edited.still_frames = frames; });
    name_item(gui, "row/length");
}

}  // namespace ui
