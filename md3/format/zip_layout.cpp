#include "md3/format/zip_layout.h"

#include "md3/core/limits.h"
#include "md3/format/binary.h"

#include <algorithm>

namespace md3 {
namespace {

constexpr std::size_t end_record_bytes = 22;
constexpr std::size_t zip64_locator_bytes = 20;
constexpr std::size_t longest_comment = 65535;
constexpr std::size_t entry_bytes = 46;
constexpr std::string_view entry_signature = "PK\1\2";

bool has_zip64_entry(std::string_view directory) {
    while (directory.size() >= entry_bytes && directory.starts_with(entry_signature)) {
        const BinaryReader entry(directory);
        // The two sizes and the offset, each of which may say "see the zip64 field".
        for (const int at : {20, 24, 42}) {
            if (entry.record<std::uint32_t>(at, "entry") == UINT32_MAX) return true;
        }
        const auto [name, extra, comment] = entry.record<std::array<std::uint16_t, 3>>(28, "entry");
        directory.remove_prefix(std::min(entry_bytes + name + extra + comment, directory.size()));
    }
    return false;
}

}  // namespace

ZipLayout read_zip_layout(std::uint64_t size, const ReadAt& read) {
    const auto tail_size = static_cast<std::size_t>(
        std::min<std::uint64_t>(size, zip64_locator_bytes + end_record_bytes + longest_comment));
    const Bytes tail = read(size - tail_size, tail_size);
    const std::size_t end =
        tail.size() < end_record_bytes ? Bytes::npos : tail.rfind("PK\5\6", tail.size() - end_record_bytes);
    if (end == Bytes::npos) return {};
    if (end >= zip64_locator_bytes && tail.compare(end - zip64_locator_bytes, 4, "PK\6\7") == 0)
        return {.is_zip64 = true};

    const auto [length, offset] =
        BinaryReader(tail).record<std::array<std::uint32_t, 2>>(static_cast<std::int64_t>(end) + 12, "end");
    const std::uint64_t end_in_file = size - tail_size + end;
    if (std::uint64_t{length} + offset > end_in_file || length > limit::file_bytes) return {};
    const Bytes directory = read(end_in_file - length, length);
    if (!directory.starts_with(entry_signature)) return {};
    return {end_in_file - length - offset, has_zip64_entry(directory)};
}

}  // namespace md3
