#include "md3/compile/returned_player.h"

#include "md3/compile/returned_parts.h"
#include "md3/core/game_path.h"
#include "md3/import/choices.h"

namespace md3 {

void make_returned_player(Compilation& work, const OwnExport& own) {
    const SourceModel& source = work.source;
    const std::string folder = player_folder(work);
    std::vector<PlannedModel> parts;
    std::set<std::size_t> nodes;
    for (const std::string part : {"lower", "upper", "head"}) {
        parts.push_back({fmt::format("{}/{}.md3", folder, part),
                         {meshes_of_part(source, own, part, work.recipe)},
                         frames_of_part(source, own, part, work.recipe, work.imported)});
        for (const PaintedMesh& one : parts.back().levels[0]) nodes.insert(one.mesh.node);
    }
    for (const Mesh& mesh : source.meshes) {
        if (!nodes.contains(mesh.node) && !is_left_out(source.skeleton[mesh.node], work.recipe))
            work.imported.warn(fmt::format("'{}' is left out, since it is no child of 'lower', 'upper' or 'head'",
                                           source.skeleton[mesh.node].name));
    }
    simplify_and_paint(work, parts, path_in(folder, "default"));
    for (const PlannedModel& part : parts)
        write_skin(work, fmt::format("{}_default.skin", without_extension(part.path)),
                   write_levels(work, part).materials);
    write_table(source, own, path_in(folder, "animation.cfg"), work.imported);
    write_bot(work);
    work.imported.has_come_back = true;
    work.imported.outfit.model = by_name(work.recipe.player, "default");
    plan_icon(work, folder, "default", work.imported.outfit.model);
}

}  // namespace md3
