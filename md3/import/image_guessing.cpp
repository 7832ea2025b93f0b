#include "md3/import/image_guessing.h"

#include <algorithm>
#include <bit>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image_decoders.h"
#include "md3/rigging/joint_names.h"

namespace md3 {
namespace {

struct ImageWish {
    std::string image, material, model;  ///< Names without folders or extensions. The first may be empty.
    bool is_only_one = false;
};

bool has_word(std::string_view name, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words_in(name),
                               [&](const std::string& word) { return std::ranges::count(wanted, word) > 0; });
}

/// A photograph or a screenshot that happens to lie beside the model must not end up in a pack. Unlike a texture, it
/// hardly ever has sides that are powers of two.
bool has_texture_size(const fs::path& file) {
    constexpr std::size_t header_bytes = 1 << 18;
    try {
        return std::has_single_bit(static_cast<std::uint64_t>(pixels_by_header(read_start(file, header_bytes))));
    } catch (const Error&) {
        return false;
    }
}

/// Returns 0 for a file that is not to be taken.
int likelihood_of(const fs::path& file, const ImageWish& wish) {
    const std::string name = utf8_of(file.stem());
    if (same_ignoring_case(name, wish.image)) return 8;
    if (has_word(name, {"normal",    "normals",   "nrm",        "n",         "bump",     "height",   "rough",
                        "roughness", "metal",     "metallic",   "metalness", "spec",     "specular", "gloss",
                        "ao",        "occlusion", "orm",        "emissive",  "emission", "opacity",  "mask",
                        "preview",   "thumbnail", "screenshot", "render",    "icon",     "logo"}))
        return 0;
    const std::vector<std::string> words = words_in(name);
    const auto is_called = [&](const std::string& own) {
        const std::vector<std::string> wanted = words_in(own);
        return !wanted.empty() && std::search(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
    };
    const bool says_colour = has_word(
        name, {"diffuse", "albedo", "basecolor", "color", "colour", "colormap", "texture", "tex", "atlas", "palette"});
    const int score = is_called(wish.material)             ? 4
                      : !wish.is_only_one                  ? 0
                      : is_called(wish.model)              ? 2
                      : wish.image.empty() && !says_colour ? 0
                                                           : 1;
    return score > 0 && has_texture_size(file) ? score + (says_colour ? 1 : 0) : 0;
}

/// Returns nothing if no file is likelier than all the others.
fs::path likeliest(std::span<const fs::path> files, const ImageWish& wish) {
    fs::path best;
    int most = 0;
    for (const fs::path& file : files) {
        const int score = likelihood_of(file, wish);
        if (score >= most) best = score > most ? file : fs::path();
        most = std::max(most, score);
    }
    return best;
}

}  // namespace

std::vector<std::size_t> images_to_guess(const Character& source, std::span<const ImagePlace> places) {
    constexpr float grey_range = 0.05F;
    std::set<std::size_t> wanted;
    for (const Mesh& mesh : source.meshes) {
        const MeshMaterial& material = source.materials[mesh.material];
        const vec3 colour(material.colour);
        const bool is_blank =
            source.images.empty() && mesh.colours.empty() && glm::distance(colour, vec3(colour.g)) < grey_range;
        const std::size_t index = material.image.value_or(source.images.size() + mesh.material);
        if (mesh.uvs.empty() || !places[index].file.empty() || !places[index].withheld.empty()) continue;
        if (material.image ? !source.images[index].is_embedded : is_blank) wanted.insert(index);
    }
    return {wanted.begin(), wanted.end()};
}

void guess_images(const Character& source, std::string_view model, std::vector<fs::path> files,
                  std::span<ImagePlace> places) {
    std::erase_if(files, [&](const fs::path& file) { return std::ranges::count(places, file, &ImagePlace::file) > 0; });
    const std::vector<std::size_t> wanted = images_to_guess(source, places);
    for (const std::size_t index : wanted) {
        const bool is_named = index < source.images.size();
        const auto wearer = std::ranges::find(source.materials, index, &MeshMaterial::image);
        const std::string& material = is_named ? wearer->name : source.materials[index - source.images.size()].name;
        const std::string image = is_named ? source.images[index].name : "";
        const fs::path file = likeliest(files, {std::string(stem_of(replaced(image, "\\", "/"))), material,
                                                std::string(model), wanted.size() == 1});
        if (file.empty()) continue;
        places[index] = {
            file,
            {},
            is_named ? fmt::format("the image '{}' is not there, so it takes {}", image, utf8_of(file))
                     : fmt::format("the material '{}' names no image, so it takes {}", material, utf8_of(file))};
    }
}

}  // namespace md3
