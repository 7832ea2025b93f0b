#include "tests/support/biped_maker.h"

#include <fmt/core.h>

#include <numbers>

namespace md3::test {
namespace {

struct Ring {
    vec3 centre;
    float radius;
    int node;
};

class BipedMaker {
public:
    explicit BipedMaker(const BipedPlan& plan) : plan_(plan), names_(split(plan.names, ' ')) {
        gltf.add("nodes", {{"name", "Armature"}});
        const float low = plan.leg_length;
        std::vector<Ring> trunk;
        for (const auto& [y, radius] :
             {std::pair{0.0F, 0.15F}, {0.12F, 0.13F}, {0.35F, 0.16F}, {0.58F, 0.05F}, {0.68F, 0.1F}}) {
            const vec3 place(0, low + y, 0);
            trunk.push_back({place, radius, add_joint(trunk.size(), 0, place, trunk.empty() ? 0 : trunk.back().node)});
        }
        const int hips = trunk[0].node;
        const int chest = trunk[2].node;
        trunk.insert(trunk.begin() + 3, {{0, low + 0.53F, 0}, 0.15F, chest});
        trunk.push_back({{0, low + 0.9F, 0}, 0.1F, trunk.back().node});
        tubes_.push_back(trunk);
        if (plan.has_hood) {
            const int head = trunk.back().node;
            tubes_[0].resize(4);
            tubes_[0].push_back({{0, low + 0.66F, 0}, 0.03F, chest});
            tubes_.push_back({{{0, low + 0.4F, 0}, 0.4F, chest},
                              {{0, low + 0.7F, 0}, 0.4F, head},
                              {{0, low + 0.9F, 0}, 0.3F, head}});
        }
        for (const float side : {1.0F, -1.0F}) {
            const int thigh = add_joint(5, side, {side * 0.1F, low, 0}, hips);
            const int shin = add_joint(6, side, {side * 0.1F, low / 2, 0}, thigh);
            const int foot = add_joint(7, side, {side * 0.1F, 0.08F, 0}, plan.has_feet_on_root ? 0 : shin);
            tubes_.push_back({{{side * 0.1F, low, 0}, 0.08F, thigh},
                              {{side * 0.1F, low / 2, 0}, 0.06F, shin},
                              {{side * 0.1F, 0.08F, 0}, 0.04F, shin}});
            tubes_.push_back({{{side * 0.1F, 0.04F, -0.06F}, 0.04F, foot}, {{side * 0.1F, 0.04F, 0.2F}, 0.04F, foot}});
            const vec3 shoulder(side * 0.2F, low + 0.5F, 0);
            const vec3 out(side * std::cos(glm::radians(plan.arm_drop)), -std::sin(glm::radians(plan.arm_drop)), 0);
            int node = add_joint(8, side, shoulder - vec3(side * 0.13F, 0, 0), chest);
            std::vector<Ring>& arm = tubes_.emplace_back();
            for (std::size_t i = 0; i < 4; ++i) {
                const vec3 place = shoulder + out * std::array{0.0F, 0.29F, 0.56F, 0.72F}[i];
                if (i < 3) node = add_joint(9 + i, side, place, node);
                arm.push_back({place, 0.04F, node});
            }
        }
        if (plan.has_chains) {
            add_chain("Tail", hips, {0, low - 0.05F, -0.15F}, {0, -0.1F, -0.12F});
            add_chain("Cape", chest, {0, low + 0.5F, -0.2F}, {0, -0.3F, 0});
            add_chain("Hair", trunk.back().node, {0, low + 0.85F, -0.12F}, {0, -0.06F, -0.04F});
        }
        add_meshes();
    }

    Gltf gltf;

private:
    int add_joint(std::size_t index, float side, const vec3& place, int parent) {
        if (index < names_.size() && names_[index] == "-") return parent;
        const std::string name = plan_.names.empty() ? fmt::format("joint{}", places_.size())
                                                     : fmt::format(fmt::runtime(names_[index]), side > 0 ? "L" : "R",
                                                                   side > 0 ? "Left" : "Right");
        return add_node(name, place, parent);
    }

    void add_chain(const std::string& name, int node, const vec3& start, const vec3& step) {
        std::vector<Ring>& rings = tubes_.emplace_back();
        for (int i = 0; i < 4; ++i) {
            const vec3 place = start + step * static_cast<float>(i);
            if (i < 3) node = add_node(i == 0 ? name : fmt::format("{}.{}", name, i), place, node);
            rings.push_back({place, 0.03F, node});
        }
    }

    int add_node(const std::string& name, const vec3& place, int parent) {
        const vec3 offset = place - places_[static_cast<std::size_t>(parent)];
        const int node = gltf.add("nodes", {{"name", name}, {"translation", {offset.x, offset.y, offset.z}}});
        gltf.json["nodes"][static_cast<std::size_t>(parent)]["children"].push_back(node);
        places_.push_back(place);
        return node;
    }

    int add_skin() {
        Json joints;
        std::vector<mat4> inverses;
        for (const vec3& place : places_) {
            joints.push_back(inverses.size());
            inverses.emplace_back(1)[3] = vec4(-place, 1);
        }
        const int stored = gltf.add_accessor(inverses, "MAT4");
        return gltf.add("skins", {{"joints", joints}, {"inverseBindMatrices", stored}});
    }

