#include "tests/support/gltf_maker.h"

#include "md3/format/image.h"
#include "md3/import/gltf_reader.h"
#include "md3/import/tidying.h"

namespace md3::test {

int Gltf::add(const char* list, Json item) {
    json[list].push_back(std::move(item));
    return static_cast<int>(json[list].size()) - 1;
}

int Gltf::add_view(std::string_view bytes) {
    const int view = add("bufferViews", {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
    data += bytes;
    data.resize((data.size() + 3) / 4 * 4);
    return view;
}

int Gltf::add_stored(std::string_view bytes, const char* type, int component) {
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const std::size_t size = component >= 5125 ? 4 : component >= 5122 ? 2 : 1;
    const int view = add_view(bytes);
    return add("accessors", {{"bufferView", view},
                             {"componentType", component},
                             {"count", bytes.size() / size / widths.at(type)},
                             {"type", type}});
}

Json& Gltf::add_mesh(const std::string& name, const std::vector<vec3>& positions,
                     const std::vector<Triangle>& triangles) {
    Json primitive;
    primitive["attributes"]["POSITION"] = add_accessor(positions, "VEC3");
    primitive["indices"] = add_accessor(triangles, "SCALAR", 5125);
    const int mesh = add("meshes", {{"primitives", Json::array({primitive})}});
    add("nodes", {{"name", name}, {"mesh", mesh}});
    return json["meshes"].back()["primitives"][0];
}

Json& Gltf::add_triangle(const std::string& name) {
    const int normals = add_accessor(std::vector(3, vec3(0, 0, 1)), "VEC3");
    const int uvs = add_accessor<vec2>({{0, 0}, {1, 0}, {0, 1}}, "VEC2");
    Json& primitive = add_mesh(name, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
    primitive["attributes"].update({{"NORMAL", normals}, {"TEXCOORD_0", uvs}});
    return primitive;
}

Json& Gltf::add_sheet(const std::string& name, std::uint32_t side) {
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<Triangle> triangles;
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const vec2 at = vec2(glm::uvec2(i % side, i / side)) / static_cast<float>(side - 1);
        positions.emplace_back(at, std::sin(6 * at.x) / 10);
        normals.push_back(glm::normalize(vec3(-0.6F * std::cos(6 * at.x), 0, 1)));
        if (i % side > 0 && i > side)
            triangles.insert(triangles.end(), {{i, i - 1, i - side}, {i - 1, i - side - 1, i - side}});
    }
    const int stored = add_accessor(normals, "VEC3");
    Json& primitive = add_mesh(name, positions, triangles);
    primitive["attributes"]["NORMAL"] = stored;
    return primitive;
}

int Gltf::add_image(const Image& image) {
    const int view = add_view(write_image(image, "png"));
    const int source = add("images", {{"bufferView", view}, {"mimeType", "image/png"}});
    return add("textures", {{"source", source}});
}

void Gltf::add_keys(const std::string& clip, int node, const std::string& path, const std::vector<float>& times,
                    const std::vector<float>& values, const char* interpolation) {
    const int input = add_accessor(times, "SCALAR");
    const int output = add_accessor(values, path == "weights" ? "SCALAR" : path == "rotation" ? "VEC4" : "VEC3");
    if (!json.contains("animations") || json["animations"].back()["name"] != clip) add("animations", {{"name", clip}});
    Json& own = json["animations"].back();
    own["samplers"].push_back({{"input", input}, {"output", output}, {"interpolation", interpolation}});
    own["channels"].push_back({{"sampler", own["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}});
}

Bytes Gltf::glb() const {
    Json whole = json;
    const Bytes stored = data.empty() ? Bytes(4, '\0') : data;
    if (!whole.contains("buffers")) whole["buffers"].push_back({{"byteLength", stored.size()}});
    std::string text = whole.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t number) {
        Bytes bytes;
        append_record(bytes, static_cast<std::uint32_t>(number));
        return bytes;
    };
    return "glTF" + word(2) + word(28 + text.size() + stored.size()) + word(text.size()) + "JSON" + text +
           word(stored.size()) + Bytes("BIN\0", 4) + stored;
}

SourceModel source_of_glb(std::string_view bytes) {
    std::vector<std::string> files;
    SourceModel source = read_gltf(bytes, "/no folder", files);
    tidy_source(source);
    return source;
}

Imported import_gltf(const Gltf& gltf, Recipe recipe) {
    if (recipe.source.empty()) recipe.source = "/no folder/a.glb";
    if (recipe.model.empty() && recipe.player.empty()) recipe.model = "models/a.md3";
    WatchList watch;
    Progress progress;
    return compile_import(source_of_glb(gltf.glb()), recipe, watch, progress);
}

Model model_of(const Imported& imported, const std::string& path) {
    return read_model(imported.files.at(path));
}

std::vector<vec3> points_of(const Model& model, int frame) {
    std::vector<vec3> points;
    for (const Surface& surface : model.surfaces)
        std::ranges::transform(surface.frame(frame), std::back_inserter(points), position_of);
    return points;
}

}  // namespace md3::test
