#include "samples/generator/export.h"

namespace samples {
namespace {

constexpr float flag_z = 26;
constexpr float flag_length = 16;
constexpr int flag_links = 8;

Ink paint_flag(const Spot& spot) {
    const vec2 at(-spot.at.x, spot.at.z - flag_z);
    const vec2 star = glm::abs(at - vec2(4.6F, 0)) / 2.3F;
    const bool gold = std::abs(spot.uv.y - 0.5F) > 0.41F || at.x < 1 || std::sqrt(star.x) + std::sqrt(star.y) < 1.1F;
    return dimmed(cloth(gold ? spot.palette.trim : spot.palette.main, spot), 1.15F);
}

/// The flag has no use for a body's bones, so it takes the first few as the links of a chain.
Bone flag_link(int index) {
    return static_cast<Bone>(index + 1);
}

float link_x(int index) {
    return -flag_length * ratio(index, flag_links);
}

/// `furled` runs from 0, flying, to 1, rolled up against the pole.
Skeleton flag_pose(float phase, float furled) {
    Skeleton skeleton;
    Transform parent;
    for (int link = 0; link < flag_links; ++link) {
        const float out = ratio(link, flag_links);
        const float flutter = (9 + 22 * out) * wave(phase - 1.1F * out);
        const float rolled = ramp(0, 0.5F, 1.5F * furled - (1 - out));
        parent = parent * rotation_about({link_x(link), 0, flag_z}, {0, glm::mix(flutter, 52 + 42 * out, rolled), 0});
        skeleton[flag_link(link)] = parent;
    }
    return skeleton;
}

PartPlan pennant_plan() {
    const Shape flag = sheet(2 * flag_links, 4, [](float u, float v) {
        return vec3(-0.2F - flag_length * u, 0, flag_z + (0.5F - v) * (8.5F - 7.5F * u));
    });
    std::vector<Handover> links;
    links.reserve(flag_links);
    for (int i = 0; i < flag_links; ++i) links.push_back({flag_link(i), link_x(i) + 0.9F, link_x(i) - 0.9F});
    const Shape pole = lathe({{-2, 0}, {-2, 0.45F}, {14, 0.4F}, {31, 0.35F}}, 8);
    return {
        {"pennant_flag", 256, Finish::fabric, false, {{flag, paint_flag, chain_along_x(Bone::root, links)}}, true},
        {"pennant_pole", 64, Finish::plain, false, {{pole, steel}, {ball({0, 0, 31.5F}, vec3(0.9F), 10, 6), brass}}},
    };
}

}  // namespace

void add_pennant(GameFolder& game) {
    constexpr int count = 12;
    std::vector<PosedFrame> frames;
    frames.reserve(std::size_t{2} * count);
    for (int i = 0; i < count; ++i) frames.push_back({frame_name("wave", i), flag_pose(ratio(i, count), 0), {}});
    for (int i = 0; i < count; ++i) {
        frames.push_back({frame_name("furl", i), flag_pose(ratio(i, count), ratio(i, count - 1)), {}});
    }
    const Home home{"models/props", "scripts/pennant.shader"};
    const std::vector<Mesh> meshes = build_meshes(pennant_plan());
    add_materials(game, home, meshes, {"", rgb(0xD83434), rgb(0xFFD45C)});
    add_model(game, home, "pennant.md3", meshes, frames, {});
}

}  // namespace samples
