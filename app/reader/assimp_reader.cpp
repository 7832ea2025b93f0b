#include "app/reader/assimp_reader.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <glm/gtc/color_space.hpp>
#include <map>
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image.h"

namespace app {
namespace {

using md3::Track;
using md3::vec3;
using md3::vec4;

class NotingFiles final : public Assimp::DefaultIOSystem {
public:
    explicit NotingFiles(std::vector<std::string>& files) : files_(files) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        const md3::fs::path place = md3::tidy_path(md3::disk_path(path));
        files_.push_back(md3::utf8_of(place));
        return md3::disk_state(place).kind == md3::DiskKind::file ? DefaultIOSystem::Open(path, mode) : nullptr;
    }

private:
    std::vector<std::string>& files_;
};

vec3 vector_of(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

md3::mat4 matrix_of(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

std::vector<vec3> vectors_of(const aiVector3D* vectors, unsigned count) {
    std::vector<vec3> all;
    for (unsigned i = 0; vectors != nullptr && i < count; ++i) all.push_back(vector_of(vectors[i]));
    return all;
}

template <typename T>
T noted(const aiScene& scene, const std::string& key, T usual) {
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(key, usual);
    return usual;
}

md3::SourceSpace fbx_space(const aiScene& scene) {
    const auto direction = [&](const std::string& key, std::int32_t usual) {
        return static_cast<md3::Direction>(2 * std::clamp(noted(scene, key, usual), 0, 2) +
                                           (noted<std::int32_t>(scene, key + "Sign", 1) < 0 ? 1 : 0));
    };
    const float centimetres = noted(scene, "UnitScaleFactor", static_cast<float>(noted(scene, "UnitScaleFactor", 1.0)));
    return {direction("UpAxis", 1), direction("FrontAxis", 2),
            md3::units_per_metre * (centimetres > 0 ? centimetres : 1) / 100};
}

class AssimpScene {
public:
    explicit AssimpScene(const aiScene& scene) : scene_(scene) {}

    md3::SourceModel read() && {
        add_nodes();
        for (const aiMaterial* material : std::span(scene_.mMaterials, scene_.mNumMaterials)) add_material(*material);
        for (std::size_t node = 0; node < order_.size(); ++node) {
            for (const unsigned mesh : std::span(order_[node]->mMeshes, order_[node]->mNumMeshes))
                add_mesh(node, *scene_.mMeshes[mesh]);
        }
        for (const aiAnimation* clip : std::span(scene_.mAnimations, scene_.mNumAnimations)) add_clip(*clip);
        return std::move(source_);
    }

private:
    void add_nodes() {
        std::vector<std::pair<const aiNode*, std::optional<std::size_t>>> due{{scene_.mRootNode, std::nullopt}};
        std::size_t triangles = 0;
        while (!due.empty()) {
            const auto [node, parent] = due.back();
            due.pop_back();
            md3::require_at_most(order_.size() + 1, md3::limit::source_nodes, "nodes and joints");
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
                triangles += scene_.mMeshes[mesh]->mNumFaces;
            md3::require_at_most(triangles, md3::limit::source_triangles, "triangles");
            for (unsigned i = node->mNumChildren; i-- > 0;) due.emplace_back(node->mChildren[i], order_.size());
            numbers_.emplace(node->mName.C_Str(), order_.size());
            order_.push_back(node);
            const md3::mat4 matrix = matrix_of(node->mTransformation);
            source_.nodes.push_back({node->mName.C_Str(), parent, matrix, md3::pose_of_matrix(matrix)});
        }
    }

    std::optional<std::size_t> image_of(const aiMaterial& material, aiTextureType type) {
        aiString path;
        if (material.GetTexture(type, 0, &path) != AI_SUCCESS || path.length == 0) return std::nullopt;
        const auto [entry, is_new] = images_.try_emplace(path.C_Str(), source_.images.size());
        if (!is_new) return entry->second;
        md3::SourceImage& image = source_.images.emplace_back(md3::SourceImage{path.C_Str()});
        // Without a height, it holds a whole image file.
        if (const aiTexture* held = scene_.GetEmbeddedTexture(path.C_Str()); held != nullptr && held->mHeight == 0)
            image = {image.name, true, md3::Bytes(reinterpret_cast<const char*>(held->pcData), held->mWidth)};
        return entry->second;
    }

    void add_material(const aiMaterial& stored) {
        aiString name;
        aiColor3D colour(0.8F);
        aiColor3D glow(0);
        float opacity = 1;
        int two_sided = 0;
        aiUVTransform& mapping = mappings_.emplace_back();
        stored.Get(AI_MATKEY_NAME, name);
        stored.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        stored.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        stored.Get(AI_MATKEY_OPACITY, opacity);
        stored.Get(AI_MATKEY_TWOSIDED, two_sided);
        stored.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), mapping);
        md3::SourceMaterial material{.name = name.C_Str(),
                                     .image = image_of(stored, aiTextureType_DIFFUSE),
                                     .glow_image = image_of(stored, aiTextureType_EMISSIVE),
                                     .is_two_sided = two_sided != 0};
        // In these formats an image takes the colour's place. Exporters also write an opacity of 0 for none.
        material.colour =
            vec4(material.image ? vec3(1) : vec3(colour.r, colour.g, colour.b), opacity > 0 ? opacity : 1);
        material.glow = material.glow_image ? vec3(1) : vec3(glow.r, glow.g, glow.b);
        if (material.image && stored.GetTextureCount(aiTextureType_OPACITY) > 0)
            material.opacity = md3::Opacity::cut_out;
        if (material.colour.a < 1) material.opacity = md3::Opacity::blended;
        source_.materials.push_back(std::move(material));
    }

    void add_bones(md3::SourceMesh& mesh, const aiMesh& stored) {
        md3::require_at_most(stored.mNumBones, md3::limit::source_joints, "joints in one skin");
        std::vector<std::vector<md3::Influence>> own(mesh.positions.size());
        std::size_t each = 0;
        for (const aiBone* bone : std::span(stored.mBones, stored.mNumBones)) {
            if (!numbers_.contains(bone->mName.C_Str())) md3::fail("the joint '{}' is no node", bone->mName.C_Str());
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                own.at(weight.mVertexId).push_back({static_cast<std::uint32_t>(mesh.joints.size()), weight.mWeight});
                each = std::max(each, own[weight.mVertexId].size());
            }
            mesh.joints.push_back({numbers_.at(bone->mName.C_Str()), matrix_of(bone->mOffsetMatrix)});
        }
        for (std::vector<md3::Influence>& some : own) {
            some.resize(each);
            mesh.influences.insert(mesh.influences.end(), some.begin(), some.end());
        }
    }

