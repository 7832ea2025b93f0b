#include "md3/import/gltf_accessors.h"

#include "md3/import/source_model.h"

namespace md3 {
namespace {

struct StoredElements {
    std::string_view bytes;
    std::size_t offset, stride, count, width;
    bool is_normalised;
};

template <typename T>
std::vector<float> decode_as(const StoredElements& stored) {
    const std::size_t size = stored.width * sizeof(T);
    const std::size_t stride = stored.stride == 0 ? size : stored.stride;
    const std::size_t length = stored.bytes.size();
    if (stored.count == 0) return {};
    if (stored.offset > length || size > length - stored.offset ||
        stored.count - 1 > (length - stored.offset - size) / stride)
        fail("its {} elements reach past the end of its buffer view", stored.count);
    std::vector<float> numbers;
    numbers.reserve(stored.count * stored.width);
    for (std::size_t i = 0; i < stored.count; ++i) {
        for (std::size_t k = 0; k < stored.width; ++k) {
            T value;
            std::memcpy(&value, &stored.bytes[stored.offset + i * stride + k * sizeof(T)], sizeof(T));
            const auto number = static_cast<float>(value);
            const bool is_share = stored.is_normalised && std::is_integral_v<T>;
            numbers.push_back(is_share ? std::max(number / static_cast<float>(std::numeric_limits<T>::max()), -1.0F)
                                       : number);
        }
    }
    return numbers;
}

std::vector<float> decode(int component_type, const StoredElements& stored) {
    switch (component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return decode_as<std::int8_t>(stored);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return decode_as<std::uint8_t>(stored);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return decode_as<std::int16_t>(stored);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return decode_as<std::uint16_t>(stored);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return decode_as<std::uint32_t>(stored);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return decode_as<float>(stored);
    default: fail("{} is no type of number in glTF", component_type);
    }
}

}  // namespace

std::string_view GltfAccessors::view_bytes(int view) const {
    const tinygltf::BufferView& stored = gltf_item(gltf_.bufferViews, view, "buffer view");
    const std::vector<unsigned char>& data = gltf_item(gltf_.buffers, stored.buffer, "buffer").data;
    if (stored.byteOffset > data.size() || stored.byteLength > data.size() - stored.byteOffset)
        fail("buffer view {} reaches past the end of its buffer", view);
    return {reinterpret_cast<const char*>(data.data()) + stored.byteOffset, stored.byteLength};
}

std::size_t GltfAccessors::width(int accessor) const {
    const int type = gltf_item(gltf_.accessors, accessor, "accessor").type;
    return static_cast<std::size_t>(std::max(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)), 1));
}

std::vector<float> GltfAccessors::numbers(int accessor) {
    const std::size_t each = width(accessor);
    const tinygltf::Accessor& stored = gltf_.accessors[static_cast<std::size_t>(accessor)];
    numbers_read_ += std::min(stored.count, limit::source_numbers + 1) * each;
    require_at_most(numbers_read_, limit::source_numbers, "numbers in its meshes and clips");
    return naming(fmt::format("accessor {}", accessor), [&] {
        std::vector<float> all;
        if (stored.bufferView >= 0) {
            const std::string_view bytes = view_bytes(stored.bufferView);
            const std::size_t stride = gltf_.bufferViews[static_cast<std::size_t>(stored.bufferView)].byteStride;
            all =
                decode(stored.componentType, {bytes, stored.byteOffset, stride, stored.count, each, stored.normalized});
        }
        all.resize(stored.count * each);
        if (!stored.sparse.isSparse) return all;
        const auto count = stored.sparse.count;
        const auto& indices = stored.sparse.indices;
        const auto& values = stored.sparse.values;
        const auto size = [](auto number) { return static_cast<std::size_t>(number); };
        if (size(count) > stored.count) fail("it has more sparse elements than elements");
        const std::vector<float> places =
            decode(indices.componentType,
                   {view_bytes(indices.bufferView), size(indices.byteOffset), 0, size(count), 1, false});
        const std::vector<float> changes =
            decode(stored.componentType,
                   {view_bytes(values.bufferView), size(values.byteOffset), 0, size(count), each, stored.normalized});
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (!(places[i] >= 0 && static_cast<double>(places[i]) < static_cast<double>(stored.count)))
                fail("its sparse index {} is out of range", places[i]);
            std::copy_n(&changes[i * each], each, &all[size(places[i]) * each]);
        }
        return all;
    });
}

}  // namespace md3
