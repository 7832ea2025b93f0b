#include "app/reader/assimp_reader.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <set>
#include "app/reader/assimp_scene.h"
#include "app/reader/fbx_names.h"
#include "app/reader/fbx_pivots.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"

namespace app {
namespace {

/// The files that assimp has asked for, as it is to see them, and what was taken out of them.
struct PreparedFiles {
    std::vector<std::string>& names;  ///< Also of those that are not there.
    std::map<std::string, md3::Bytes> contents;
    std::map<std::string, std::string> true_node_names;
    std::map<std::string, UvTransform> uv_options;

    /// Null if there is no such file.
    const md3::Bytes* find(const md3::fs::path& place) {
        const std::string& name = names.emplace_back(md3::utf8_of(place));
        if (md3::disk_state(place).kind != md3::DiskKind::file) return nullptr;
        if (const auto known = contents.find(name); known != contents.end()) return &known->second;
        md3::Bytes bytes = md3::naming(md3::file_name_of(name), [&] { return md3::read_file(place); });
        const std::string extension = md3::extension_of(name);
        if (extension == "fbx") true_node_names = make_node_names_unique(bytes);
        if (extension == "obj") bytes = with_leading_zeros(bytes);
        if (extension == "mtl") bytes = without_uv_options(bytes, uv_options);
        return &(contents[name] = std::move(bytes));
    }
};

class PreparingSystem final : public Assimp::DefaultIOSystem {
public:
    explicit PreparingSystem(PreparedFiles& files) : files_(files) {}

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const md3::Bytes* bytes = files_.find(md3::tidy_path(md3::disk_path(path)));
        if (bytes == nullptr) return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    }

private:
    PreparedFiles& files_;
};

template <typename T>
T noted(const aiScene& scene, const std::string& key, T usual) {
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(key, usual);
    return usual;
}

md3::ModelSpace fbx_space(const aiScene& scene) {
    const auto direction = [&](const std::string& key, std::int32_t usual) {
        return static_cast<md3::Direction>(2 * std::clamp(noted(scene, key, usual), 0, 2) +
                                           (noted<std::int32_t>(scene, key + "Sign", 1) < 0 ? 1 : 0));
    };
    const float centimetres = noted(scene, "UnitScaleFactor", static_cast<float>(noted(scene, "UnitScaleFactor", 1.0)));
    return {direction("UpAxis", 1), direction("FrontAxis", 2),
            md3::units_per_metre * (centimetres > 0 ? centimetres : 1) / 100};
}

void finish_fbx(md3::SourceModel& source, const aiScene& scene, const PreparedFiles& files) {
    md3::drop_unsound_clips(source);
    correct_bind_matrices(source);
    fold_pivot_nodes(source);
    for (md3::Node& node : source.skeleton) {
        if (files.true_node_names.contains(node.name)) node.name = files.true_node_names.at(node.name);
    }
    source.space = fbx_space(scene);
    // Blender leaves each node in its own axes, whatever the file's are.
    if (std::string_view(noted(scene, "SourceAsset_Generator", aiString()).C_Str()).starts_with("Blender"))
        source.unturned = glm::transpose(md3::rotation_to_game(source.space)) *
                          md3::rotation_to_game({md3::Direction::z, md3::Direction::minus_y});
}

/// A Collada node has a name for people, and an ID that no other has.
enum class ColladaNames { for_people, ids };

md3::SourceModel read_scene(const md3::fs::path& path, const md3::ModelSpace& space, PreparedFiles& files,
                            ColladaNames names) {
    Assimp::Importer importer;
    importer.SetIOHandler(new PreparingSystem(files));  // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, names == ColladaNames::for_people);
    const aiScene* scene = importer.ReadFile(md3::utf8_of(path), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) md3::fail("it cannot be read: {}", importer.GetErrorString());
    const bool is_fbx = md3::extension_of(md3::utf8_of(path)) == "fbx";
    // Only some versions of assimp turn an FBX's root by the file's axes.
    if (is_fbx) scene->mRootNode->mTransformation = {};
    md3::SourceModel source = source_of_assimp(*scene, files.uv_options);
    source.space = space;
    source.unturned = md3::unit_axes(md3::mat3(source.skeleton[0].matrix));
    if (is_fbx) finish_fbx(source, *scene, files);
    return source;
}

bool shares_node_names(const md3::SourceModel& source) {
    std::set<std::string> names;
    return !std::ranges::all_of(source.skeleton, [&](const md3::Node& node) { return names.insert(node.name).second; });
}

/// For a missing file of materials, assimp also tries the model's own name.
void warn_of_missing_materials(md3::SourceModel& source, const md3::fs::path& path, const PreparedFiles& files) {
    const auto wanted = std::ranges::find_if(files.names, [&](const std::string& name) {
        return md3::extension_of(name) == "mtl" && !files.contents.contains(name);
    });
    if (wanted == files.names.end()) return;
    const std::string own = md3::utf8_of(md3::fs::path(path).replace_extension("mtl"));
    source.warnings.push_back(fmt::format("its file of materials, {}, is missing, so {}", md3::file_name_of(*wanted),
                                          files.contents.contains(own)
                                              ? fmt::format("it takes {}", md3::file_name_of(own))
                                              : "it has no colours or images. Keep the two together"));
}

}  // namespace

md3::SourceModel read_with_assimp(const md3::fs::path& path, const md3::ModelSpace& space,
                                  std::vector<std::string>& files) {
    PreparedFiles prepared{files};
    md3::SourceModel source = read_scene(path, space, prepared, ColladaNames::for_people);
    if (md3::extension_of(md3::utf8_of(path)) == "dae" && shares_node_names(source)) {
        const std::vector<md3::Node> named = std::move(source.skeleton);
        source = read_scene(path, space, prepared, ColladaNames::ids);
        for (std::size_t i = 0; i < std::min(named.size(), source.skeleton.size()); ++i)
            source.skeleton[i].name = named[i].name;
    }
    warn_of_missing_materials(source, path, prepared);
    return source;
}

}  // namespace app
