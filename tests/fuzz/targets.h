#pragma once

#include "tests/support/support.h"

namespace md3::test {

/// Something that takes any bytes, and may only refuse them with an Error.
struct FuzzTarget {
    std::string_view name;
    void (*take)(std::string_view bytes);
    std::vector<Bytes> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace md3::test
