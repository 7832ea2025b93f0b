#include "app/reader/assimp_scene.h"

#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include "app/reader/assimp_materials.h"
#include "md3/core/error.h"
#include "md3/core/polygons.h"

namespace app {
namespace {

using md3::Track;
using md3::vec3;
using md3::vec4;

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

class AssimpScene {
public:
    explicit AssimpScene(const aiScene& scene) : scene_(scene) {}

    md3::SourceModel read(const std::map<std::string, UvTransform>& uv_options) && {
        add_nodes();
        uv_transforms_ = add_assimp_materials(source_, scene_);
        for (std::size_t i = 0; i < uv_transforms_.size(); ++i) {
            if (const auto own = uv_options.find(source_.materials[i].name); own != uv_options.end())
                uv_transforms_[i] = own->second;
        }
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
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
                for (const aiFace& face : std::span(scene_.mMeshes[mesh]->mFaces, scene_.mMeshes[mesh]->mNumFaces))
                    triangles += std::max(face.mNumIndices, 3U) - 2;
            }
            md3::require_at_most(triangles, md3::limit::source_triangles, "triangles");
            for (unsigned i = node->mNumChildren; i-- > 0;) due.emplace_back(node->mChildren[i], order_.size());
            numbers_.emplace(node->mName.C_Str(), order_.size());
            order_.push_back(node);
            const md3::mat4 matrix = matrix_of(node->mTransformation);
            source_.skeleton.push_back({node->mName.C_Str(), parent, matrix, md3::pose_of_matrix(matrix)});
        }
    }

    /// Assimp names the node of a bone or a channel, so a name that several nodes have is a guess.
    std::optional<std::size_t> node_named(const std::string& name) {
        if (numbers_.count(name) > 1)
            source_.warnings.push_back(
                fmt::format("several nodes are called '{}', and the first gets the bones and the motion of them all. "
                            "Give each a name of its own",
                            name));
        return numbers_.contains(name) ? std::optional(numbers_.lower_bound(name)->second) : std::nullopt;
    }

    std::optional<std::size_t> node_of_channel(const md3::Clip& clip, const std::string& name) {
        const std::optional<std::size_t> node = node_named(name);
        if (!node)
            source_.warnings.push_back(fmt::format(
                "the clip '{}' goes without its motion of '{}', since there is no such node", clip.name, name));
        return node;
    }

