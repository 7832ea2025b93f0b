#include "ui/modes/animate/panels.h"
#include "ui/modes/common/animation_title.h"
#include "ui/modes/common/library.h"
#include "ui/modes/common/row_choices_panel.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

// The Clips tab: all that the row could play. The character plays the one under the pointer.

namespace ui {
namespace {

struct OfferedClip {
    std::string label;
    std::string detail;
    md3::RowChoice choice;
};

std::vector<OfferedClip> offered_clips(const Importing& importing) {
    std::vector<OfferedClip> clips{{importing.is_recovered() ? "As it came" : "Let md3lab choose"},
                                   {"Built-in motion", "", {.is_built_in = true}}};
    std::vector<OfferedClip> own;
    for (const md3::UsableClip& clip : importing.result->imported.character_work->clips)
        (clip.is_own ? own : clips).push_back({clip.name, fmt::format("{:.1f} s", clip.clip->seconds), {clip.name}});
    clips.insert(clips.end(), own.begin(), own.end());
    return clips;
}

void try_choice(Animating& animating, const md3::RowChoice& choice) {
    const std::shared_ptr<const ImportResult>& result = animating.importing.result;
    const std::optional<TriedRow>& tried = animating.tried;
    if (tried && tried->choice == choice && tried->result == result &&
        tried->row.report.name == animating.importing.row)
        return;
    const md3::CharacterWork& work = *result->imported.character_work;
    animating.tried = {choice,
                       md3::try_row(*work.biped, work.clips, result->recipe.animation, animating.importing.row, choice,
                                    work.originals),
                       result};
}

}  // namespace

void draw_clip_list(Gui& gui, Dialogue& dialogue, Animating& animating) {
    Importing& importing = animating.importing;
    heading(gui, "For " + row_title(importing.row));
    command_row(gui, {{"import.clips", "From a file…"}, {"import.borrow", "From a player…"}});
    ImGui::SetNextItemWidth(-1);
    text_input("##clip_search", "Search the clips", animating.clip_search);
    name_item(gui, "clip_search");

    const auto& rows = importing.recipe.animation.rows;
    const md3::RowChoice chosen = rows.contains(importing.row) ? rows.at(importing.row) : md3::RowChoice();
    bool is_pointed_at = false;
    ImGui::BeginChild("clips");
    for (std::size_t i = 0; const OfferedClip& clip : offered_clips(importing)) {
        const Id id(i++);
        if (!matches_search(animating.clip_search, clip.label)) continue;
        const bool is_chosen = clip.choice.clip == chosen.clip && clip.choice.is_built_in == chosen.is_built_in &&
                               chosen.still_frames == 0;
        if (row(clip.label, is_chosen, clip.detail)) choose_for_row(dialogue, importing, importing.row, clip.choice);
        name_item(gui, "clip/" + clip.label);
        if (!ImGui::IsItemHovered()) continue;
        is_pointed_at = true;
        try_choice(animating, clip.choice);
    }
    ImGui::EndChild();
    if (!is_pointed_at) animating.tried.reset();
}

}  // namespace ui
