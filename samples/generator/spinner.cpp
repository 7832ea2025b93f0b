#include "md3/player/hand.h"
#include "samples/generator/export.h"

namespace samples {
namespace {

constexpr float bore_z = 3.7F;
constexpr float barrel_length = 10;

Ink paint_housing(const Spot& spot) {
    const vec3& p = spot.at;
    if (p.x > 6.9F || p.x < -1.5F) return grooved(gunmetal(spot), p.x - 7.6F);
    const float window = glm::length(vec2(glm::max(0.0F, std::abs(p.x - 2.2F) - 1.7F), p.z - bore_z));
    if (window < 0.45F) return std::abs(repeated(p.x - 2.2F, 1.1F)) > 0.47F ? gunmetal(spot) : lamp(rgb(0xFFB838));
    if (window < 0.72F) return gunmetal(spot);
    const Ink ink = enamel(within(p.x, 5.3F, 6.2F) ? spot.palette.trim : spot.palette.main, spot);
    return studded(grooved(grooved(ink, p.x - 6.85F), p.x + 1.45F), {p.x + 0.7F, repeated(spot.uv.x, 0.125F) * 13},
                   0.17F);
}

Ink paint_handle(const Spot& spot) {
    return dimmed(gunmetal(spot), 0.85F + 0.2F * wave(spot.at.z * 1.5F));
}

Ink paint_barrel(const Spot& spot) {
    return spot.uv.y > 0.93F ? Ink{rgb(0x14161C)} : Ink{rgb(0xB4C0D0), 0.8F};
}

Ink paint_fire(float heat) {
    const float h = glm::clamp(heat, 0.0F, 1.0F);
    return lamp(1.25F * vec3(ramp(0, 0.45F, h), ramp(0.08F, 0.85F, h), ramp(0.45F, 1.1F, h)));
}

Ink paint_jet(const Spot& spot) {
    const float along = spot.uv.y;
    const float width = 0.02F + 1.5F * std::sqrt(along) * (1 - along) * (1 + 0.14F * wave(along * 4));
    return paint_fire((1 - std::abs(spot.uv.x - 0.5F) * 1.5F / width) * (1 - 0.6F * along));
}

Ink paint_burst(const Spot& spot) {
    const vec2 at = spot.uv * 2.0F - 1.0F;
    const float reach = 0.92F - 0.45F * std::abs(std::sin(2.5F * std::atan2(at.y, at.x)));
    return paint_fire(1 - glm::length(at) / reach);
}

PartPlan spinner_body() {
    const Shape housing = lathe({{-2.8F, 0},
                                 {-2.5F, 1.1F},
                                 {-1.5F, 1.8F},
                                 {0.5F, 2.15F},
                                 {4, 2.3F},
                                 {6.8F, 2.2F},
                                 {7, 2.45F},
                                 {8.2F, 2.45F},
                                 {8.4F, 2},
                                 {8.4F, 0}},
                                16);
    const Shape handle =
        scaled(lathe({{-2.7F, 0}, {-2.6F, 0.95F}, {-2, 0.95F}, {-1.8F, 0.72F}, {1.2F, 0.72F}, {2.2F, 1}}, 8),
               {1.15F, 0.9F, 1});
    const Shape fin =
        tube(curved({{-1.6F, 0, 5, 0.3F}, {-1.2F, 0, 6.6F, 0.45F}, {2, 0, 6.9F, 0.4F}, {4.6F, 0, 5.6F, 0.4F}}, 3), 6,
             {0, 1, 0});
    return {{"w_body",
             256,
             Finish::lamps,
             false,
             {
                 {along_x(housing, {0, 0, bore_z}), paint_housing, rigid(Bone::root), Copies::one, 1.5F},
                 {handle, paint_handle},
                 {placed(handle, foregrip), paint_handle},
                 {fin, brass},
             }}};
}

PartPlan spinner_barrels() {
    // It rolls, so its paint has no up or down.
    const auto collar = [](const Spot&) { return Ink{rgb(0xF0B444), 0.5F}; };
    SurfacePlan cluster{"w_barrels", 128, Finish::sheen, false, {}};
    const Shape pipe = lathe(
        {{0, 0.58F}, {5, 0.58F}, {barrel_length - 0.2F, 0.58F}, {barrel_length, 0.45F}, {barrel_length - 0.6F, 0}}, 8);
    for (int i = 0; i < 5; ++i) {
        cluster.pieces.push_back(
            {placed(along_x(pipe, {0, 0, 1.2F}), vec3(0), {0, 0, ratio(360 * i, 5)}), paint_barrel});
    }
    for (const float x : {2.4F, 7.6F}) {
        const Shape ring = lathe({{0, 0}, {0, 1.8F}, {0.2F, 2}, {0.8F, 2}, {1, 1.8F}, {1, 0}}, 15);
        cluster.pieces.push_back({along_x(ring, {x, 0, 0}), collar});
    }
    return {cluster};
}

PartPlan spinner_flash() {
    const Shape jet = sheet(1, 1, [](float u, float v) { return vec3(13 * v, 8 * (u - 0.5F), 0); });
    const Shape burst = sheet(1, 1, [](float u, float v) { return vec3(1, 11 * (u - 0.5F), 11 * (v - 0.5F)); });
    SurfacePlan flash{"w_flash", 128, Finish::flame, false, {{burst, paint_burst}}, true};
    for (const float roll : {30.0F, 90.0F, 150.0F})
        flash.pieces.push_back({placed(jet, vec3(0), {0, 0, roll}), paint_jet});
    return {flash};
}

}  // namespace

void add_spinner(GameFolder& game) {
    const Home home{"models/weapons2/spinner", "scripts/spinner.shader"};
    const auto add = [&](const std::string& file, const PartPlan& plan, const std::vector<TagPlan>& tags) {
        const std::vector<Mesh> meshes = build_meshes(plan);
        add_materials(game, home, meshes, {"", rgb(0x3C7C98), rgb(0xF4EDDC)});
        add_model(game, home, file, meshes, still_frame(), tags);
    };
    add("spinner.md3", spinner_body(),
        {{"tag_barrel", Bone::root, {{8.3F, 0, bore_z}}},
         {"tag_flash", Bone::root, {{8.3F + barrel_length, 0, bore_z}}}});
    add("spinner_barrel.md3", spinner_barrels(), {});
    add("spinner_flash.md3", spinner_flash(), {});
    const std::string hand = "models/weapons2/spinner/spinner_hand.md3";
    game[hand] = md3::write_model(md3::make_hand(hand, {{9, -6.5F, -10.5F}}));
}

}  // namespace samples
