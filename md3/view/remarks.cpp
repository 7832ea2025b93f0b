#include "md3/view/remarks.h"

#include "md3/scene/posing.h"
#include "md3/view/overlays.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>

namespace md3 {
namespace {

/// Says why the view is empty, if all vertices lie beyond one of its sides or in one point. It is asked in each frame,
/// so it stops at the first vertices that settle it.
Emptiness emptiness_in_view(const Scene& scene, float aspect) {
    const mat4 to_clip = view_projection(scene.camera, aspect);
    glm::bvec4 all_beyond(true);
    bool all_behind = true;
    Bounds box;
    for (const Instance& instance : scene.instances) {
        for (const SurfaceDraw& draw : instance.surfaces) {
            const FrameBlend frame{instance.frames.frame, instance.frames.frame};
            for (const vec3& point : posed_vertices((*instance.meshes)[draw.surface], frame, instance.transform)) {
                const vec4 p = to_clip * vec4(point, 1);
                all_beyond = all_beyond && glm::bvec4(p.x > p.w, -p.x > p.w, p.y > p.w, -p.y > p.w);
                all_behind = all_behind && p.w < 0;
                box.add(point);
                if (!glm::any(all_beyond) && !all_behind && box.size() != vec3(0)) return Emptiness::none;
            }
        }
    }
    return box.size() == vec3(0) ? Emptiness::collapsed : Emptiness::out_of_view;
}

}  // namespace

std::string stand_in_remark(const Figure& figure) {
    if (figure.game->has(Capability::own_materials)) return {};
    std::map<InGame, std::size_t> counts;
    for (const Part& part : figure.parts) {
        for (const MaterialBinding& binding : part.levels[0].surfaces) ++counts[binding.in_game];
    }
    std::vector<std::string> clauses;
    for (const auto& [kind, words] :
         {std::pair(InGame::invisible, "be invisible"), std::pair(InGame::grid, "be a dark grid"),
          std::pair(InGame::partly, "be only partly drawn")}) {
        if (counts[kind] > 0) clauses.push_back(fmt::format("{} would {}", counted(counts[kind], "surface"), words));
    }
    return clauses.empty() ? "" : join(clauses, ", and ") + " in the game";
}

Emptiness emptiness_of(const PosedScene& posed, const Display& display, float aspect) {
    if (display.first_person && posed.origins.empty()) return Emptiness::no_weapon;
    Emptiness reason = Emptiness::not_loaded;
    for (std::size_t i = 0; i < posed.origins.size(); ++i) {
        const InstanceSource& origin = posed.origins[i];
        const Instance& instance = posed.scene.instances[i];
        const Model& model = *origin.part->levels[origin.level].model;
        if (reason <= Emptiness::only_tags)
            reason = model.tags.empty() && reason != Emptiness::only_tags ? Emptiness::no_mesh : Emptiness::only_tags;
        for (std::size_t surface = 0; surface < model.surfaces.size(); ++surface) {
            if (model.surfaces[surface].triangles.empty()) continue;
            if (std::ranges::count(instance.surfaces, surface, &SurfaceDraw::surface) > 0)
                return emptiness_in_view(posed.scene, aspect);
            const bool is_invisible = origin.part->levels[origin.level].surfaces[surface].is_invisible();
            const Emptiness own = is_hidden(display, origin, surface) ? Emptiness::hidden : Emptiness::culled;
            reason = std::max(reason, is_invisible ? Emptiness::invisible : own);
        }
    }
    return reason;
}

std::string_view describe(Emptiness emptiness) {
    switch (emptiness) {
    case Emptiness::no_weapon: return "Nothing is drawn: in first person only a weapon is seen, and none is held";
    case Emptiness::not_loaded: return "Nothing is drawn, since no model could be loaded";
    case Emptiness::only_tags: return "Nothing is drawn: the model has only tags, and no mesh";
    case Emptiness::no_mesh: return "Nothing is drawn: the model has neither a mesh nor tags";
    case Emptiness::invisible:
        return "Nothing is drawn: the game leaves every surface invisible, for want of a material";
    case Emptiness::hidden: return "Nothing is drawn: every visible surface is hidden";
    case Emptiness::collapsed: return "Nothing is drawn: all vertices of this frame lie at one point";
    case Emptiness::culled: return "Nothing is drawn: the model's stored bounds are out of view, so the game skips it";
    case Emptiness::out_of_view: return "The model is out of view";
    case Emptiness::none: break;
    }
    return {};
}

}  // namespace md3
