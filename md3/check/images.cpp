// What the game's image readers make of a file.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/limits.h"

namespace md3 {

void check_image(Inspection& inspection, const Asset<Texture>& image, const Culprit& culprit) {
    const std::string& path = image.lookup.path();
    const std::string format = extension_of(path);
    const bool can_rewrite = image && format == "tga" && image->width <= game_limit::resampled_width;
    const auto add = [&](Severity severity, std::string_view code, std::string message, std::string fix) {
        inspection.add({severity,
                        code,
                        path,
                        0,
                        {},
                        {},
                        std::move(message),
                        std::move(fix),
                        culprit,
                        can_rewrite && severity != Severity::note ? "Write it as a plain TGA" : ""});
    };
    if (!image.error.empty()) {
        const bool stops = format == "tga" || format == "bmp" ||
                           (image && image->is_shrunk() && image->width > game_limit::resampled_width);
        return add(stops ? Severity::error : Severity::warning, "image-unsupported",
                   fmt::format("The game {} this image: {}.",
                               stops ? "stops with an error at" : "acts as if it did not have", image.error),
                   "Save it again as a TGA of 24 or 32 bits, with sides that are powers of two.");
    }
    if (!image) return;
    if (image->quirks.upside_down) {
        add(Severity::warning, "image-upside-down",
            "It is stored from the top down. The game ignores that flag, and shows it upside down.",
            "Save it with its origin at the bottom left.");
    }
    if (image->quirks.sheared) {
        add(Severity::warning, "image-sheared",
            "The game reads the padding of a BMP's rows as pixels, and shows it slanted and discoloured.",
            "Save it as a TGA, or make its width a multiple of 4.");
    }
    if (image->is_shrunk()) {
        add(Severity::note, "image-shrunk",
            fmt::format("The game shrinks it from {} x {} to {} x {}, rounding each side down to a power of two.",
                        image->file_width, image->file_height, image->width, image->height),
            "Paint it at sides that are powers of two, such as 256 or 512.");
    }
    const bool told = std::ranges::count(inspection.findings, "image-format-newer", &Finding::code) > 0;
    if (format == "png" && inspection.game().has(Capability::original_engine) && !told) {
        add(Severity::note, "image-format-newer", "ioquake3 and OpenArena read PNG, but the original Quake 3 does not.",
            "For the original game too, save this and any other PNG as a TGA or JPEG.");
    }
}

}  // namespace md3
