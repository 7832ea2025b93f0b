#include "app/reader/draco_reader.h"

#include <draco/compression/decode.h>

#include "md3/core/error.h"

namespace app {

md3::DracoMesh read_draco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) md3::fail("its Draco data is damaged: {}", decoded.status().error_msg_string());
    const draco::Mesh& stored = *decoded.value();
    md3::require_at_most(stored.num_points(), md3::limit::source_vertices, "vertices");
    md3::DracoMesh mesh;
    for (draco::FaceIndex face(0); face < stored.num_faces(); ++face) {
        for (const draco::PointIndex& corner : stored.face(face)) mesh.corners.push_back(corner.value());
    }
    for (int i = 0; i < stored.num_attributes(); ++i) {
        draco::PointAttribute& attribute = *decoded.value()->attribute(i);
        // The glTF's accessor says whether integers stand for shares.
        attribute.set_normalized(false);
        const std::size_t width = static_cast<std::uint8_t>(attribute.num_components());
        std::vector<float>& values = mesh.attributes[static_cast<int>(attribute.unique_id())];
        values.resize(width * stored.num_points());
        for (draco::PointIndex point(0); point < stored.num_points(); ++point)
            attribute.ConvertValue(attribute.mapped_index(point), &values[width * point.value()]);
    }
    return mesh;
}

}  // namespace app
