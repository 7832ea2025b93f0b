#include "md3/import/gltf_materials.h"

#include <charconv>

namespace md3 {
namespace {

using tinygltf::Value;

/// Reads one number or a list of them. Those that are missing come from `usual`.
vec4 numbers_in(const Value& value, const vec4& usual) {
    std::vector<double> numbers;
    if (value.IsNumber()) numbers.push_back(value.GetNumberAsDouble());
    for (std::size_t i = 0; i < value.ArrayLen(); ++i)
        numbers.push_back(value.Get<Value::Array>()[i].GetNumberAsDouble());
    return gltf_vector(numbers, usual);
}

int index_in(const Value& value, int usual) {
    return value.IsInt() ? value.GetNumberAsInt() : usual;
}

ImageMapping mapping_of(const tinygltf::TextureInfo& use) {
    const Value extensions(use.extensions);
    const Value& transform = gltf_member(extensions, "KHR_texture_transform");
    const vec2 offset = numbers_in(gltf_member(transform, "offset"), vec4(0));
    const vec2 scale = numbers_in(gltf_member(transform, "scale"), vec4(1));
    const float turn = numbers_in(gltf_member(transform, "rotation"), vec4(0)).x;
    return {index_in(gltf_member(transform, "texCoord"), use.texCoord),
            {vec3(std::cos(turn), -std::sin(turn), 0) * scale.x, vec3(std::sin(turn), std::cos(turn), 0) * scale.y,
             vec3(offset, 1)}};
}

std::string path_in_uri(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char code = 0;
        const char* digits = uri.data() + i + 1;
        const bool is_escape =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        path += is_escape ? static_cast<char>(code) : uri[i];
        i += is_escape ? 2 : 0;
    }
    return path;
}

std::optional<std::size_t> image_of(SourceModel& source, const tinygltf::Model& gltf, int texture,
                                    MeshMaterial& material) {
    if (texture < 0) return std::nullopt;
    const tinygltf::Texture& stored = gltf_item(gltf.textures, texture, "texture");
    const Value extensions(stored.extensions);
    const int image = index_in(gltf_member(gltf_member(extensions, "EXT_texture_webp"), "source"), stored.source);
    if (image < 0) {
        source.warnings.push_back(
            fmt::format("material '{}' goes without its image, which needs {}. Export it with PNG, JPEG or WebP images",
                        material.name,
                        stored.extensions.empty() ? "a source" : "the extension " + stored.extensions.begin()->first));
        return std::nullopt;
    }
    if (stored.sampler >= 0) {
        const tinygltf::Sampler& sampler = gltf_item(gltf.samplers, stored.sampler, "sampler");
        material.clamps = {sampler.wrapS == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                           sampler.wrapT == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE};
        if (sampler.wrapS == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ||
            sampler.wrapT == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT)
            source.warnings.push_back(fmt::format(
                "material '{}' mirrors its image where it repeats, which the game cannot do", material.name));
    }
    return static_cast<std::size_t>(image);
}

/// Whether it is one of VRM's toon materials. Version 1 of VRM says so in the material, and version 0 in a list of its
/// own.
bool is_mtoon(const tinygltf::Model& gltf, const tinygltf::Material& stored) {
    if (stored.extensions.contains("VRMC_materials_mtoon")) return true;
    if (!gltf.extensions.contains("VRM")) return false;
    return std::ranges::any_of(gltf_member(gltf.extensions.at("VRM"), "materialProperties").Get<Value::Array>(),
                               [&](const Value& entry) {
                                   return gltf_member(entry, "name").Get<std::string>() == stored.name &&
                                          gltf_member(entry, "shader").Get<std::string>() == "VRM/MToon";
                               });
}

ImageMapping add_material(SourceModel& source, const tinygltf::Model& gltf, const tinygltf::Material& stored) {
    const Value extensions(stored.extensions);
    const float strength =
        numbers_in(gltf_member(gltf_member(extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), vec4(1))
            .x;
    MeshMaterial material{.name = stored.name,
                          .colour = gltf_vector(stored.pbrMetallicRoughness.baseColorFactor, vec4(1)),
                          .glow = gltf_vector(stored.emissiveFactor, vec3(0)) * strength,
                          .opacity = stored.alphaMode == "BLEND"  ? Opacity::blended
                                     : stored.alphaMode == "MASK" ? Opacity::cut_out
                                                                  : Opacity::opaque,
                          .cutoff = static_cast<float>(std::clamp(stored.alphaCutoff, 0.0, 1.0)),
                          .is_two_sided = stored.doubleSided,
                          .is_unlit = stored.extensions.contains("KHR_materials_unlit")};
    tinygltf::TextureInfo base = stored.pbrMetallicRoughness.baseColorTexture;
    if (const Value& older = gltf_member(extensions, "KHR_materials_pbrSpecularGlossiness"); older.IsObject()) {
        material.colour = numbers_in(gltf_member(older, "diffuseFactor"), vec4(1));
        const Value& diffuse = gltf_member(older, "diffuseTexture");
        base.index = index_in(gltf_member(diffuse, "index"), -1);
        base.texCoord = index_in(gltf_member(diffuse, "texCoord"), 0);
        base.extensions = gltf_member(diffuse, "extensions").Get<Value::Object>();
    }
    // MToon calls itself unlit only for programs that do not know it, and does glow.
    const bool is_toon = is_mtoon(gltf, stored);
    if (material.is_unlit && !is_toon) material.glow = vec3(0);
    material.glow_image = image_of(source, gltf, stored.emissiveTexture.index, material);
    material.image = image_of(source, gltf, base.index, material);
    source.materials.push_back(std::move(material));
    ImageMapping mapping = mapping_of(base.index >= 0 ? base : stored.emissiveTexture);
    mapping.uses_vertex_colours = !is_toon;
    return mapping;
}

}  // namespace

const tinygltf::Value& gltf_member(const tinygltf::Value& object, const char* name) {
    static const tinygltf::Value nothing;
    return object.Has(name) ? object.Get(name) : nothing;
}

std::vector<ImageMapping> add_gltf_materials(SourceModel& source, const tinygltf::Model& gltf) {
    for (const tinygltf::Image& image : gltf.images) {
        if (image.bufferView >= 0) {
            source.images.push_back({image.name, true, naming("an image", [&] {
                                         return Bytes(GltfAccessors(gltf).view_bytes(image.bufferView));
                                     })});
        } else if (image.uri.empty() || image.uri.starts_with("data:")) {
            source.images.push_back({image.name, true, Bytes(image.image.begin(), image.image.end())});
        } else {
            source.images.push_back({path_in_uri(image.uri)});
        }
    }
    std::vector<ImageMapping> mappings;
    for (const tinygltf::Material& material : gltf.materials)
        mappings.push_back(
            naming(fmt::format("material '{}'", material.name), [&] { return add_material(source, gltf, material); }));
    source.materials.push_back({.name = "plain", .colour = vec4(vec3(0.8F), 1)});
    mappings.emplace_back();
    return mappings;
}

}  // namespace md3
