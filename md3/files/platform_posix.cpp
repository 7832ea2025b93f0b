#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "md3/files/file_dialog.h"
#include "md3/files/folder_lock.h"
#include "md3/files/platform.h"
#include "md3/files/system.h"

namespace md3 {

std::FILE* create_new(const fs::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool may_write(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

std::string name_refusal(const fs::path& /*path*/) {
    return {};
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path path_of_this_program() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

fs::path disk_path(std::string_view utf8) {
    return utf8;
}

std::string utf8_of(const fs::path& path) {
    return path.generic_string();
}

fs::path tidy_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

fs::path real_path(const fs::path& path, std::error_code& error) {
    return fs::weakly_canonical(tidy_path(path), error);
}

std::vector<FolderEntry> list_folder(const fs::path& folder, std::error_code& error) {
    std::vector<FolderEntry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        std::error_code ignored;
        const DiskKind kind = at->is_directory(ignored)      ? DiskKind::folder
                              : at->is_regular_file(ignored) ? DiskKind::file
                                                             : DiskKind::nothing;
        entries.push_back({at->path().filename(), kind});
    }
    return entries;
}

DiskState disk_state(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) return {};
    // The change time and the inode also catch a copy that keeps the modification time.
    const auto time = static_cast<std::uint64_t>(status.st_ctim.tv_sec) * 1000000000U +
                      static_cast<std::uint64_t>(status.st_ctim.tv_nsec);
    return {S_ISDIR(status.st_mode) ? DiskKind::folder : DiskKind::file,
            {static_cast<std::uint64_t>(status.st_size), time ^ (status.st_ino << 32U)}};
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

bool FolderLock::try_to_take(const fs::path& folder) {
    if (handle_ == none) handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    // Any other failure means that this file system has no locks, which must not keep anyone from saving.
    return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FolderLock::~FolderLock() {
    if (handle_ != none) close(static_cast<int>(handle_));
}

std::vector<fs::path> installation_places(std::string_view name) {
    if (name != "steam") return {};
    return {home_folder() / ".local/share/Steam"};
}

std::vector<std::string> start_program(std::span<char*> arguments) {
    // The next file to be opened would take a closed stream's number, and with it whatever is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    std::signal(SIGPIPE, SIG_IGN);
    return {arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end()};
}

void lower_thread_priority() {
#ifdef __linux__  // Elsewhere it would be the whole program's.
    // Not SCHED_IDLE: on a busy machine such a thread all but stops, holding locks that the others need.
    [[maybe_unused]] const int niceness = nice(10);
#endif
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void show_if_unheard(const std::string& /*message*/) {}

ShellKind system_shell() {
    return ShellKind::posix;
}

bool has_file_dialogs() {
    return false;
}

std::optional<fs::path> run_file_dialog(const FileDialog& /*dialog*/) {
    return std::nullopt;
}

}  // namespace md3
