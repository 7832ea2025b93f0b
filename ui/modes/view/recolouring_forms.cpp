#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "md3/core/game_path.h"
#include "md3/edit/team_colours.h"
#include "md3/format/image_sampling.h"
#include "md3/scene/posing.h"
#include "md3/view/posed_scene.h"
#include "ui/dialogs/buttons.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/view/skin_forms.h"
#include "ui/session/skinning.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

enum class PaintTool { pick, brush, spare, rub_out };

using Picture = std::shared_ptr<const md3::Texture>;

struct RecolouringState {
    std::shared_ptr<const md3::LoadedScene> loaded;  ///< `images` point into it.
    std::vector<const md3::ImageUse*> images;
    md3::TeamPaint paint;
    std::optional<vec3> colour;  ///< None makes both teams.
    std::string skin_name;
    Notice refusal;
    std::size_t image = 0;
    PaintTool tool = PaintTool::pick;
    float radius = 0.04F;
    float yaw = 200;
    // Each of these is empty while it is due.
    Picture sheet;
    std::vector<md3::Figure> figures;
    std::vector<Picture> previews;
    bool figures_are_old = false;
};

void note_change(RecolouringState& state) {
    state.sheet.reset();
    state.figures_are_old = true;
}

Picture preview_of(const Session& session, const md3::Figure& figure, float yaw) {
    constexpr glm::ivec2 size(256, 512);
    md3::PosedScene posed = md3::empty_scene({}, {}, 0);
    md3::add_figure(posed, figure, md3::pose_at(figure, {}), {}, {});
    md3::Bounds bounds = md3::scene_bounds(posed.scene);
    // By its height alone, so that it keeps its size as it turns.
    if (!bounds.empty()) bounds = {{0, 0, bounds.minimum.z}, {0, 0, bounds.maximum.z}};
    posed.scene.camera = md3::framing({.yaw = yaw, .pitch = 5, .fov = 20}, bounds, 0.5F);
    posed.scene.camera.distance *= 1.1F;
    return std::make_shared<const md3::Texture>(md3::make_texture({session.hooks.render(posed.scene, size, false)}));
}

void make_what_is_due(const Session& session, RecolouringState& state) {
    if (!state.sheet)
        state.sheet =
            md3::recoloured_texture(*state.images[state.image], state.paint, state.colour.value_or(md3::team_red), 512);
    // During a brush stroke only the image is redrawn, and the figures catch up when the mouse lets go.
    if (state.figures.empty() || (state.figures_are_old && !ImGui::IsAnyMouseDown())) {
        state.figures_are_old = false;
        state.previews.clear();
        const md3::Figure& figure = state.loaded->main_figure;
        state.figures = {state.colour ? figure : md3::in_team_colour(figure, state.paint, md3::team_red),
                         md3::in_team_colour(figure, state.paint, state.colour.value_or(md3::team_blue))};
    }
    while (state.previews.size() < state.figures.size())
        state.previews.push_back(preview_of(session, state.figures[state.previews.size()], state.yaw));
}

bool is_on_head(const RecolouringState& state, const md3::ImageUse& use) {
    const md3::Part* head = state.loaded->main_figure.part(md3::PartRole::head);
    return head != nullptr && std::ranges::count(head->levels[0].surfaces, &use, md3::main_image_use) > 0;
}

