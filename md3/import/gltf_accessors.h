#pragma once

#include <tiny_gltf.h>
#include <cstring>
#include <span>
#include <vector>
#include "md3/core/error.h"

namespace md3 {

/// Throws for an index that is out of range.
template <typename T>
const T& gltf_item(const std::vector<T>& list, int index, std::string_view what) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size())
        fail("it names {} {}, and there are only {}", what, index, list.size());
    return list[static_cast<std::size_t>(index)];
}

/// Reads a glTF's numbers with their bounds checked, whether they are interleaved, quantised or sparse.
class GltfAccessors {
public:
    explicit GltfAccessors(const tinygltf::Model& gltf) : gltf_(gltf) {}

    [[nodiscard]] std::string_view view_bytes(int view) const;
    /// Returns all of an accessor's numbers, in order. A float holds every vertex index exactly, since there is a limit
    /// for vertices.
    std::vector<float> numbers(int accessor);
    [[nodiscard]] std::size_t width(int accessor) const;

    /// Returns an accessor's elements as values of `T`, which must consist of floats.
    template <typename T>
    std::vector<T> values(int accessor) {
        if (width(accessor) * 4 != sizeof(T))
            fail("accessor {} has {} numbers in each element, not {}", accessor, width(accessor), sizeof(T) / 4);
        const std::vector<float> all = numbers(accessor);
        std::vector<T> elements(all.size() * 4 / sizeof(T));
        if (!all.empty()) std::memcpy(static_cast<void*>(elements.data()), all.data(), all.size() * 4);
        return elements;
    }

private:
    const tinygltf::Model& gltf_;
    std::size_t numbers_read_ = 0;
};

}  // namespace md3
