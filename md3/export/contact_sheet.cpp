#include "md3/export/contact_sheet.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include "md3/core/error.h"
#include "md3/export/lettering.h"
#include "md3/scene/posing.h"
#include "md3/world/map_drawing.h"

namespace md3 {
namespace {

using Cells = std::vector<SheetCell>;

constexpr float map_cell_aspect = 4.0F / 3;
constexpr float share_of_label = 0.08F;

/// Returns the first spawn point that has that much room in front of it, or else the one with the most.
Spot spot_seen_from_afar(const Map& map, float distance) {
    return std::ranges::max(map.spawns, {}, [&](const Spot& spot) {
        return kept_out_of_walls({.target = spot.origin, .yaw = spot.yaw + 180, .pitch = 3, .distance = distance},
                                 map.collision)
            .distance;
    });
}

Cells map_cells(const LoadedScene& loaded, const Stance& stance, const SheetRequest& request) {
    constexpr float fighting_distance = 400;
    Cells cells;
    for (const std::shared_ptr<const Map>& map : request.maps) {
        const auto there = std::make_shared<LoadedScene>(loaded);
        Surroundings& around = there->surroundings;
        around.map = map;
        around.spot = spot_seen_from_afar(*map, fighting_distance);
        around.items = {};
        around.has_shadows = !loaded.request.as_game;
        for (SceneFigure& shown : there->figures) shown.label.clear();
        Camera camera = camera_for(*there, {.stance = stance}, map_cell_aspect);
        cells.push_back({map->name, there, stance, camera});
        camera.distance = std::max(camera.distance, fighting_distance);
        camera.pitch = 3;
        cells.push_back({"from afar", there, stance, turned_to_open_space(camera, map->collision)});
    }
    return cells;
}

Cells figure_cells(const LoadedScene& loaded, const Stance& stance) {
    Cells cells;
    for (const SceneFigure& shown : loaded.figures) {
        const LoadedScene alone{.request = loaded.request,
                                .main_figure = shown.figure,
                                .figures = {{shown.figure, {}, {}, true}},
                                .surroundings = loaded.surroundings};
        if (shown.is_main) cells.push_back({shown.label, std::make_shared<const LoadedScene>(alone), stance});
    }
    return cells;
}

Cells animation_cells(const std::shared_ptr<const LoadedScene>& loaded, const Stance& usual, Sheet sheet) {
    Cells cells;
    for (const Animation& animation : loaded->main_figure.animations) {
        if (animation.stand_in || !animation.moves(sheet == Sheet::legs ? Channel::legs : Channel::torso)) continue;
        if (sheet == Sheet::torso && animation.channel == Channel::both) continue;
        Stance stance = usual;
        (sheet == Sheet::legs ? stance.legs : stance.torso) = animation.name;
        if (animation.channel == Channel::both) stance.torso = animation.name;
        if (stance.time == 0) stance.time = animation.frame_time() * (animation.count / 2);
        cells.push_back({animation.name, loaded, stance});
    }
    return cells;
}

/// What a cell must show: the figure, or on a sheet of heads its head.
std::vector<vec3> points_of(const SheetCell& cell, const Display& display, Sheet sheet) {
    PosedScene posed = pose_figures(*cell.loaded, display, poser_for(cell.stance), {}, 1, 0);
    for (std::size_t i = 0; sheet == Sheet::heads && i < posed.origins.size(); ++i) {
        if (posed.origins[i].part->role == PartRole::head)
            return drawn_points({.instances = {posed.scene.instances[i]}});
    }
    return drawn_points(posed.scene);
}

/// Returns the value that this share of them lie below.
float quantile_of(std::vector<float> values, float share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<float>(values.size() - 1))];
}

/// Width over height of a picture that most of the figures fill well.
float aspect_for(std::span<const std::vector<vec3>> figures, const Camera& camera) {
    std::vector<float> aspects;
    for (const std::vector<vec3>& points : figures) {
        const vec3 size = points.empty() ? vec3(1) : bounds_in_view(camera, points).size();
        aspects.push_back(size.y / std::max(size.z, 0.01F));
    }
    return std::clamp(1.1F * quantile_of(aspects, 0.7F), 0.55F, 1.5F);
}

void lay_out(ContactSheet& sheet, const SheetRequest& request, float aspect, std::optional<glm::ivec2> size) {
    constexpr float usual_shape = 1.6F;
    const auto count = static_cast<int>(sheet.cells.size());
    const int side_by_side = request.kind == Sheet::maps ? 2 : 1;
    const auto rows_for = [&](int columns) { return (count + columns - 1) / columns; };
    const float shape = size ? static_cast<float>(size->x) / static_cast<float>(size->y) : usual_shape;
    const int rows = std::max(static_cast<int>(std::lround(std::sqrt(static_cast<float>(count) * aspect / shape))), 1);
    sheet.columns = std::min(
        request.columns > 0 ? request.columns : (rows_for(rows) + side_by_side - 1) / side_by_side * side_by_side,
        count);
    const glm::ivec2 grid(sheet.columns, rows_for(sheet.columns));
    const float title_share = request.title.empty() ? 0 : 0.2F;
    const int height = size ? static_cast<int>(static_cast<float>(size->y) / (static_cast<float>(grid.y) + title_share))
                            : request.cell_height;
    sheet.label_height = static_cast<int>(std::lround(share_of_label * static_cast<float>(height)));
    sheet.title_height = static_cast<int>(title_share * static_cast<float>(height));
    sheet.picture_size.y = height - sheet.label_height;
    sheet.picture_size.x =
        size ? size->x / grid.x : static_cast<int>(std::lround(aspect * static_cast<float>(sheet.picture_size.y)));
    sheet.size = size.value_or(grid * glm::ivec2(sheet.picture_size.x, height) + glm::ivec2(0, sheet.title_height));
    if (sheet.picture_size.x < 1 || sheet.picture_size.y < 1)
        fail("{} x {} pixels are too few for {} pictures", sheet.size.x, sheet.size.y, count);
    require_image_size(sheet.size.x, sheet.size.y);
}

