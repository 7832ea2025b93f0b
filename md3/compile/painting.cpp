#include "md3/compile/painting.h"

#include <glm/gtc/color_space.hpp>
#include "md3/compile/colour_page.h"
#include "md3/compile/surface_colour.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/parallel.h"
#include "md3/format/tokens.h"
#include "md3/import/names.h"

namespace md3 {
namespace {

/// An image to write: one of the source's, or plain white, times a colour.
struct TintedImage {
    std::optional<std::size_t> image;
    vec4 tint{1};  ///< Its alpha may be over 1, to bring a cutoff to the game's one half.
    bool keeps_alpha = false;
    bool is_page = false;

    bool operator==(const TintedImage&) const = default;
};

/// All that the game can show of a material.
struct GameLook {
    std::size_t image = 0;  ///< This and the next are indices into the list of tinted images.
    std::optional<std::size_t> glow_image;
    vec3 glow{0};
    Opacity opacity = Opacity::opaque;
    bool is_two_sided = false, is_unlit = false, clamps = false;
    bool has_solid_parts = false;  ///< It is blended, and some of it is over half opaque.

    bool operator==(const GameLook&) const = default;
};

/// A list without duplicates, in which each item is named after whatever first asked for it.
template <typename T>
struct Distinct {
    std::vector<T> items;
    std::vector<std::string> names;

    std::size_t add(const T& item, std::string_view name) {
        const auto index = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
        if (index < items.size()) return index;
        items.push_back(item);
        names.push_back(plain_name(name, "image"));
        return index;
    }
};

Image tinted(Image image, const TintedImage& how) {
    std::array<Pixel, 256> levels;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i] = pixel_of(linear_of(vec4(static_cast<float>(i) / 255)) * how.tint);
        if (!how.keeps_alpha) levels[i][3] = 255;
    }
    for (Pixel& pixel : image.pixels) {
        for (std::size_t k = 0; k < 4; ++k) pixel[k] = levels[pixel[k]][k];
    }
    return image;
}

vec4 mean_of(std::span<const vec4> colours) {
    if (colours.empty()) return vec4(1);
    glm::dvec4 sum(0);
    for (const vec4& colour : colours) sum += glm::dvec4(colour);
    return sum / static_cast<double>(colours.size());
}

/// Whether the mesh's UVs go outside 0 to 1 along that axis, which is 0 for u and 1 for v.
bool leaves_its_image(const Mesh& mesh, int axis) {
    return std::ranges::any_of(mesh.uvs, [&](const vec2& point) { return std::abs(point[axis] - 0.5F) > 0.501F; });
}

/// The game draws blended materials in the order of their names' first use, whichever is nearer. So what is over half
/// opaque writes its depth, and hides whatever comes later behind it; a second stage blends the rest.
std::vector<std::string_view> opacity_keywords_by_stage(const GameLook& look) {
    if (look.opacity == Opacity::opaque) return {""};
    if (look.opacity == Opacity::cut_out) return {"\t\talphaFunc GE128\n"};
    if (!look.has_solid_parts) return {"\t\tblendFunc blend\n"};
    return {"\t\talphaFunc GE128\n\t\tblendFunc blend\n\t\tdepthWrite\n", "\t\talphaFunc LT128\n\t\tblendFunc blend\n"};
}

std::string stages_of(const GameLook& look, std::span<const std::string> images) {
    const char* map = look.clamps ? "clampmap" : "map";
    std::string text = fmt::format("{{\n{}", look.is_two_sided ? "\tcull none\n" : "");
    for (const std::string_view keywords : opacity_keywords_by_stage(look))
        text += fmt::format("\t{{\n\t\t{} {}\n{}\t\trgbGen {}\n\t}}\n", map, as_token(images[look.image]), keywords,
                            look.is_unlit ? "identityLighting" : "lightingDiffuse");
    if (look.glow_image || look.glow != vec3(0)) {
        text += look.glow_image ? fmt::format("\t{{\n\t\t{} {}\n\t\trgbGen identityLighting\n", map,
                                              as_token(images[*look.glow_image]))
                                : fmt::format("\t{{\n\t\tmap $whiteimage\n\t\trgbGen const ( {:.3f} {:.3f} {:.3f} )\n",
                                              look.glow.r, look.glow.g, look.glow.b);
        text +=
            fmt::format("\t\tblendFunc add\n{}\t}}\n", look.opacity == Opacity::cut_out ? "\t\tdepthFunc equal\n" : "");
    }
    return text + "}\n";
}

