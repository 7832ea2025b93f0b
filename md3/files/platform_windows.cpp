#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
#include <winternl.h>

// These need windows.h before them.
#include <shellapi.h>

#include <algorithm>
#include <bit>

#include "md3/core/error.h"
#include "md3/files/folder_lock.h"
#include "md3/files/platform.h"
#include "md3/files/system.h"

namespace md3 {
namespace {

constexpr DWORD longest_path = 32768;

/// A byte that is no UTF-8, as in a name from an old pk3, becomes U+FFFD.
std::wstring wide(std::string_view utf8) {
    std::wstring text(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    text.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size)));
    return text;
}

std::string narrow(std::wstring_view text) {
    std::string utf8(3 * text.size(), '\0');
    utf8.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                                     utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr)));
    return utf8;
}

/// `fill` takes a buffer and its size, and returns the length of what it wrote.
template <typename Fill>
std::wstring filled(Fill fill) {
    std::wstring text(longest_path, L'\0');
    text.resize(std::min(fill(text.data(), longest_path), longest_path));
    return text;
}

fs::path registered_path(HKEY root, const std::string& key, const wchar_t* value, DWORD view) {
    HKEY opened = nullptr;
    if (RegOpenKeyExW(root, wide(key).c_str(), 0, KEY_QUERY_VALUE | view, &opened) != ERROR_SUCCESS) return {};
    std::wstring text(longest_path, L'\0');
    DWORD bytes = longest_path;
    RegGetValueW(opened, nullptr, value, RRF_RT_REG_SZ, nullptr, text.data(), &bytes);
    RegCloseKey(opened);
    return text.substr(0, text.find(L'\0'));
}

bool is_open(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// The manifest asks for long paths, but Windows grants them only if an administrator has allowed that too. This is the
/// flag that it would then set.
void allow_long_paths() {
    constexpr std::size_t process_flags = 3;
    constexpr BYTE is_long_path_aware = 0x80;
    PROCESS_BASIC_INFORMATION process{};
    if (NT_SUCCESS(NtQueryInformationProcess(GetCurrentProcess(), ProcessBasicInformation, &process, sizeof process,
                                             nullptr))) {
        reinterpret_cast<BYTE*>(process.PebBaseAddress)[process_flags] |= is_long_path_aware;
    }
}

using Handle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

/// What a symbolic link or junction leads to, for asking about it alone. Null if that is missing.
Handle open_target(const fs::path& link) {
    HANDLE target = CreateFileW(link.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {target == INVALID_HANDLE_VALUE ? nullptr : target, CloseHandle};
}

}  // namespace

std::FILE* create_new(const fs::path& path) {
    const int file =
        _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return file < 0 ? nullptr : _fdopen(file, "wb");
}

bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

/// A folder's read-only mark means only that it has an icon of its own.
bool may_write(const fs::path& path) {
    return disk_state(path).kind == DiskKind::folder || _waccess(path.c_str(), 2) == 0;
}

std::string name_refusal(const fs::path& path) {
    for (const fs::path& name : path.relative_path()) {
        if (std::string cause = windows_name_refusal(utf8_of(name)); !cause.empty()) return cause;
    }
    return {};
}

std::string environment_variable(const char* name) {
    return narrow(
        filled([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide(name).c_str(), text, size); }));
}

