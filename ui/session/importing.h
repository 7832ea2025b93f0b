#pragma once

#include "md3/compile/compile.h"
#include "md3/compile/output_kind.h"
#include "md3/inspect/foot_slide.h"
#include "ui/session/session.h"

namespace ui {

/// What one recipe made of one version of its source.
struct ImportResult {
    md3::Recipe recipe;  ///< With its output filled in.
    md3::Imported imported;
    std::shared_ptr<const md3::LoadedScene> loaded;
    md3::Figure figure;                  ///< It has the clips under their own names and rates.
    md3::Bounds bounds;                  ///< In its first frame.
    std::vector<md3::FootSlide> slides;  ///< They point into `loaded`.
    md3::OutputKind kind = md3::OutputKind::model;
    std::shared_ptr<const md3::SourceModel> source;
    std::shared_ptr<md3::WatchList> image_watch;
};

/// A recipe's files of clips, as they were last read.
struct ClipFiles {
    std::vector<md3::fs::path> paths;
    std::shared_ptr<const std::vector<md3::SourceModel>> models;
    std::shared_ptr<md3::WatchList> watch;
};

/// The model that the session is making game files of: its recipe, what that was last compiled to, and how that is
/// played. Import mode sets it up, and Animate mode poses it if it is a character.
struct Importing {
    int serial = 0;  ///< It rises whenever another model or recipe is opened.

    md3::Recipe recipe;  ///< Without a source until something is opened.
    md3::Recipe saved;
    md3::UndoHistory<md3::Recipe> history;
    md3::fs::path path;  ///< Of the recipe; empty until it is saved.
    md3::Bytes on_disk;

    std::shared_ptr<md3::Progress> progress;  ///< Null unless it is being compiled.
    bool compile_due = false;                 ///< `take_results` starts the compilation.
    bool is_dragged = false;                  ///< A pose is being dragged, and the compilation waits until that ends.
    std::shared_ptr<const md3::SourceModel> source;
    std::shared_ptr<md3::WatchList> source_watch, image_watch;
    ClipFiles clip_files;
    std::shared_ptr<const ImportResult> result;  ///< It stays when a later compilation fails.
    std::optional<std::vector<md3::Finding>> findings;
    std::string failure;
    std::optional<float> fitting_scale;  ///< It is set if the failure is that the model is too large.
    bool is_no_biped = false;            ///< The failure is that no humanoid was found.
    std::string why_no_biped;            ///< It is set if md3lab chose to make a creature or one MD3 of the source.

    /// Nothing is written on a change until the user has written once, so opening a stranger's recipe is harmless.
    std::shared_ptr<const ImportResult> written;
    bool write_due = false;         ///< The user wants the next result written.
    std::vector<std::string> kept;  ///< The changed files that the last writing kept, which the user has been told of.
    std::weak_ptr<const ImportResult> tried_out;  ///< The last result that the other modes were given.

    std::shared_ptr<const md3::LoadedScene> companion;
    md3::Playback playback;
    std::string clip_due;  ///< This clip or row starts to play once a result has it.
    bool frame_due = false;
    bool strides_due = false;    ///< The strides of all gaits are fitted once there is a result.
    md3::ModelRef weapon;        ///< What a character holds while it is shown. Empty is the sample weapon.
    std::string row;             ///< The row whose choices are shown, and that is being keyed.
    std::string player_in_view;  ///< View's player when this was last taken up. Animate offers to take another.
    bool is_on_show = false;     ///< The present mode shows it, in place of what else is open.

    [[nodiscard]] bool is_open() const { return !recipe.source.empty(); }
    /// Null unless the result is a player made of a rigged character.
    [[nodiscard]] const md3::CharacterReport* character() const {
        return result && result->imported.character ? &*result->imported.character : nullptr;
    }
    /// Null unless the result is a player that is no biped.
    [[nodiscard]] const md3::CreatureReport* creature() const {
        return result && result->imported.creature ? &*result->imported.creature : nullptr;
    }
    [[nodiscard]] bool has_made_player() const { return character() != nullptr || creature() != nullptr; }
    /// Whether the source is a player that exists only as frames.
    [[nodiscard]] bool is_recovered() const { return source && source->recovered; }

    /// Whether a newer result is on its way.
    [[nodiscard]] bool is_compiling() const { return progress || compile_due; }
    [[nodiscard]] bool is_unsaved() const { return recipe != saved; }
};

/// One undo step. Calls while one control stays active are the same step.
void edit_recipe(Dialogue& dialogue, Importing& importing, std::string title,
                 const std::function<void(md3::Recipe&)>& change);

/// Errors and warnings, the import's own among them.
std::size_t problem_count(const Importing& importing);

/// Returns the source's names of the clips that the recipe takes. This and the next two need a result.
std::vector<std::string> clips_taken(const Importing& importing);

void take_clip(Dialogue& dialogue, Importing& importing, const std::string& name, bool is_taken);

/// Plays a clip or a row of the result. A clip that the recipe leaves out is taken first.
void play_clip(Dialogue& dialogue, Importing& importing, const std::string& name);

}  // namespace ui
