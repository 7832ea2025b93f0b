#include "md3/import/gltf_compression.h"

#include <meshoptimizer.h>
#include <algorithm>

#include "md3/format/binary.h"
#include "md3/import/gltf_materials.h"

namespace md3 {
namespace {

constexpr const char* draco_name = "KHR_draco_mesh_compression";
constexpr const char* meshopt_name = "EXT_meshopt_compression";

std::size_t size_member(const tinygltf::Value& object, const char* name) {
    const tinygltf::Value& value = gltf_member(object, name);
    return value.IsNumber()
               ? static_cast<std::size_t>(std::clamp<double>(value.GetNumberAsDouble(), 0, limit::file_bytes + 1))
               : 0;
}

/// meshoptimizer asserts what the extension demands of a view, so that is checked first.
void require_sound_view(const std::string& mode, const std::string& filter, std::size_t count, std::size_t stride) {
    const bool suits_mode = mode == "ATTRIBUTES" ? stride > 0 && stride % 4 == 0 && stride <= 256
                                                 : (stride == 2 || stride == 4) &&
                                                       (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool suits_filter =
        filter.empty() || filter == "NONE" ||
        (mode == "ATTRIBUTES" && (filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
                                  (filter == "QUATERNION" && stride == 8)));
    if (!suits_mode || !suits_filter)
        fail("its meshopt mode '{}' and filter '{}' do not suit {} elements of {} bytes", mode, filter, count, stride);
    require_at_most(count * stride, limit::file_bytes, "bytes in one buffer view");
}

std::vector<unsigned char> decode_view(const tinygltf::Model& gltf, const tinygltf::Value& stored) {
    const std::vector<unsigned char>& packed =
        gltf_item(gltf.buffers, static_cast<int>(size_member(stored, "buffer")), "buffer").data;
    const std::size_t offset = size_member(stored, "byteOffset");
    const std::size_t length = size_member(stored, "byteLength");
    const std::size_t stride = size_member(stored, "byteStride");
    const std::size_t count = size_member(stored, "count");
    const auto& mode = gltf_member(stored, "mode").Get<std::string>();
    const auto& filter = gltf_member(stored, "filter").Get<std::string>();
    if (offset + length > packed.size()) fail("it reaches past the end of its buffer");
    require_sound_view(mode, filter, count, stride);
    std::vector<unsigned char> data(count * stride);
    auto* decode = &meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = &meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = &meshopt_decodeIndexSequence;
    if (decode(data.data(), count, stride, packed.data() + offset, length) != 0)
        fail("its meshopt data is damaged, or of a later version");
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(data.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(data.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(data.data(), count, stride);
    return data;
}

/// Stores the numbers as floats, which hold any index and any attribute of a glTF exactly.
template <typename Number>
void fill_accessor(tinygltf::Model& gltf, int index, const std::vector<Number>& numbers) {
    const std::size_t width = GltfAccessors(gltf).width(index);
    tinygltf::Accessor& accessor = gltf.accessors[static_cast<std::size_t>(index)];
    const bool is_signed = accessor.componentType == TINYGLTF_COMPONENT_TYPE_BYTE ||
                           accessor.componentType == TINYGLTF_COMPONENT_TYPE_SHORT;
    const int bits =
        8 * tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType)) - (is_signed ? 1 : 0);
    const double full =
        accessor.normalized && accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT ? std::exp2(bits) - 1 : 1;
    std::vector<float> floats;
    floats.reserve(numbers.size());
    for (const Number number : numbers) floats.push_back(static_cast<float>(static_cast<double>(number) / full));
    Bytes bytes;
    append_records<float>(bytes, floats);
    accessor.bufferView = static_cast<int>(gltf.bufferViews.size());
    accessor.byteOffset = 0;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = numbers.size() / width;
    tinygltf::BufferView& view = gltf.bufferViews.emplace_back();
    view.buffer = static_cast<int>(gltf.buffers.size());
    view.byteLength = bytes.size();
    gltf.buffers.emplace_back().data.assign(bytes.begin(), bytes.end());
}

void decode_primitive(tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const DecodeDraco& decode) {
    const tinygltf::Value& stored = primitive.extensions.at(draco_name);
    if (!decode) fail("it is compressed with Draco, and there is no decoder for that here");
    const DracoMesh mesh = decode(GltfAccessors(gltf).view_bytes(static_cast<int>(size_member(stored, "bufferView"))));
    if (primitive.indices >= 0) fill_accessor(gltf, primitive.indices, mesh.corners);
    const tinygltf::Value& ids = gltf_member(stored, "attributes");
    for (const auto& [name, accessor] : primitive.attributes) {
        if (!ids.Has(name)) continue;
        const auto values = mesh.attributes.find(static_cast<int>(size_member(ids, name.c_str())));
        if (values == mesh.attributes.end()) fail("its Draco data lacks the attribute {}", name);
        fill_accessor(gltf, accessor, values->second);
    }
}

}  // namespace

bool is_compressed(const Json& outline) {
    const Json used = outline.is_object() ? outline.value("extensionsUsed", Json()) : Json();
    return std::ranges::any_of(used, [](const Json& name) { return name == draco_name || name == meshopt_name; });
}

void add_placeholders(Json& document) {
    for (Json& buffer : document["buffers"]) {
        if (buffer.value(Json::json_pointer("/extensions/EXT_meshopt_compression/fallback"), false))
            buffer = {{"byteLength", 3}, {"uri", "data:application/octet-stream;base64,AAAA"}};
    }
    for (const Json& mesh : document.value("meshes", Json::array())) {
        for (const Json& primitive : mesh.at("primitives")) {
            if (primitive.contains("indices") && primitive.value("extensions", Json()).contains(draco_name))
                document.at("accessors").at(primitive.at("indices").get<std::size_t>()).emplace("bufferView", 0);
        }
    }
}

void decode_meshopt_views(tinygltf::Model& gltf) {
    for (std::size_t i = 0; i < gltf.bufferViews.size(); ++i) {
        tinygltf::BufferView& view = gltf.bufferViews[i];
        if (!view.extensions.contains(meshopt_name)) continue;
        std::vector<unsigned char> data = naming(fmt::format("buffer view {}", i),
                                                 [&] { return decode_view(gltf, view.extensions.at(meshopt_name)); });
        view.buffer = static_cast<int>(gltf.buffers.size());
        view.byteOffset = 0;
        view.byteLength = data.size();
        gltf.buffers.emplace_back().data = std::move(data);
    }
}

void decode_draco_primitives(tinygltf::Model& gltf, const DecodeDraco& decode) {
    for (const tinygltf::Mesh& mesh : gltf.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.extensions.contains(draco_name))
                naming(fmt::format("mesh '{}'", mesh.name), [&] { decode_primitive(gltf, primitive, decode); });
        }
    }
}

}  // namespace md3
