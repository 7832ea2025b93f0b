#include "md3/edit/painting.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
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

}  // namespace md3