void frame_cells(Cells& cells, std::span<const std::vector<vec3>> figures, const Camera& usual, float aspect) {
    std::vector<float> distances;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i].camera = framing(usual, figures[i], aspect);
        distances.push_back(cells[i].camera.distance);
    }
    const float common = quantile_of(distances, 0.5F);
    for (SheetCell& cell : cells) {
        cell.camera.distance = std::max(cell.camera.distance, common);
        if (const auto& map = cell.loaded->surroundings.map)
            cell.camera = turned_to_open_space(cell.camera, map->collision);
    }
}

/// Writes it in the middle of a strip, and smaller if it is too long for that.
void write_in_strip(Image& image, std::string_view text, glm::ivec2 corner, glm::ivec2 size) {
    const Lettering lettering;
    const vec2 room = vec2(size) * vec2(0.94F, 0.62F);
    const float height = std::min(room.y, room.x / std::max(lettering.width_of(text, 1), 1.0F));
    if (height >= 1) lettering.write(image, text, vec2(corner) + vec2(size) / 2.0F, height, true);
}

}  // namespace

Lineup lineup_for(Sheet sheet, const Outfit& worn) {
    if (sheet == Sheet::maps && !worn.team.empty()) return Lineup::teams;
    if (sheet == Sheet::skins) return Lineup::skins;
    if (sheet == Sheet::players) return Lineup::players;
    return sheet == Sheet::heads ? Lineup::heads : Lineup::none;
}

std::vector<std::shared_ptr<const Map>> maps_for_sheet(const LoadedScene& loaded, std::vector<std::string> names,
                                                       Cache& cache, Progress& progress) {
    constexpr std::size_t usual_count = 6;
    if (names.empty()) {
        const std::vector<std::string> all = list_maps(loaded.content);
        const std::size_t count = std::min(all.size(), usual_count);
        for (std::size_t i = 0; i < count; ++i) names.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
        if (const auto& own = loaded.surroundings.map; own && !names.empty() && !contains_name(names, own->name))
            names[0] = own->name;
    }
    Loader loader(loaded.content, cache, {.as_game = loaded.request.as_game});
    std::vector<std::shared_ptr<const Map>> maps;
    for (const std::string& name : names) {
        if (progress.cancelled) break;
        Progress of_one;
        maps.push_back(load_map(trimmed(name), loader, cache, *loaded.main_figure.game, of_one));
        progress.done = static_cast<float>(maps.size()) / static_cast<float>(names.size());
    }
    return maps;
}

ContactSheet plan_sheet(const std::shared_ptr<const LoadedScene>& loaded, const View& view, const SheetRequest& request,
                        std::optional<glm::ivec2> size) {
    constexpr float portrait_fov = 22;
    const Sheet kind = request.kind;
    ContactSheet sheet{kind == Sheet::maps                           ? map_cells(*loaded, view.stance, request)
                       : kind == Sheet::legs || kind == Sheet::torso ? animation_cells(loaded, view.stance, kind)
                                                                     : figure_cells(*loaded, view.stance)};
    if (sheet.cells.empty())
        fail("{} has nothing for a sheet of {}", loaded->main_figure.outfit.model.text(),
             sheet_names[static_cast<std::size_t>(kind)]);
    if (kind == Sheet::maps) {
        lay_out(sheet, request, map_cell_aspect, size);
        return sheet;
    }
    Camera usual = camera_for(*sheet.cells[0].loaded, view, 1);
    std::vector<std::vector<vec3>> figures;
    for (const SheetCell& cell : sheet.cells) figures.push_back(points_of(cell, view.display, kind));
    lay_out(sheet, request, aspect_for(figures, usual), size);
    const float aspect = static_cast<float>(sheet.picture_size.x) / static_cast<float>(sheet.picture_size.y);
    if (view.eye || view.target) {
        for (SheetCell& cell : sheet.cells) cell.camera = camera_for(*sheet.cells[0].loaded, view, aspect);
        return sheet;
    }
    if (!loaded->surroundings.map) usual.fov = view.fov.value_or(portrait_fov);
    frame_cells(sheet.cells, figures, usual, aspect);
    return sheet;
}

Image empty_sheet(const ContactSheet& sheet, std::string_view title, Pixel background) {
    Image image = blank_image(sheet.size.x, sheet.size.y, background);
    write_in_strip(image, title, {0, 0}, {sheet.size.x, sheet.title_height});
    return image;
}

void put_in_cell(Image& whole, const ContactSheet& sheet, std::size_t index, const Image& picture) {
    const glm::ivec2 place(static_cast<int>(index) % sheet.columns, static_cast<int>(index) / sheet.columns);
    const glm::ivec2 corner =
        place * (sheet.picture_size + glm::ivec2(0, sheet.label_height)) + glm::ivec2(0, sheet.title_height);
    for (int y = 0; y < picture.height; ++y)
        std::copy_n(&picture.at(0, y), picture.width, &whole.at(corner.x, corner.y + y));
    write_in_strip(whole, sheet.cells[index].label, corner + glm::ivec2(0, picture.height),
                   {picture.width, sheet.label_height});
}

}  // namespace md3
