#include "ui/modes/view/picture_forms.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include "md3/core/error.h"
#include "ui/modes/common/output_options.h"
#include "ui/modes/view/sharing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

bool ask_for_picture(Gui& gui, Session& session, const std::string& ending, const md3::CaptureRequest& capture,
                     void (*write)(Session&, const md3::CaptureRequest&)) {
    return ask_for_file(gui, session, ending, [&session, request = capture, write](const md3::fs::path& path) mutable {
        request.output = path;
        write(session, request);
    });
}

bool draw_transparency(Gui& gui, bool& transparent) {
    field_name("", option_label_width);
    const bool changed = checkbox("Transparent background", transparent);
    name_item(gui, "share/transparent");
    return changed;
}

/// A capture that a dialog draws for itself.
struct Trial {
    std::optional<md3::Capture> capture;
    std::shared_ptr<const md3::Texture> picture;
    Notice outcome;
    bool is_due = true;

    /// Whether to start it anew now. That waits for the end of a drag.
    bool take_due() { return !ImGui::IsAnyMouseDown() && std::exchange(is_due, false); }
};

/// Draws one of its pictures, and returns that. It has the window draw another frame.
md3::Image take_one(Session& session, md3::Capture& capture, bool transparent) {
    const md3::Scene scene = capture.next_scene();
    md3::Image image = session.hooks.render(scene, capture.size(), transparent);
    capture.take(image, scene);
    session.background.post("trial", [] { return Then(); });
    return image;
}

void draw_trial(Gui& gui, const Trial& trial, float height) {
    const Rect room{of(ImGui::GetCursorScreenPos()), {room_left(), height}};
    ImGui::Dummy(im(room.size));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(room.corner), im(room.end()), colour::well, em(0.25F));
    if (trial.picture) {
        name_item(gui, "share/preview");
        const vec2 pixels(trial.picture->file_width, trial.picture->file_height);
        const vec2 half = pixels * std::min(room.size.x / pixels.x, room.size.y / pixels.y) / 2.0F;
        draw.AddImage(texture_id(gui, trial.picture), im(room.at(vec2(0.5F)) - half), im(room.at(vec2(0.5F)) + half));
    }
    elided(trial.outcome.text.empty() ? "Working it out…" : trial.outcome.text,
           trial.outcome.is_error ? colour::error : colour::text);
    gui.items["share/outcome/" + md3::printable(trial.outcome.text)] = last_item();
}

std::shared_ptr<const md3::Texture> texture_of_trial(md3::Image image) {
    return std::make_shared<const md3::Texture>(md3::make_texture({std::move(image)}));
}

struct FilmOptions {
    md3::CaptureRequest request;
    glm::ivec2 size{480};
    std::size_t format = 0;
    float seconds = 0;
    Trial trial;
    std::size_t frames = 0;  ///< Of the whole film. The trial has a few of them.
    std::size_t bytes_of_stills = 0;
};

constexpr std::array film_endings{".gif", ".webp", "_%04d.png"};

void start_film_trial(const Session& session, FilmOptions& options) {
    constexpr float frames_tried = 8;
    md3::CaptureRequest request = options.request;
    request.output = options.format == 1 ? "trial.webp" : "trial.gif";
    const md3::View view = view_for_film(session, request);
    const md3::Capture whole(session.loaded, view, request);
    options.frames = whole.count();
    options.bytes_of_stills = 0;
    request.duration = whole.duration();
    request.fps = std::min(request.fps, 1000 * frames_tried / static_cast<float>(whole.duration()));
    options.trial.capture.emplace(session.loaded, view, request);
}

void advance_film_trial(Session& session, FilmOptions& options) {
    Trial& trial = options.trial;
    if (trial.take_due()) {
        trial.outcome = {};
        start_film_trial(session, options);
    }
    if (!trial.capture || trial.is_due) return;
    md3::Capture& capture = *trial.capture;
    const bool is_sequence = options.format == 2;
    md3::Image image = take_one(session, capture, options.request.transparent);
    if (is_sequence) options.bytes_of_stills += md3::write_image(image, "png").size();
    if (capture.taken() == 1) trial.picture = texture_of_trial(std::move(image));
    if (capture.taken() < capture.count()) return;
    const std::size_t bytes =
        (is_sequence ? options.bytes_of_stills : capture.encoded().size()) * options.frames / capture.count();
    inform(trial.outcome,
           fmt::format("About {:.2f} MB, for {} in {:.1f} s", static_cast<double>(bytes) / 1e6,
                       md3::counted(options.frames, "frame"), static_cast<double>(capture.duration()) / 1000));
    trial.capture.reset();
}

bool draw_film_options(Gui& gui, Session& session, FilmOptions& options) {
    md3::CaptureRequest& request = options.request;
    const auto choices = [&] {
        return std::tuple(options.format, options.size, options.seconds, request.fps, request.turntable,
                          request.transparent);
    };
    const auto before = choices();
    draw_trial(gui, options.trial, em(12));
    field_name("Format", option_label_width);
    options.format =
        segmented(gui, "format", std::array{"GIF", "WebP", "Numbered PNGs"}, options.format).value_or(options.format);
    draw_size(gui, options.size);
    field_name("Length", option_label_width);
    slider("##length", options.seconds, 0, 20, options.seconds > 0 ? "%.1f s" : "whole loops");
    field_name("Rate", option_label_width);
    slider("##rate", request.fps, 5, 50, "%.0f frames a second");
    field_name("", option_label_width);
    checkbox("Turntable", request.turntable);
    name_item(gui, "share/turntable");
    draw_transparency(gui, request.transparent);
    request.size = options.size;
    request.duration =
        options.seconds > 0 ? std::optional(static_cast<md3::Milliseconds>(1000 * options.seconds)) : std::nullopt;
    options.trial.is_due |= choices() != before;
    if (!ImGui::IsAnyItemActive() && !attempt(options.trial.outcome, [&] { advance_film_trial(session, options); }))
        options.trial.capture.reset();
    return ask_for_picture(gui, session, film_endings.at(options.format), request, &write_film);
}

