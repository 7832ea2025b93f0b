#include "md3/export/gltf_file.h"

#include <sstream>
#include "md3/content/main_image.h"
#include "md3/core/error.h"

namespace md3 {

GltfFile::GltfFile(std::string generator) {
    model.asset.generator = std::move(generator);
    model.defaultScene = push(model.scenes, {});
}

tinygltf::Primitive GltfFile::add_triangles(const std::vector<Triangle>& triangles) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = add_accessor(triangles, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                     TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    model.accessors.back().count *= 3;
    return primitive;
}

int GltfFile::add_image(std::string_view file, std::string_view name) {
    tinygltf::Image image;
    image.name = printable(name);
    image.mimeType = is_png(file) ? "image/png" : "image/jpeg";
    image.bufferView = add_view<char>(file, 0);
    return push(model.images, image);
}

int GltfFile::add_node(const tinygltf::Node& node, int parent) {
    const int index = push(model.nodes, node);
    (parent < 0 ? model.scenes[0].nodes : model.nodes[static_cast<std::size_t>(parent)].children).push_back(index);
    return index;
}

Bytes GltfFile::bytes() && {
    if (!data_.empty()) model.buffers.emplace_back().data.assign(data_.begin(), data_.end());
    Bytes().swap(data_);
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    if (!writer.WriteGltfSceneToStream(&model, stream, false, true)) fail("the glTF could not be made");
    return std::move(stream).str();
}

void add_channel(tinygltf::Animation& clip, int times, int values, int node, const char* path) {
    tinygltf::AnimationSampler sampler;
    sampler.input = times;
    sampler.output = values;
    tinygltf::AnimationChannel channel;
    channel.sampler = push(clip.samplers, sampler);
    channel.target_node = node;
    channel.target_path = path;
    clip.channels.push_back(channel);
}

}  // namespace md3
