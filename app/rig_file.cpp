#include "app/rig_file.h"

#include "app/command_line.h"
#include "app/scene_options.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/draft.h"
#include "md3/files/system.h"
#include "md3/view/icon.h"

namespace app {

md3::Baked bake_rig(md3::Request& request, md3::Cache& cache,
                    const std::function<md3::Image(const md3::Scene&)>& draw) {
    const md3::fs::path path = request.roots.path;
    return md3::naming(md3::utf8_of(path), [&] {
        const md3::RigFile file = md3::read_rig(md3::read_file(path), md3::tidy_path(path).parent_path());
        request.roots.bases.insert(request.roots.bases.begin(), md3::samples_folder());
        md3::Request source = md3::request_for(file, request.roots.bases);
        source.outfit.game = request.outfit.game;
        const auto loaded = md3::load_scene(source, cache);
        const md3::Part* host = md3::host_part(loaded->main_figure, file.rig.kind);
        const md3::Assembly assembly =
            md3::assemble(file.rig, md3::load_block_library(source.roots, file.rig, cache),
                          host != nullptr ? std::make_shared<const md3::Block>(md3::plain_block(*host)) : nullptr);
        md3::Baked baked =
            md3::bake(file.rig, assembly, *loaded,
                      file.rig.kind == md3::RigKind::head ? draw(md3::rig_icon(file.rig, assembly)) : md3::Image{});
        for (const std::string& warning : baked.warnings) tell("warning: " + warning);
        request.roots = source.roots;
        if (request.outfit.model.empty() || file.rig.kind != md3::RigKind::head)
            request.outfit.model = baked.outfit.model;
        if (request.outfit.head.empty()) request.outfit.head = baked.outfit.head;
        return baked;
    });
}

std::shared_ptr<const md3::Source> files_baked_for(md3::Request& request, md3::Cache& cache) {
    if (!md3::is_rig_path(request.roots.path)) return nullptr;
    const md3::Baked baked =
        bake_rig(request, cache, [](const md3::Scene&) { return md3::blank_image(md3::icon_side, md3::icon_side); });
    md3::Draft draft;
    draft.apply({}, {}, {"Bake", [&](md3::Editor& editor) {
                             for (const auto& [path, bytes] : baked.files) editor.write(path, bytes);
                         }});
    return draft.source();
}

}  // namespace app
