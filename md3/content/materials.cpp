#include "md3/content/materials.h"

#include <algorithm>
#include <set>

#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/core/parallel.h"

namespace md3 {

std::string material_key(std::string_view name) {
    return lower(without_extension(name.substr(0, game_limit::path_bytes)));
}

void MaterialTable::request(std::string_view name) {
    if (!name.empty()) requested(name);
}

MaterialTable::Requested& MaterialTable::requested(std::string_view name) {
    const auto [place, is_new] = materials_.try_emplace(material_key(name));
    Requested& material = place->second;
    if (!is_new) return material;
    material.name = name;
    material.order = static_cast<int>(materials_.size());
    const auto claim = [&](const ImageRequest& image) {
        if (!loader_.find_image(image.name, game_).found) return false;
        first_uses_.try_emplace(image.name, image);
        material.images.push_back(image.name);
        return true;
    };
    if (const auto definitions = loader_.definitions(place->first); !definitions.empty()) {
        read_shading(*definitions[0].script, definitions[0].entry(), claim, loader_.shading_rules(game_));
    } else {
        claim({.name = material.name});
    }
    return material;
}

void MaterialTable::prefetch(std::span<const std::string> names) {
    std::map<std::string, std::string> by_file;
    for (const std::string& name : names) {
        for (const std::string& image : requested(name).images) by_file.try_emplace(material_key(image), image);
    }
    const std::vector<std::pair<std::string, std::string>> images(by_file.begin(), by_file.end());
    in_parallel(images.size(), [&](std::size_t i) { loader_.texture(images[i].second, game_); });
}

StageImage MaterialTable::stage_image(const MaterialRecord& record, const ImageRequest& request) const {
    const auto use =
        std::ranges::find(record.images, request.name, [](const ImageUse& one) { return one.request.name; });
    if (use == record.images.end()) return {};
    const auto first = first_uses_.find(request.name);
    const ImageRequest& settled = first == first_uses_.end() ? request : first->second;
    return {use->texture.value, settled.clamp, settled.mipmaps, settled.picmip};
}

std::shared_ptr<const MaterialRecord> MaterialTable::resolve(std::string_view name) {
    Requested& wanted = requested(name);
    if (wanted.record) return wanted.record;

    MaterialRecord record{
        .name = wanted.name, .order = wanted.order, .definitions = loader_.definitions(material_key(name))};
    const auto load_image = [&](const ImageRequest& image) {
        record.images.push_back({image, loader_.texture(image.name, game_)});
        return static_cast<bool>(record.images.back().texture);
    };
    Material material;
    if (!record.definitions.empty()) {
        ShadingReport report = read_shading(*record.definitions[0].script, record.definitions[0].entry(), load_image,
                                            loader_.shading_rules(game_));
        record.second_renderer = std::move(report.second_renderer);
        record.error = std::move(report.error);
        record.fatal = std::move(report.fatal);
        record.ignored = std::move(report.ignored);
        material.shading = std::move(report.shading);
        for (const Stage& stage : material.shading.stages) {
            auto& frames = material.images.emplace_back();
            for (const ImageRequest& image : stage.images) frames.push_back(stage_image(record, image));
        }
    } else if (const ImageRequest image{.name = record.name}; load_image(image)) {
        material = lit_material(stage_image(record, image));
    }
    record.material = std::make_shared<const Material>(std::move(material));
    wanted.record = std::make_shared<const MaterialRecord>(std::move(record));
    return wanted.record;
}

}  // namespace md3
