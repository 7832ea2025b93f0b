#pragma once

#include "md3/compile/compile.h"
#include "md3/compile/output_kind.h"
#include "ui/modes/common/mode_switch.h"
#include "ui/modes/import/animating.h"
#include "ui/session/session.h"

namespace ui {

enum class ImportTab { model, clips, tags, skeleton, rows, images, problems };

/// What one recipe made of one version of its source.
struct ImportResult {
    md3::Recipe recipe;  ///< With its output filled in.
    md3::Imported imported;
    std::shared_ptr<const md3::LoadedScene> loaded;
    md3::Figure figure;  ///< With the clips under their own names and rates.
    md3::Bounds bounds;  ///< In its first frame.
    md3::OutputKind kind = md3::OutputKind::model;
    std::shared_ptr<const md3::SourceModel> source;
    std::shared_ptr<md3::WatchList> image_watch;
};

/// A recipe's, as they were last read.
struct ClipFiles {
    std::vector<md3::fs::path> paths;
    std::shared_ptr<const std::vector<md3::SourceModel>> models;
    std::shared_ptr<md3::WatchList> watch;
};

/// The state of Import mode.
struct Importing {
    ModeSwitch mode_switch;
    ImportTab tab = ImportTab::model;

    md3::Recipe recipe;  ///< Without a source until something is opened.
    md3::Recipe saved;
    md3::UndoHistory<md3::Recipe> history;
    md3::fs::path path;  ///< Of the recipe; empty until it is saved.
    md3::Bytes on_disk;

    std::shared_ptr<md3::Progress> progress;  ///< Null unless it is being compiled.
    bool compile_due = false;
    std::shared_ptr<const md3::SourceModel> source;
    std::shared_ptr<md3::WatchList> source_watch, image_watch;
    ClipFiles clip_files;
    std::shared_ptr<const ImportResult> result;  ///< The last good one.
    std::optional<std::vector<md3::Finding>> findings;
    std::string failure;
    std::optional<float> fitting_scale;  ///< If the failure is that it is too large.
    bool is_no_biped = false;            ///< That is the failure.

    /// Nothing is written on a change until the user has written once, so opening a stranger's recipe is harmless.
    std::shared_ptr<const ImportResult> written;
    bool write_due = false;         ///< The user wants the next result written.
    std::vector<std::string> kept;  ///< The changed files that the last writing kept, which the user has been told of.
    std::weak_ptr<const ImportResult> tried_out;  ///< The last that the other modes were given.

    std::shared_ptr<const md3::LoadedScene> companion;
    md3::Playback playback;
    std::string clip_due;  ///< To play once a result has it.
    bool frame_due = false;
    std::string node_filter;
    std::string row;  ///< The one whose choices are shown.
    Animating animating;
    bool is_away = false;  ///< Another mode is on.

    [[nodiscard]] bool is_open() const { return !recipe.source.empty(); }
    /// Null unless the result is a player made of a rigged character.
    [[nodiscard]] const md3::CharacterReport* character() const {
        return result && result->imported.character ? &*result->imported.character : nullptr;
    }
    [[nodiscard]] bool is_unsaved() const { return recipe != saved; }
};

/// Drops what the mode has, and starts on that recipe.
void start_import(Session& session, Importing& importing, const md3::Recipe& recipe, md3::fs::path path = {},
                  md3::Bytes on_disk = {});

/// Off the UI thread, after any that is under way, and after any drag of a pose. The source is read again only if it
/// has changed.
void compile(Session& session, Importing& importing);
/// The same from the files on disk, whether or not they have changed.
void read_again(Session& session, Importing& importing);
void cancel_compiling(Session& session, Importing& importing);
void compile_if_due(Session& session, Importing& importing);

/// Has the session watch its files too, and compiles if any has changed.
void follow_files(Session& session, Importing& importing);

/// One undo step. Calls while one control stays active are the same step.
void edit_recipe(Session& session, Importing& importing, std::string title,
                 const std::function<void(md3::Recipe&)>& change);

/// Errors and warnings, the import's own among them.
std::size_t problem_count(const Importing& importing);

}  // namespace ui
