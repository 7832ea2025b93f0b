#pragma once

#include "md3/compile/compile.h"
#include "md3/format/binary.h"
#include "md3/format/json.h"
#include "tests/support/support.h"

namespace md3::test {

/// A glTF in the making. Its JSON is there to be changed; a new top list ends the references into it.
struct Gltf {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "nodes": [], "meshes": []})");
    Bytes data;

    /// Adds to one of the top lists, and returns the index.
    int add(const char* list, Json item);
    int add_view(std::string_view bytes);

    template <typename T>
    int add_accessor(const std::vector<T>& values, const char* type, int component = 5126) {
        Bytes bytes;
        append_records<T>(bytes, values);
        return add_stored(bytes, type, component);
    }

    /// A node with a mesh of its own. Returns the mesh's one primitive.
    Json& add_mesh(const std::string& name, const std::vector<vec3>& positions, const std::vector<Triangle>& triangles);
    /// At (0, 0, 0), (1, 0, 0) and (0, 1, 0), so it faces the front; with normals and texture coordinates.
    Json& add_triangle(const std::string& name);
    /// A smooth, wavy square of a metre, with that many vertices along each side.
    Json& add_sheet(const std::string& name, std::uint32_t side);
    /// Returns the texture.
    int add_image(const Image& image);
    /// `values` are floats, or vectors of the kind that `path` takes.
    void add_keys(const std::string& clip, int node, const std::string& path, const std::vector<float>& times,
                  const std::vector<float>& values, const char* interpolation = "LINEAR");

    [[nodiscard]] Bytes glb() const;

private:
    int add_stored(std::string_view bytes, const char* type, int component);
};

/// What md3lab-reader does, but in this process.
SourceModel source_of_glb(std::string_view bytes);

/// To models/a.md3, unless the recipe names another.
Imported import_gltf(const Gltf& gltf, Recipe recipe = {});
Model model_of(const Imported& imported, const std::string& path = "models/a.md3");
/// Of all surfaces.
std::vector<vec3> points_of(const Model& model, int frame = 0);

}  // namespace md3::test
