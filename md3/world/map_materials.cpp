#include "md3/world/map_materials.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "md3/world/map_light.h"
#include "md3/world/map_solids.h"

namespace md3 {
namespace {

// In place of a lightmap's number, a surface may have one of these.
constexpr int lit_as_a_model = -1;
constexpr int unlit_surface = -2;
constexpr int lit_by_vertices = -3;
constexpr int blended_over_all = -4;

std::shared_ptr<const Texture> texture_of_lightmap(const BspLightmap& lightmap) {
    Image image = blank_image(lightmap_side, lightmap_side);
    std::ranges::transform(lightmap, image.pixels.begin(), [](const Rgb& stored) {
        const Rgb bright = brightened(stored);
        return Pixel{bright[0], bright[1], bright[2], 255};
    });
    return std::make_shared<const Texture>(Texture{.levels = {std::move(image)}});
}

/// What the game makes of an image without a script on a surface with that lightmap number.
Material bare_on_a_map(Material material, int lightmap) {
    Stage& stage = material.shading.stages[0];
    if (lightmap != lit_as_a_model) stage.rgb_gen = lightmap >= unlit_surface ? RgbGen::identity : RgbGen::exact_vertex;
    if (lightmap == blended_over_all) {
        stage.alpha_gen = AlphaGen::vertex;
        stage.blend = {BlendFactor::source_alpha, BlendFactor::one_minus_source_alpha};
        stage.depth_write = false;
        material.shading.sort = 9;
    }
    if (lightmap < 0) return material;
    material.shading.stages.push_back({.is_lightmap = true,
                                       .blend = {BlendFactor::target_colour, BlendFactor::zero},
                                       .depth_write = false,
                                       .rgb_gen = RgbGen::identity});
    material.images.push_back({StageImage()});
    return material;
}

class MapMaterialLoader {
public:
    MapMaterialLoader(const Bsp& bsp, Loader& loader, const Game& game)
        : bsp_(bsp), loader_(loader), game_(game), table_(loader, game) {}

