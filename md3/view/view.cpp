#include "md3/view/view.h"

#include <fmt/core.h>

#include <algorithm>

namespace md3 {

Content content_for(const Request& request, Cache& cache, std::shared_ptr<const Source> edits) {
    std::vector<std::string> on_disk;
    for (const ModelRef* model : models_of(request)) {
        if (model->kind == ModelRef::Kind::on_disk) on_disk.push_back(model->name);
    }
    return open_content(request.roots, cache, on_disk, std::move(edits), request.outfit.game);
}

Display without_studio(Display display) {
    display.overlays.erase(Overlay::grid);
    display.overlays.erase(Overlay::backdrop);
    return display;
}

std::string key_of(const Part& part, std::string_view name) {
    return fmt::format("{}/{}", part.name, name);
}

std::string surface_key(const Part& part, const Model& model, std::size_t surface) {
    const std::string_view name = model.surfaces[surface].name.text();
    const auto earlier = std::ranges::count(std::span(model.surfaces).first(surface), name,
                                            [](const Surface& other) { return other.name.text(); });
    return earlier == 0 ? key_of(part, name) : fmt::format("{}#{}", key_of(part, name), earlier + 1);
}

}  // namespace md3
