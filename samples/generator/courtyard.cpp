// A small map: a sunny yard with a pool and a jump pad, and a dim hall with a red lamp.
#include <cmath>
#include <cstdint>
#include <string>

#include "md3/world/collision.h"
#include "samples/generator/game_folder.h"
#include "samples/generator/map_compiler.h"
#include "samples/generator/texture.h"

namespace samples {
namespace {

enum CourtyardMaterial : std::uint32_t { paving, masonry, plating, open_sky, pool_water };

constexpr const char* courtyard_script = R"(textures/courtyard/sky
{
	surfaceparm sky
	skyParms - 512 -
	{
		map textures/courtyard/clouds.jpg
		tcMod scale 3 3
		tcMod scroll 0.01 0.02
	}
}

textures/courtyard/water
{
	surfaceparm water
	cull none
	{
		map textures/courtyard/clouds.jpg
		blendFunc blend
		rgbGen const ( 0.3 0.65 0.75 )
		alphaGen const 0.6
		tcMod turb 0 0.08 0 0.2
	}
}
)";

MapPlan courtyard_plan() {
    const auto material = [](const std::string& name, std::uint32_t flags = 0,
                             std::uint32_t filling = md3::contents::solid) {
        return md3::BspMaterial{md3::Name("textures/courtyard/" + name), flags, filling};
    };
    const auto spawn = [](const char* origin, const char* angle) {
        return md3::Entity{{{"classname", "info_player_deathmatch"}, {"origin", origin}, {"angle", angle}}};
    };
    MapPlan plan{
        .materials = {material("paving"), material("masonry"), material("plating", md3::surface_flag::metal_steps),
                      material("sky", md3::surface_flag::sky), material("water", 0, md3::contents::water)},
        .boxes =
            {// The ground, round a pool in one corner.
             {{{192, 192, -112}, {448, 448, -96}}, paving},
             {{{-448, -448, -112}, {192, 448, 0}}, paving},
             {{{192, -448, -112}, {448, 192, 0}}, paving},
             {{{192, 192, -96}, {448, 448, -10}}, pool_water},
             // The hall, with two doorways, and a roof to stand on.
             {{{-448, -448, 144}, {-160, 448, 160}}, paving},
             {{{-192, -448, 0}, {-160, -256, 144}}, masonry},
             {{{-192, -128, 0}, {-160, 128, 144}}, masonry},
             {{{-192, 256, 0}, {-160, 448, 144}}, masonry},
             // Two pillars, and the jump pad.
             {{{64, -256, 0}, {112, -208, 176}}, masonry},
             {{{64, 240, 0}, {112, 288, 176}}, masonry},
             {{{256, -320, 0}, {320, -256, 6}}, plating},
             {{{-464, -464, 448}, {464, 464, 464}}, open_sky}},
        .triggers = {{{{264, -312, 6}, {312, -264, 14}}, plating}},
        .entities = {{{{"classname", "worldspawn"}, {"message", "Courtyard"}, {"gridsize", "64 64 64"}}},
                     spawn("32 0 24", "0"),
                     spawn("-340 0 24", "90"),
                     spawn("-300 0 184", "0"),
                     spawn("380 -60 24", "180"),
                     {{{"classname", "trigger_push"}, {"model", "*1"}, {"target", "roof"}}},
                     {{{"classname", "target_position"}, {"targetname", "roof"}, {"origin", "-60 -300 330"}}}},
        .lamps = {{{-320, 90, 120}, {1.2F, 0.3F, 0.16F}, 150}},
        .toward_sun = md3::unit({0.55F, 0.3F, 0.78F}),
        .sunlight = {0.72F, 0.62F, 0.44F},
        .skylight = {0.36F, 0.41F, 0.5F}};
    for (const md3::Bounds& side : {md3::Bounds{{-464, -464, 0}, {-448, 464, 0}},
                                    {{448, -464, 0}, {464, 464, 0}},
                                    {{-448, -464, 0}, {448, -448, 0}},
                                    {{-448, 448, 0}, {448, 464, 0}}}) {
        plan.boxes.push_back({{side.minimum - vec3(0, 0, 112), side.maximum + vec3(0, 0, 224)}, masonry});
        plan.boxes.push_back({{side.minimum + vec3(0, 0, 224), side.maximum + vec3(0, 0, 448)}, open_sky});
    }
    for (int step = 0; step < 10; ++step) {
        const float out = 24 * static_cast<float>(step);
        plan.boxes.push_back({{{-160 + out, 368, 0}, {-136 + out, 448, 160 - out * 2 / 3}}, paving});
    }
    return plan;
}

/// `colour_at` takes a place from 0 to 1.
template <typename ColourAt>
md3::Bytes painted_tile(ColourAt colour_at) {
    constexpr int side = 256;
    md3::Image image = md3::blank_image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = to_pixel(colour_at((vec2(x, y) + 0.5F) / vec2(side)));
    }
    return md3::write_image(image, "jpg");
}

