#include "md3/edit/tags.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/core/rigid_fit.h"
#include "md3/inspect/tag_motion.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

void require_tag(const Model& model, std::string_view name) {
    if (find_tag(model, 0, name) == nullptr) fail_unknown("tag", name, tag_names(model));
}

void require_free_name(const Model& model, std::string_view name) {
    require_stored_name(name);
    if (find_tag(model, 0, name) != nullptr) fail("there is a tag '{}' already", name);
}

/// Where a frame has several of the name, only the first counts.
void change_tag(Model& model, std::string_view name, FrameRange frames, const std::function<void(Tag&)>& change) {
    require_tag(model, name);
    for (int frame = std::max(frames.first, 0); frame < std::min(frames.end(), model.frame_count()); ++frame) {
        if (const Tag* tag = find_tag(model, frame, name))
            change(model.tags[static_cast<std::size_t>(tag - model.tags.data())]);
    }
}

void append_tag(Model& model, std::string_view name, const std::function<Transform(int)>& place_at) {
    require_free_name(model, name);
    std::vector<Tag> tags;
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        std::ranges::copy(model.tags_of(frame), std::back_inserter(tags));
        tags.push_back({Name(name), place_at(frame)});
    }
    model.tags = std::move(tags);
}

}  // namespace

void add_tag(Model& model, std::string_view name, const Transform& transform) {
    append_tag(model, name, [&](int) { return transform; });
}

void add_following_tag(Model& model, std::string_view name, std::size_t surface, std::size_t triangle) {
    if (surface >= model.surfaces.size() || triangle >= model.surfaces[surface].triangles.size())
        fail("there is no such triangle");
    const Surface& mesh = model.surfaces[surface];
    mat3 axes(1);
    append_tag(model, name, [&](int frame) {
        const auto corner = [&](std::size_t i) { return position_of(mesh.frame(frame)[mesh.triangles[triangle][i]]); };
        const vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0F;
        const vec3 out = unit(glm::cross(corner(2) - corner(0), corner(1) - corner(0)));
        const vec3 along = unit(corner(0) - middle);
        // Where the triangle has no area, the tag keeps the turn of the frame before.
        if (out != vec3(0)) axes = {along, glm::cross(out, along), out};
        return Transform{middle, axes};
    });
}

void remove_tag(Model& model, std::string_view name) {
    require_tag(model, name);
    const auto column = static_cast<std::size_t>(find_tag(model, 0, name) - model.tags.data());
    std::vector<Tag> tags;
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        const Tag* named = find_tag(model, frame, name);
        const Tag* gone = named != nullptr ? named : &model.tags_of(frame)[column];
        std::ranges::copy_if(model.tags_of(frame), std::back_inserter(tags),
                             [&](const Tag& tag) { return &tag != gone; });
    }
    model.tags = std::move(tags);
}

void rename_tag(Model& model, std::string_view name, std::string_view new_name) {
    require_tag(model, name);
    if (name == new_name) return;
    require_free_name(model, new_name);
    change_tag(model, name, {}, [&](Tag& tag) { tag.name = Name(new_name); });
}

void move_tag(Model& model, std::string_view name, const vec3& offset, FrameRange frames) {
    change_tag(model, name, frames, [&](Tag& tag) { tag.transform.origin += offset; });
}

void turn_tag(Model& model, std::string_view name, const Angles& turn, FrameRange frames) {
    change_tag(model, name, frames, [&](Tag& tag) {
        mat3& axes = tag.transform.axes;
        const mat3 turned = unit_axes(unit_axes(axes) * axes_of(turn));
        for (int i = 0; i < 3 && turn != Angles{}; ++i) axes[i] = turned[i] * glm::length(axes[i]);
    });
}