    /// Closed at both ends.
    void add_tube(std::vector<Ring> rings, int skin) {
        const std::uint32_t sides = plan_.sides;
        const vec3 along = unit(rings.back().centre - rings[0].centre);
        const vec3 across = unit(glm::cross(along, std::abs(along.z) > 0.9F ? vec3(0, 1, 0) : vec3(0, 0, 1)));
        rings.insert(rings.begin(), {rings[0].centre, 0, rings[0].node});
        rings.push_back({rings.back().centre, 0, rings.back().node});
        std::vector<vec3> positions;
        std::vector<std::array<std::uint8_t, 4>> joints;
        std::vector<Triangle> triangles;
        for (std::uint32_t i = 0; i < rings.size() * sides; ++i) {
            const Ring& ring = rings[i / sides];
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(i % sides) / static_cast<float>(sides);
            positions.push_back(ring.centre +
                                ring.radius * (std::cos(angle) * across + std::sin(angle) * glm::cross(along, across)));
            joints.push_back({static_cast<std::uint8_t>(ring.node)});
            const std::uint32_t next = i - i % sides + (i + 1) % sides;
            if (i >= 2 * sides) triangles.push_back({i - sides, next - sides, next});
            if (i >= sides && ring.radius > 0) triangles.push_back({i - sides, next, i});
        }
        const int stored = gltf.add_accessor(joints, "VEC4", 5121);
        const int weights = gltf.add_accessor(std::vector(positions.size(), vec4(1, 0, 0, 0)), "VEC4");
        gltf.add_mesh(fmt::format("mesh{}", gltf.json["nodes"].size()), positions, triangles)["attributes"].update(
            {{"JOINTS_0", stored}, {"WEIGHTS_0", weights}});
        gltf.json["nodes"].back()["skin"] = skin;
    }

    void add_meshes() {
        const int skin = add_skin();
        for (const std::vector<Ring>& tube : tubes_) add_tube(tube, plan_.has_skin_for_each_limb ? add_skin() : skin);
    }

    BipedPlan plan_;
    std::vector<std::string> names_;
    std::vector<vec3> places_{vec3(0)};
    std::vector<std::vector<Ring>> tubes_;
};

}  // namespace

Gltf biped_gltf(const BipedPlan& plan) {
    return BipedMaker(plan).gltf;
}

int node_named(const Gltf& gltf, std::string_view name) {
    for (std::size_t i = 0; i < gltf.json["nodes"].size(); ++i) {
        if (gltf.json["nodes"][i]["name"] == name) return static_cast<int>(i);
    }
    fail("there is no node '{}'", name);
}

void add_stride(Gltf& gltf, const std::string& clip, float travel) {
    constexpr int steps = 8;
    for (const auto& [side, start] : {std::pair{"L", 0.0F}, {"R", 0.5F}}) {
        std::vector<float> times, thigh, shin;
        for (int i = 0; i <= steps; ++i) {
            const float phase =
                2 * std::numbers::pi_v<float> * (times.emplace_back(static_cast<float>(i) / steps) + start);
            const float swing = -0.25F * std::cos(phase);
            const float bend = 0.6F * std::max(-std::sin(phase), 0.0F);
            thigh.insert(thigh.end(), {std::sin(swing), 0, 0, std::cos(swing)});
            shin.insert(shin.end(), {std::sin(bend), 0, 0, std::cos(bend)});
        }
        gltf.add_keys(clip, node_named(gltf, fmt::format("Thigh.{}", side)), "rotation", times, thigh);
        gltf.add_keys(clip, node_named(gltf, fmt::format("Shin.{}", side)), "rotation", times, shin);
    }
    gltf.add_keys(clip, 0, "translation", {0, 1}, {0, 0, 0, 0, 0, travel});
}

Trial::Trial(const std::string& statements, const Gltf& gltf)
    : source(source_of_glb(gltf.glb())),
      recipe(read_recipe("source a.glb\nmakes player trial\n" + statements, "/no folder")) {
    WatchList watch;
    Progress progress;
    imported = compile_import(source, recipe, watch, progress);
}

const MadeRow& Trial::row(std::string_view name) const {
    const MadeRow* found = find_row(imported.character_work->rows, name);
    if (found == nullptr) fail("there is no row '{}'", name);
    return *found;
}

vec3 Trial::place(const BodyFrame& frame, Bone bone) const {
    return motion::place_of(body().biped.body, frame.bones, bone);
}

Imported import_biped(const Gltf& gltf, Recipe recipe, const std::vector<Gltf>& clip_files) {
    recipe.source = "/no folder/a.glb";
    if (recipe.player.empty()) recipe.player = "trial";
    std::vector<SourceModel> files;
    for (const Gltf& file : clip_files) {
        recipe.clip_files.emplace_back(fmt::format("/no folder/file{}.glb", files.size()));
        files.push_back(source_of_glb(file.glb()));
    }
    WatchList watch;
    Progress progress;
    return compile_import(source_of_glb(gltf.glb()), recipe, watch, progress, files);
}

std::shared_ptr<const LoadedScene> load(const Imported& imported) {
    Cache cache;
    return load_scene({.roots = {.made = source_of(imported.files)}, .outfit = imported.outfit}, cache);
}

}  // namespace md3::test