/// Smooth blotches from -1 to 1, which repeat with the tile.
float blotches(vec2 at) {
    float sum = 0;
    for (const vec3& ripple : {vec3(1, 2, 0.3F), vec3(-2, 1, 0.8F), vec3(3, 2, 0.1F), vec3(-1, 5, 0.6F),
                               vec3(7, -3, 0.2F), vec3(5, 9, 0.5F)})
        sum += wave(glm::dot(at, vec2(ripple)) + ripple.z + 0.15F * wave(2 * at.x + at.y + ripple.z)) /
               glm::length(vec2(ripple));
    return sum / 1.5F;
}

/// Stones in courses, each of which is shifted by half a stone.
md3::Bytes stones(const vec3& colour, vec2 count) {
    return painted_tile([&](vec2 at) {
        const vec2 place = at * count + vec2(std::floor(at.y * count.y) / 2, 0);
        const vec2 stone = glm::mod(glm::floor(place), count);
        const vec2 from_joint = (0.5F - glm::abs(glm::fract(place) - 0.5F)) / count;
        const float face = glm::smoothstep(0.002F, 0.012F, std::min(from_joint.x, from_joint.y));
        return colour * (0.6F + 0.4F * face) *
               (1 + 0.07F * wave(0.37F * stone.x + 0.61F * stone.y * stone.y) +
                0.07F * blotches(2.0F * at + 0.3F * stone));
    });
}

}  // namespace

void add_courtyard(GameFolder& game) {
    const MapPlan plan = courtyard_plan();
    game["maps/courtyard.bsp"] = md3::write_bsp(compile_map(plan));
    game["scripts/courtyard.shader"] = courtyard_script;
    game["textures/courtyard/paving.jpg"] = stones({0.66F, 0.63F, 0.58F}, {2, 2});
    game["textures/courtyard/masonry.jpg"] = stones({0.8F, 0.66F, 0.5F}, {3, 6});
    game["textures/courtyard/plating.jpg"] = stones({0.25F, 0.6F, 0.85F}, {8, 8});
    game["textures/courtyard/clouds.jpg"] = painted_tile([](vec2 at) {
        return glm::mix(vec3(0.42F, 0.62F, 0.88F), vec3(0.95F), glm::smoothstep(-0.1F, 0.8F, blotches(at)));
    });
    // The level's picture is its plan, with what is higher drawn lighter.
    game["levelshots/courtyard.jpg"] = painted_tile([&](vec2 at) {
        const vec2 place = (at - 0.5F) * vec2(928, -928);
        vec4 top(0, 0, 0, -1000);
        for (const auto& [box, material] : plan.boxes) {
            if (material != open_sky && box.maximum.z > top.w && md3::overlap(box, {{place, -1000}, {place, 1000}}))
                top = {(material >= plating ? vec3(0.3F, 0.6F, 0.8F) : vec3(0.62F, 0.54F, 0.44F)) *
                           (1 + box.maximum.z / 400),
                       box.maximum.z};
        }
        return vec3(top);
    });
}

}  // namespace samples
