#include "renderer/surface_drawing.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

#include "md3/core/limits.h"
#include "md3/scene/sprites.h"
#include "renderer/waves.h"

namespace renderer {

struct SurfaceDrawer::Item {
    const md3::Instance* instance;
    const md3::SurfaceDraw* draw;
    const std::vector<ReadyPass>* passes;
    bool instanced;  ///< Its material gives the same picture in any order of instances.

    [[nodiscard]] const md3::Material& material() const { return *draw->material; }
    [[nodiscard]] const md3::Mesh& surface() const { return (*instance->meshes)[draw->surface]; }
};

namespace {

constexpr double front_share_of_depth = 0.3;

GLenum gl_factor(md3::BlendFactor factor) {
    constexpr std::array<GLenum, 8> factors{GL_ZERO,      GL_ONE,
                                            GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                            GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                            GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
    return factors[static_cast<std::size_t>(factor)];
}

Topology topology_of(const md3::Shading& shading) {
    if (md3::has_deform(shading, md3::Deform::Kind::autosprite)) return Topology::sprites;
    return md3::has_deform(shading, md3::Deform::Kind::autosprite2) ? Topology::beams : Topology::triangles;
}

void set_state(const md3::Shading& shading, const Pass& pass) {
    set_enabled(GL_CULL_FACE, shading.sides != md3::Sides::both);
    glCullFace(shading.sides == md3::Sides::front ? GL_BACK : GL_FRONT);
    set_enabled(GL_POLYGON_OFFSET_FILL, shading.polygon_offset);
    set_enabled(GL_BLEND, !pass.is_opaque());
    glBlendFuncSeparate(gl_factor(pass.blend.source), gl_factor(pass.blend.target), GL_ZERO, GL_ONE);
    glDepthMask(pass.depth_write ? GL_TRUE : GL_FALSE);
    glDepthFunc(pass.depth_equal ? GL_EQUAL : GL_LEQUAL);
}

/// A hash of what a driver builds into a pass's machine code: the program, and the state that it is drawn with.
std::size_t variant_of(const md3::Material& material, const Pass& pass, const PassCode& code) {
    std::string key = fmt::format("{}{} {} {} {} {}", code.vertex, code.fragment, gl_factor(pass.blend.source),
                                  gl_factor(pass.blend.target), pass.depth_write, pass.depth_equal);
    for (const std::size_t stage : code.image_stages) {
        const md3::StageImage& image = material.images[stage].front();
        key += fmt::format(" {} {} {}", image.clamp, image.mipmaps, image.texture && image.texture->levels.size() > 1);
    }
    return std::hash<std::string>()(key);
}

std::vector<const md3::MapDraw*> in_drawing_order(std::span<const md3::MapDraw> draws) {
    std::vector<const md3::MapDraw*> sorted;
    for (const md3::MapDraw& draw : draws) sorted.push_back(&draw);
    std::ranges::stable_sort(
        sorted, {}, [](const md3::MapDraw* draw) { return std::pair(draw->material->shading.sort, draw->order); });
    return sorted;
}

void set_view_uniforms(GLuint program, const md3::Scene& scene, const mat4& view_projection) {
    const vec3 eye = scene.camera.eye();
    const mat3 axes = scene.camera.axes();
    glUniformMatrix4fv(glGetUniformLocation(program, "u_view_projection"), 1, GL_FALSE, &view_projection[0].x);
    glUniformMatrix3fv(glGetUniformLocation(program, "u_view_axes"), 1, GL_FALSE, &axes[0].x);
    glUniform3fv(glGetUniformLocation(program, "u_eye"), 1, &eye.x);
}

}  // namespace

SurfaceDrawer::Linked& SurfaceDrawer::linked_for(const PassCode& code) {
    const std::string source = code.vertex + code.fragment;
    if (const auto known = programs_.find(source); known != programs_.end()) return known->second;
    Linked& linked = programs_.emplace(source, Linked{link_program(code.vertex, code.fragment)}).first->second;
    const GLuint program = linked.program.id();
    linked.values = glGetUniformLocation(program, "u_values");
    std::vector<GLint> units(code.image_stages.size());
    std::iota(units.begin(), units.end(), 0);
    glUseProgram(program);
    set_mesh_units(program);
    glUniform1iv(glGetUniformLocation(program, "u_images"), static_cast<GLsizei>(units.size()), units.data());
    return linked;
}

std::vector<SurfaceDrawer::ReadyPass>& SurfaceDrawer::passes_of(const md3::Instance& instance,
                                                                const md3::SurfaceDraw& draw) {
    return passes_of(draw.material, posing_of((*instance.meshes)[draw.surface]),
                     sharing_.get(instance.meshes, sharing_for)[draw.surface]);
}

std::vector<SurfaceDrawer::ReadyPass>& SurfaceDrawer::passes_of(const std::shared_ptr<const md3::Material>& material,
                                                                Posing posing, Sharing sharing) {
    return materials_[2 * static_cast<std::size_t>(posing) + static_cast<std::size_t>(sharing)].get(
        material, [&](const md3::Material& asset) {
            std::vector<ReadyPass> ready;
            for (const Pass& pass : plan_passes(asset.shading, sharing)) {
                PassCode code = generate_code(asset, pass, posing);
                const std::size_t variant = variant_of(asset, pass, code);
                ready.push_back({pass, std::move(code), variant});
            }
            return ready;
        });
}

void SurfaceDrawer::link(std::span<ReadyPass> passes) {
    for (ReadyPass& ready : passes) {
        if (ready.linked == nullptr) ready.linked = &linked_for(ready.code);
    }
}

bool SurfaceDrawer::is_untried(const md3::Instance& instance, const md3::SurfaceDraw& draw, int samples) {
    return std::ranges::any_of(passes_of(instance, draw), [&](const ReadyPass& ready) {
        return !tried_.contains({ready.variant, samples});
    });
}

void SurfaceDrawer::use(const md3::Scene& scene, const md3::Material& material, const ReadyPass& ready, double time) {
    Linked& linked = *ready.linked;
    glUseProgram(linked.program.id());
    if (std::exchange(linked.drawing, drawing_) != drawing_)
        set_view_uniforms(linked.program.id(), scene, view_projection_);
    std::vector<vec4> values;
    for (const auto& value_at : ready.code.values) values.push_back(value_at(time));
    if (!values.empty()) glUniform4fv(linked.values, static_cast<GLsizei>(values.size()), &values[0].x);
    GLuint unit = 0;
    for (const std::size_t stage : ready.code.image_stages) {
        const auto& images = material.images[stage];
        textures_.bind(unit++, images[image_index(material.shading.stages[stage], images.size(), time)], scene.picmip);
    }
    set_state(material.shading, ready.pass);
}

void SurfaceDrawer::draw_batch(const md3::Scene& scene, std::span<const Item> items, std::size_t first,
                               std::size_t end) {
    const md3::Material& material = items[first].material();
    double time = static_cast<double>(scene.time) / 1000;
    // The game applies clampTime only if the batch before was of the same entity.
    if (material.shading.clamp_time != 0 && first > 0 && items[first - 1].instance == items[first].instance) {
        time = std::min<double>(time, material.shading.clamp_time);
    }
    glDepthRange(0, items[first].instance->is_in_front ? front_share_of_depth : 1);
    for (const ReadyPass& ready : *items[first].passes) {
        use(scene, material, ready, time);
        for (std::size_t i = first, count = 0; i < end; i += count) {
            const md3::Mesh& surface = items[i].surface();
            const std::size_t most =
                software_.triangles_between_flushes() / std::max<std::size_t>(surface.triangles.size(), 1);
            for (count = 1; i + count < end && count < most && &items[i + count].surface() == &surface;) ++count;
            meshes_.draw(i, count, topology_of(material.shading));
            software_.count_drawn(count * surface.triangles.size());
        }
    }
}

void SurfaceDrawer::prepare(const md3::MapDraw& draw) {
    map_meshes_.prepare(draw);
    link(passes_of(draw.material, Posing::map, Sharing::allowed));
}

void SurfaceDrawer::draw_of_map(const md3::Scene& scene, const md3::MapDraw& draw) {
    prepare(draw);
    glDepthRange(draw.is_sky ? 1 : 0, 1);
    for (const ReadyPass& ready : passes_of(draw.material, Posing::map, Sharing::allowed)) {
        use(scene, *draw.material, ready, static_cast<double>(scene.time) / 1000);
        map_meshes_.draw(draw);
    }
}

std::vector<SurfaceDrawer::Item> SurfaceDrawer::sorted_items(const md3::Scene& scene, int samples) {
    std::vector<Item> items;
    std::map<const md3::MeshList*, std::size_t> first_seen;
    for (const md3::Instance& instance : scene.instances) {
        first_seen.try_emplace(instance.meshes.get(), first_seen.size());
        for (const md3::SurfaceDraw& draw : instance.surfaces) {
            std::vector<ReadyPass>& passes = passes_of(instance, draw);
            link(passes);
            for (ReadyPass& ready : passes) {
                if (std::exchange(ready.samples_drawn, samples) != samples) tried_.emplace(ready.variant, samples);
            }
            const bool instanced =
                passes.size() == 1 && passes[0].pass.is_order_free() && draw.material->shading.clamp_time == 0;
            if (!passes.empty()) items.push_back({&instance, &draw, &passes, instanced});
        }
    }
    std::ranges::stable_sort(items, {}, [&](const Item& item) {
        const auto grouping = item.instanced ? std::pair(first_seen[item.instance->meshes.get()], item.draw->surface)
                                             : std::pair<std::size_t, std::size_t>();
        return std::tuple(item.material().shading.sort, item.draw->order, grouping);
    });
    return items;
}

void SurfaceDrawer::draw(const md3::Scene& scene, const mat4& view_projection, int samples) {
    view_projection_ = view_projection;
    ++drawing_;
    for (auto& materials : materials_) materials.prune();
    sharing_.prune();

    const std::vector<Item> items = sorted_items(scene, samples);
    std::vector<Meshes::Placement> placements;
    placements.reserve(items.size());
    for (const Item& item : items) placements.push_back({item.instance, item.draw->surface});
    meshes_.place(placements);
    map_meshes_.place(scene.map_draws);
    std::vector<const md3::MapDraw*> of_map = in_drawing_order(scene.map_draws);
    auto next_of_map = of_map.begin();
    const auto draw_map_up_to = [&](float sort) {
        for (; next_of_map != of_map.end() && (*next_of_map)->material->shading.sort <= sort; ++next_of_map)
            draw_of_map(scene, **next_of_map);
    };

    // A batch is what the game draws stage by stage: one entity's surfaces of one material, within its buffers.
    glPolygonOffset(-1, -2);
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        std::size_t vertices = 0;
        std::size_t triangles = 0;
        for (end = first; end < items.size() && items[end].passes == items[first].passes; ++end) {
            vertices += items[end].surface().vertex_count();
            triangles += items[end].surface().triangles.size();
            const bool fits =
                vertices <= md3::game_limit::surface_vertices && triangles <= md3::game_limit::surface_triangles;
            if (end > first && !items[first].instanced && (items[end].instance != items[first].instance || !fits))
                break;
        }
        // The game makes a map's materials before any model's.
        draw_map_up_to(items[first].material().shading.sort);
        draw_batch(scene, items, first, end);
    }
    draw_map_up_to(std::numeric_limits<float>::infinity());
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthRange(0, 1);
}

}  // namespace renderer
