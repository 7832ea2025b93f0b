#pragma once

#include <tiny_gltf.h>

#include <bit>
#include "md3/core/text.h"
#include "md3/format/binary.h"
#include "md3/format/model.h"

namespace md3 {

/// Returns its index.
template <typename T>
int push(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

/// A binary glTF in the making. What is added returns its index.
class GltfFile {
public:
    explicit GltfFile(std::string generator);

    template <typename T>
    int add_accessor(const std::vector<T>& values, int type, int component, int target = 0) {
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view<T>(values, target);
        accessor.componentType = component;
        accessor.type = type;
        accessor.count = values.size();
        return push(model.accessors, accessor);
    }

    /// Adds an accessor for numbers or vectors, with their bounds.
    template <typename T>
    int add_floats(const std::vector<T>& values, int target = 0) {
        constexpr std::size_t width = sizeof(T) / 4;
        const int index = add_accessor(values, width == 1 ? TINYGLTF_TYPE_SCALAR : static_cast<int>(width),
                                       TINYGLTF_COMPONENT_TYPE_FLOAT, target);
        tinygltf::Accessor& accessor = model.accessors.back();
        accessor.minValues.assign(width, std::numeric_limits<double>::max());
        accessor.maxValues.assign(width, std::numeric_limits<double>::lowest());
        for (const T& value : values) {
            const auto numbers = std::bit_cast<std::array<float, width>>(value);
            for (std::size_t i = 0; i < width; ++i) {
                accessor.minValues[i] = std::min<double>(accessor.minValues[i], numbers[i]);
                accessor.maxValues[i] = std::max<double>(accessor.maxValues[i], numbers[i]);
            }
        }
        return index;
    }

    /// Their front is counter-clockwise.
    tinygltf::Primitive add_triangles(const std::vector<Triangle>& triangles);
    /// A PNG or a JPEG.
    int add_image(std::string_view file, std::string_view name = {});
    /// In the scene itself, for a parent of -1.
    int add_node(const tinygltf::Node& node, int parent);

    Bytes bytes() &&;

    tinygltf::Model model;

private:
    template <typename T>
    int add_view(std::span<const T> values, int target) {
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data_.size();
        view.byteLength = values.size_bytes();
        view.target = target;
        append_records(data_, values);
        data_.resize((data_.size() + 3) / 4 * 4);
        return push(model.bufferViews, view);
    }

    Bytes data_;
};

void add_channel(tinygltf::Animation& clip, int times, int values, int node, const char* path);

}  // namespace md3
