#include "ui/modes/import/character_edits.h"

#include "md3/character/rows.h"
#include "md3/core/game_path.h"
#include "md3/import/source_file.h"

namespace ui {
namespace {

using md3::motion::Bone;

/// With no name it goes back to the guess. A joint is one bone at most, so another that had it takes this one's.
void choose_joint(Session& session, Importing& importing, Bone bone, const std::optional<std::string>& joint) {
    edit_recipe(session, importing, "Choose the " + md3::lower(title_of(bone)), [&](md3::Recipe& recipe) {
        recipe.joints.erase(bone);
        if (!joint) return;
        for (const Bone other : md3::motion::all_bones) {
            if (!joint->empty() && joint_of(importing, other) == *joint)
                recipe.joints[other] = joint_of(importing, bone);
        }
        recipe.joints[bone] = *joint;
    });
}

}  // namespace

std::string title_of(Bone bone) {
    const std::string name = md3::replaced(name_of(bone), "-", " ");
    return md3::upper(name.substr(0, 1)) + name.substr(1);
}

std::string joint_of(const Importing& importing, Bone bone) {
    if (importing.recipe.joints.contains(bone)) return importing.recipe.joints.at(bone);
    const md3::CharacterReport* character = importing.character();
    return character != nullptr && character->bones[bone] ? character->skeleton.nodes[*character->bones[bone]].name
                                                          : "";
}

void ask_for_joint(Session& session, Importing& importing, Bone bone) {
    const auto choosing = [&](const std::optional<std::string>& joint) {
        return [&session, &importing, bone, joint] { choose_joint(session, importing, bone, joint); };
    };
    ListQuestion question{fmt::format("Which joint is the {}?", md3::lower(title_of(bone))),
                          {{"It has none", choosing("")}},
                          ListItem{"Let md3lab guess", choosing({})}};
    for (const md3::Node& node : importing.source->skeleton) question.items.push_back({node.name, choosing(node.name)});
    ask(session, std::move(question));
}

void ask_for_bone(Session& session, Importing& importing, const std::string& joint) {
    ListQuestion question{"What is this joint?"};
    for (const Bone bone : md3::motion::all_bones) {
        if (bone == Bone::waist) continue;
        question.items.push_back(
            {title_of(bone), [&session, &importing, bone, joint] { choose_joint(session, importing, bone, joint); },
             joint_of(importing, bone) == joint
                 ? "as it is"
                 : "now " + (joint_of(importing, bone).empty() ? "none" : joint_of(importing, bone))});
    }
    ask(session, std::move(question));
}

void ask_for_clip_file(Session& session, Importing& importing) {
    ask(session,
        open_file("Add a file of clips", md3::source_extensions(),
                  [&session, &importing](const md3::fs::path& file) { add_clip_file(session, importing, file); }));
}

void add_clip_file(Session& session, Importing& importing, const md3::fs::path& file) {
    edit_recipe(session, importing, "Add a file of clips", [&](md3::Recipe& recipe) {
        if (std::ranges::count(recipe.clip_files, md3::tidy_path(file)) == 0)
            recipe.clip_files.push_back(md3::tidy_path(file));
    });
}

std::string what_clip_file_did(const md3::CharacterReport& character, const md3::fs::path& file) {
    const std::string name = md3::utf8_of(file.filename());
    const std::string prefix = std::string(md3::stem_of(name)) + '/';
    std::vector<std::string> filled;
    std::vector<std::string> kept;
    for (const md3::RowReport& row : character.rows) {
        const auto is_made_for_row = [&](const md3::ClipReport& clip) {
            return md3::same_ignoring_case(clip.name, prefix + row.name);
        };
        if (row.origin == md3::RowOrigin::clip_file && row.clip.starts_with(prefix)) {
            filled.push_back(row.name);
        } else if (std::ranges::any_of(character.clips, is_made_for_row)) {
            kept.push_back(row.name);
        }
    }
    const auto listed = [](const std::vector<std::string>& rows) {
        return rows.size() > 3 ? md3::counted(rows.size(), "row") : md3::join(rows, ", ");
    };
    const std::string did = fmt::format("{} fills {}", name, filled.empty() ? "no row by itself" : listed(filled));
    if (!kept.empty()) return fmt::format("{}. Your own choice stays in {}: change it under Plays", did, listed(kept));
    return filled.empty() ? did + ". Choose a row, and one of its clips under Plays" : did;
}

void ask_for_row_clip(Session& session, Importing& importing, const std::string& row) {
    const auto choosing = [&](const md3::RowChoice& choice) {
        return [&session, &importing, row, choice] {
            importing.clip_due = row;
            edit_recipe(session, importing, "Choose the clip of " + row, [&](md3::Recipe& recipe) {
                const bool is_extra = std::exchange(recipe.animation.rows[row], choice).is_extra;
                recipe.animation.rows[row].is_extra = is_extra;
                if (recipe.animation.rows[row] == md3::RowChoice()) recipe.animation.rows.erase(row);
            });
        };
    };
    ListQuestion question{"What should the row play?",
                          {{"Built-in motion", choosing({.is_built_in = true})},
                           {"A still pose", choosing({.still_frames = md3::usual_still_frames}), "to animate"}},
                          ListItem{"Let md3lab choose", choosing({})}};
    for (const md3::ClipReport& clip : importing.character()->clips)
        question.items.push_back({clip.name, choosing({clip.name}), fmt::format("{:.1f} s", clip.seconds)});
    ask(session, std::move(question));
}

void edit_row(Session& session, Importing& importing, const md3::RowReport& row, const std::string& title,
              const std::function<void(md3::RowChoice&)>& change) {
    edit_recipe(session, importing, title, [&](md3::Recipe& recipe) {
        md3::RowChoice& choice = recipe.animation.rows[row.name];
        if (row.plays_clip() && !choice.span && !choice.is_built_in && (choice.clip.empty() || choice.clip == row.clip))
            choice = {row.clip, false, row.span, row.is_reversed, choice.rate, 0, choice.is_extra};
        change(choice);
    });
}

}  // namespace ui
