#include "md3/import/source_images.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

fs::path file_named(std::string_view name, const fs::path& folder, WatchList& watch, int depth) {
    watch.observe(folder);
    const std::vector<fs::path> entries = sorted_entries(folder);
    for (const fs::path& entry : entries) {
        if (same_ignoring_case(utf8_of(entry.filename()), name) && disk_state(entry).kind == DiskKind::file)
            return entry;
    }
    for (const fs::path& entry : depth > 0 ? std::span(entries) : std::span<const fs::path>()) {
        if (disk_state(entry).kind != DiskKind::folder) continue;
        if (fs::path found = file_named(name, entry, watch, depth - 1); !found.empty()) return found;
    }
    return {};
}

fs::path find_file(const SourceImage& wanted, const fs::path& folder, WatchList& watch) {
    const std::string path = replaced(wanted.name, "\\", "/");
    const bool is_relative = !path.starts_with('/') && path.find(':') == std::string::npos;
    if (fs::path own = tidy_path(folder / disk_path(path)); is_relative && watch.observe(own).kind == DiskKind::file)
        return own;
    return file_named(file_name_of(path), folder, watch, 1);
}

int side_for(int side) {
    const auto nearest = static_cast<int>(std::lround(std::log2(side)));
    return std::min(1 << nearest, game_limit::resampled_width);
}

/// With a tent filter along the rows, which become columns; so two calls resize both ways.
Image resized_and_transposed(const Image& image, int width) {
    Image result = blank_image(image.height, width);
    const float step = static_cast<float>(image.width) / static_cast<float>(width);
    const float radius = std::max(step, 1.0F);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float centre = (static_cast<float>(x) + 0.5F) * step - 0.5F;
            vec4 sum(0);
            float weights = 0;
            for (auto from = static_cast<int>(std::ceil(centre - radius)); static_cast<float>(from) < centre + radius;
                 ++from) {
                const float weight = radius - std::abs(static_cast<float>(from) - centre);
                const Pixel& pixel = image.at(std::clamp(from, 0, image.width - 1), y);
                sum += weight * vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
                weights += weight;
            }
            const glm::vec<4, std::uint8_t> mean = sum / weights + 0.5F;
            result.at(y, x) = {mean.r, mean.g, mean.b, mean.a};
        }
    }
    return result;
}

void fit_for_game(FoundImage& found, std::string_view name) {
    Image& image = *found.image;
    const glm::ivec2 size(side_for(image.width), side_for(image.height));
    if (std::max(image.width, image.height) > game_limit::resampled_width)
        found.warning =
            fmt::format("the image '{}' is shrunk from {} x {} to {} x {}, since not every engine takes more", name,
                        image.width, image.height, size.x, size.y);
    if (size != glm::ivec2(image.width, image.height))
        image = resized_and_transposed(resized_and_transposed(image, size.x), size.y);
}

}  // namespace

FoundImage find_source_image(const SourceImage& wanted, const Recipe& recipe, WatchList& watch) {
    FoundImage found;
    try {
        if (const auto chosen = recipe.images.find(wanted.name); chosen != recipe.images.end()) {
            found.file = chosen->second;
        } else if (!wanted.is_embedded) {
            found.file = find_file(wanted, recipe.source.parent_path(), watch);
            if (found.file.empty())
                fail("it is not beside {}. Put it there, or pick it in the window or with --image",
                     utf8_of(recipe.source.filename()));
        }
        if (!found.file.empty()) watch.observe(found.file);
        found.image = found.file.empty()
                          ? read_with_stb(wanted.bytes)
                          : naming(utf8_of(found.file), [&] { return read_with_stb(read_file(found.file)); });
        fit_for_game(found, wanted.name);
    } catch (const Error& error) {
        found.warning = fmt::format("it goes without the image '{}': {}", wanted.name, error.what());
    }
    return found;
}

}  // namespace md3
