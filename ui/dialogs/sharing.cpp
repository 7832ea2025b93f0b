// The options of a picture or a pack, asked for before the file's name.
#include <algorithm>

#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/driving.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float label_width = 6;

bool ask_for_file(State& state, const char* extension, const std::string& ending, const char* command) {
    ImGui::Spacing();
    const int clicked = dialog_buttons(state, {"Save as…", "Cancel"});
    if (clicked == 0) {
        browse(state, {.title = "Save as",
                       .wants = Wanted::new_file,
                       .extensions = {extension},
                       .command = command,
                       .name = share_name(state) + ending + '.' + extension});
    }
    return clicked < 0;
}

void draw_size(State& state, glm::ivec2& size) {
    field_name("Size", label_width);
    whole_number_input("##size", {&size.x, 2});
    name_item(state, "share/size");
    size = glm::clamp(size, 1, md3::limit::image_side);
}

void draw_transparency(State& state) {
    field_name("", label_width);
    ImGui::Checkbox("Transparent background", &state.sharing.capture.transparent);
    name_item(state, "share/transparent");
}

void open_options(State& state, const char* title, std::function<bool(State&)> draw) {
    state.dialog = std::make_unique<Dialog>(Dialog{title, {26, 0}, std::move(draw)});
}

}  // namespace

std::string share_name(const State& state) {
    const md3::ModelRef model = state.figure().outfit.model;
    return model.is_md3() ? std::string(md3::stem_of(model.name)) : model.name;
}

void show_screenshot_options(State& state) {
    state.sharing.capture = {.camera = state.camera};
    open_options(state, "Screenshot", [size = glm::ivec2(state.viewport.size) * 2](State& now) mutable {
        wrapped("The viewport as it is now, with its overlays.", colour::dim);
        draw_size(now, size);
        draw_transparency(now);
        now.sharing.capture.size = size;
        return ask_for_file(now, "png", "", "share.write_picture");
    });
}

void show_film_options(State& state) {
    state.sharing.capture = {.camera = state.camera};
    open_options(
        state, "Animation", [size = glm::ivec2(480), format = std::size_t{0}, seconds = 0.0F](State& now) mutable {
            md3::CaptureRequest& capture = now.sharing.capture;
            wrapped("The present animations from their start, seen by the present camera.", colour::dim);
            field_name("Format", label_width);
            format = segmented(now, "format", std::array{"Looping GIF", "Numbered PNGs"}, format).value_or(format);
            draw_size(now, size);
            field_name("Length", label_width);
            ImGui::SliderFloat("##length", &seconds, 0, 20, seconds > 0 ? "%.1f s" : "whole loops",
                               ImGuiSliderFlags_AlwaysClamp);
            field_name("Rate", label_width);
            ImGui::SliderFloat("##rate", &capture.fps, 5, 50, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp);
            field_name("", label_width);
            ImGui::Checkbox("Turntable", &capture.turntable);
            name_item(now, "share/turntable");
            draw_transparency(now);
            capture.size = size;
            capture.duration =
                seconds > 0 ? std::optional(static_cast<md3::Milliseconds>(1000 * seconds)) : std::nullopt;
            return ask_for_file(now, format == 0 ? "gif" : "png", format == 0 ? "" : "_%04d", "share.write_film");
        });
}

void show_drive_film_options(State& state) {
    open_options(state, "Save the drive as a GIF", [](State& now) {
        wrapped("The last seconds before the play head, seen by the present camera.", colour::dim);
        draw_size(now, now.driving->film_size);
        field_name("Length", label_width);
        ImGui::SliderFloat("##length", &now.driving->film_seconds, 0.5F, 30, "%.1f s", ImGuiSliderFlags_AlwaysClamp);
        return ask_for_file(now, "gif", "_drive", "drive.write_film");
    });
}

void show_sheet_options(State& state) {
    state.sharing.capture = {};
    open_options(state, "Contact sheet", [kind = std::size_t{state.figure().player ? 0U : 2U}](State& now) mutable {
        wrapped("A labelled picture of each, in one image.", colour::dim);
        field_name("Of", label_width);
        kind = segmented(now, "sheet", std::array{"Skins", "Heads", "Legs", "Torso"}, kind).value_or(kind);
        draw_transparency(now);
        now.sharing.capture.sheet = static_cast<md3::Sheet>(kind);
        return ask_for_file(now, "png", fmt::format("_{}", md3::sheet_names[kind]), "share.write_sheet");
    });
}

void show_pack_options(State& state) {
    state.sharing.pack = {};
    open_options(state, "Pack a pk3", [](State& now) {
        md3::PackRequest& pack = now.sharing.pack;
        wrapped("Exactly what the game needs, with your unsaved edits. The result is checked.", colour::dim);
        const auto kind = static_cast<std::size_t>(pack.kind);
        if (now.figure().has_torso())
            pack.kind = static_cast<md3::PackKind>(
                segmented(now, "pack", std::array{"Whole player", "This skin", "This head"}, kind).value_or(kind));
        ImGui::Checkbox("Standalone: also take what the base game supplies", &pack.standalone);
        name_item(now, "share/standalone");
        return ask_for_file(now, "pk3", std::array{"", "_skin", "_head"}[kind], "share.write_pack");
    });
}

}  // namespace ui