    void add_bones(md3::Mesh& mesh, const aiMesh& stored) {
        md3::require_at_most(stored.mNumBones, md3::limit::source_joints, "joints in one skin");
        std::vector<std::vector<md3::Influence>> own(mesh.positions.size());
        std::size_t each = 0;
        for (const aiBone* bone : std::span(stored.mBones, stored.mNumBones)) {
            const std::optional<std::size_t> node = node_named(bone->mName.C_Str());
            if (!node) md3::fail("the joint '{}' is no node", bone->mName.C_Str());
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                own.at(weight.mVertexId).push_back({static_cast<std::uint32_t>(mesh.joints.size()), weight.mWeight});
                each = std::max(each, own[weight.mVertexId].size());
            }
            mesh.joints.push_back({*node, matrix_of(bone->mOffsetMatrix)});
        }
        for (std::vector<md3::Influence>& some : own) {
            some.resize(each);
            mesh.influences.insert(mesh.influences.end(), some.begin(), some.end());
        }
    }

    void add_paint(md3::Mesh& mesh, const aiMesh& stored) {
        const UvTransform& transform = uv_transforms_.at(mesh.material);
        for (const vec3& point : vectors_of(stored.mTextureCoords[0], stored.mNumVertices)) {
            const md3::vec2 uv = md3::vec2(point) * transform.scale + transform.offset;
            mesh.uvs.emplace_back(uv.x, 1 - uv.y);
        }
        for (unsigned i = 0; stored.HasVertexColors(0) && i < stored.mNumVertices; ++i) {
            const aiColor4D& colour = stored.mColors[0][i];
            mesh.colours.emplace_back(glm::convertSRGBToLinear(vec3(colour.r, colour.g, colour.b)), 1);
        }
        // In these formats, vertex colours take the place of the material's colour.
        if (md3::MeshMaterial material = source_.materials[mesh.material];
            !mesh.colours.empty() && !material.image && std::ranges::any_of(mesh.colours, [](const vec4& colour) {
                return colour.r + colour.g + colour.b < 2.99F;
            })) {
            material.colour = vec4(vec3(1), material.colour.a);
            mesh.material = source_.materials.size();
            source_.materials.push_back(std::move(material));
        }
    }

    /// Assimp's own triangles fill the notches of a concave polygon.
    static void add_face(md3::Mesh& mesh, std::span<const unsigned> vertices) {
        if (vertices.size() == 3) return mesh.triangles.push_back({vertices[0], vertices[1], vertices[2]});
        std::vector<vec3> corners;
        for (const unsigned vertex : vertices) {
            if (vertex >= mesh.positions.size())
                md3::fail("a face names vertex {}, and there are only {}", vertex, mesh.positions.size());
            corners.push_back(mesh.positions[vertex]);
        }
        for (const auto& [a, b, c] : md3::triangulate(corners))
            mesh.triangles.push_back({vertices[a], vertices[b], vertices[c]});
    }

    void add_mesh(std::size_t node, const aiMesh& stored) {
        md3::Mesh mesh{.node = node,
                       .material = stored.mMaterialIndex,
                       .positions = vectors_of(stored.mVertices, stored.mNumVertices),
                       .normals = vectors_of(stored.mNormals, stored.mNumVertices)};
        const std::span faces(stored.mFaces, stored.mNumFaces);
        for (const aiFace& face : faces) add_face(mesh, {face.mIndices, face.mNumIndices});
        if (std::ranges::any_of(faces, [](const aiFace& face) { return face.mNumIndices < 3; }))
            source_.warnings.push_back(
                fmt::format("the points and lines of '{}' are left out", source_.skeleton[node].name));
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
    static void add_track(md3::Clip& clip, Track track, std::span<Key> keys, double rate) {
        for (const Key& key : keys) {
            track.times.push_back(static_cast<float>(key.mTime / rate));
            track.values.insert(track.values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
            if constexpr (requires { key.mValue.w; }) track.values.push_back(key.mValue.w);
        }
        if (!keys.empty()) clip.tracks.push_back(std::move(track));
    }

    /// Its name is a node's, perhaps with '*' and the number of one of its meshes.
    void add_morphing(md3::Clip& clip, const aiMeshMorphAnim& channel, double rate) {
        const std::string name = channel.mName.C_Str();
        const std::optional<std::size_t> node = node_of_channel(clip, name.substr(0, name.rfind('*')));
        if (!node || order_[*node]->mNumMeshes == 0 || channel.mNumKeys == 0) return;
        const std::size_t width = scene_.mMeshes[order_[*node]->mMeshes[0]]->mNumAnimMeshes;
        Track track{*node, Track::Property::weights};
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
        md3::Clip& clip = source_.clips.emplace_back(md3::Clip{stored.mName.C_Str()});
        for (const aiNodeAnim* channel : std::span(stored.mChannels, stored.mNumChannels)) {
            const std::optional<std::size_t> node = node_of_channel(clip, channel->mNodeName.C_Str());
            if (!node) continue;
            add_track(clip, {*node, Track::Property::translation},
                      std::span(channel->mPositionKeys, channel->mNumPositionKeys), rate);
            add_track(clip, {*node, Track::Property::rotation},
                      std::span(channel->mRotationKeys, channel->mNumRotationKeys), rate);
            add_track(clip, {*node, Track::Property::scale}, std::span(channel->mScalingKeys, channel->mNumScalingKeys),
                      rate);
        }
        for (const aiMeshMorphAnim* channel : std::span(stored.mMorphMeshChannels, stored.mNumMorphMeshChannels))
            add_morphing(clip, *channel, rate);
        for (const Track& track : clip.tracks) clip.seconds = std::max(clip.seconds, track.times.back());
    }

    const aiScene& scene_;
    std::vector<const aiNode*> order_;
    std::multimap<std::string, std::size_t> numbers_;
    std::vector<UvTransform> uv_transforms_;  ///< For each of the file's materials.
    md3::SourceModel source_;
};

}  // namespace

md3::SourceModel source_of_assimp(const aiScene& scene, const std::map<std::string, UvTransform>& uv_options) {
    return AssimpScene(scene).read(uv_options);
}

}  // namespace app
