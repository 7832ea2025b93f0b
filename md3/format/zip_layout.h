// What libzip does not tell of a zip file, and the game minds.
#pragma once

#include "md3/core/text.h"

#include <cstdint>
#include <functional>

namespace md3 {

struct ZipLayout {
    std::uint64_t prefix = 0;  ///< Bytes before the zip that its offsets do not count, as in a self-extracting one.
    bool is_zip64 = false;
};

using ReadAt = std::function<Bytes(std::uint64_t offset, std::size_t count)>;

/// For what is no zip, it returns the defaults.
ZipLayout read_zip_layout(std::uint64_t size, const ReadAt& read);

}  // namespace md3
