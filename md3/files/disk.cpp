#include "md3/files/disk.h"

#include <fmt/chrono.h>
#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/files/platform.h"

namespace md3 {
namespace {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Hands over a file a mebibyte at a time, for as long as `take` returns true. Returns whether it came to the end.
template <typename Take>
bool read_in_pieces(const fs::path& path, Take take) {
    std::ifstream stream(path, std::ios::binary);
    for (Bytes piece(limit::mebibyte, '\0'); stream;) {
        stream.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        if (!take(std::string_view(piece).substr(0, static_cast<std::size_t>(stream.gcount())))) return false;
    }
    return stream.eof();
}

}  // namespace

std::error_code write_new_file(const fs::path& path, std::string_view bytes) {
    const OpenFile file(create_new(path), std::fclose);
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && reach_disk(file.get());
    return written ? std::error_code{} : last_error();
}

std::error_code copy_to_new_file(const fs::path& from, const fs::path& to) {
    const OpenFile file(create_new(to), std::fclose);
    const auto append = [&](std::string_view piece) {
        return std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
    };
    const bool written = file && read_in_pieces(from, append) && std::fflush(file.get()) == 0 && reach_disk(file.get());
    return written ? std::error_code{} : last_error();
}

fs::path parse_path(std::string_view utf8) {
    if (utf8.empty()) fail("it is empty, and so names no file or folder");
    return disk_path(utf8);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (const FolderEntry& entry : list_folder(folder, error)) entries.push_back(folder / entry.name);
    std::ranges::sort(entries);
    return entries;
}

void require_writable(const fs::path& path) {
    const auto refuse = [&](std::string_view cause) { fail("{} cannot be written: {}", utf8_of(path), cause); };
    if (const std::string cause = name_refusal(path); !cause.empty()) refuse(cause);
    std::error_code error;
    const fs::path target = real_path(path, error);
    if (error) refuse(error.message());
    const fs::file_status status = fs::status(target, error);
    if (fs::is_directory(status)) refuse("it is a folder");
    // A rename would replace it all the same, and root may write anything; but its owner meant it to stay.
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    const bool is_protected = fs::exists(status) && (status.permissions() & writing) == fs::perms::none;
    if (is_protected) refuse("it is read-only");

    fs::path folder = target.parent_path();
    while (folder.has_relative_path() && !fs::exists(folder, error)) folder = folder.parent_path();
    if (!fs::is_directory(folder, error)) refuse(utf8_of(folder) + " is no folder");
    if (!may_write(folder) || (fs::exists(status) && !may_write(target))) refuse(last_error().message());
}

void require_file_size(std::uint64_t size) {
    if (size > limit::file_bytes) fail("it is past the limit for a file: 256 MiB");
}

Bytes read_start(const fs::path& path, std::size_t most) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) fail("it cannot be read: {}", last_error().message());
    Bytes bytes(most, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

Bytes read_file(const fs::path& path) {
    const DiskState state = disk_state(path);
    if (state.kind != DiskKind::file) fail("there is no such file");
    require_file_size(state.stamp.size);
    return read_start(path, state.stamp.size);
}

std::uint64_t digest_of_file(const fs::path& path) {
    std::uint64_t digest = digest_of_nothing;
    const auto add = [&](std::string_view piece) {
        digest = digest_of(piece, digest);
        return true;
    };
    if (!read_in_pieces(path, add)) fail("it cannot be read: {}", last_error().message());
    return digest;
}

bool file_holds(const fs::path& path, std::string_view bytes) {
    const DiskState state = disk_state(path);
    return state.kind == DiskKind::file && state.stamp.size == bytes.size() &&
           read_start(path, bytes.size() + 1) == bytes;
}

Bytes read_input(const fs::path& path) {
    if (std::error_code ignored; !fs::is_other(path, ignored)) return read_file(path);
    Bytes bytes;
    const auto append = [&](std::string_view piece) {
        require_file_size(bytes.append(piece).size());
        return true;
    };
    if (!read_in_pieces(path, append)) fail("it cannot be read: {}", last_error().message());
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {
        // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
        if (std::ofstream(path, std::ios::binary)
                .write(bytes.data(), static_cast<std::streamsize>(bytes.size()))
                .flush())
            return;
        fail("{} cannot be written: {}", utf8_of(path), last_error().message());
    }
    const fs::path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
    const fs::path temporary = target.parent_path() / fmt::format(".md3lab-{:08x}.tmp", std::random_device{}());
    std::error_code error = write_new_file(temporary, bytes);
    if (const fs::file_status old = fs::status(target, ignored); !error && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    if (!error) error = rename_file(temporary, target);
    if (!error) return;
    fs::remove(temporary, ignored);
    fail("{} cannot be written: {}", utf8_of(path), error.message());
}

std::string date_of_file(const fs::path& path) {
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path, error);
    if (error) return {};
    const auto time =
        std::chrono::time_point_cast<std::chrono::system_clock::duration>(fs::file_time_type::clock::to_sys(written));
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

std::string windows_name_refusal(std::string_view name) {
    const std::string stem = lower(trimmed(name.substr(0, name.find('.'))));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]);
    if (is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul")
        return fmt::format("Windows keeps the name '{}' for a device", stem);
    if (const std::size_t at = name.find_first_of("<>:\"|?*"); at != std::string_view::npos)
        return fmt::format("on Windows no name may hold '{}'", name[at]);
    const bool is_step = name == "." || name == "..";
    return !is_step && (name.ends_with('.') || name.ends_with(' ')) ? "on Windows no name may end in a dot or a space"
                                                                    : "";
}

}  // namespace md3
