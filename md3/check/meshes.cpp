// What exporters do to winding, normals, texture coordinates and the order of vertices.
#include "md3/check/rules.h"
#include "md3/inspect/facing.h"
#include "md3/inspect/tears.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>

namespace md3 {
namespace {

struct MeshUnderTest {
    const WornPart& worn;
    std::size_t level;
    const Model& model;
    std::vector<int> used;
    std::vector<Facing> facings;

    [[nodiscard]] const MaterialBinding& binding(std::size_t surface) const {
        return worn.part.levels[level].surfaces[surface];
    }
    [[nodiscard]] const Shading& shading(std::size_t surface) const { return binding(surface).drawn->shading; }

    [[nodiscard]] std::string names_of(const std::vector<std::size_t>& surfaces) const {
        std::vector<std::string> names;
        for (const std::size_t i : surfaces) {
            if (!contains_name(names, model.surfaces[i].name.text())) names.emplace_back(model.surfaces[i].name.text());
        }
        return quoted_list(names);
    }

    void report(Inspection& inspection, const std::vector<std::size_t>& surfaces, Finding finding) const {
        finding.file = worn.part.levels[level].model.lookup.path();
        finding.culprit = worn.surface_culprit(level, surfaces[0]);
        finding.subject = finding.culprit.surface;
        if (finding.remedy) finding.remedy.indices = surfaces;
        inspection.add(std::move(finding));
    }
};

/// Glows and glass are often turned inward on purpose.
bool is_solid(const Shading& shading) {
    return shading.sides == Sides::front && !shading.stages.empty() && !shading.stages[0].blend.blends();
}

bool uses_normals(const Shading& shading) {
    return std::ranges::any_of(shading.stages, [](const Stage& stage) {
        return stage.rgb_gen == RgbGen::lighting_diffuse || stage.rgb_gen == RgbGen::clay ||
               stage.alpha_gen == AlphaGen::lighting_specular || stage.tc_gen == TcGen::environment;
    });
}

/// One surface may face inward by design, as a mouth or an outline does, so that alone counts only for a whole model.
std::vector<std::size_t> check_winding(Inspection& inspection, const MeshUnderTest& mesh) {
    constexpr float clearly = 0.1F;
    float outward = 0;
    float area = 0;
    for (std::size_t i = 0; i < mesh.facings.size(); ++i) {
        if (!is_solid(mesh.shading(i))) continue;
        outward += mesh.facings[i].outwardness * mesh.facings[i].area;
        area += mesh.facings[i].area;
    }
    const bool is_whole = outward < -clearly * area;
    std::vector<std::size_t> reversed;
    std::size_t triangles = 0;
    for (std::size_t i = 0; i < mesh.facings.size(); ++i) {
        const Facing& facing = mesh.facings[i];
        const bool against_normals = agreement(facing) < -0.5F;
        const bool is_reversed = is_whole ? facing.outwardness < clearly || against_normals
                                          : facing.outwardness < -clearly && against_normals;
        if (!is_solid(mesh.shading(i)) || facing.area == 0 || !is_reversed) continue;
        reversed.push_back(i);
        triangles += mesh.model.surfaces[i].triangles.size();
    }
    if (reversed.empty()) return {};
    // With normals that face inward too, a model by itself may be a room or a sky.
    const bool may_be_meant = !mesh.worn.figure.player && agreement(mesh.facings[reversed[0]]) > 0.5F;
    // And the game gives its effects their materials as it draws them.
    const bool may_be_effect = may_be_meant && mesh.binding(reversed[0]).is_default;
    mesh.report(
        inspection, reversed,
        {.severity = may_be_effect ? Severity::note : Severity::warning,
         .code = "mesh-inside-out",
         .message =
             fmt::format("{} of its {} face inward, those of {}. The game shows only the inside of their far side.",
                         triangles, counted(triangle_count(mesh.model), "triangle"), mesh.names_of(reversed)),
         .fix = "Reverse their winding. A negative scale that was not applied, or an exporter's option, is the usual "
                "cause.",
         .remedy = {.kind = Fix::reverse_winding, .title = "Reverse the winding", .takes_judgement = may_be_meant}});
    return reversed;
}

bool is_games_own(const MeshUnderTest& mesh) {
    const std::optional<File>& file = mesh.worn.part.levels[mesh.level].model.lookup.found;
    return file && file->is_stock;
}

/// Returns whether there are any.
bool check_frozen_normals(Inspection& inspection, const MeshUnderTest& mesh) {
    std::vector<std::size_t> frozen;
    for (std::size_t i = 0; i < mesh.facings.size(); ++i) {
        if (uses_normals(mesh.shading(i)) && has_frozen_normals(mesh.model.surfaces[i], mesh.used)) frozen.push_back(i);
    }
    if (frozen.empty()) return false;
    mesh.report(inspection, frozen,
                {.severity = is_games_own(mesh) ? Severity::note : Severity::warning,
                 .code = "normals-wrong",
                 .message = fmt::format(
                     "The normals of {} are the same in every frame, so the light turns with the mesh as it moves.",
                     mesh.names_of(frozen)),
                 .fix = "Have the exporter work out the normals for each frame.",
                 .remedy = {Fix::mend_normals, "Mend the normals"}});
    return true;
}

void check_normals(Inspection& inspection, const MeshUnderTest& mesh, const std::vector<std::size_t>& reversed) {
    if (check_frozen_normals(inspection, mesh)) return;
    std::vector<std::size_t> wrong;
    float area = 0;
    float wrong_area = 0;
    float degrees = 0;
    bool only_yawed = true;
    for (std::size_t i = 0; i < mesh.facings.size(); ++i) {
        const Facing& facing = mesh.facings[i];
        area += facing.area;
        if (facing.area == 0 || !uses_normals(mesh.shading(i)) || std::ranges::count(reversed, i) > 0) continue;
        // Where the winding does not say which side is the outer, only the shape can.
        if (mesh.shading(i).sides != Sides::front && facing.outwardness < 0.1F) continue;
        const std::optional<mat3> correction = normals_correction(facing);
        if (!correction && agreement(facing) > 0.25F) continue;
        wrong.push_back(i);
        wrong_area += facing.area;
        degrees += facing.area * glm::degrees(std::acos(std::clamp(agreement(facing), -1.0F, 1.0F)));
        only_yawed = only_yawed && correction && (*correction)[2].z > 0 && (*correction)[0].x == 0 &&
                     glm::determinant(*correction) > 0;
    }
    if (wrong.empty()) return;
    // Several of OpenArena's players have had that quarter turn for years, and whoever plays them cannot mend it.
    const bool is_slight = (only_yawed && is_games_own(mesh)) || wrong_area < 0.15F * area;
    mesh.report(inspection, wrong,
                {.severity = is_slight ? Severity::note : Severity::warning,
                 .code = "normals-wrong",
                 .message = only_yawed ? fmt::format("The normals of {} are turned by 90° about the upright, so the "
                                                     "game lights them from the wrong side.",
                                                     mesh.names_of(wrong))
                                       : fmt::format("The normals of {} are about {:.0f}° off their triangles', so the "
                                                     "game lights them flat or from the wrong side.",
                                                     mesh.names_of(wrong), degrees / wrong_area),
                 .fix = "Apply the object's turn and scale, work out the normals anew, and export again.",
                 .remedy = {Fix::mend_normals, "Mend the normals"}});
}

/// Sprites get their coordinates from the game, and a reflection or a plain colour needs none.
bool needs_coordinates(const MaterialBinding& binding) {
    const Material& material = *binding.drawn;
    if (binding.is_default || std::ranges::count(material.shading.deforms, Deform::Kind::autosprite, &Deform::kind) > 0)
        return false;
    if (material.images.empty()) return false;
    const Stage& stage = material.shading.stages[0];
    const std::shared_ptr<const Texture>& texture = material.images[0][0].texture;
    return stage.tc_gen == TcGen::texture && stage.tc_mods.empty() && texture && !texture->is_one_colour;
}

bool lacks_coordinates(const Surface& surface) {
    constexpr float least_span = 0.002F;
    return !surface.triangles.empty() && std::ranges::none_of(surface.uvs, [&](const vec2& point) {
        return glm::distance(point, surface.uvs[0]) > least_span;
    });
}

void check_coordinates(Inspection& inspection, const MeshUnderTest& mesh) {
    std::vector<std::size_t> lost;
    for (std::size_t i = 0; i < mesh.model.surfaces.size(); ++i) {
        if (lacks_coordinates(mesh.model.surfaces[i]) && needs_coordinates(mesh.binding(i))) lost.push_back(i);
    }
    if (lost.empty()) return;
    const vec2 point = mesh.model.surfaces[lost[0]].uvs[0];
    mesh.report(inspection, lost,
                {.severity = Severity::warning,
                 .code = "uv-missing",
                 .message = fmt::format("All texture coordinates of {} lie at one point ({:.2g}, {:.2g}), so the game "
                                        "paints it in a single colour of its image.",
                                        mesh.names_of(lost), point.x, point.y),
                 .fix = "Give the mesh a UV map, make that the active one, and export again."});
}

/// Returns the frames that are torn.
std::vector<int> check_tears(Inspection& inspection, const MeshUnderTest& mesh) {
    std::set<int> torn;
    std::vector<std::size_t> surfaces;
    for (std::size_t i = 0; i < mesh.model.surfaces.size() && mesh.used.size() > 1; ++i) {
        if (mesh.model.surfaces[i].triangles.size() < telling_triangles) continue;
        std::vector<int> frames = torn_frames(mesh.model.surfaces[i]);
        std::erase_if(frames, [&](int frame) { return !std::ranges::binary_search(mesh.used, frame); });
        torn.insert(frames.begin(), frames.end());
        if (!frames.empty()) surfaces.push_back(i);
    }
    if (torn.empty()) return {};
    std::vector<int> frames(torn.begin(), torn.end());
    const std::vector<FrameBlend> blends = blends_for(mesh.worn, frames);
    mesh.report(
        inspection, surfaces,
        {.severity = Severity::warning,
         .code = "mesh-jumps",
         .frames = frames,
         .message = fmt::format("Edges of {} are suddenly many times too long in {}, so the game draws it torn there.",
                                mesh.names_of(surfaces), frames_text(frames)),
         .fix = "A modifier that changes the order or number of vertices, such as a mirror that merges, is the usual "
                "cause. Apply it, and export again.",
         .remedy = blends.empty()
                       ? Remedy()
                       : Remedy{.kind = Fix::blend_frames, .title = "Blend it from its neighbours", .blends = blends}});
    return frames;
}

}  // namespace

void check_meshes(Inspection& inspection) {
    for (const WornPart& worn : inspection.models) {
        for (std::size_t level = 0; level < worn.part.levels.size() && worn.part.model(); ++level) {
            const Asset<Model>& model = worn.part.levels[level].model;
            if (!model || (worn.part.is_animated() && model->frame_count() != worn.part.model()->frame_count()))
                continue;
            MeshUnderTest mesh{worn, level, *model, frames_in_use(worn)};
            check_coordinates(inspection, mesh);
            if (triangle_count(*model) < telling_triangles) continue;
            // A torn frame would upset the rest.
            for (const int frame : check_tears(inspection, mesh)) std::erase(mesh.used, frame);
            for (const Surface& surface : model->surfaces) mesh.facings.push_back(facing_of(surface, mesh.used));
            check_normals(inspection, mesh, check_winding(inspection, mesh));
        }
    }
}

}  // namespace md3
