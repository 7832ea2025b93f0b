#pragma once

#include "ui/session/importing.h"

namespace ui {

/// One run from a recipe to what the window shows. What is null or empty at its start is read or made.
struct ImportWork {
    md3::Recipe recipe;
    md3::fs::path samples;
    bool is_first = false;  ///< Nothing is chosen yet, so it may set the recipe's player and scale.
    std::shared_ptr<const md3::SourceModel> source;
    std::shared_ptr<md3::WatchList> source_watch, image_watch = std::make_shared<md3::WatchList>();
    ClipFiles clip_files;
    std::shared_ptr<const md3::LoadedScene> companion;
    md3::ModelRef weapon;  ///< As in `Importing`, with the content that has it.
    std::vector<md3::fs::path> weapon_content;
    /// An earlier result for the same source and images, which saves time.
    std::shared_ptr<const ImportResult> earlier;

    std::shared_ptr<const ImportResult> result;
    std::string remark;  ///< On what it chose.
    std::string why_no_biped;
    std::string failure;
    std::optional<float> fitting_scale;
    bool is_no_biped = false;
};

/// For any thread. It does not throw.
void carry_out(ImportWork& work, md3::Cache& cache, md3::Progress& progress);

}  // namespace ui
