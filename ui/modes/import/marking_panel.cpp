#include "md3/compile/character_work.h"
#include "md3/compile/running_preview.h"
#include "md3/mesh/ray_casting.h"
#include "ui/modes/common/bone_labels.h"
#include "ui/modes/import/marking.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

using md3::Bone;

/// The hips lie between the thighs, and the waist is a cut.
bool has_marker(Bone bone) {
    return bone != Bone::hips && bone != Bone::waist;
}

Bone mirror_bone_of(Bone bone) {
    for (const auto& [left, right] : {md3::motion::both_legs, md3::motion::both_arms}) {
        const int way = static_cast<int>(right.upper) - static_cast<int>(left.upper);
        if (bone >= left.upper && bone <= right.end)
            return static_cast<Bone>(static_cast<int>(bone) + (bone < right.upper ? way : -way));
    }
    return bone;
}

/// As the recipe has it now, in the markers' space.
vec3 marker_place(const Importing& importing, Bone bone) {
    const auto& markers = importing.recipe.shape.markers;
    return markers.contains(bone) ? markers.at(bone) : shape_of(importing)->markers[bone];
}

vec3 in_player_space(const Importing& importing, const vec3& marker) {
    return shape_of(importing)->markers_to_player * vec4(marker, 1);
}

/// Rounded to the digits that are worth storing.
vec3 in_marker_space(const Importing& importing, const vec3& place) {
    return glm::round(vec3(glm::inverse(shape_of(importing)->markers_to_player) * vec4(place, 1)) * 100.0F) / 100.0F +
           0.0F;
}

vec3 mirrored_marker(const Importing& importing, const vec3& marker) {
    return {marker.x, std::round(100 * (2 * marker_place(importing, Bone::spine).y - marker.y)) / 100, marker.z};
}

std::optional<Bone> marker_under_mouse(const Viewport& viewport, const Importing& importing) {
    std::optional<Bone> nearest;
    float least = em(0.8F);
    for (const Bone bone : md3::motion::all_bones) {
        const float distance = glm::distance(
            on_screen(viewport, in_player_space(importing, marker_place(importing, bone))), of(ImGui::GetMousePos()));
        if (has_marker(bone) && ImGui::IsItemHovered() && distance < least)
            std::tie(least, nearest) = std::pair(distance, bone);
    }
    return nearest;
}

/// A marker follows the mouse across the view.
void drag_marker(Dialogue& dialogue, const Viewport& viewport, Importing& importing, const Marking& marking) {
    const Bone bone = *marking.held;
    const md3::Ray ray = ray_at(viewport, of(ImGui::GetMousePos()));
    const vec3 sight = viewport.camera.axes()[0];
    const vec3 place = in_player_space(importing, marker_place(importing, bone));
    const vec3 goal =
        glm::clamp(in_marker_space(importing, ray.origin + ray.direction * (glm::dot(place - ray.origin, sight) /
                                                                            glm::dot(ray.direction, sight))),
                   -200.0F, 200.0F);
    edit_recipe(dialogue, importing, "Move the " + md3::lower(title_of(bone)), [&](md3::Recipe& recipe) {
        if (marking.is_mirrored) recipe.shape.markers[mirror_bone_of(bone)] = mirrored_marker(importing, goal);
        recipe.shape.markers[bone] = goal;
    });
}

const std::vector<md3::PaintedMesh>& shown_meshes(const Importing& importing) {
    return importing.result->imported.character_work->body->finest.meshes;
}

/// In the markers' space.
std::optional<vec3> surface_under_mouse(const Viewport& viewport, const Importing& importing) {
    md3::MeshList meshes;
    for (const md3::PaintedMesh& one : shown_meshes(importing))
        meshes.push_back({.triangles = one.mesh.triangles, .positions = one.mesh.positions});
    const md3::Ray ray = ray_at(viewport, of(ImGui::GetMousePos()));
    const std::optional<md3::RayHit> hit = md3::TriangleTree(meshes).nearest_hit(ray, md3::HitSide::either);
    return hit ? std::optional(in_marker_space(importing, ray.origin + ray.direction * hit->distance)) : std::nullopt;
}

