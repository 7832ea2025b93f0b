#include "md3/edit/painting.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/material_copy.h"
#include "md3/edit/skins.h"
#include "md3/format/image.h"

namespace md3 {

std::optional<Bytes> repainted(PaintedImage& image, std::string_view copy, const Editor& files) {
    const DiskState now = disk_state(image.source);
    if (now.kind != DiskKind::file || now.stamp == image.stamp) return std::nullopt;
    const SharedBytes held = files.find(copy);
    if (!held) return std::nullopt;
    image.stamp = now.stamp;
    image.problem.clear();
    try {
        Bytes bytes = read_file(image.source);
        if (bytes == *held) return std::nullopt;
        read_image(bytes, extension_of(copy));
        return bytes;
    } catch (const Error& error) {
        image.problem = error.what();
        return std::nullopt;
    }
}

std::string copy_image_to_paint(Editor& editor, const Figure& figure, const Part& part, const ImageUse& image,
                                std::string_view version) {
    const std::string_view folder = folder_of(part.skin ? part.skin->lookup.path() : part.model().lookup.path());
    // The original Quake 3 reads no PNG, and a JPEG loses with each save.
    const std::string extension = figure.game->image_order[0] == "png" ? "png" : "tga";
    const std::string stem = version_name(folder, image.texture.lookup.path(), version);
    std::string path = fmt::format("{}.{}", stem, extension);
    if (same_ignoring_case(path, image.texture.lookup.path())) return path;
    if (editor.find(path)) fail("there is a {} already: put it on the surface, or choose another name", path);
    editor.write(path, write_image(whole_image(image), extension));
    for (const Part& wearer : figure.parts) {
        // A weapon is no part of a skin, and another player's head is not this one's to change.
        const bool is_own =
            (wearer.role <= PartRole::head && (wearer.role != PartRole::head || figure.outfit.head.empty())) ||
            !figure.player;
        for (const DetailLevel& level : wearer.levels) {
            for (std::size_t i = 0; i < level.surfaces.size() && (is_own || &wearer == &part); ++i) {
                const MaterialBinding& binding = level.surfaces[i];
                if (!binding.record) continue;
                const auto use = std::ranges::find(binding.record->images, image.texture.lookup.path(),
                                                   [](const ImageUse& one) { return one.texture.lookup.path(); });
                if (use == binding.record->images.end()) continue;
                set_material(editor, wearer, level.model->surfaces[i],
                             with_other_image(editor, *binding.record, *use, path,
                                              version_name(folder, binding.material, version)));
            }
        }
    }
    return path;
}

}  // namespace md3
