#pragma once

#include <functional>
#include <optional>

#include "md3/edit/draft.h"
#include "md3/format/model.h"
#include "md3/scene/scene.h"

// Changes to a model's tags. Each throws an Error for a name that is unknown, taken or too long.
namespace md3 {

struct FrameRange {
    int first = 0;
    int count = std::numeric_limits<int>::max() / 2;  ///< By default, all.

    [[nodiscard]] int end() const { return first + count; }
    [[nodiscard]] bool holds(int frame) const { return frame >= first && frame < end(); }
};

/// At the same place in every frame.
void add_tag(Model& model, std::string_view name, const Transform& transform = {});
/// At the middle of a triangle in every frame, with z out of its visible side and x toward its first corner.
void add_following_tag(Model& model, std::string_view name, std::size_t surface, std::size_t triangle);
void remove_tag(Model& model, std::string_view name);
void rename_tag(Model& model, std::string_view name, std::string_view new_name);

/// The offset is in model space.
void move_tag(Model& model, std::string_view name, const vec3& offset, FrameRange frames = {});
/// About the tag's own axes, which keep their lengths.
void turn_tag(Model& model, std::string_view name, const Angles& turn, FrameRange frames = {});
/// Moves and turns it in `frames` by as much as takes it, in `frame`, to that place or those angles.
void put_tag(Model& model, std::string_view name, int frame, const std::optional<vec3>& origin,
             const std::optional<Angles>& angles, FrameRange frames = {});
/// Makes each axis 1 long, as the game does.
void normalise_tag(Model& model, std::string_view name, FrameRange frames = {});
/// Transposes the axes, and keeps the origin.
void invert_tag(Model& model, std::string_view name, FrameRange frames = {});
/// In left-handed frames, reverses the axis that on the whole points most against the model's own.
void unmirror_tag(Model& model, std::string_view name, FrameRange frames = {});

/// Makes it in one frame a blend of two others, as the game blends.
void blend_tag(Model& model, std::string_view name, int frame, const FrameBlend& from);
/// It keeps its place in that frame, and in all others moves and turns as the vertices nearest to it do.
void tie_tag_to_mesh(Model& model, std::string_view name, int rest_frame);

/// Changes a model's file. Errors name the file.
void edit_model(Editor& editor, const std::string& path, const std::function<void(Model&)>& change);

/// The same for the model and each coarser detail level that has its frames.
void edit_all_levels(Editor& editor, const std::string& path, const std::function<void(Model&)>& change);

/// Changes a model's tags, and gives its detail levels the same ones.
void edit_tags(Editor& editor, const std::string& path, const std::function<void(Model&)>& change);

}  // namespace md3