    MapMaterials load(Progress& progress) && {
        decode_images(progress);
        for (const BspLightmap& lightmap : bsp_.lightmaps) lightmaps_.push_back(texture_of_lightmap(lightmap));
        for (const BspFog& fog : bsp_.fogs) add_fog(fog);
        std::map<std::tuple<std::string, int, int>, std::size_t> known;
        std::map<std::pair<std::string, int>, int> orders;
        for (const BspSurface& surface : bsp_.surfaces) {
            const std::string name = material_key(name_of(surface));
            const int lightmap = lightmap_of(surface);
            const auto [place, is_new] = known.try_emplace({name, lightmap, surface.fog}, result_.all.size());
            result_.of_surface.push_back(place->second);
            if (is_drawn(bsp_, surface) && table_.resolve(name)->failed() && !contains_name(result_.missing, name))
                result_.missing.push_back(name);
            if (!is_new) continue;
            MapMaterial& made = result_.all.emplace_back(make(name_of(surface), lightmap, surface.fog));
            made.order = orders.try_emplace({name, lightmap}, static_cast<int>(orders.size())).first->second;
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] std::string name_of(const BspSurface& surface) const {
        const std::string_view name = bsp_.materials[surface.material].name.text();
        for (const auto& [key, value] : bsp_.entities[0].values) {
            if (key.starts_with("remapshader") && starts_ignoring_case(value, fmt::format("{};", name)))
                return value.substr(name.size() + 1);
        }
        return std::string(name);
    }

    [[nodiscard]] int lightmap_of(const BspSurface& surface) const {
        const bool is_known = surface.lightmap >= blended_over_all && surface.lightmap < std::ssize(bsp_.lightmaps);
        return is_known && surface.kind != BspSurface::Kind::soup ? surface.lightmap : lit_by_vertices;
    }

    /// This is most of the time that a map takes to load.
    void decode_images(Progress& progress) {
        constexpr std::size_t at_once = 32;
        std::vector<std::string> names;
        std::set<std::uint32_t> seen;
        for (const BspSurface& surface : bsp_.surfaces) {
            if (seen.insert(surface.material).second) table_.request(names.emplace_back(name_of(surface)));
        }
        for (std::size_t done = 0; done < names.size(); done += at_once) {
            progress.done = static_cast<float>(done) / static_cast<float>(names.size());
            table_.prefetch(std::span(names).subspan(done, std::min(at_once, names.size() - done)));
        }
    }

    void add_fog(const BspFog& stored) {
        const BspBrush& brush = bsp_.brushes[stored.brush];
        Fog fog{table_.resolve(stored.material.text())->material->shading.fog};
        fog.parms.depth = std::max(fog.parms.depth, 1.0F);
        if (stored.visible_side >= 0) {
            const BspPlane& plane =
                bsp_.planes[brush.sides.in(bsp_.sides)[static_cast<std::size_t>(stored.visible_side)].plane];
            fog.side = {-plane.normal, plane.distance};
        }
        result_.fogs.push_back(
            {box_of_brush(bsp_, brush), fog, result_.fogs.empty() ? fog_density_image() : result_.fogs[0].density});
    }

    Sky make_sky(const Material& material, const SkyParms& parms) {
        result_.cloud_height = parms.cloud_height;
        Sky sky{.clouds = as_sky(material)};
        for (std::size_t face = 0; face < sky.box.size() && !parms.box.empty(); ++face) {
            const Asset<Texture> image =
                loader_.texture(fmt::format("{}_{}.tga", parms.box, sky_face_names.at(face)), game_);
            if (!image && face == 0) break;
            sky.box.at(face) =
                as_sky(image ? bare_on_a_map(lit_material({.texture = image.value, .clamp = true}), unlit_surface)
                             : fallback_);
        }
        return sky;
    }

    MapMaterial make(const std::string& name, int lightmap, int fog) {
        constexpr float sort_of_fog = 7;
        const std::shared_ptr<const MaterialRecord> record = table_.resolve(name);
        Material material = record->failed() ? fallback_ : *record->material;
        if (!record->failed() && record->definitions.empty()) material = bare_on_a_map(std::move(material), lightmap);
        for (std::size_t i = 0; i < material.shading.stages.size() && lightmap >= 0; ++i) {
            Stage& stage = material.shading.stages[i];
            if (!stage.is_lightmap) continue;
            if (stage.tc_gen == TcGen::texture) stage.tc_gen = TcGen::lightmap;
            material.images[i] = {{.texture = lightmaps_[static_cast<std::size_t>(lightmap)],
                                   .clamp = true,
                                   .mipmaps = false,
                                   .picmip = false}};
        }
        if (material.shading.sky)
            return {.material = record->material, .sky = make_sky(material, *material.shading.sky)};
        if (material.shading.stages.empty()) material.shading.sort = sort_of_fog;
        if (fog >= 0 && fog < std::ssize(result_.fogs))
            material = in_fog(std::move(material), result_.fogs[static_cast<std::size_t>(fog)]);
        return {std::make_shared<const Material>(std::move(material))};
    }

    const Bsp& bsp_;
    Loader& loader_;
    const Game& game_;
    MaterialTable table_;
    const Material fallback_ = default_material();
    std::vector<std::shared_ptr<const Texture>> lightmaps_;
    MapMaterials result_;
};

}  // namespace

bool is_drawn(const Bsp& bsp, const BspSurface& surface) {
    const bool is_no_draw = (bsp.materials[surface.material].surface_flags & surface_flag::no_draw) != 0;
    return surface.kind != BspSurface::Kind::flare && (surface.kind != BspSurface::Kind::patch || !is_no_draw);
}

MapMaterials load_map_materials(const Bsp& bsp, Loader& loader, const Game& game, Progress& progress) {
    return MapMaterialLoader(bsp, loader, game).load(progress);
}

}  // namespace md3