/// Returns the start of the names of a model's images. No other model's images can start alike: a plain name holds no
/// '-', so "crate_" and "crate_big-" stay apart.
std::string image_prefix(std::string_view model) {
    const std::string plain = plain_name(model, "model");
    if (plain != lower(model)) return fmt::format("{}-{}-", plain, short_digest(model));
    return plain + (plain.find('_') == std::string::npos ? '_' : '-');
}

class Painter {
public:
    Painter(const Paints& paints, std::string_view stem, ImageFiles files, Imported& imported)
        : paints_(paints),
          folder_(folder_of(stem)),
          prefix_(image_prefix(file_name_of(stem))),
          files_(files),
          imported_(imported) {
        imported.script = fmt::format("scripts/{}_{:04x}.shader", plain_name(file_name_of(stem), "model").substr(0, 32),
                                      digest_of(lower(stem)) >> 48U);
    }

    PaintedMaterials paint(std::span<PaintedMesh* const> meshes) {
        std::vector<std::size_t> looks;
        for (PaintedMesh* one : meshes) looks.push_back(add_look(one->mesh));
        const std::vector<std::string> materials = add_script(add_images());
        std::set<std::string> taken;
        for (std::string& name : looks_.names) name = unique_surface_name(name, 24, taken);
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            meshes[i]->material = materials[looks[i]];
            if (meshes[i]->surface.empty()) meshes[i]->surface = looks_.names[looks[i]];
        }
        return materials_;
    }

