#include "md3/files/process.h"

#include "md3/core/error.h"
#include "md3/files/platform.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

namespace md3 {
namespace {

constexpr std::size_t pipe_bytes = 1 << 16;

#ifdef _WIN32

class ChildProcess {
public:
    ChildProcess(const fs::path& program, const fs::path& file) {
        SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
        // A crash of the child must raise no dialog, which it would wait on.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        STARTUPINFOW start{.cb = sizeof(start), .dwFlags = STARTF_USESTDHANDLES};
        if (CreatePipe(&pipe_, &start.hStdOutput, &inherited, pipe_bytes) == 0) fail("no pipe can be made");
        // No path holds a quotation mark.
        std::wstring line = L"\"" + program.native() + L"\" \"" + file.native() + L"\"";
        const BOOL started = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                            nullptr, nullptr, &start, &process_);
        CloseHandle(start.hStdOutput);
        if (started != 0) return;
        CloseHandle(pipe_);
        fail("{} cannot be started", utf8_of(program));
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        TerminateProcess(process_.hProcess, 1);
        for (HANDLE handle : {pipe_, process_.hProcess, process_.hThread}) CloseHandle(handle);
    }

    std::optional<std::size_t> read_some(std::span<char> room) {
        DWORD count = 0;
        if (PeekNamedPipe(pipe_, nullptr, 0, nullptr, &count, nullptr) == 0) return std::nullopt;
        if (count == 0) Sleep(1);
        if (count > 0 && ReadFile(pipe_, room.data(), static_cast<DWORD>(room.size()), &count, nullptr) == 0)
            return std::nullopt;
        return count;
    }

    bool has_succeeded() {
        DWORD status = 1;
        WaitForSingleObject(process_.hProcess, INFINITE);
        return GetExitCodeProcess(process_.hProcess, &status) != 0 && status == 0;
    }

private:
    HANDLE pipe_ = nullptr;
    PROCESS_INFORMATION process_{};
};

#else

class ChildProcess {
public:
    ChildProcess(const fs::path& program, const fs::path& file) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("no pipe can be made: {}", std::generic_category().message(errno));
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        std::array words{program.native(), file.native()};
        const std::array<char*, 3> arguments{words[0].data(), words[1].data(), nullptr};
        const int error = posix_spawn(&id_, program.c_str(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        pipe_ = ends[0];
        if (error == 0) return;
        close(pipe_);
        fail("{} cannot be started: {}", utf8_of(program), std::generic_category().message(error));
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        close(pipe_);
        if (id_ == 0) return;
        kill(id_, SIGKILL);
        has_succeeded();
    }

    /// Nothing at the end of its output.
    std::optional<std::size_t> read_some(std::span<char> room) {
        constexpr int longest_wait_ms = 20;
        pollfd wanted{pipe_, POLLIN, 0};
        if (poll(&wanted, 1, longest_wait_ms) <= 0) return 0;
        const ssize_t count = read(pipe_, room.data(), room.size());
        if (count < 0 && errno == EINTR) return 0;
        return count > 0 ? std::optional(static_cast<std::size_t>(count)) : std::nullopt;
    }

    /// Waits for its end.
    bool has_succeeded() {
        int status = 0;
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        id_ = 0;
        return status == 0;
    }

private:
    int pipe_ = -1;
    pid_t id_ = 0;
};

#endif

}  // namespace

fs::path own_program(std::string_view name) {
    const fs::path own = path_of_this_program();
    const fs::path file = disk_path(name) += own.extension() == ".exe" ? ".exe" : "";
    for (const fs::path& folder : {own.parent_path(), own.parent_path() / "../lib/md3lab"}) {
        if (disk_state(folder / file).kind == DiskKind::file) return tidy_path(folder / file);
    }
    fail("{} is missing from {}. Build or install md3lab again", name, utf8_of(own.parent_path()));
}

ProgramRun run_program(const fs::path& program, const fs::path& file, std::chrono::milliseconds patience,
                       const std::atomic<bool>& cancelled) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    ChildProcess child(program, file);
    ProgramRun run;
    Bytes room(pipe_bytes, '\0');
    while (const auto count = child.read_some(room)) {
        if (cancelled) return {ProgramRun::End::cancelled};
        if (std::chrono::steady_clock::now() > deadline) return {ProgramRun::End::too_slow};
        run.output.append(room, 0, *count);
    }
    if (!child.has_succeeded()) return {ProgramRun::End::failed};
    return run;
}

bool can_start(const fs::path& program) {
#ifdef _WIN32
    return disk_state(program).kind == DiskKind::file && same_ignoring_case(utf8_of(program.extension()), ".exe");
#else
    return disk_state(program).kind == DiskKind::file && access(program.c_str(), X_OK) == 0 &&
           program.extension() != ".exe";
#endif
}

void start_detached(const fs::path& program, std::span<const std::string> arguments) {
#ifdef _WIN32
    // Quake 3 reads its command line by itself, and takes a quoted "+set" for no command.
    std::string line = '"' + utf8_of(program) + '"';
    for (const std::string& word : arguments)
        line += word.find(' ') == std::string::npos ? ' ' + word : " \"" + word + '"';
    std::wstring wide = disk_path(line).native();
    STARTUPINFOW start{.cb = sizeof(start)};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), wide.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                       program.parent_path().c_str(), &start, &process) == 0)
        fail("{} cannot be started", utf8_of(program));
    for (HANDLE handle : {process.hProcess, process.hThread}) CloseHandle(handle);
#else
    std::vector<std::string> words{program.native()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    posix_spawn_file_actions_addchdir_np(&actions, program.parent_path().c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t id = 0;
    const int error = posix_spawn(&id, program.c_str(), &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) fail("{} cannot be started: {}", utf8_of(program), std::generic_category().message(error));
    // The system keeps an entry for an ended program until somebody has waited for it.
    std::thread([id] { waitpid(id, nullptr, 0); }).detach();
#endif
}

void limit_own_growth(std::uint64_t bytes) {
#ifdef _WIN32
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY}, .ProcessMemoryLimit = bytes};
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, GetCurrentProcess());
#else
    std::uint64_t pages = 0;
    rlimit limit{};
    if (!(std::ifstream("/proc/self/statm") >> pages) || getrlimit(RLIMIT_AS, &limit) != 0) return;
    limit.rlim_cur =
        std::min<rlim_t>(limit.rlim_cur, pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + bytes);
    setrlimit(RLIMIT_AS, &limit);
#endif
}

}  // namespace md3
