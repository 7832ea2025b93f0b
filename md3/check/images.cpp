// What the game's image readers make of a file.
#include <algorithm>

#include "md3/check/rules.h"
#include "md3/core/limits.h"
#include "md3/format/file_kind.h"

namespace md3 {

namespace {

std::string advice_for(const Asset<Texture>& image) {
    for (const char* name : {".git-lfs", ".html"}) {
        const FileKind& kind = *kind_by_name(name);
        if (image.error.find(kind.title) != std::string::npos) return fmt::format("{}.", kind.advice);
    }
    if (image.error.find("CMYK") != std::string::npos) return "Convert it to RGB, and save it again.";
    return "Save it again as a TGA of 24 or 32 bits, with sides that are powers of two.";
}

/// A skinner who saves in another format sees no change, since the old file is tried first.
void check_shadowed(Inspection& inspection, const Lookup& image, const Culprit& culprit) {
    if (!image.found) return;
    for (const std::string& other : image_candidates(image.path(), inspection.game())) {
        const std::optional<File> file = inspection.loader.content().search.find(other);
        if (!file || file->is_stock || extension_of(other) == extension_of(image.path()) ||
            starts_ignoring_case(file_name_of(other), "icon_"))
            continue;
        inspection.add({.severity = Severity::note,
                        .code = "image-shadowed",
                        .file = file->path,
                        .message = fmt::format(
                            "The game takes {} from {} in place of this image, so changes to this one do not show.",
                            file_name_of(image.path()), image.found->origin()),
                        .fix = "Delete the one that you do not mean, or name this one with its extension.",
                        .culprit = culprit});
    }
}

}  // namespace

void check_image(Inspection& inspection, const Asset<Texture>& image, const Culprit& culprit) {
    const std::string& path = image.lookup.path();
    const std::string format = extension_of(path);
    const bool can_rewrite = image && format != "pcx" && format != "bmp" && image->width <= game_limit::resampled_width;
    const Remedy rewrite{Fix::rewrite_image,
                         fmt::format("Write it as a plain {}", format == "jpg" ? "JPEG" : upper(format))};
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
                        can_rewrite && severity != Severity::note ? rewrite : Remedy()});
    };
    if (!image.error.empty()) {
        const bool stops = format == "tga" || format == "bmp" ||
                           (image && image->is_shrunk() && image->width > game_limit::resampled_width);
        return add(stops ? Severity::error : Severity::warning, "image-unsupported",
                   fmt::format("The game {} this image: {}.",
                               stops ? "stops with an error at" : "acts as if it did not have", image.error),
                   advice_for(image));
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
    check_shadowed(inspection, image.lookup, culprit);
    if (format == "png" && inspection.game().has(Capability::original_engine) &&
        !inspection.has_found("image-format-newer")) {
        add(Severity::note, "image-format-newer", "ioquake3 and OpenArena read PNG, but the original Quake 3 does not.",
            "For the original game too, save this and any other PNG as a TGA or JPEG.");
    }
}

void suggest_image(Inspection& inspection, const std::string& name, Finding& place) {
    const Part* part = inspection.main_figure().part(place.culprit.part);
    Lookup stray = inspection.loader.find_image_beside(name, folder_of(place.file), inspection.game());
    if (!stray.found && part != nullptr)
        stray = inspection.loader.find_image_beside(name, folder_of(part->model().lookup.path()), inspection.game());
    const std::string like = stray.found ? "" : near_miss(inspection, name, image_extensions);
    const std::string path = stray.found ? stray.path() : path_in(folder_of(normal_path(name)), like);
    if ((!stray.found && like.empty()) || path.size() > game_limit::path_bytes) return;
    place.fix = stray.found ? fmt::format("Found '{}': write that path.", path)
                            : fmt::format("{} Its folder has '{}'.", place.fix, like);
    // A like name may as well be another image's.
    place.remedy = {.kind = Fix::replace_word,
                    .title = "Write that path",
                    .from = name,
                    .to = path,
                    .takes_judgement = !stray.found};
}

}  // namespace md3
