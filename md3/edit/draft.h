#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "md3/content/content.h"
#include "md3/core/undo_history.h"
#include "md3/player/outfit.h"

namespace md3 {

/// Null where there is no file.
using SharedBytes = std::shared_ptr<const Bytes>;

struct UnsavedFile {
    std::string path;
    SharedBytes bytes;
    SharedBytes original;  ///< The saved version that the edits were made from, to notice a change on disk meanwhile.
    fs::path place;        ///< Of that version, if it is a loose file.
    std::uint64_t revision = 0;
    bool is_loose = false;  ///< Its letter case matters to the game.
};

/// By lower-case game path.
using UnsavedFiles = std::map<std::string, UnsavedFile>;

/// Files that lie nowhere but in memory.
std::shared_ptr<const Source> source_in_memory(std::string name, UnsavedFiles files);

/// What one edit works on: the files as they are now, and what it wants them to be.
class Editor {
public:
    Editor(const SearchPath& search, const UnsavedFiles& unsaved) : search_(search), unsaved_(unsaved) {}

    [[nodiscard]] SharedBytes find(std::string_view path) const;
    /// Throws if there is no such file.
    [[nodiscard]] Bytes read(std::string_view path) const;
    /// The path must pass `require_game_path`.
    void write(std::string_view path, Bytes bytes);
    /// Takes back the unsaved changes of one file.
    void revert(std::string_view path);

    /// Each file's path and bytes, by its path in lower case.
    [[nodiscard]] const auto& written() const { return written_; }

    /// An edit that makes a new skin, head or player sets this to wear it.
    std::optional<Outfit> outfit;

private:
    friend class Draft;
    const SearchPath& search_;
    const UnsavedFiles& unsaved_;
    std::map<std::string, std::pair<std::string, SharedBytes>> written_;
};

struct Edit {
    std::string title;
    std::function<void(Editor&)> change;  ///< If it throws, nothing has changed.
    /// Edits in a row in one gesture are one drag: each replaces the last, and is made to the files as they were
    /// before.
    Gesture gesture = no_gesture;
};

/// One file on both sides of an undo step.
struct FileChange {
    std::string path;
    SharedBytes before, after;
    fs::path place;  ///< Where its saved version lies, if that is a loose file.
};

struct DraftChange {
    std::vector<FileChange> files;
    std::optional<Outfit> outfit_before, outfit_after;
};

/// Unsaved edits, as whole files that lie over the search path, with undo and redo.
class Draft {
public:
    /// Each of these three returns the outfit to wear, if it changes.
    std::optional<Outfit> apply(const SearchPath& search, const Outfit& worn, const Edit& edit);
    std::optional<Outfit> undo(const SearchPath& search);
    std::optional<Outfit> redo(const SearchPath& search);

    [[nodiscard]] const UndoHistory<DraftChange>& history() const { return history_; }
    [[nodiscard]] const UnsavedFiles& unsaved() const { return unsaved_; }
    /// A snapshot to lay over the content; null if there are no edits.
    [[nodiscard]] std::shared_ptr<const Source> source() const;

    /// These are on disk now. Undo still works, and makes the old versions unsaved edits.
    void mark_saved(const UnsavedFiles& saved);
    /// Takes over edits that were kept elsewhere, as its one step.
    void restore(const SearchPath& search, std::string title, const UnsavedFiles& files);

    /// Forgets the edits and their history.
    void clear();

private:
    void add_step(const SearchPath& search, std::string title, DraftChange change, Gesture gesture);
    /// Goes from one side of the change to the other.
    void set(const SearchPath& search, const FileChange& file, const SharedBytes& from, const SharedBytes& to);

    UnsavedFiles unsaved_;
    UndoHistory<DraftChange> history_;
    std::uint64_t revisions_ = 0;
};

/// The file that lies under any edit of that path.
std::optional<File> saved_file(const SearchPath& search, std::string_view path);

}  // namespace md3
