#include "app/import_file.h"

#include "app/messages.h"
#include "md3/import/source_file.h"

namespace app {

std::shared_ptr<const md3::Source> files_imported_for(md3::Request& request, Oversize oversize) {
    if (!md3::is_import_path(request.roots.path)) return nullptr;
    md3::Recipe recipe = md3::recipe_at(request.roots.path);
    if (!request.outfit.game.empty()) recipe.game = request.outfit.game;
    md3::WatchList watch;
    md3::Progress progress;
    const md3::SourceModel source = md3::load_source(recipe.source, watch, progress, recipe.bases);
    const std::vector<md3::SourceModel> clip_files =
        md3::load_sources(recipe.clip_files, watch, progress, recipe.bases);
    md3::Imported imported;
    try {
        imported = md3::compile_import(source, recipe, watch, progress, clip_files);
    } catch (const md3::TooLarge& error) {
        if (oversize == Oversize::refused || recipe.scale) throw;
        recipe.scale = md3::scale_for_viewing(source, recipe, error);
        tell(fmt::format("warning: {}; this is at {:g}", error.what(), *recipe.scale));
        imported = md3::compile_import(source, recipe, watch, progress, clip_files);
    }
    for (const std::string& warning : imported.warnings) tell("warning: " + warning);
    request.roots.path.clear();
    std::ranges::copy(imported.bases, std::back_inserter(request.roots.bases));
    request.outfit.game = imported.outfit.game;
    if (request.outfit.model.empty()) request.outfit.model = imported.outfit.model;
    return md3::source_of(imported.files);
}

}  // namespace app