    void add_paint(md3::SourceMesh& mesh, const aiMesh& stored) {
        const aiUVTransform& mapping = mappings_.at(mesh.material);
        for (const vec3& point : vectors_of(stored.mTextureCoords[0], stored.mNumVertices))
            mesh.coordinates.emplace_back(point.x * mapping.mScaling.x + mapping.mTranslation.x,
                                          1 - (point.y * mapping.mScaling.y + mapping.mTranslation.y));
        for (unsigned i = 0; stored.HasVertexColors(0) && i < stored.mNumVertices; ++i) {
            const aiColor4D& colour = stored.mColors[0][i];
            mesh.colours.emplace_back(glm::convertSRGBToLinear(vec3(colour.r, colour.g, colour.b)), 1);
        }
        // Likewise, they take the colour's place.
        if (md3::SourceMaterial material = source_.materials[mesh.material];
            !mesh.colours.empty() && !material.image && std::ranges::any_of(mesh.colours, [](const vec4& colour) {
                return colour.r + colour.g + colour.b < 2.99F;
            })) {
            material.colour = vec4(vec3(1), material.colour.a);
            mesh.material = source_.materials.size();
            source_.materials.push_back(std::move(material));
        }
    }

    void add_mesh(std::size_t node, const aiMesh& stored) {
        md3::SourceMesh mesh{.node = node,
                             .material = stored.mMaterialIndex,
                             .positions = vectors_of(stored.mVertices, stored.mNumVertices),
                             .normals = vectors_of(stored.mNormals, stored.mNumVertices)};
        for (const aiFace& face : std::span(stored.mFaces, stored.mNumFaces)) {
            if (face.mNumIndices == 3) mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
        }
        if (mesh.triangles.size() < stored.mNumFaces)
            source_.warnings.push_back(
                fmt::format("the points and lines of '{}' are left out", source_.nodes[node].name));
        add_paint(mesh, stored);
        add_bones(mesh, stored);
        for (const aiAnimMesh* shape : std::span(stored.mAnimMeshes, stored.mNumAnimMeshes)) {
            md3::MorphTarget& target = mesh.targets.emplace_back(
                md3::MorphTarget{shape->mName.C_Str(), vectors_of(shape->mVertices, shape->mNumVertices)});
            for (std::size_t i = 0; i < target.positions.size(); ++i) target.positions[i] -= mesh.positions.at(i);
        }
        source_.meshes.push_back(std::move(mesh));
    }