void use_tool(RecolouringState& state) {
    const Rect sheet = last_item();
    const ImGuiIO& io = ImGui::GetIO();
    const md3::ImageUse& use = *state.images[state.image];
    const vec2 at = (of(io.MousePos) - sheet.corner) / sheet.size;
    if (state.tool == PaintTool::pick) {
        if (!ImGui::IsItemClicked()) return;
        const vec3 colour = md3::sample_image(use.texture->levels[0], at);
        if (state.colour && is_on_head(state, use)) state.paint.spares_head = false;
        state.paint.colours.insert(state.paint.colours.begin(), colour);
        if (state.paint.skin && md3::paint_distance(colour, *state.paint.skin) < md3::skin_distance)
            state.paint.spares_skin = false;
        return note_change(state);
    }
    if (ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddCircle(io.MousePos, state.radius * sheet.size.x, colour::text);
    const vec2 stroke = ImGui::IsItemActivated() ? vec2(0) : of(io.MouseDelta) / sheet.size;
    if (!ImGui::IsItemActive() || (stroke == vec2(0) && !ImGui::IsItemActivated())) return;
    if (state.colour && state.tool == PaintTool::brush && is_on_head(state, use)) state.paint.spares_head = false;
    const int dabs = std::min(static_cast<int>(3 * glm::length(stroke) / state.radius), 300) + 1;
    for (int i = 0; i < dabs; ++i)
        md3::brush(state.paint.brushed[use.texture.lookup.path()],
                   at - stroke * static_cast<float>(i) / static_cast<float>(dabs), state.radius,
                   state.tool == PaintTool::brush   ? 1.0F
                   : state.tool == PaintTool::spare ? -1.0F
                                                    : 0.0F);
    note_change(state);
}

void draw_image_choice(Gui& gui, RecolouringState& state, float height) {
    ImGui::BeginChild("images", {em(3.8F), height});
    for (std::size_t i = 0; i < state.images.size(); ++i) {
        picture_button(gui, fmt::format("teams/image/{}", i).c_str(), state.images[i]->texture.value, vec2(em(3)));
        tip(state.images[i]->texture.lookup.path());
        if (i == state.image)
            ImGui::GetWindowDrawList()->AddRect(im(last_item().corner + 1.0F), im(last_item().end() - 1.0F),
                                                colour::accent, em(0.25F), 0, em(0.15F));
        if (!ImGui::IsItemClicked()) continue;
        state.image = i;
        state.sheet.reset();
    }
    ImGui::EndChild();
}

void draw_pictures(Gui& gui, RecolouringState& state) {
    const float room =
        ImGui::GetContentRegionAvail().y - (state.colour ? 5.0F : 4.0F) * ImGui::GetFrameHeightWithSpacing();
    const float side = std::floor(std::max(std::min((room_left() - em(5.2F)) / 2, room), em(4)));
    const Picture sheet = state.sheet;
    draw_image_choice(gui, state, side);
    ImGui::SameLine();
    picture_button(gui, "teams/sheet", sheet, vec2(side));
    use_tool(state);
    const std::vector<Picture> previews = state.previews;
    for (std::size_t i = 0; i < previews.size(); ++i) {
        ImGui::SameLine();
        picture_button(gui, fmt::format("teams/{}", md3::team_colours[i].name).c_str(), previews[i], {side / 2, side});
        tip(state.colour ? "Before and after. Drag to turn them" : "Drag to turn them");
        if (const auto moved = dragged(last_item()); moved && moved->x != 0) {
            state.yaw -= moved->x * 400;
            state.previews.clear();
        }
    }
}

void draw_hues(Gui& gui, RecolouringState& state) {
    std::vector<vec3>& colours = state.paint.colours;
    field_name("Hues", 3.5F);
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const Id id(i);
        const bool clicked =
            ImGui::ColorButton("hue", {colours[i].r, colours[i].g, colours[i].b, 1}, ImGuiColorEditFlags_NoTooltip);
        name_item(gui, fmt::format("teams/hue/{}", i));
        tip("Click to leave this hue alone");
        ImGui::SameLine();
        if (!clicked) continue;
        colours.erase(colours.begin() + static_cast<std::ptrdiff_t>(i));
        note_change(state);
    }
    elided(state.tool == PaintTool::pick ? "Click the image to pick a hue that is to change" : "Drag on the image",
           colour::dim);
}

