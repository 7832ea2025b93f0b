#include "md3/content/main_image.h"

#include "md3/core/error.h"
#include "md3/format/file_kind.h"

namespace md3 {

std::shared_ptr<const Texture> main_image(const Material& material) {
    const std::vector<Stage>& stages = material.shading.stages;
    std::size_t main = 0;
    while (main + 1 < stages.size() && (stages[main].tc_gen != TcGen::texture || !material.images[main][0].texture))
        ++main;
    return material.images[main][0].texture;
}

Bytes portable_image(const Texture& texture, const MaterialRecord* record) {
    for (const ImageUse& use : record != nullptr ? std::span(record->images) : std::span<const ImageUse>()) {
        const std::optional<File>& file = use.texture.lookup.found;
        if (use.texture.value.get() != &texture || use.texture.stale || !file) continue;
        Bytes bytes = naming(file->path, [&] { return file->read(); });
        if (is_png(bytes) || kind_by_content(bytes) == kind_by_name(".jpg")) return bytes;
    }
    return write_image(texture.levels[0], "png");
}

bool is_png(std::string_view bytes) {
    return kind_by_content(bytes) == kind_by_name(".png");
}

}  // namespace md3
