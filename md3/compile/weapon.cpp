#include "md3/compile/weapon.h"

#include <algorithm>
#include <cmath>

#include "md3/compile/compile.h"
#include "md3/compile/single_model.h"
#include "md3/core/game_path.h"
#include "md3/edit/tags.h"
#include "md3/format/image.h"
#include "md3/import/choices.h"
#include "md3/player/hand.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

/// Returns "barrel" or "flash" if the name of the node or of an ancestor ends so, and otherwise nothing.
std::string_view piece_of(const SourceModel& source, std::optional<std::size_t> node) {
    for (; node; node = source.skeleton[*node].parent) {
        for (const std::string_view piece : {"barrel", "flash"}) {
            if (ends_ignoring_case(without_copy_number(source.skeleton[*node].name), piece)) return piece;
        }
    }
    return {};
}

std::vector<vec3> vertices_of(const PlannedModel& model, const PosedFrame& frame) {
    std::vector<vec3> all;
    for (const PaintedMesh& one : model.levels[0])
        std::ranges::move(shape_mesh(one.mesh, frame.pose, frame.source_to_game).positions, std::back_inserter(all));
    return all;
}

Bounds bounds_of(std::span<const vec3> points) {
    Bounds bounds;
    for (const vec3& point : points) bounds.add(point);
    return bounds;
}

/// Returns the middle of the points that lie farthest forward.
vec3 muzzle_of(std::vector<vec3> points) {
    constexpr float muzzle_share_of_length = 0.03F;
    const Bounds whole = bounds_of(points);
    std::erase_if(
        points, [&](const vec3& point) { return point.x < whole.maximum.x - muzzle_share_of_length * whole.size().x; });
    const vec3 middle = bounds_of(points).centre();
    return {whole.maximum.x, middle.y, middle.z};
}

/// Returns the source's own tag of that name. If there is none, it adds one at `usual`.
Transform settle_tag(PosedFrame& frame, std::string_view name, const vec3& usual) {
    const auto own = std::ranges::find(frame.tags, name, [](const Tag& tag) { return tag.name.text(); });
    return own != frame.tags.end() ? own->transform : frame.tags.emplace_back(Tag{Name(name), {usual}}).transform;
}

FramePlan still(const PosedFrame& frame) {
    return {1, [frame](std::size_t) { return frame; }};
}

FramePlan hanging_on(const Transform& tag, const PosedFrame& frame) {
    return still({frame.name, frame.pose, glm::inverse(matrix_of(tag)) * frame.source_to_game});
}

Image flash_image() {
    constexpr int side = 64;
    Image image = blank_image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 at = (vec2(x, y) + 0.5F) * (2.0F / side) - 1.0F;
            const float heat =
                std::max(1 - glm::length(at) / (0.95F - 0.4F * std::abs(std::sin(3 * std::atan2(at.y, at.x)))), 0.0F);
            const glm::vec<3, std::uint8_t> levels(255.0F *
                                                   glm::min(vec3(3 * heat, 1.7F * heat, 1.6F * heat * heat), 1.0F));
            image.at(x, y) = {levels.r, levels.g, levels.b, 255};
        }
    }
    return image;
}

/// Adds a muzzle flash that is made of three crossed, glowing stars.
void add_usual_flash(Imported& imported, const std::string& path) {
    std::string material(without_extension(path));
    // The source may have a material called "flash".
    while (imported.files.contains(material + ".tga")) material += '0';
    const std::string image = material + ".tga";
    imported.files[image] = write_image(flash_image(), "tga");
    define_material(
        imported, material,
        {image, fmt::format("{{\n    cull none\n    {{\n        map {}\n        blendFunc add\n    }}\n}}\n", image)});
    Surface surface{.name = Name("flash"), .shaders = {{Name(material)}}};
    for (int axis = 0; axis < 3; ++axis) {
        const auto first = static_cast<std::uint32_t>(surface.vertex_count());
        surface.triangles.insert(surface.triangles.end(),
                                 {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
        for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
            const vec3 across =
                mat3(1)[(axis + 1) % 3] * (2 * corner.x - 1) + mat3(1)[(axis + 2) % 3] * (2 * corner.y - 1);
            surface.uvs.push_back(corner);
            surface.vertices.push_back(pack_vertex(vec3(4, 0, 0) + across * vec3(7, 5, 5), mat3(1)[axis]));
        }
    }
    Model flash{.name = Name(path), .frames = {{}}, .surfaces = {surface}};
    fit_bounds(flash);
    imported.files[path] = write_model(flash);
}

/// Copies the finest model to the detail levels that are missing. The game looks for each level by itself, and would
/// take those of a stock weapon that this one replaces.
void fill_detail_levels(Imported& imported, const std::string& weapon) {
    for (const std::string& path : {weapon, weapon_piece_path(weapon, "barrel"), weapon_piece_path(weapon, "flash")}) {
        if (!imported.files.contains(path)) continue;
        for (const int level : {1, 2})
            imported.files.try_emplace(detail_level_path(path, level), imported.files.at(path));
    }
}

}  // namespace