void put_tag(Model& model, std::string_view name, int frame, const std::optional<vec3>& origin,
             const std::optional<Angles>& angles, FrameRange frames) {
    require_tag(model, name);
    const Transform now = blended_tag(model, name, {frame, frame, 1});
    if (origin) move_tag(model, name, *origin - now.origin, frames);
    if (angles) turn_tag(model, name, angles_of(glm::transpose(now.axes) * axes_of(*angles)), frames);
}

void normalise_tag(Model& model, std::string_view name, FrameRange frames) {
    change_tag(model, name, frames, [](Tag& tag) { tag.transform.axes = unit_axes(tag.transform.axes); });
}

void invert_tag(Model& model, std::string_view name, FrameRange frames) {
    change_tag(model, name, frames, [](Tag& tag) { tag.transform.axes = glm::transpose(tag.transform.axes); });
}

void unmirror_tag(Model& model, std::string_view name, FrameRange frames) {
    std::array<float, 3> agreement{};
    change_tag(model, name, frames, [&](const Tag& tag) {
        const mat3 axes = unit_axes(tag.transform.axes);
        if (glm::determinant(axes) < 0)
            agreement = {agreement[0] + axes[0].x, agreement[1] + axes[1].y, agreement[2] + axes[2].z};
    });
    const auto axis = static_cast<int>(std::ranges::min_element(agreement) - agreement.begin());
    change_tag(model, name, frames,
               [&](Tag& tag) { tag.transform.axes[axis] *= glm::determinant(tag.transform.axes) < 0 ? -1.0F : 1.0F; });
}

void blend_tag(Model& model, std::string_view name, int frame, const FrameBlend& from) {
    change_tag(model, name, {frame, 1}, [&](Tag& tag) { tag.transform = blended_tag(model, name, from); });
}

void tie_tag_to_mesh(Model& model, std::string_view name, int rest_frame) {
    require_tag(model, name);
    const std::vector<Transform> transforms = tag_transforms(model, name);
    const Transform rest = transforms.at(static_cast<std::size_t>(rest_frame));
    const std::vector<VertexAt> nearest = nearest_vertices(model, transforms, std::array{rest_frame});
    if (nearest.empty()) fail("there is no mesh to tie '{}' to", name);
    const auto places_in = [&](int frame) {
        std::vector<vec3> places;
        std::ranges::transform(nearest, std::back_inserter(places),
                               [&](const VertexAt& vertex) { return vertex.in(frame); });
        return places;
    };
    for (int frame = 0; frame < model.frame_count(); ++frame)
        change_tag(model, name, {frame, 1},
                   [&](Tag& tag) { tag.transform = rigid_fit(places_in(rest_frame), places_in(frame)) * rest; });
}

void edit_model(Editor& editor, const std::string& path, const std::function<void(Model&)>& change) {
    const Bytes bytes = editor.read(path);
    try {
        Model model = read_model(bytes);
        // The writer may order the blocks otherwise, which alone is no change.
        const Bytes unchanged = write_model(model);
        change(model);
        if (Bytes changed = write_model(model); changed != unchanged) editor.write(path, std::move(changed));
    } catch (const Error& error) {
        fail("{}: {}", path, error.what());
    }
}

void edit_all_levels(Editor& editor, const std::string& path, const std::function<void(Model&)>& change) {
    std::size_t frames = 0;
    edit_model(editor, path, [&](Model& model) {
        frames = model.frames.size();
        change(model);
    });
    for (const int level : {1, 2}) {
        if (!editor.find(detail_level_path(path, level))) continue;
        edit_model(editor, detail_level_path(path, level), [&](Model& model) {
            if (model.frames.size() == frames) change(model);
        });
    }
}

void edit_tags(Editor& editor, const std::string& path, const std::function<void(Model&)>& change) {
    std::optional<std::vector<Tag>> tags;
    edit_all_levels(editor, path, [&](Model& model) {
        if (!tags) change(model);
        model.tags = tags.value_or(model.tags);
        tags = model.tags;
    });
}

}  // namespace md3