struct SheetOptions {
    md3::SheetRequest sheet;
    bool transparent = false;
    std::optional<SheetContent> content;  ///< None while it loads.
    Trial trial;
};

void load_sheet_content(Session& session, const std::shared_ptr<SheetOptions>& options) {
    options->content.reset();
    options->trial = {};
    session.background.post("sheet", [options, load = sheet_loader(session, options->sheet.kind)]() -> Then {
        md3::Progress progress;
        try {
            return [options, content = load(progress)] { options->content = content; };
        } catch (const md3::Error& error) {
            return [options, cause = std::string(error.what())] { report_error(options->trial.outcome, cause); };
        }
    });
}

void advance_sheet_trial(Session& session, SheetOptions& options) {
    constexpr int height_of_trial = 640;
    Trial& trial = options.trial;
    if (options.content && trial.take_due()) {
        const SheetContent& content = *options.content;
        md3::CaptureRequest request{.output = "trial.png", .transparent = options.transparent, .sheet = options.sheet};
        request.sheet->maps = content.maps;
        const md3::ContactSheet whole = md3::plan_sheet(content.loaded, content.view, *request.sheet, {});
        inform(trial.outcome, fmt::format("{}, in {} × {} pixels", md3::counted(whole.cells.size(), "picture"),
                                          whole.size.x, whole.size.y));
        request.sheet->cell_height =
            std::clamp(options.sheet.cell_height * height_of_trial / std::max(whole.size.y, whole.size.x / 2), 8,
                       options.sheet.cell_height);
        trial.capture.emplace(content.loaded, content.view, request);
    }
    if (!trial.capture) return;
    take_one(session, *trial.capture, options.transparent);
    const bool is_done = trial.capture->taken() == trial.capture->count();
    if (is_done || trial.capture->taken() % 8 == 0) trial.picture = texture_of_trial(trial.capture->picture());
    if (is_done) trial.capture.reset();
}

bool draw_sheet_options(Gui& gui, Session& session, const std::shared_ptr<SheetOptions>& options) {
    md3::SheetRequest& sheet = options->sheet;
    draw_trial(gui, options->trial,
               std::max(ImGui::GetContentRegionAvail().y - 7 * ImGui::GetFrameHeightWithSpacing(), em(4)));
    field_name("Show each", option_label_width);
    constexpr std::array kinds{"Skin", "Head", "Leg animation", "Torso animation", "Player", "Map"};
    if (const auto kind = segmented(gui, "sheet", kinds, static_cast<std::size_t>(sheet.kind))) {
        sheet.kind = static_cast<md3::Sheet>(*kind);
        load_sheet_content(session, options);
    }
    field_name("Title", option_label_width);
    bool changed = text_input("##title", "None", sheet.title);
    name_item(gui, "share/title");
    field_name("Size", option_label_width);
    changed |= slider("##size", sheet.cell_height, 96, 1080, "Each picture %d pixels high");
    name_item(gui, "share/size");
    field_name("Columns", option_label_width);
    changed |= slider("##columns", sheet.columns, 0, 20, sheet.columns > 0 ? "%d" : "Automatic");
    name_item(gui, "share/columns");
    options->trial.is_due |= draw_transparency(gui, options->transparent) || changed;
    if (!attempt(options->trial.outcome, [&] { advance_sheet_trial(session, *options); }))
        options->trial.capture.reset();
    return ask_for_picture(gui, session,
                           fmt::format("_{}.png", md3::sheet_names.at(static_cast<std::size_t>(sheet.kind))),
                           {.transparent = options->transparent, .sheet = sheet}, &write_sheet);
}

}  // namespace

Form screenshot_form(Gui& gui, Session& session, const Viewport& viewport) {
    md3::CaptureRequest request{.size = glm::ivec2(viewport.rect.size) * 2, .camera = viewport.camera};
    return {"Screenshot", options_size, [&gui, &session, request]() mutable {
                wrapped("The viewport as it is now, with its overlays.", colour::dim);
                draw_size(gui, request.size.value());
                draw_transparency(gui, request.transparent);
                return ask_for_picture(gui, session, ".png", request, &write_screenshot);
            }};
}

Form film_form(Gui& gui, Session& session, const Viewport& viewport) {
    const auto options = std::make_shared<FilmOptions>();
    options->request.camera = viewport.camera;
    return {"Save the animation", options_size,
            [&gui, &session, options] { return draw_film_options(gui, session, *options); }};
}

Form sheet_form(Gui& gui, Session& session) {
    const auto options = std::make_shared<SheetOptions>();
    options->sheet.kind = session.figure().player ? md3::Sheet::skins : md3::Sheet::legs;
    load_sheet_content(session, options);
    return {"Contact sheet", {50, 36}, [&gui, &session, options] { return draw_sheet_options(gui, session, options); }};
}

}  // namespace ui