void draw_paint_tools(Gui& gui, RecolouringState& state) {
    const auto tool = static_cast<std::size_t>(state.tool);
    field_name("Tool", 3.5F);
    state.tool = static_cast<PaintTool>(
        segmented(gui, "tool", std::array{"Pick a hue", "Brush an area", "Protect an area", "Erase strokes"}, tool)
            .value_or(tool));
    draw_hues(gui, state);
    field_name("", 3.5F);
    ImGui::SetNextItemWidth(em(13));
    bool changed = false;
    if (state.tool == PaintTool::pick) {
        changed = slider("##reach", state.paint.reach, 0.2F, 2.5F, "Tolerance %.1f");
        tip("How unlike a picked hue a colour may be");
    } else {
        slider("##radius", state.radius, 0.01F, 0.2F, "Brush size");
    }
    ImGui::SameLine(0, em());
    changed |= checkbox("Protect bare skin", state.paint.spares_skin);
    tip("Whatever has the colour of the face stays as it is");
    ImGui::SameLine(0, em());
    changed |= checkbox("Protect the head", state.paint.spares_head);
    if (changed) note_change(state);
}

bool draw_team_colours(Gui& gui, Session& session, RecolouringState& state) {
    make_what_is_due(session, state);
    draw_pictures(gui, state);
    draw_paint_tools(gui, state);
    const int clicked = dialog_buttons(gui, {"Save both", "Cancel"});
    // If that fails, the strokes are still there for another try.
    return clicked < 0 || (clicked == 0 && !attempt(session.notice, [&] { save_team_colours(session, state.paint); }));
}

bool draw_recolouring(Gui& gui, Session& session, RecolouringState& state) {
    make_what_is_due(session, state);
    draw_pictures(gui, state);
    draw_paint_tools(gui, state);
    field_name("Colour", 3.5F);
    ImGui::SetNextItemWidth(em(13));
    if (ImGui::ColorEdit3("##colour", &state.colour.value().x, ImGuiColorEditFlags_DisplayHex)) note_change(state);
    name_item(gui, "recolour/colour");
    ImGui::SameLine(0, em());
    text("Save as the skin", colour::dim);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(10));
    text_input("##name", "Name", state.skin_name);
    name_item(gui, "recolour/name");
    draw_text(of(ImGui::GetCursorScreenPos()), room_left() - em(12), state.refusal.text, colour::error);
    const int clicked =
        dialog_buttons(gui, {"Save", "Cancel"},
                       !state.skin_name.empty() && !(state.paint.colours.empty() && state.paint.brushed.empty()));
    return clicked < 0 || (clicked == 0 && !attempt(state.refusal, [&] {
                               save_recoloured(session, state.paint, *state.colour, state.skin_name);
                           }));
}

/// Returns "mine", with a number if the player has a skin of that name.
std::string free_skin_name(const md3::PlayerEntry& player) {
    std::string name = "mine";
    for (int number = 2; md3::contains_name(player.skins, name); ++number) name = fmt::format("mine{}", number);
    return name;
}

}  // namespace

Form team_colours_form(Gui& gui, Session& session) {
    const auto state = std::make_shared<RecolouringState>(
        RecolouringState{session.loaded, md3::images_of_skin(session.figure()), team_paint_of(session)});
    return {"Team colours of " + session.figure().outfit.model.text(), {54, 35}, [&gui, &session, state] {
                return draw_team_colours(gui, session, *state);
            }};
}

Form recolouring_form(Gui& gui, Session& session) {
    constexpr vec3 gold{0.95F, 0.7F, 0.15F};
    const md3::Figure& figure = session.figure();
    const md3::TeamPaint usual = md3::suggest_team_paint(figure);
    const md3::TeamPaint paint{
        .skin = usual.skin, .spares_skin = usual.spares_skin, .spares_head = true, .covers_rivals = false};
    const auto state =
        std::make_shared<RecolouringState>(RecolouringState{.loaded = session.loaded,
                                                            .images = md3::images_of_skin(figure),
                                                            .paint = paint,
                                                            .colour = gold,
                                                            .skin_name = free_skin_name(figure.player.value())});
    return {"Recolour " + figure.outfit.model.text(), {54, 36}, [&gui, &session, state] {
                return draw_recolouring(gui, session, *state);
            }};
}

}  // namespace ui
