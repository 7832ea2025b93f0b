#pragma once

#include "md3/compile/compilation.h"
#include "md3/compile/cutting.h"

namespace md3 {

struct TeamMaterials {
    /// For red and for blue, the material that takes the place of each of the default skin's that the team changes.
    std::array<std::map<std::string, std::string>, 2> replacements;
    bool spares_head = false;
};

/// These write the red and blue images and materials. A face keeps its colours.
TeamMaterials paint_teams_of_player(Imported& imported, const PartMeshes& body, const vec3& neck,
                                    const PaintedMaterials& materials);
TeamMaterials paint_teams_of_head(Imported& imported, const PlannedModel& head, const PaintedMaterials& materials);

/// Writes the default, red and blue skins of the legs, the torso and the head, or of a head alone, with their icons.
void write_team_skins(Compilation& work, std::span<const PlannedModel> parts, std::span<const WrittenModel> written,
                      const TeamMaterials& teams);

}  // namespace md3
