#include "md3/export/import_icons.h"

#include "md3/compile/compile.h"
#include "md3/core/game_path.h"
#include "md3/edit/recolouring.h"
#include "md3/view/icon.h"
#include "md3/view/loaded_scene.h"

namespace md3 {

void draw_icons(Imported& imported, const std::function<Image(const Scene&)>& draw,
                std::map<std::string, Bytes> repainted) {
    if (imported.icons.empty()) return;
    Cache cache;
    repainted.insert(imported.files.begin(), imported.files.end());
    Request request{.roots = {.made = source_of(repainted)}};
    std::shared_ptr<const LoadedScene> loaded;
    for (const auto& [path, outfit] : imported.icons) {
        request.outfit = outfit;
        loaded = load_scene(request, cache);
        Image icon = draw(head_icon_scene(loaded->main_figure));
        for (const auto& [team, colour] : team_colours) {
            if (outfit.model.skin == team) icon = with_team_border(std::move(icon), colour);
        }
        imported.files[path] = write_image(icon, extension_of(path));
    }
}

}  // namespace md3
