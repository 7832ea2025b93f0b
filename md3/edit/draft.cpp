#include "md3/edit/draft.h"

#include <algorithm>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

/// Each step holds whole files, so the history is bounded by its size.
constexpr std::size_t history_bytes = std::size_t{512} << 20;

class UnsavedSource final : public Source {
public:
    UnsavedSource(std::string name, UnsavedFiles files) : name_(std::move(name)), files_(std::move(files)) {}

    [[nodiscard]] const std::string& name() const override { return name_; }
    [[nodiscard]] Bytes read(const Entry& entry) const override { return *files_.at(lower(entry.path)).bytes; }

    [[nodiscard]] std::optional<Entry> find(std::string_view path) const override {
        const auto file = files_.find(lower(path));
        if (file == files_.end()) return std::nullopt;
        return Entry{file->second.path,
                     {file->second.bytes->size(), file->second.revision},
                     file->second.is_loose && path != file->second.path};
    }

    [[nodiscard]] std::optional<fs::path> on_disk(std::string_view path) const override {
        const auto file = files_.find(lower(path));
        return file == files_.end() || file->second.place.empty() ? std::nullopt : std::optional(file->second.place);
    }

    [[nodiscard]] Listing list(std::string_view folder) const override {
        const std::string prefix = folder.empty() ? "" : lower(folder) + '/';
        Listing listing;
        for (const auto& [key, file] : files_) {
            if (!key.starts_with(prefix)) continue;
            const auto slash = key.find('/', prefix.size());
            (slash == std::string::npos ? listing.files : listing.folders)
                .push_back(file.path.substr(prefix.size(), slash - prefix.size()));
        }
        return listing;
    }

private:
    std::string name_;
    UnsavedFiles files_;
};

SharedBytes saved_bytes(const SearchPath& search, std::string_view path) {
    const auto file = saved_file(search, path);
    return file ? std::make_shared<const Bytes>(file->read()) : nullptr;
}

fs::path place_of(const SearchPath& search, const UnsavedFiles& unsaved, std::string_view path) {
    if (const auto known = unsaved.find(lower(path)); known != unsaved.end()) return known->second.place;
    const auto file = saved_file(search, path);
    return file ? file->source->on_disk(file->entry.path).value_or(fs::path()) : fs::path();
}

/// Images and detail levels get their endings after the game has cut the name; and a folder outside any game has yet
/// to be given its name there.
bool is_too_long(const SearchPath& search, std::string_view path) {
    if (path.size() <= game_limit::path_bytes || path.ends_with("_1.md3") || path.ends_with("_2.md3")) return false;
    const bool is_cut = contains_name(std::array<std::string, 3>{"md3", "skin", "cfg"}, extension_of(path)) ||
                        file_name_of(path).starts_with("icon_");
    return is_cut && std::ranges::none_of(search.mounts(), [&](const Mount& mount) {
               return mount.is_bare() && mount.inner_path(path);
           });
}

std::size_t bytes_held(const DraftChange& change) {
    std::size_t bytes = 0;
    for (const FileChange& file : change.files) bytes += file.after ? file.after->size() : 0;
    return bytes;
}

bool same_bytes(const SharedBytes& a, const SharedBytes& b) {
    return a == b || (a && b && *a == *b);
}

}  // namespace

std::optional<File> saved_file(const SearchPath& search, std::string_view path) {
    for (File& file : search.find_all(path)) {
        if (file.role != SourceRole::edits) return std::move(file);
    }
    return std::nullopt;
}

SharedBytes Editor::find(std::string_view path) const {
    if (const auto written = written_.find(lower(path)); written != written_.end()) return written->second.second;
    const auto unsaved = unsaved_.find(lower(path));
    return unsaved != unsaved_.end() ? unsaved->second.bytes : saved_bytes(search_, path);
}

Bytes Editor::read(std::string_view path) const {
    const SharedBytes bytes = find(path);
    if (!bytes) fail("{}: the file is missing", path);
    return *bytes;
}

