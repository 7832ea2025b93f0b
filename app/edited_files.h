// What the commands that edit a player or model share: their options, and where the edits go.
#pragma once

#include "app/command_line.h"
#include "md3/edit/draft.h"
#include "md3/view/loaded_scene.h"

namespace app {

struct EditedFiles {
    md3::View view;
    md3::fs::path output;
    md3::Overwrite overwrite = md3::Overwrite::own;
    bool dry_run = false;
    md3::Cache cache;
    md3::Draft draft;
    std::shared_ptr<const md3::LoadedScene> loaded;

    /// The files go elsewhere, so a base's can be changed without being touched.
    [[nodiscard]] bool may_copy_bases() const;
    void reload();
};

/// `own` amid those that all such commands have.
std::vector<Option> editing_options(EditedFiles& files, std::vector<Option> own);
/// Checks the output's place, and loads.
void open_for_editing(EditedFiles& files);
/// Makes an edit, and loads again. It throws if that would change a base.
void edit_files(EditedFiles& files, const std::function<void(md3::Editor&)>& change);

bool names_archive(const md3::fs::path& path);

void save_edits(const EditedFiles& files);

}  // namespace app