fs::path path_of_this_program() {
    return filled([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
}

fs::path disk_path(std::string_view utf8) {
    return wide(utf8);
}

// The standard library's own ways lose one of the two slashes that start a network path.
std::string utf8_of(const fs::path& path) {
    return replaced(narrow(path.native()), "\\", "/");
}

fs::path tidy_path(const fs::path& path) {
    // With a slash after it, a last name is taken as it is, even a device's.
    const fs::path ended = path / "";
    const fs::path whole =
        filled([&](wchar_t* text, DWORD size) { return GetFullPathNameW(ended.c_str(), size, text, nullptr); });
    return whole.has_filename() ? whole : whole.parent_path();
}

fs::path real_path(const fs::path& path, std::error_code& error) {
    error.clear();
    // Only links are asked about, so that a mapped drive keeps its letter.
    fs::path whole = tidy_path(path);
    for (fs::path link = whole; link.has_relative_path(); link = link.parent_path()) {
        const DWORD attributes = GetFileAttributesW(link.c_str());
        if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) continue;
        const Handle target = open_target(link);
        if (!target) continue;
        const std::wstring found = filled([&](wchar_t* text, DWORD size) {
            return GetFinalPathNameByHandleW(target.get(), text, size, VOLUME_NAME_DOS);
        });
        const std::wstring rest = whole.native().substr(link.native().size());
        constexpr std::wstring_view network = LR"(\\?\UNC\)";
        constexpr std::wstring_view local = LR"(\\?\)";
        if (found.starts_with(network)) return LR"(\\)" + found.substr(network.size()) + rest;
        if (found.starts_with(local)) return found.substr(local.size()) + rest;
    }
    return whole;
}

/// MinGW's directory_iterator lists the wrong folder when the path has more than 260 letters.
std::vector<FolderEntry> list_folder(const fs::path& folder, std::error_code& error) {
    std::vector<FolderEntry> entries;
    WIN32_FIND_DATAW facts{};
    HANDLE search = folder.empty() ? INVALID_HANDLE_VALUE : FindFirstFileW((folder / "*").c_str(), &facts);
    if (search == INVALID_HANDLE_VALUE) {
        const DWORD cause = GetLastError();
        error = {static_cast<int>(cause), std::system_category()};
        if (disk_state(folder).kind != DiskKind::folder) {
            error = std::make_error_code(std::errc::no_such_file_or_directory);
        } else if (cause == ERROR_FILE_NOT_FOUND) {
            error.clear();  // An empty drive has not even "." to find.
        }
        return entries;
    }
    const Handle owner(search, FindClose);
    for (bool more = true; more; more = FindNextFileW(search, &facts) != 0) {
        const std::wstring_view name = facts.cFileName;
        const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        if (name != L"." && name != L"..") entries.push_back({name, is_folder ? DiskKind::folder : DiskKind::file});
    }
    error.clear();
    return entries;
}

/// It opens only a link's target, since an open file keeps another program from replacing it at that moment.
DiskState disk_state(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == 0) return {};
    if ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        const Handle target = open_target(path);
        BY_HANDLE_FILE_INFORMATION found{};
        if (!target || GetFileInformationByHandle(target.get(), &found) == 0) return {};
        facts = {found.dwFileAttributes, found.ftCreationTime, found.ftLastAccessTime,
                 found.ftLastWriteTime,  found.nFileSizeHigh,  found.nFileSizeLow};
    }
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    const std::uint64_t version = joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime) +
                                  joined(facts.ftCreationTime.dwLowDateTime, 0);
    const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return {is_folder ? DiskKind::folder : DiskKind::file, {joined(facts.nFileSizeHigh, facts.nFileSizeLow), version}};
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    constexpr int most_tries = 100;
    constexpr DWORD pause_ms = 20;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; ++tries) {
        const DWORD cause = GetLastError();
        const bool is_held =
            cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED || cause == ERROR_LOCK_VIOLATION;
        if (!is_held || tries == most_tries) return {static_cast<int>(cause), std::system_category()};
        Sleep(pause_ms);
    }
    return {};
}

/// Whoever makes the event of the folder's name has the lock, and the event goes with the last handle to it.
bool FolderLock::try_to_take(const fs::path& folder) {
    std::wstring path = tidy_path(folder).native();
    CharLowerW(path.data());
    HANDLE event = CreateEventW(nullptr, TRUE, FALSE,
                                wide(fmt::format("Global\\md3lab-{:016x}", digest_of(narrow(path)))).c_str());
    if (event == nullptr) return GetLastError() != ERROR_ACCESS_DENIED;
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(event);
        return false;
    }
    handle_ = std::bit_cast<std::intptr_t>(event);
    return true;
}

FolderLock::~FolderLock() {
    if (handle_ != none) CloseHandle(std::bit_cast<HANDLE>(handle_));
}

std::vector<fs::path> installation_places(std::string_view name) {
    constexpr std::string_view gog = "gog:";
    std::vector<fs::path> places;
    if (name == "programs")
        places = {wide(environment_variable("ProgramFiles")), wide(environment_variable("ProgramFiles(x86)"))};
    if (name == "steam") places = {registered_path(HKEY_CURRENT_USER, R"(Software\Valve\Steam)", L"SteamPath", 0)};
    if (name.starts_with(gog))
        places = {registered_path(HKEY_LOCAL_MACHINE,
                                  fmt::format(R"(SOFTWARE\GOG.com\Games\{})", name.substr(gog.size())), L"path",
                                  KEY_WOW64_32KEY)};
    std::erase(places, fs::path());
    return places;
}

std::vector<std::string> start_program(std::span<char*> /*arguments*/) {
    allow_long_paths();
    // A program without a console of its own gets the streams that are pipes or files, and must ask for the others.
    const bool has_output = is_open(STD_OUTPUT_HANDLE);
    const bool has_errors = is_open(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (!has_output) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors && has_console) std::freopen("CONOUT$", "w", stderr);
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    int count = 0;
    const std::unique_ptr<wchar_t*, HLOCAL (*)(HLOCAL)> words(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrow(words.get()[i]));
    return arguments;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void show_if_unheard(const std::string& message) {
    // A script may have sent the messages to NUL on purpose, but Explorer hands over no streams at all.
    const bool is_heard = is_open(STD_ERROR_HANDLE) || standard_error_is_terminal();
    if (!is_heard) MessageBoxW(nullptr, wide(message).c_str(), L"md3lab cannot start", MB_OK | MB_ICONERROR);
}

ShellKind system_shell() {
    return ShellKind::cmd;
}

}  // namespace md3