void Editor::write(std::string_view path, Bytes bytes) {
    require_game_path(path);
    if (is_too_long(search_, path) && !find(path))
        fail("'{}' has {} bytes, and the game finds no such file past {}: choose a shorter name", path, path.size(),
             game_limit::path_bytes);
    written_[lower(path)] = {std::string(path), std::make_shared<const Bytes>(std::move(bytes))};
}

void Editor::revert(std::string_view path) {
    written_.erase(lower(path));
    if (const auto unsaved = unsaved_.find(lower(path)); unsaved != unsaved_.end())
        written_[lower(path)] = {std::string(path), unsaved->second.original};
}

void Draft::set(const SearchPath& search, const FileChange& file, const SharedBytes& from, const SharedBytes& to) {
    const std::string key = lower(file.path);
    const auto known = unsaved_.find(key);
    // Not what is on disk now: that may be a newer export, which no step of the history was made from.
    const SharedBytes original = known != unsaved_.end() ? known->second.original : from;
    // Undo removes no file, so a new one that was saved is still there at its redo.
    const bool is_there = !original && to && same_bytes(to, saved_bytes(search, file.path));
    if (!to || same_bytes(to, original) || is_there) {
        unsaved_.erase(key);
    } else {
        const auto saved = saved_file(search, file.path);
        unsaved_[key] = {saved ? saved->path : file.path,
                         to,
                         original,
                         file.place,
                         ++revisions_,
                         saved && !saved->bare && saved->source->on_disk("")};
    }
}

void Draft::add_step(const SearchPath& search, std::string title, DraftChange change, Gesture gesture) {
    for (const FileChange& file : change.files) set(search, file, file.before, file.after);
    history_.add(std::move(title), std::move(change), gesture);
    history_.limit(history_bytes, bytes_held);
}

std::optional<Outfit> Draft::apply(const SearchPath& search, const Outfit& worn, const Edit& edit) {
    const bool continues = history_.continues(edit.gesture);
    if (continues) undo(search);
    Editor editor(search, unsaved_);
    try {
        edit.change(editor);
    } catch (const Error&) {
        if (continues) redo(search);
        throw;
    }
    DraftChange step{{}, editor.outfit ? std::optional(worn) : std::nullopt, editor.outfit};
    for (const auto& [key, written] : std::exchange(editor.written_, {})) {
        SharedBytes before = editor.find(written.first);
        if (!same_bytes(before, written.second))
            step.files.push_back(
                {written.first, std::move(before), written.second, place_of(search, unsaved_, written.first)});
    }
    if (continues) history_.forget_redo();
    if (!step.files.empty()) add_step(search, edit.title, std::move(step), edit.gesture);
    return editor.outfit;
}

std::optional<Outfit> Draft::undo(const SearchPath& search) {
    if (!history_.can_undo()) return std::nullopt;
    const DraftChange& step = history_.undo();
    for (const FileChange& file : step.files) set(search, file, file.after, file.before);
    return step.outfit_before;
}

std::optional<Outfit> Draft::redo(const SearchPath& search) {
    if (!history_.can_redo()) return std::nullopt;
    const DraftChange& step = history_.redo();
    for (const FileChange& file : step.files) set(search, file, file.before, file.after);
    return step.outfit_after;
}

std::shared_ptr<const Source> Draft::source() const {
    return unsaved_.empty() ? nullptr : source_in_memory("unsaved edits", unsaved_);
}

std::shared_ptr<const Source> source_in_memory(std::string name, UnsavedFiles files) {
    return std::make_shared<UnsavedSource>(std::move(name), std::move(files));
}

void Draft::mark_saved(const UnsavedFiles& saved) {
    for (const auto& [key, file] : saved) {
        const auto now = unsaved_.find(key);
        if (now == unsaved_.end()) continue;
        now->second.original = file.bytes;
        if (same_bytes(now->second.bytes, file.bytes)) unsaved_.erase(now);
    }
}

void Draft::restore(const SearchPath& search, std::string title, const UnsavedFiles& files) {
    clear();
    if (files.empty()) return;
    DraftChange step;
    for (const auto& [key, file] : files) step.files.push_back({file.path, file.original, file.bytes, file.place});
    add_step(search, std::move(title), std::move(step), no_gesture);
}

void Draft::clear() {
    unsaved_.clear();
    history_ = {};
}

}  // namespace md3
