#include "md3/edit/reshape.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/tags.h"
#include "md3/inspect/stature.h"
#include "md3/inspect/tag_motion.h"
#include "md3/scene/posing.h"

#include <algorithm>
#include <numeric>

namespace md3 {
namespace {

mat3 mirror_of(const Reshape& reshape) {
    mat3 axes(1);
    axes[1].y = reshape.mirror ? -1 : 1;
    return axes;
}

/// Quarter turns come out exact, so that four of them change nothing.
mat3 linear_part(const Reshape& reshape) {
    mat3 axes = axes_of(reshape.turn) * mirror_of(reshape);
    for (int i = 0; i < 3; ++i) axes[i] = glm::round(axes[i] * 1e6F) / 1e6F;
    return axes;
}

PackedVertex moved_to(const vec3& position, std::uint16_t normal) {
    const vec3 reach = glm::abs(position);
    if (const float farthest = std::max({reach.x, reach.y, reach.z}); !(farthest < 511.98F))
        fail("a vertex would lie {:.0f} units out, and an MD3 reaches only 512", farthest);
    const glm::i16vec3 steps = glm::round(position * steps_per_unit);
    return {{steps.x, steps.y, steps.z}, normal};
}

void each_level(Editor& editor, const std::string& path, const std::function<void(Model&)>& change) {
    for (const std::string& level : {path, detail_level_path(path, 1), detail_level_path(path, 2)}) {
        if (level == path || editor.find(level)) edit_model(editor, level, change);
    }
}

/// What hangs on one of the `turned` tags is turned in its own space too, which the tag must then not do again.
void reshape_part(Editor& editor, const std::string& path, const Reshape& own, const mat3& turn,
                  std::span<const std::string> turned) {
    const mat3 axes = linear_part(own);
    each_level(editor, path, [&](Model& model) {
        reshape_mesh(model, own);
        for (Tag& tag : model.tags) {
            const mat3 child = contains_name(turned, tag.name.text()) ? turn : mirror_of(own);
            tag.transform = {own.offset + axes * tag.transform.origin * own.scale,
                             axes * tag.transform.axes * glm::transpose(child)};
        }
    });
}

std::set<std::string> own_heads(const SearchPath& search, const Figure& figure) {
    std::set<std::string> paths;
    const PlayerEntry& player = figure.player.value();
    if (const Asset<Model>& worn = figure.parts[2].model(); worn && figure.outfit.head.empty())
        paths.insert(worn.lookup.path());
    std::vector<std::string> names{"head.md3"};
    for (const std::string& skin :
         figure.game->has(Capability::skin_heads) ? player.skins : std::vector<std::string>()) {
        if (skin != "1" && skin != "2") names.push_back(fmt::format("head_{}.md3", skin));
    }
    for (const std::string& name : names) {
        if (const auto file = search.find(path_in(player.folder, player.prefix + name))) paths.insert(file->path);
    }
    return paths;
}

/// Whether the legs' mesh follows tag_torso far better once it is turned without it.
bool lacks_turn_of_tags(const Figure& figure, const Angles& turn) {
    const auto looseness_in = [rest = rest_frame(figure, figure.parts[0])](const Model& legs) {
        std::vector<int> frames(legs.frames.size());
        std::iota(frames.begin(), frames.end(), 0);
        const std::vector<Transform> tag = tag_transforms(legs, "tag_torso");
        return looseness(nearest_vertices(legs, tag, std::array{rest}), tag, frames);
    };
    Model legs = *figure.parts[0].model();
    const float as_it_is = looseness_in(legs);
    reshape_mesh(legs, {.turn = turn});
    return as_it_is > 1 && looseness_in(legs) < as_it_is / 4;
}

/// `turned` names the tags whose parts turn with the legs.
void reshape_player(Editor& editor, const SearchPath& search, const Figure& figure, const Reshape& reshape,
                    const std::vector<std::string>& turned) {
    const auto apply = [&](const std::string& path, const std::string& hangs_on) {
        Reshape own = reshape;

        if (!hangs_on.empty()) own.offset = vec3(0);
        if (!hangs_on.empty() && !contains_name(turned, hangs_on)) own.turn = {};
        reshape_part(editor, path, own, linear_part(reshape), turned);
    };
    apply(figure.parts[0].model().lookup.path(), {});
    if (reshape == Reshape{.offset = reshape.offset}) return;
    apply(figure.parts[1].model().lookup.path(), "tag_torso");
    for (const std::string& head : own_heads(search, figure)) apply(head, "tag_head");
}

}  // namespace

void reshape_mesh(Model& model, const Reshape& reshape) {
    if (reshape == Reshape()) return;
    const mat3 axes = linear_part(reshape);
    // There are far fewer different normals than vertices, and a drag does this for each frame.
    std::vector<std::optional<std::uint16_t>> turned(std::size_t{1} << 16U);
    for (Surface& surface : model.surfaces) {
        for (PackedVertex& vertex : surface.vertices) {
            std::optional<std::uint16_t>& normal = turned[vertex.normal];
            if (!normal) normal = axes == mat3(1) ? vertex.normal : pack_vertex({}, axes * normal_of(vertex)).normal;
            vertex = moved_to(reshape.offset + axes * position_of(vertex) * reshape.scale, *normal);
        }
        for (Triangle& triangle : surface.triangles) {
            if (reshape.mirror) std::swap(triangle[0], triangle[2]);
        }
    }
    fit_bounds(model);
}

void reshape_model(Editor& editor, const std::string& path, const Reshape& reshape) {
    reshape_part(editor, path, reshape, mat3(1), {});
}

void reshape_figure(Editor& editor, const SearchPath& search, const Figure& figure, const Reshape& reshape) {
    if (!figure.has_torso()) return reshape_model(editor, figure.parts[0].model().lookup.path(), reshape);
    reshape_player(editor, search, figure, reshape, {"tag_torso", "tag_head"});
}

void turn_player(Editor& editor, const SearchPath& search, const Figure& figure, const Angles& turn) {
    if (lacks_turn_of_tags(figure, turn)) {
        std::set<std::string> paths = own_heads(search, figure);
        paths.insert({figure.parts[0].model().lookup.path(), figure.parts[1].model().lookup.path()});
        for (const std::string& path : paths)
            each_level(editor, path, [&](Model& model) { reshape_mesh(model, {.turn = turn}); });
        return;
    }
    const mat3 axes = axes_of(turn);
    const auto is_straighter_turned = [&](const Part& parent, bool parent_turns, const char* name) {
        const int rest = rest_frame(figure, parent);
        const mat3 carried = (parent_turns ? axes : mat3(1)) * blended_tag(*parent.model(), name, {rest, rest, 1}).axes;
        return degrees_between(carried * glm::transpose(axes), mat3(1)) < degrees_between(carried, mat3(1));
    };
    std::vector<std::string> turned;
    if (is_straighter_turned(figure.parts[0], true, "tag_torso")) turned.emplace_back("tag_torso");
    const bool torso_turns = !turned.empty();
    for (const char* name : {"tag_head", "tag_weapon"}) {
        if (is_straighter_turned(figure.parts[1], torso_turns, name)) turned.emplace_back(name);
    }
    reshape_player(editor, search, figure, {.turn = turn}, turned);
}

void move_to_origin(Editor& editor, const std::string& path, std::string_view tag, int rest_frame) {
    const Model full = read_model(editor.read(path));
    const Bounds box = measure_bounds(full, rest_frame);
    const Tag* own = find_tag(full, rest_frame, tag);
    const bool is_marked =
        own != nullptr &&
        glm::distance(own->transform.origin, glm::clamp(own->transform.origin, box.minimum, box.maximum)) < 4;
    const vec3 base(vec2(box.centre()), tag.empty() ? 0 : box.minimum.z);
    const auto origin_in = [&](int frame) {
        const Tag* marker = is_marked ? find_tag(full, frame, tag) : nullptr;
        return marker != nullptr ? marker->transform.origin : base;
    };
    each_level(editor, path, [&](Model& model) {
        for (Surface& surface : model.surfaces) {
            for (std::size_t i = 0; i < surface.vertices.size(); ++i) {
                PackedVertex& vertex = surface.vertices[i];
                vertex = moved_to(position_of(vertex) - origin_in(static_cast<int>(i / surface.vertex_count())),
                                  vertex.normal);
            }
        }
        for (std::size_t i = 0; i < model.tags.size(); ++i)
            model.tags[i].transform.origin -= origin_in(static_cast<int>(i / model.tag_count()));
        fit_bounds(model);
    });
}

void delete_surface(Editor& editor, const std::string& path, std::string_view name) {
    const Model full = naming(path, [&] { return read_model(editor.read(path)); });
    std::vector<std::string> names;
    for (const Surface& surface : full.surfaces) names.emplace_back(surface.name.text());
    if (!contains_name(names, name)) fail_unknown("surface", name, names);
    // A detail level may call it "x_1", which the game takes for the same.
    const std::string known_as = skin_name_of({.name = Name(name)});
    const bool is_alone = std::ranges::count(full.surfaces, known_as, skin_name_of) == 1;
    each_level(editor, path, [&](Model& model) {
        std::erase_if(model.surfaces, [&](const Surface& one) {
            return same_ignoring_case(one.name.text(), name) || (is_alone && skin_name_of(one) == known_as);
        });
        fit_bounds(model);
    });
}

}  // namespace md3