private:
    /// The game clamps an image along both axes or along neither.
    bool needs_clamping(const MeshMaterial& material, const Mesh& mesh) {
        bool clamps = false;
        bool repeats = false;
        for (const int axis : {0, 1}) {
            if (leaves_its_image(mesh, axis))
                (material.clamps[static_cast<std::size_t>(axis)] ? clamps : repeats) = true;
        }
        if (clamps && repeats)
            imported_.warn(
                fmt::format("material '{}' repeats its image along both axes, since the game cannot clamp only one",
                            material.name));
        return clamps && !repeats;
    }

    [[nodiscard]] Image image_for(const TintedImage& how) const {
        return tinted(how.image ? *paints_.images[*how.image] : blank_image(8, 8, {255, 255, 255, 255}), how);
    }

    std::size_t add_look(Mesh& mesh) {
        const MeshMaterial& material = paints_.materials[mesh.material];
        const bool keeps_alpha = material.opacity != Opacity::opaque;
        const vec4 to_game_cutoff(
            vec3(1), material.opacity == Opacity::cut_out ? 0.502F / std::max(material.cutoff, 0.002F) : 1);
        GameLook look{
            .glow = material.glow_image ? vec3(0) : glm::convertLinearToSRGB(glm::clamp(material.glow, 0.0F, 1.0F)),
            .opacity = material.opacity,
            .is_two_sided = material.is_two_sided,
            .is_unlit = material.is_unlit,
            .has_solid_parts = material.opacity == Opacity::blended && material.colour.a > 0.5F};
        if (!keeps_alpha) {
            for (vec4& colour : mesh.colours) colour.a = 1;
        }
        if (mesh.uvs.empty() || (!material.image && !material.glow_image)) {
            // Without UVs, a mesh shows its image's first texel.
            MeshMaterial clamped = material;
            clamped.clamps = {true, true};
            on_page_.push_back({&mesh, colour_at(paints_, clamped, PaintLayer::base, vec2(0)) * to_game_cutoff});
            look.image = images_.add({.is_page = true}, "colours");
            return looks_.add(look, look == GameLook{look.image} ? "colours" : material.name);
        }
        const std::string_view name = stem_of(material.name);
        look.image =
            images_.add({material.image, material.colour * to_game_cutoff * mean_of(mesh.colours), keeps_alpha}, name);
        mesh.colours.clear();
        if (material.glow_image)
            look.glow_image = images_.add({material.glow_image, vec4(material.glow, 1)}, fmt::format("{}_glow", name));
        look.clamps = needs_clamping(material, mesh);
        return looks_.add(look, name);
    }

    /// Returns an unused game path for an image or a material. It has no extension, but leaves room for one.
    std::string new_path(std::string_view name) {
        constexpr std::size_t shortest = 4;
        const std::size_t used = folder_.size() + std::string_view("/.tga").size();
        if (used + shortest > game_limit::path_bytes)
            fail("the folder '{}' leaves no room for its images' names: the game's limit for a path is {} bytes",
                 folder_, game_limit::path_bytes);
        const std::size_t room = game_limit::path_bytes - used;
        std::string whole = fmt::format("{}{}", prefix_, name);
        // A name that is cut must still differ from those of the folder's other models.
        if (whole.size() > room) whole = whole.substr(0, room - shortest) + short_digest(whole);
        return path_in(folder_, unique_name(whole, room, names_taken_));
    }

    std::vector<std::string> add_images() {
        std::vector<std::string> paths;
        for (const std::string& name : images_.names) paths.push_back(new_path(name) + ".tga");
        std::vector<std::pair<std::string, Bytes>> files(paths.size());
        pixels_.resize(paths.size());
        in_parallel(files.size(), [&](std::size_t i) {
            const TintedImage& how = images_.items[i];
            pixels_[i] = std::make_shared<const Image>(how.is_page ? make_colour_page(on_page_) : image_for(how));
            files[i] = image_file(paths[i], *pixels_[i], how.is_page ? ImageFiles::tga : files_);
        });
        for (auto& [path, bytes] : files) imported_.files[path] = std::move(bytes);
        return paths;
    }

    /// Returns each look's material. One that has an image to itself is named after that, which other engines then
    /// show.
    std::vector<std::string> add_script(std::span<const std::string> images) {
        std::vector<std::string> materials;
        for (std::size_t i = 0; i < looks_.items.size(); ++i) {
            const GameLook& look = looks_.items[i];
            const bool is_plain = look == GameLook{look.image};
            const bool is_shared = std::ranges::count(looks_.items, look.image, &GameLook::image) > 1;
            const std::string& name =
                materials.emplace_back(!is_plain && is_shared ? new_path(looks_.names[i]) : images[look.image]);
            define_material(
                imported_, name,
                materials_[name] = {images[look.image], is_plain ? "" : stages_of(look, images), pixels_[look.image]});
        }
        return materials;
    }

    const Paints& paints_;
    std::string folder_, prefix_;
    ImageFiles files_;
    Imported& imported_;
    std::vector<std::shared_ptr<const Image>> pixels_;  ///< One for each of `images_`.
    Distinct<TintedImage> images_;
    Distinct<GameLook> looks_;
    std::vector<ColouredMesh> on_page_;
    std::set<std::string> names_taken_;
    PaintedMaterials materials_;
};

}  // namespace

std::pair<std::string, Bytes> image_file(const std::string& path, const Image& image, ImageFiles files) {
    constexpr std::size_t large_bytes = 512 << 10;
    constexpr std::size_t worthwhile_ratio = 3;
    Bytes tga = write_image(image, "tga");
    if (files == ImageFiles::jpeg_where_smaller && tga.size() > large_bytes && is_opaque(image)) {
        if (Bytes jpeg = write_image(image, "jpg"); jpeg.size() * worthwhile_ratio < tga.size())
            return {fmt::format("{}.jpg", without_extension(path)), std::move(jpeg)};
    }
    return {path, std::move(tga)};
}

PaintedMaterials paint_meshes(std::span<PaintedMesh* const> meshes, const Paints& paints, std::string_view stem,
                              ImageFiles files, Imported& imported) {
    return Painter(paints, stem, files, imported).paint(meshes);
}

void define_material(Imported& imported, std::string_view name, const PaintedMaterial& material) {
    if (material.stages.empty()) return;
    imported.files.try_emplace(imported.script, import_mark).first->second +=
        fmt::format("\n{}\n{}", as_token(without_extension(name)), material.stages);
}

}  // namespace md3
