#include "md3/export/palette.h"

#include <algorithm>
#include <bit>
#include <glm/glm.hpp>
#include <span>
#include <unordered_map>

namespace md3 {
namespace {

/// One colour of the image.
struct Swatch {
    glm::dvec3 colour;
    double pixels = 0;
    std::uint8_t index = clear_index;
};

/// The colours that share a palette entry.
struct Cluster {
    std::span<Swatch*> swatches;
    glm::dvec3 mean{};
    int widest = 0;    ///< The channel with the most error.
    double error = 0;  ///< The squared error in that channel, summed over the pixels.
};

Cluster cluster_of(std::span<Swatch*> swatches) {
    glm::dvec4 sum{};
    for (const Swatch* swatch : swatches) sum += glm::dvec4(swatch->colour, 1) * swatch->pixels;
    const glm::dvec3 mean = glm::dvec3(sum) / sum.w;
    glm::dvec3 errors{};
    for (const Swatch* swatch : swatches) errors += (swatch->colour - mean) * (swatch->colour - mean) * swatch->pixels;
    const int widest = std::max({0, 1, 2}, [&](int a, int b) { return errors[a] < errors[b]; });
    return {swatches, mean, widest, errors[widest]};
}

/// Cuts the worst cluster at its mean, until the palette is full or exact.
std::vector<Cluster> clusters_of(std::span<Swatch*> swatches) {
    if (swatches.empty()) return {};
    std::vector<Cluster> clusters{cluster_of(swatches)};
    while (clusters.size() < clear_index) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error == 0) break;
        const std::span<Swatch*> all = worst.swatches;
        const auto above = std::partition(all.begin(), all.end(), [&](const Swatch* swatch) {
            return swatch->colour[worst.widest] <= worst.mean[worst.widest];
        });
        worst = cluster_of({all.begin(), above});
        clusters.push_back(cluster_of({above, all.end()}));
    }
    return clusters;
}

}  // namespace

Paletted paletted(const Image& image) {
    std::unordered_map<std::uint32_t, Swatch> swatches;
    const auto swatch_of = [&](const Pixel& pixel) -> Swatch& { return swatches[std::bit_cast<std::uint32_t>(pixel)]; };
    std::vector<Swatch*> visible;
    for (const Pixel& pixel : image.pixels) {
        Swatch& swatch = swatch_of(pixel);
        if (++swatch.pixels > 1 || pixel[3] < 128) continue;
        swatch.colour = {pixel[0], pixel[1], pixel[2]};
        visible.push_back(&swatch);
    }
    Paletted result;
    for (const Cluster& cluster : clusters_of(visible)) {
        for (Swatch* swatch : cluster.swatches) swatch->index = static_cast<std::uint8_t>(result.palette.size());
        const glm::u8vec3 mean(glm::round(cluster.mean));
        result.palette.push_back({mean.r, mean.g, mean.b, 255});
    }
    for (const Pixel& pixel : image.pixels) result.indices.push_back(swatch_of(pixel).index);
    return result;
}

}  // namespace md3