void fit_in_hand(Recipe& recipe, const SourceModel& source) {
    constexpr float shortest_length = 6;
    constexpr float longest_length = 48;
    constexpr float usual_length = 24;
    constexpr vec3 grip_share_of_box{0.25F, 0.5F, 0.25F};
    if (!recipe.is_weapon || recipe.scale) return;
    const Bounds bounds = bounds_at_rest(source, recipe, matrix_to_game(space_of(source, recipe), vec3(0)));
    const float length = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    if (bounds.empty() || !(length > 0)) return;
    const float factor = length > shortest_length && length < longest_length ? 1 : usual_length / length;
    if (factor != 1)
        recipe.scale = std::clamp<double>(space_of(source, recipe).scale * factor, least_scale, most_scale);
    const vec3 grip = bounds.minimum + bounds.size() * grip_share_of_box;
    if (recipe.offset == vec3(0) && glm::length(grip) > length / 2)
        recipe.offset = glm::clamp(-grip * factor, -4096.0F, 4096.0F);
}

void make_weapon(Compilation& work) {
    const Recipe& recipe = work.recipe;
    Imported& imported = work.imported;
    const std::string hand = weapon_piece_path(recipe.model, "hand");
    const std::string barrel_path = weapon_piece_path(recipe.model, "barrel");
    require_model_path(detail_level_path(barrel_path, 1));
    std::vector<PlannedModel> models{
        {recipe.model, {{}}}, {barrel_path, {{}}}, {weapon_piece_path(recipe.model, "flash"), {{}}}};
    const bool loads_barrel = contains_name(work.game.barrel_weapons, stem_of(recipe.model));
    for (const Mesh& mesh : work.source.meshes) {
        if (is_left_out(work.source.skeleton[mesh.node], recipe)) continue;
        const std::string_view piece = piece_of(work.source, mesh.node);
        models[piece == "flash" ? 2 : piece == "barrel" && loads_barrel ? 1 : 0].levels[0].push_back({mesh});
    }
    // If the source has nothing but a barrel, that is the weapon's body.
    if (models[0].levels[0].empty()) std::swap(models[0].levels, models[1].levels);
    if (models[0].levels[0].empty()) fail("it has no mesh that could be a weapon");
    const bool has_flash = !models[2].levels[0].empty();

    // The game shows only a weapon's first frame.
    PosedFrame rest = frame_at_rest(work);
    std::vector<vec3> points = vertices_of(models[0], rest);
    if (const std::vector<vec3> barrel = vertices_of(models[1], rest); !barrel.empty()) {
        const vec3 axis = muzzle_of(barrel);
        models[1].frames =
            hanging_on(settle_tag(rest, "tag_barrel", {bounds_of(barrel).minimum.x, axis.y, axis.z}), rest);
        points.insert(points.end(), barrel.begin(), barrel.end());
    } else if (loads_barrel) {
        // The game would hang its own barrel on this weapon, so an empty one takes that one's place.
        settle_tag(rest, "tag_barrel", muzzle_of(points));
        imported.files[barrel_path] = write_model({.name = Name(barrel_path), .frames = {{}}});
    }
    models[2].frames = hanging_on(settle_tag(rest, "tag_flash", muzzle_of(points)), rest);
    models[0].frames = still(rest);
    if (const vec3 size = bounds_of(points).size(); size.x < std::max(size.y, size.z) / 1.5F)
        imported.warn(
            "it is shortest along the line of fire, so it may point the wrong way: say which axis is its front");

    std::erase_if(models, [](const PlannedModel& model) { return model.levels[0].empty(); });
    simplify_and_paint(work, models, without_extension(recipe.model));
    const Model body = write_levels(work, models[0]).finest;
    for (const PlannedModel& piece : std::span(models).subspan(1)) write_levels(work, piece);
    if (!has_flash) add_usual_flash(imported, weapon_piece_path(recipe.model, "flash"));
    fill_detail_levels(imported, recipe.model);
    imported.files[hand] = write_model(make_hand(hand, usual_weapon_place(body)));
    imported.starting_points = {hand};
    imported.outfit.model = by_game_path(recipe.model);
    imported.outfit.whole_weapon = true;
}

}  // namespace md3
