#include "md3/import/source_images.h"

#include <webp/decode.h>
#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/parallel.h"
#include "md3/format/image_decoders.h"
#include "md3/format/image_sampling.h"

namespace md3 {
namespace {

int side_for(int side) {
    const auto nearest = static_cast<int>(std::lround(std::log2(side)));
    return std::min(1 << nearest, game_limit::resampled_width);
}

struct FoundImage {
    std::optional<Image> image;  ///< It has a size that the game takes.
    std::string warning;         ///< It says that the image was shrunk, or why it cannot be read.
};

void fit_for_game(FoundImage& found, std::string_view name, const Game& game) {
    constexpr int most = game_limit::resampled_width;
    Image& image = *found.image;
    glm::ivec2 size(side_for(image.width), side_for(image.height));
    // The original game has no memory for an image of 2,048 by 2,048, and stops.
    const bool is_halved = game.has(Capability::original_engine) && size == glm::ivec2(most);
    if (is_halved) size.y /= 2;
    if (is_halved || std::max(image.width, image.height) > most)
        found.warning =
            fmt::format("the image '{}' is shrunk from {} x {} to {} x {}, since not every engine takes more", name,
                        image.width, image.height, size.x, size.y);
    image = resized(image, size);
}

/// Returns the image with the mask's alpha, or with the mask's brightness as alpha if the mask is opaque.
Image with_opacity(const Image& image, const Image& mask) {
    const bool has_alpha = !is_opaque(mask);
    const Image& larger = mask.pixels.size() > image.pixels.size() ? mask : image;
    Image result = resized(image, {larger.width, larger.height});
    const Image opacity = resized(mask, {larger.width, larger.height});
    for (std::size_t i = 0; i < result.pixels.size(); ++i) {
        const auto& [red, green, blue, alpha] = opacity.pixels[i];
        result.pixels[i][3] = has_alpha ? alpha : static_cast<std::uint8_t>((red + green + blue) / 3);
    }
    return result;
}

/// Decodes an image by its content. A large one takes hundreds of megabytes, so `turn` is first locked for it.
Image decode_image(std::string_view bytes, std::unique_lock<std::mutex>& turn) {
    constexpr std::int64_t large_pixels = std::int64_t{2048} * 2048;
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    const bool is_webp = WebPGetInfo(data, bytes.size(), &width, &height) != 0;
    if ((is_webp ? std::int64_t{width} * height : pixels_by_header(bytes)) > large_pixels) turn.lock();
    if (bytes.starts_with("\x0A\x05\x01")) return read_image(bytes, "pcx").image;
    if (!is_webp) return read_with_stb(bytes);
    Image image = blank_image(width, height);
    if (WebPDecodeRGBAInto(data, bytes.size(), image.pixels[0].data(), std::span(image.pixels).size_bytes(),
                           4 * width) == nullptr)
        fail("it is a damaged or animated WebP");
    return image;
}

FoundImage read_source_image(const MeshImage& wanted, const ImagePlace& place, const Game& game, WatchList& watch,
                             std::mutex& large_images) {
    FoundImage found;
    if (place.file.empty() && (!wanted.is_embedded || !place.withheld.empty())) return found;
    try {
        std::unique_lock turn(large_images, std::defer_lock);
        if (!place.file.empty()) watch.observe(place.file);
        found.image = place.file.empty()
                          ? decode_image(wanted.bytes, turn)
                          : naming(utf8_of(place.file), [&] { return decode_image(read_file(place.file), turn); });
        fit_for_game(found, wanted.name, game);
    } catch (const Error& error) {
        found.warning = fmt::format("it goes without the image '{}': {}", wanted.name, error.what());
    }
    return found;
}

void add_to_report(ImageReport& report, const ImagePlace& place, const FoundImage& found, bool is_named_by_source) {
    for (const std::string& warning : {place.remark, found.warning}) {
        if (!warning.empty()) report.warnings.push_back(warning);
    }
    if (!place.file.empty()) report.files.push_back(place.file);
    if (!place.withheld.empty()) report.withheld.push_back(place.withheld);
    if (is_named_by_source) report.names.push_back(place.name);
    if (!found.image) report.missing.push_back(place.name);
}

struct MaterialUse {
    bool has_uvs = false, has_vertex_alpha = false;
};

/// A missing image is replaced by a lit grey, in which the shape can still be read.
void do_without_missing_images(const Paints& paints, MeshMaterial& material) {
    if (material.image && !paints.images[*material.image]) {
        material.colour *= vec4(vec3(0.5F), 1);
        material.is_unlit = false;
    }
    if (material.glow_image && !paints.images[*material.glow_image]) material.glow = vec3(0);
    for (auto* image : {&material.image, &material.glow_image, &material.opacity_image}) {
        if (*image && !paints.images[**image]) image->reset();
    }
    if (material.glow == vec3(0)) material.glow_image.reset();
}

/// Many exporters repeat the image as a glow, so that it looks bright in their own viewers. The game would add it to
/// the lit image, which washes out all shading. Over a black base, though, it is the only colour that there is.
void drop_repeated_glow(const Paints& paints, MeshMaterial& material) {
    constexpr float black = 0.05F;
    if (!material.image || !material.glow_image ||
        *paints.images[*material.image] != *paints.images[*material.glow_image])
        return;
    if (glm::length(vec3(material.colour)) < black) {
        material.colour = vec4(glm::min(material.glow, 1.0F), material.colour.a);
        material.is_unlit = true;
    }
    material.glow = vec3(0);
    material.glow_image.reset();
}

/// Puts an opacity image into the alpha of the main one, and makes a material opaque if nothing shows through it.
void settle_opacity(Paints& paints, MeshMaterial& material, const MaterialUse& use) {
    if (const auto mask = std::exchange(material.opacity_image, std::nullopt);
        mask && material.opacity != Opacity::opaque)
        material.image = paints.add_image(
            with_opacity(material.image ? *paints.images[*material.image] : blank_image(8, 8, {255, 255, 255, 255}),
                         *paints.images[*mask]));
    if (material.opacity != Opacity::opaque && material.colour.a >= 1 && !use.has_vertex_alpha &&
        (!material.image || is_opaque(*paints.images[*material.image])))
        material.opacity = Opacity::opaque;
    if (material.opacity == Opacity::opaque) material.colour.a = 1;
}

}  // namespace

std::size_t Paints::add_image(Image image) {
    images.push_back(std::make_shared<const Image>(std::move(image)));
    return images.size() - 1;
}

Paints read_paints(const Character& source, std::span<const Mesh* const> meshes, const Recipe& recipe, const Game& game,
                   WatchList& watch, ImageReport& report) {
    const std::vector<ImagePlace> places = find_image_places(source, recipe, watch);
    Paints paints{source.materials};
    std::map<std::size_t, MaterialUse> uses;
    for (const Mesh* mesh : meshes) {
        MaterialUse& use = uses[mesh->material];
        use.has_uvs = use.has_uvs || !mesh->uvs.empty();
        use.has_vertex_alpha =
            use.has_vertex_alpha || std::ranges::any_of(mesh->colours, [](const vec4& colour) { return colour.a < 1; });
    }
    std::set<std::optional<std::size_t>> used;
    for (const auto& [index, use] : uses) {
        MeshMaterial& material = paints.materials[index];
        const std::size_t own = source.images.size() + index;
        if (!material.image && use.has_uvs) report.bare_materials.push_back(material.name);
        if (!places[own].file.empty() || !places[own].withheld.empty()) {
            material.image = own;
            material.colour = vec4(vec3(1), material.colour.a);
        }
        used.insert({material.image, material.glow_image, material.opacity_image});
    }
    std::vector<FoundImage> found(places.size());
    std::mutex large_images;
    in_parallel(found.size(), [&](std::size_t i) {
        if (used.contains(i))
            found[i] = read_source_image(i < source.images.size() ? source.images[i] : MeshImage{places[i].name},
                                         places[i], game, watch, large_images);
    });
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (used.contains(i)) add_to_report(report, places[i], found[i], i < source.images.size());
        paints.images.push_back(found[i].image ? std::make_shared<const Image>(std::move(*found[i].image)) : nullptr);
    }
    for (std::size_t i = 0; i < paints.materials.size(); ++i) {
        do_without_missing_images(paints, paints.materials[i]);
        drop_repeated_glow(paints, paints.materials[i]);
        settle_opacity(paints, paints.materials[i], uses[i]);
    }
    return paints;
}

}  // namespace md3