void give_surface(Dialogue& dialogue, Importing& importing, const Marking& marking, const vec3& place) {
    const std::optional<float> radius =
        marking.tool == MarkingTool::brush ? std::optional(marking.brush_radius) : std::nullopt;
    // A stroke is a row of dabs, which need not lie closer than this.
    const auto is_covered = [&](const md3::BoundArea& area) {
        return area.bone == marking.bone && glm::distance(area.place, place) < radius.value_or(0) / 2;
    };
    if (!ImGui::IsItemActivated() && std::ranges::any_of(importing.recipe.shape.areas, is_covered)) return;
    edit_recipe(
        dialogue, importing, "Give an area to the " + md3::lower(title_of(marking.bone)), [&](md3::Recipe& recipe) {
            if (radius && marking.is_mirrored)
                recipe.shape.areas.push_back({mirror_bone_of(marking.bone), mirrored_marker(importing, place), radius});
            recipe.shape.areas.push_back({marking.bone, place, radius});
        });
}

/// From clear through blue and yellow to red.
ImU32 heat_of(float weight) {
    const vec3 tint = weight < 0.5F ? glm::mix(vec3(0.1F, 0.3F, 1), vec3(1, 0.9F, 0.1F), 2 * weight)
                                    : glm::mix(vec3(1, 0.9F, 0.1F), vec3(1, 0.1F, 0.05F), 2 * weight - 1);
    return ImGui::ColorConvertFloat4ToU32({tint.x, tint.y, tint.z, std::min(4 * weight, 0.7F)});
}

float weight_on(const md3::Biped& biped, const md3::Mesh& mesh, std::uint32_t vertex, Bone bone) {
    float weight = 0;
    for (const auto& [joint, share] :
         std::span(mesh.influences).subspan(vertex * mesh.influences_each(), mesh.influences_each())) {
        const std::size_t node = mesh.joints[joint].node;
        if (node < biped.bones.size() && biped.bones[node] == bone) weight += share;
    }
    return weight;
}

/// Tints the triangles that face the viewer, also where something else hides them.
void draw_weights(const Viewport& viewport, const Importing& importing, Bone bone) {
    const md3::Biped& biped = *importing.result->imported.character_work->biped;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const md3::PaintedMesh& one : shown_meshes(importing)) {
        for (const md3::Triangle& triangle : one.mesh.triangles) {
            std::array<float, 3> weights{};
            std::ranges::transform(triangle, weights.begin(),
                                   [&](std::uint32_t vertex) { return weight_on(biped, one.mesh, vertex, bone); });
            if (std::ranges::max(weights) == 0) continue;
            std::array<vec2, 3> corners{};
            std::ranges::transform(triangle, corners.begin(), [&](std::uint32_t vertex) {
                return on_screen(viewport, one.mesh.positions[vertex]);
            });
            if (md3::signed_area(corners[0], corners[1], corners[2]) >= 0) continue;
            list.PrimReserve(3, 3);
            for (std::size_t i = 0; i < corners.size(); ++i)
                list.PrimVtx(im(corners[i]), ImGui::GetFontTexUvWhitePixel(), heat_of(weights[i]));
        }
    }
}

}  // namespace

const md3::ShapeReport* shape_of(const Importing& importing) {
    return importing.character() != nullptr && importing.character()->shape ? &*importing.character()->shape : nullptr;
}

void draw_marking_panel(Gui& gui, Dialogue& dialogue, Importing& importing, Marking& marking) {
    constexpr std::array hints{"If a joint is wrong, drag its marker. Front and Side show all three directions.",
                               "Choose a bone, and click a loose piece, such as a helmet, to make it rigid on that.",
                               "Choose a bone, and brush over what should move with it."};
    heading(gui, "Joints, from its shape");
    for (const std::string& doubt : shape_of(importing)->doubts)
        wrapped(fmt::format("This is partly a guess, since {}.", doubt), colour::warning);
    if (const auto tool =
            segmented(gui, "marking", std::array{"Markers", "Piece", "Brush"}, static_cast<std::size_t>(marking.tool)))
        marking.tool = static_cast<MarkingTool>(*tool);
    wrapped(hints.at(static_cast<std::size_t>(marking.tool)), colour::dim);
    if (marking.tool == MarkingTool::brush) {
        field_name("Radius", 4.6F);
        slider("##radius", marking.brush_radius, 0.5F, 10, "%.1f units");
    }
    checkbox("Mirror", marking.is_mirrored);
    name_item(gui, "marking/mirror");
    ImGui::SameLine();
    checkbox("Show the weights", marking.shows_weights);
    if (ImGui::Button("Guess all again", {-1, 0}))
        edit_recipe(dialogue, importing, "Guess the joints again",
                    [](md3::Recipe& recipe) { recipe.shape = {recipe.shape.rigs_anew}; });
    name_item(gui, "marking/reset");
    for (const Bone bone : md3::motion::all_bones) {
        if (bone == Bone::waist) continue;
        const Id id(static_cast<std::size_t>(bone));
        if (row(title_of(bone), bone == marking.bone, importing.recipe.shape.markers.contains(bone) ? "moved" : "",
                tint_of(bone)))
            marking.bone = bone;
        name_item(gui, fmt::format("bone/{}", name_of(bone)));
    }
}

