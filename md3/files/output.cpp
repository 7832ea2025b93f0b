#include "md3/files/output.h"

#include <array>

#include "md3/core/error.h"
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

/// A build server or a thumbnailer may have no home to write in, and its outputs must be written all the same.
fs::path state_for_outputs() {
    fs::path state = state_folder();
    try {
        for (const char* folder : {"journals", "backups"}) require_writable(state / folder / "new");
        return state;
    } catch (const Error&) {
        return fs::temp_directory_path() / fmt::format("md3lab-{:08x}", digest_of(utf8_of(state)) >> 32U);
    }
}

}  // namespace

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

void write_output(const fs::path& path, std::string_view bytes, const OutputOptions& options) {
    if (is_device(path)) return write_file(path, bytes);
    require_output(path, {}, options.extension);
    save_files(std::array{FileToSave{path, bytes}}, state_for_outputs(), {.backup = options.backup});
}

fs::path save_outputs(std::span<const FileToSave> files) {
    return save_files(files, state_for_outputs(), {.backup = output_backup_name()});
}

}  // namespace md3
