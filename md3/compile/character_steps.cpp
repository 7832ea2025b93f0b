#include "md3/compile/character_steps.h"

#include <algorithm>

#include "md3/recovering/recovered_biped.h"
#include "md3/rigging/clip_library.h"

namespace md3 {
namespace {

CharacterReport report_on(const Biped& biped, std::span<const UsableClip> clips) {
    CharacterReport report{.skeleton = biped.skeleton,
                           .bones = biped.joints,
                           .waist_z = biped.waist_z,
                           .neck_z = biped.neck_z,
                           .props = biped.props};
    for (std::size_t i = 0; i < biped.skeleton.nodes.size(); ++i) {
        const Node& node = biped.skeleton.nodes[i];
        const NodeMeasures& joint = biped.skeleton[i];
        const bool is_under_joint = node.parent && report.is_joint[*node.parent];
        const bool is_bone = std::ranges::count(biped.joints.all, i) > 0;
        report.is_joint.push_back(is_bone || joint.area > 0 || (is_under_joint && joint.branch_area > 0));
    }
    report.source_triangles = triangle_count(biped.meshes);
    for (const UsableClip& clip : clips) report.clips.push_back({clip.name, clip.clip->seconds});
    return report;
}

}  // namespace

std::vector<UsableClip> clips_for(const Biped& biped, const Compilation& work) {
    std::vector<ClipFile> files;
    for (std::size_t i = 0; i < std::min(work.clip_files.size(), work.recipe.clip_files.size()); ++i) {
        const SourceModel& file = work.clip_files[i];
        files.push_back({utf8_of(work.recipe.clip_files[i]), &file});
        if (file.recovered)
            files.back().performer = std::make_shared<const Biped>(recovered_biped(file, *file.recovered, {}));
    }
    return usable_clips(biped, {utf8_of(work.recipe.source), &work.source}, files);
}

void report_on_character(Compilation& work, const Biped& biped, std::span<const UsableClip> clips,
                         std::span<const MadeRow> rows) {
    Imported& imported = work.imported;
    imported.character = report_on(biped, clips);
    std::ranges::transform(rows, std::back_inserter(imported.character->rows), &MadeRow::report);
    for (const fs::path& file : work.recipe.clip_files) {
        if (std::ranges::count(imported.drawn_from, file) == 0) imported.drawn_from.push_back(file);
    }
}

}  // namespace md3