bool take_marking_mouse(Dialogue& dialogue, const Viewport& viewport, Importing& importing, Marking& marking) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0) && !io.KeyShift) {
        if (marking.tool == MarkingTool::markers) marking.held = marker_under_mouse(viewport, importing);
        marking.bone = marking.held.value_or(marking.bone);
        marking.is_brushing = marking.tool != MarkingTool::markers && surface_under_mouse(viewport, importing);
    }
    if (!ImGui::IsItemActive()) {
        marking.held.reset();
        marking.is_brushing = false;
    }
    const bool has_moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    if (marking.held && has_moved && io.MouseDragMaxDistanceSqr[0] >= 9)
        drag_marker(dialogue, viewport, importing, marking);
    if (marking.is_brushing && (ImGui::IsItemActivated() || (has_moved && marking.tool == MarkingTool::brush))) {
        if (const std::optional<vec3> place = surface_under_mouse(viewport, importing))
            give_surface(dialogue, importing, marking, *place);
    }
    return marking.held || marking.is_brushing;
}

void draw_markers(Gui& gui, const Viewport& viewport, const Importing& importing, const Marking& marking) {
    if (marking.shows_weights) draw_weights(viewport, importing, marking.bone);
    const auto point_of = [&](Bone bone) {
        return on_screen(viewport, in_player_space(importing, marker_place(importing, bone)));
    };
    const Bone pointed = marking.tool == MarkingTool::markers
                             ? marker_under_mouse(viewport, importing).value_or(Bone::waist)
                             : Bone::waist;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Bone bone : md3::motion::all_bones) {
        if (has_marker(bone))
            list.AddLine(im(point_of(bone == Bone::spine ? Bone::hips : md3::motion::parent_of(bone))),
                         im(point_of(bone)), tint_of(bone), em(0.1F));
    }
    for (const Bone bone : md3::motion::all_bones) {
        if (!has_marker(bone)) continue;
        const float radius = em(bone == pointed || bone == marking.bone ? 0.48F : 0.33F);
        list.AddCircleFilled(im(point_of(bone)), radius + 1.5F, IM_COL32_BLACK);
        list.AddCircleFilled(im(point_of(bone)), radius, tint_of(bone));
        gui.items[fmt::format("marker/{}", name_of(bone))] = {point_of(bone)};
    }
    if (has_marker(pointed) && !marking.held) tip(title_of(pointed));
}

void follow_marking(Session& session, Importing& importing, Marking& marking) {
    constexpr const char* job = "running preview";
    importing.is_dragged = marking.held || marking.is_brushing;
    if (shape_of(importing) == nullptr || importing.recipe.shape == importing.result->recipe.shape) {
        session.loader.cancel(job);
        marking.runner.reset();
        marking.runner_choices = importing.recipe.shape;
    } else if (marking.runner_choices != importing.recipe.shape && !session.loader.is_busy(job)) {
        marking.runner_choices = importing.recipe.shape;
        session.loader.post(job, [&marking, result = importing.result, choices = marking.runner_choices] {
            return [&marking, runner = std::make_shared<const md3::Figure>(md3::running_preview(
                                  *result->imported.character_work->body, choices, result->figure))] {
                marking.runner = runner;
            };
        });
    }
}

}  // namespace ui
