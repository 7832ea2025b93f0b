#include "md3/files/archive.h"

#include <libdeflate.h>
#include <lzma.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/files/zip_source.h"
#include "md3/format/file_kind.h"
#include "md3/format/zip_layout.h"

namespace md3 {
namespace {

/// Deflate shrinks by at most about 1032 to 1, which bounds what an entry's header can make us allocate.
constexpr std::uint64_t best_compression = 1040;

/// Downloads often are not what their name says.
[[noreturn]] void fail_as_no_zip(std::string_view start, int code, const std::string& cause) {
    const FileKind* kind = kind_by_content(start);
    if (kind != nullptr && kind != kind_by_name(".zip"))
        fail("it is {}, not a zip archive{}{}", kind->title, kind->advice.empty() ? "" : ". ", kind->advice);
    // Later versions of libzip have a code of their own for this, past all of the older ones.
    const bool has_no_end = code == ZIP_ER_NOZIP || code > ZIP_ER_CANCELLED;
    if (kind != nullptr && has_no_end)
        fail("it is a zip archive that is cut short, as an unfinished download is. Download or copy it again");
    fail("it cannot be read as a zip archive: {}", cause);
}

template <typename MakeSource, typename ReadStart>
zip_t* open_zip(MakeSource make_source, ReadStart start) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = make_source(&error);
    zip_t* handle = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (handle != nullptr) return handle;
    zip_source_free(source);
    const std::string cause = zip_error_strerror(&error);
    const int code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    fail_as_no_zip(start(), code, cause);
}

std::string entry_refusal(const zip_stat_t& status) {
    if (status.encryption_method != ZIP_EM_NONE) return fmt::format("'{}' needs a password", status.name);
    if (status.comp_method == ZIP_CM_STORE || status.comp_method == ZIP_CM_DEFLATE) return {};
    const std::map<int, std::string> methods{{9, "Deflate64"},  {12, "bzip2"}, {14, "LZMA"},
                                             {93, "Zstandard"}, {95, "xz"},    {98, "PPMd"}};
    const auto known = methods.find(status.comp_method);
    return fmt::format("'{}' is packed with {}", status.name,
                       known != methods.end() ? known->second : fmt::format("method {}", status.comp_method));
}

[[noreturn]] void fail_on_size(std::uint64_t declared) {
    fail("it does not unpack to the {} bytes that it declares", declared);
}

Bytes read_entry(zip_t* archive, std::uint64_t index, zip_flags_t flags, std::uint64_t size) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, index, flags), zip_fclose);
    if (!file) fail("it cannot be unpacked: {}", zip_strerror(archive));
    // Asking for one byte more makes libzip verify the checksum, and shows an entry that lies about its size.
    Bytes bytes(size + 1, '\0');
    std::uint64_t filled = 0;
    for (zip_int64_t got = 1; got > 0 && filled < bytes.size(); filled += static_cast<std::uint64_t>(got)) {
        got = zip_fread(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (got < 0) fail("it cannot be unpacked: {}", zip_file_strerror(file.get()));
    }
    if (filled != size) fail_on_size(size);
    bytes.pop_back();
    return bytes;
}

/// libzip would use zlib, which takes over twice as long, and unpacking is most of a large check.
Bytes inflated(const Bytes& packed, const zip_stat_t& status) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    Bytes bytes(status.size, '\0');
    const libdeflate_result result = libdeflate_deflate_decompress(decompressor.get(), packed.data(), packed.size(),
                                                                   bytes.data(), bytes.size(), nullptr);
    if (result == LIBDEFLATE_SHORT_OUTPUT || result == LIBDEFLATE_INSUFFICIENT_SPACE) fail_on_size(status.size);
    if (result != LIBDEFLATE_SUCCESS || libdeflate_crc32(0, bytes.data(), bytes.size()) != status.crc)
        fail("it cannot be unpacked: its data is damaged");
    return bytes;
}

