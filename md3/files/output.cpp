#include "md3/files/output.h"

#include <array>

#include "md3/core/error.h"
#include "md3/files/ledger.h"
#include "md3/files/platform.h"
#include "md3/format/file_kind.h"

namespace md3 {
namespace {

bool is_device(const fs::path& path) {
    std::error_code ignored;
    return name_refusal(path).empty() && fs::is_other(path, ignored);
}

void require_same_kind(const fs::path& path, std::string_view extension) {
    const FileKind* named = kind_by_name(utf8_of(path));
    const FileKind* written = extension.empty() ? named : kind_by_name(fmt::format(".{}", extension));
    const std::string_view title = written != nullptr ? written->title : "this output";
    if (named != nullptr && named != written) fail("that is a name for {}, not for {}", named->title, title);
    if (disk_state(path).stamp.size == 0) return;
    const FileKind* held = kind_by_content(read_start(path, signature_bytes));
    if ((held != nullptr ? held : named) == written) return;
    fail("it is {}, which {} must not replace. Choose another name",
         held != nullptr ? held->title : "a file of another kind", title);
}

/// The kind of backup that the file at that place needs.
BackupKind worth_of(const FileToSave& file, const fs::path& state) {
    if (file.must_hold) return BackupKind::edit;
    if (disk_state(file.path).stamp.size == 0) return BackupKind::own_output;
    return naming(utf8_of(file.path), [&] {
        const std::optional<LedgerEntry> entry = find_in_ledger(state, file.path);
        const bool is_own = file_holds(file.path, file.bytes) || (entry && entry->digest == digest_of_file(file.path));
        return is_own ? BackupKind::own_output : BackupKind::forced;
    });
}

BackupKind allowed_worth_of(const FileToSave& file, const fs::path& state, Overwrite overwrite) {
    const BackupKind worth = worth_of(file, state);
    if (worth != BackupKind::forced || overwrite == Overwrite::anything) return worth;
    throw WouldLoseWork(fmt::format("{} is not replaced, since {}. Choose another name", utf8_of(file.path),
                                    find_in_ledger(state, file.path) ? "it was changed after md3lab wrote it"
                                                                     : "md3lab has no record of writing it"));
}

fs::path save_and_enter(std::span<const FileToSave> files, const fs::path& state, const SaveOptions& options) {
    fs::path backup = save_files(files, state, options);
    for (const FileToSave& file : files) {
        if (!file.must_hold) enter_in_ledger(state, file.path, {digest_of(file.bytes)});
    }
    return backup;
}

}  // namespace

// A build server or a thumbnailer may have no home to write in, and its outputs must be written all the same.
fs::path state_for_outputs() {
    fs::path state = state_folder();
    try {
        for (const char* folder : {"journals", "backups"}) require_writable(state / folder / "new");
        return state;
    } catch (const Error&) {
        return fs::temp_directory_path() / fmt::format("md3lab-{:08x}", digest_of(utf8_of(state)) >> 32U);
    }
}

void require_output(const fs::path& path, std::span<const fs::path> drawn_from, std::string_view extension) {
    if (is_device(path)) return;
    if (disk_state(tidy_path(path).parent_path()).kind == DiskKind::nothing)
        fail("{} cannot be written: its folder does not exist", utf8_of(path));
    require_writable(path);
    naming(utf8_of(path) + " is not written", [&] {
        for (const fs::path& source : drawn_from) {
            if (is_same_file(source, path)) fail("the output is drawn from it. Choose another name");
        }
        require_same_kind(path, extension);
    });
}

void require_output_folder(const fs::path& folder) {
    if (disk_state(folder).kind == DiskKind::file) fail("{} is a file, and a folder is needed", utf8_of(folder));
    try {
        require_writable(folder / ".md3lab");
    } catch (const Error& error) {
        fail("{}", replaced(error.what(), "/.md3lab ", " "));
    }
}

void require_replaceable(const FileToSave& file, Overwrite overwrite) {
    allowed_worth_of(file, state_for_outputs(), overwrite);
}

void write_output(const fs::path& path, std::string_view bytes, Overwrite overwrite, std::string_view extension) {
    if (is_device(path)) return write_file(path, bytes);
    require_output(path, {}, extension);
    save_outputs(std::array{FileToSave{path, bytes}}, overwrite);
}

void write_picture(const fs::path& path, std::string_view bytes, const std::string& run) {
    if (is_device(path)) return write_file(path, bytes);
    require_output(path);
    const std::array file{FileToSave{path, bytes}};
    const fs::path state = state_for_outputs();
    save_and_enter(file, state, {.backup = std::min(worth_of(file[0], state), BackupKind::picture), .run = run});
}

fs::path save_outputs(std::span<const FileToSave> files, Overwrite overwrite) {
    const fs::path state = state_for_outputs();
    BackupKind backup = BackupKind::own_output;
    for (const FileToSave& file : files) backup = std::max(backup, allowed_worth_of(file, state, overwrite));
    return save_and_enter(files, state, {.backup = backup});
}

}  // namespace md3
