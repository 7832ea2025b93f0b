#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "md3/core/error.h"
#include "md3/core/text.h"

namespace md3 {

static_assert(std::endian::native == std::endian::little, "records are copied as they lie in the files");

/// The one bounded reader under every binary format.
class BinaryReader {
public:
    explicit BinaryReader(std::string_view bytes) : bytes_(bytes), allowance_(bytes.size()) {}

    /// `what` names the record in an error.
    template <typename T>
    [[nodiscard]] T record(std::int64_t offset, std::string_view what) const {
        static_assert(std::is_trivially_copyable_v<T>);
        T value;
        std::memcpy(&value, block(offset, 1, sizeof(T), what).data(), sizeof(T));
        return value;
    }

    /// All lists together may not be larger than the file, so overlapping blocks cannot multiply our memory.
    template <typename T>
    std::vector<T> records(std::int64_t offset, std::int64_t count, std::string_view what) {
        static_assert(std::is_trivially_copyable_v<T>);
        if (count == 0) return {};
        const std::string_view source = block(offset, count, sizeof(T), what);
        if (source.size() > allowance_) fail("at byte {}, {}: the block overlaps others", offset, what);
        allowance_ -= source.size();
        std::vector<T> values(static_cast<std::size_t>(count));
        std::memcpy(values.data(), source.data(), source.size());
        return values;
    }

    /// The same, and moves `offset` past them.
    template <typename T>
    std::vector<T> next(std::int64_t& offset, std::int64_t count, std::string_view what) {
        std::vector<T> values = records<T>(offset, count, what);
        offset += static_cast<std::int64_t>(std::span(values).size_bytes());
        return values;
    }

private:
    [[nodiscard]] std::string_view block(std::int64_t offset, std::int64_t count, std::size_t each,
                                         std::string_view what) const {
        if (offset < 0) fail("{}: the offset is negative ({})", what, offset);
        if (count < 0) fail("{}: the count is negative ({})", what, count);
        const auto start = static_cast<std::uint64_t>(offset);
        if (start > bytes_.size() || static_cast<std::uint64_t>(count) > (bytes_.size() - start) / each) {
            fail("at byte {}, {}: the file ends too soon, after {} bytes", offset, what, bytes_.size());
        }
        return bytes_.substr(start, static_cast<std::size_t>(count) * each);
    }

    std::string_view bytes_;
    std::size_t allowance_;
};

template <typename T>
void append_records(Bytes& bytes, std::span<const T> records) {
    static_assert(std::is_trivially_copyable_v<T>);
    const std::size_t start = bytes.size();
    bytes.resize(start + records.size_bytes());
    if (!records.empty()) std::memcpy(bytes.data() + start, records.data(), records.size_bytes());
}

template <typename T>
void append_record(Bytes& bytes, const T& record) {
    append_records(bytes, std::span<const T>(&record, 1));
}

template <typename List>
std::int32_t count_of(const List& list) {
    return static_cast<std::int32_t>(list.size());
}

/// Appends a block, and returns where it starts.
template <typename T>
std::int32_t append_block(Bytes& bytes, const std::vector<T>& records) {
    const std::int32_t start = count_of(bytes);
    append_records<T>(bytes, records);
    return start;
}

}  // namespace md3