/// Debian's libzip is built without LZMA. The game cannot unpack it either, but md3lab opens it to pack it again.
Bytes unpacked_from_lzma(const Bytes& packed, const zip_stat_t& status) {
    // The data starts with the packer's version and the length of the five bytes of properties.
    constexpr std::size_t properties_at = 4;
    constexpr std::size_t data_at = properties_at + 5;
    const auto* input = reinterpret_cast<const std::uint8_t*>(packed.data());
    std::array filters{lzma_filter{LZMA_FILTER_LZMA1, nullptr}, lzma_filter{LZMA_VLI_UNKNOWN, nullptr}};
    if (packed.size() < data_at ||
        lzma_properties_decode(filters.data(), nullptr, input + properties_at, data_at - properties_at) != LZMA_OK)
        fail("it cannot be unpacked: its data is damaged");
    const std::unique_ptr<lzma_options_lzma, void (*)(void*)> options(
        static_cast<lzma_options_lzma*>(filters[0].options), std::free);
    options->dict_size = std::min(options->dict_size, static_cast<std::uint32_t>(status.size));

    Bytes bytes(status.size, '\0');
    lzma_stream stream{};
    const std::unique_ptr<lzma_stream, void (*)(lzma_stream*)> owner(&stream, lzma_end);
    if (lzma_raw_decoder(&stream, filters.data()) != LZMA_OK) throw std::bad_alloc();
    stream.next_in = input + data_at;
    stream.avail_in = packed.size() - data_at;
    stream.next_out = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream.avail_out = bytes.size();
    const lzma_ret result = lzma_code(&stream, LZMA_RUN);
    if ((result != LZMA_OK && result != LZMA_STREAM_END) ||
        libdeflate_crc32(0, bytes.data(), bytes.size()) != status.crc)
        fail("it cannot be unpacked: its data is damaged");
    return bytes;
}

}  // namespace

void Archive::Closer::operator()(zip* handle) const {
    zip_discard(handle);
}

Archive::Archive(const fs::path& path) : name_(utf8_of(path)), file_(std::make_unique<ZipFileSource>(path)) {
    if (disk_state(path).stamp.size == 0) fail("the file is empty");
    const ZipLayout layout = read_zip_layout(
        file_->size(), [&](std::uint64_t offset, std::size_t count) { return file_->read_at(offset, count); });
    file_->skip(layout.prefix);
    handle_.reset(open_zip([&](zip_error_t* error) { return file_->make_source(error); },
                           [&] { return read_start(path, signature_bytes); }));
    file_->close();
    index(layout.is_zip64);
}

Archive::Archive(std::string name, Bytes bytes) : name_(std::move(name)), bytes_(std::move(bytes)) {
    const ZipLayout layout = read_zip_layout(
        bytes_.size(), [&](std::uint64_t offset, std::size_t count) { return bytes_.substr(offset, count); });
    bytes_.erase(0, layout.prefix);
    handle_.reset(
        open_zip([&](zip_error_t* error) { return zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, error); },
                 [&] { return std::string_view(bytes_); }));
    index(layout.is_zip64);
}

Archive::~Archive() = default;

bool Archive::is_pk3() const {
    return extension_of(name_) == "pk3";
}

void Archive::index(bool is_zip64) {
    const bool is_for_game = is_pk3();
    if (is_for_game && is_zip64) refusal_ = "it has zip64 fields";
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(handle_.get(), 0));
    if (count > limit::archive_entries) fail("it is past the limit for archives: 500,000 entries");
    for (std::uint64_t i = 0; i < count; ++i) {
        zip_stat_t status{};
        if (zip_stat_index(handle_.get(), i, ZIP_FL_ENC_RAW, &status) != 0 || status.name == nullptr) continue;
        const std::string path = normal_path(status.name);
        if (path.empty() || path.ends_with('/') || is_macos_shadow(path)) continue;
        const std::string refusal = is_for_game ? entry_refusal(status) : "";
        if (refusal_.empty()) refusal_ = refusal;
        members_.insert_or_assign(
            lower(path), Member{path, i, {status.size, status.crc}, !refusal.empty() || (is_for_game && is_zip64)});
    }
}

std::optional<Entry> Archive::find(std::string_view path) const {
    const auto member = members_.find(lower(path));
    if (member == members_.end()) return std::nullopt;
    return Entry{
        .path = member->second.path, .stamp = member->second.stamp, .is_badly_packed = member->second.is_refused};
}

