#include "app/reader/assimp_materials.h"
#include "md3/format/image.h"

#include <assimp/scene.h>

namespace app {
namespace {

md3::Bytes file_of(const aiTexture& texture) {
    // Without a height, it holds a whole image file.
    if (texture.mHeight == 0) return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    md3::Image image = md3::blank_image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::ranges::transform(std::span(texture.pcData, image.pixels.size()), image.pixels.begin(),
                           [](const aiTexel& texel) {
                               return md3::Pixel{texel.r, texel.g, texel.b, texel.a};
                           });
    return md3::write_image(image, "png");
}

using md3::vec3;

/// The first of those kinds that the material has. Assimp has other kinds for the newer materials of Maya and 3ds Max.
std::optional<std::size_t> image_of(md3::SourceModel& source, const aiScene& scene, const aiMaterial& material,
                                    std::initializer_list<aiTextureType> kinds) {
    aiString path;
    const auto has_image = [&](aiTextureType kind) {
        return material.GetTexture(kind, 0, &path) == AI_SUCCESS && path.length > 0;
    };
    if (std::ranges::none_of(kinds, has_image)) return std::nullopt;
    const auto known = std::ranges::find(source.images, path.C_Str(), &md3::MeshImage::name);
    if (known != source.images.end()) return known - source.images.begin();
    md3::MeshImage& image = source.images.emplace_back(md3::MeshImage{path.C_Str()});
    if (const aiTexture* held = scene.GetEmbeddedTexture(path.C_Str())) image = {image.name, true, file_of(*held)};
    return source.images.size() - 1;
}

vec3 colour_of(const aiMaterial& material, std::initializer_list<const char*> keys, float usual) {
    for (const char* key : keys) {
        if (aiColor3D colour; material.Get(key, 0, 0, colour) == AI_SUCCESS) return {colour.r, colour.g, colour.b};
    }
    return vec3(usual);
}

/// Exporters write 0 or 1 for "none" in either number, so only what lies between counts.
float opacity_of(const aiMaterial& material) {
    float opacity = 1;
    float transparency = 0;
    material.Get(AI_MATKEY_OPACITY, opacity);
    material.Get(AI_MATKEY_TRANSPARENCYFACTOR, transparency);
    for (const float share : {opacity, 1 - transparency}) {
        if (share > 0 && share < 1) return share;
    }
    return 1;
}

md3::MeshMaterial material_of(md3::SourceModel& source, const aiScene& scene, const aiMaterial& stored) {
    aiString name;
    int two_sided = 0;
    stored.Get(AI_MATKEY_NAME, name);
    stored.Get(AI_MATKEY_TWOSIDED, two_sided);
    md3::MeshMaterial material{
        .name = name.C_Str(),
        .image = image_of(source, scene, stored, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}),
        .glow_image = image_of(source, scene, stored, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}),
        .opacity_image = image_of(source, scene, stored, {aiTextureType_OPACITY}),
        .is_two_sided = two_sided != 0};
    // In these formats an image takes the colour's place.
    const vec3 colour =
        colour_of(stored, {"$raw.Maya|baseColor", "$raw.Maya|base_color", "$clr.base", "$clr.diffuse"}, 0.8F);
    material.colour = md3::vec4(material.image ? vec3(1) : colour, opacity_of(stored));
    material.glow = material.glow_image ? vec3(1) : colour_of(stored, {"$clr.emissive"}, 0);
    for (const int axis : {0, 1}) {
        int mode = aiTextureMapMode_Wrap;
        stored.Get(axis == 0 ? "$tex.mapmodeu" : "$tex.mapmodev", aiTextureType_DIFFUSE, 0, mode);
        material.clamps.at(static_cast<std::size_t>(axis)) = mode == aiTextureMapMode_Clamp;
    }
    if (material.opacity_image && material.opacity_image == material.image) {
        material.opacity_image.reset();
        material.opacity = md3::Opacity::cut_out;
    }
    if (material.opacity_image || material.colour.a < 1) material.opacity = md3::Opacity::blended;
    return material;
}

}  // namespace

std::vector<UvTransform> add_assimp_materials(md3::SourceModel& source, const aiScene& scene) {
    std::vector<UvTransform> transforms;
    for (const aiMaterial* stored : std::span(scene.mMaterials, scene.mNumMaterials)) {
        source.materials.push_back(material_of(source, scene, *stored));
        aiUVTransform transform;
        if (stored->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform) != AI_SUCCESS)
            stored->Get(AI_MATKEY_UVTRANSFORM(aiTextureType_BASE_COLOR, 0), transform);
        transforms.push_back(
            {{transform.mScaling.x, transform.mScaling.y}, {transform.mTranslation.x, transform.mTranslation.y}});
    }
    return transforms;
}

}  // namespace app