    template <typename Key>
    static void add_track(md3::SourceClip& clip, Track track, std::span<Key> keys, double rate) {
        for (const Key& key : keys) {
            track.times.push_back(static_cast<float>(key.mTime / rate));
            track.values.insert(track.values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
            if constexpr (requires { key.mValue.w; }) track.values.push_back(key.mValue.w);
        }
        if (!keys.empty()) clip.tracks.push_back(std::move(track));
    }

    /// Its name is a node's, perhaps with '*' and the number of one of its meshes.
    void add_morphing(md3::SourceClip& clip, const aiMeshMorphAnim& channel, double rate) {
        const std::string name = channel.mName.C_Str();
        const auto node = numbers_.find(name.substr(0, name.rfind('*')));
        if (node == numbers_.end() || order_[node->second]->mNumMeshes == 0 || channel.mNumKeys == 0) return;
        const std::size_t width = scene_.mMeshes[order_[node->second]->mMeshes[0]]->mNumAnimMeshes;
        Track track{node->second, Track::Property::weights};
        for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
            track.times.push_back(static_cast<float>(key.mTime / rate));
            const std::size_t first = track.values.size();
            // A key names only the targets that are keyed then.
            for (std::size_t i = 0; i < width; ++i)
                track.values.push_back(first == 0 ? 0 : track.values[first - width + i]);
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (key.mValues[i] < width) track.values[first + key.mValues[i]] = static_cast<float>(key.mWeights[i]);
            }
        }
        clip.tracks.push_back(std::move(track));
    }

    void add_clip(const aiAnimation& stored) {
        const double rate = stored.mTicksPerSecond > 0 ? stored.mTicksPerSecond : 25;
        md3::SourceClip& clip = source_.clips.emplace_back(md3::SourceClip{stored.mName.C_Str()});
        for (const aiNodeAnim* channel : std::span(stored.mChannels, stored.mNumChannels)) {
            const auto node = numbers_.find(channel->mNodeName.C_Str());
            if (node == numbers_.end()) continue;
            add_track(clip, {node->second, Track::Property::translation},
                      std::span(channel->mPositionKeys, channel->mNumPositionKeys), rate);
            add_track(clip, {node->second, Track::Property::rotation},
                      std::span(channel->mRotationKeys, channel->mNumRotationKeys), rate);
            add_track(clip, {node->second, Track::Property::scale},
                      std::span(channel->mScalingKeys, channel->mNumScalingKeys), rate);
        }
        for (const aiMeshMorphAnim* channel : std::span(stored.mMorphMeshChannels, stored.mNumMorphMeshChannels))
            add_morphing(clip, *channel, rate);
        for (const Track& track : clip.tracks) clip.seconds = std::max(clip.seconds, track.times.back());
    }

    const aiScene& scene_;
    std::vector<const aiNode*> order_;
    std::map<std::string, std::size_t> numbers_, images_;
    std::vector<aiUVTransform> mappings_;
    md3::SourceModel source_;
};

}  // namespace

md3::SourceModel read_with_assimp(const md3::fs::path& path, const md3::SourceSpace& space,
                                  std::vector<std::string>& files) {
    Assimp::Importer importer;
    importer.SetIOHandler(new NotingFiles(files));  // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(md3::utf8_of(path), aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) md3::fail("it cannot be read: {}", importer.GetErrorString());
    const bool is_fbx = md3::extension_of(md3::utf8_of(path)) == "fbx";
    // Only some versions of assimp turn an FBX's root by the file's axes.
    if (is_fbx) scene->mRootNode->mTransformation = {};
    md3::SourceModel source = AssimpScene(*scene).read();
    source.space = is_fbx ? fbx_space(*scene) : space;
    source.unturned = md3::unit_axes(md3::mat3(source.nodes[0].matrix));
    // Blender leaves each node in its own axes, whatever the file's are.
    if (is_fbx && std::string_view(noted(*scene, "SourceAsset_Generator", aiString()).C_Str()).starts_with("Blender"))
        source.unturned = glm::transpose(md3::turn_to_game(source.space)) *
                          md3::turn_to_game({md3::Direction::z, md3::Direction::minus_y});
    return source;
}

}  // namespace app