std::vector<const Archive::Member*> Archive::below(std::string_view folder) const {
    const std::string prefix = folder.empty() ? "" : lower(folder) + '/';
    std::vector<const Member*> found;
    for (auto at = members_.lower_bound(prefix); at != members_.end() && at->first.starts_with(prefix); ++at) {
        found.push_back(&at->second);
    }
    std::ranges::sort(found, {}, &Member::index);
    return found;
}

Listing Archive::list(std::string_view folder) const {
    const std::string prefix = folder.empty() ? "" : lower(folder) + '/';
    Listing listing;
    std::vector<const Member*> files;
    for (auto at = members_.lower_bound(prefix); at != members_.end() && at->first.starts_with(prefix);) {
        const auto slash = at->first.find('/', prefix.size());
        if (slash == std::string::npos) {
            files.push_back(&(at++)->second);
        } else {
            listing.folders.push_back(at->second.path.substr(prefix.size(), slash - prefix.size()));
            at = members_.lower_bound(at->first.substr(0, slash) + char{'/' + 1});  // Past all that is in it.
        }
    }
    std::ranges::sort(files, {}, &Member::index);
    for (const Member* file : files) listing.files.push_back(file->path.substr(prefix.size()));
    return listing;
}

std::vector<std::string> Archive::scripts(std::string_view folder) const {
    std::vector<std::string> found;
    for (const Member* member : below(folder)) {
        const std::string_view rest = std::string_view(member->path).substr(folder.empty() ? 0 : folder.size() + 1);
        if (extension_of(rest) == "shader" && std::ranges::count(rest, '/') <= 1) found.push_back(member->path);
    }
    return found;
}

std::vector<std::string> Archive::paths() const {
    std::vector<std::string> all;
    all.reserve(members_.size());
    for (const auto& [key, member] : members_) all.push_back(member.path);
    return all;
}

Bytes Archive::read(const Entry& entry) const {
    require_file_size(entry.stamp.size);
    const std::scoped_lock lock(mutex_);
    if (!file_) return unpack(entry);
    const std::unique_ptr<ZipFileSource, void (*)(ZipFileSource*)> closer(file_.get(),
                                                                          [](ZipFileSource* file) { file->close(); });
    try {
        return unpack(entry);
    } catch (const Error&) {
        if (file_->has_changed()) throw ChangedOnDisk("its archive has changed since it was opened");
        throw;
    }
}

Bytes Archive::unpack(const Entry& entry) const {
    const std::uint64_t index = members_.at(lower(entry.path)).index;
    zip_stat_t status{};
    zip_stat_index(handle_.get(), index, 0, &status);
    if (status.comp_method == ZIP_CM_LZMA) {
        require_file_size(status.comp_size);
        return unpacked_from_lzma(read_entry(handle_.get(), index, ZIP_FL_COMPRESSED, status.comp_size), status);
    }
    if (status.comp_method != ZIP_CM_DEFLATE) return read_entry(handle_.get(), index, 0, status.size);

    if (status.size / best_compression > status.comp_size)
        fail("it cannot be unpacked: it claims more bytes than it can hold");
    require_file_size(status.comp_size);
    return inflated(read_entry(handle_.get(), index, ZIP_FL_COMPRESSED, status.comp_size), status);
}

Bytes write_archive(const std::map<std::string, Bytes>& files) {
    constexpr std::time_t fixed_time = 946728000;  // Noon on 1 January 2000.
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) fail("the archive could not be made");
    zip_source_keep(memory.get());
    bool whole = true;
    std::vector<const std::pair<const std::string, Bytes>*> ordered;
    ordered.reserve(files.size());
    for (const auto& file : files) ordered.push_back(&file);
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const auto* file) { return starts_ignoring_case(file_name_of(file->first), "icon_"); });
    for (const auto* file : ordered) {
        const auto& [path, bytes] = *file;
        const zip_int64_t index =
            zip_file_add(archive, path.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        whole =
            whole && index >= 0 && zip_file_set_mtime(archive, static_cast<zip_uint64_t>(index), fixed_time, 0) == 0;
    }
    if (!whole || zip_close(archive) != 0) {
        zip_discard(archive);
        fail("the archive could not be made");
    }
    zip_stat_t status{};
    zip_source_stat(memory.get(), &status);
    Bytes bytes(status.size, '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

bool is_archive_name(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == "pk3" || extension == "zip";
}

}  // namespace md3
