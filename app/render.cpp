#include <cmath>
#include <future>

#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/capture.h"
#include "md3/files/output.h"
#include "md3/view/remarks.h"
#include "renderer/gl_window.h"
#include "renderer/renderer.h"

namespace app {

namespace {

void tell_of_picture(const md3::LoadedScene& loaded, const md3::View& view, md3::vec2 size) {
    if (const std::string remark = md3::stand_in_remark(loaded.main_figure); !remark.empty())
        tell(remark + ". The picture has stand-ins; see it without by --as-game, and the cause by 'md3lab check'");
    const float aspect = size.x / size.y;
    const md3::PosedScene posed = md3::pose_scene(loaded, view.display, md3::poser_for(view.stance),
                                                  md3::camera_for(loaded, view, aspect), aspect, view.stance.time);
    if (const md3::Emptiness why = md3::emptiness_of(posed, view.display, aspect); why != md3::Emptiness::none)
        tell(std::string(md3::describe(why)));
}

}  // namespace

ExitStatus run_render(const Parse& parse) {
    using Text = const std::string&;
    md3::View view;
    md3::CaptureRequest request;
    std::optional<md3::Sheet> sheet_kind;
    md3::SheetRequest sheet;
    std::vector<std::string> maps;
    parse(scene_options(
        view, {{"-o,--output", "FILE", "A .png, .tga or .jpg; an animation if it ends in .gif or .webp, or holds %04d",
                [&](Text text) { request.output = md3::parse_path(text); }},
               flag("--portrait", "Draws the head alone, as the status bar shows it", request.portrait),
               {"--sheet", "skins|heads|legs|torso|players|maps", "A labelled contact sheet",
                [&](Text text) { sheet_kind = static_cast<md3::Sheet>(parse_choice(text, md3::sheet_names)); }},
               {"--columns", "N", "How many pictures a sheet has side by side",
                [&](Text text) { sheet.columns = md3::parse_whole(text, 1, 1000); }},
               text_option("--title", "TEXT", "A heading for a sheet", sheet.title),
               {"--maps", "LIST", "The maps of --sheet maps, with commas between them; by default six of the content's",
                [&](Text text) { maps = md3::split(text, ','); }},
               {"--duration", "SECONDS", "Of an animation; by default, whole loops",
                [&](Text text) { request.duration = std::llround(1000 * parse_number(text, 0.001, 3600)); }},
               {"--fps", "N", "Frames a second of an animation; by default 25",
                [&](Text text) { request.fps = static_cast<float>(parse_number(text, 0.1, 1000)); }},
               flag("--turntable", "The camera goes once round during an animation", request.turntable)}));
    if (request.output.empty()) md3::fail("name the picture to write with -o FILE");
    md3::require_output(md3::numbered(request.output, 0));
    if (request.fps > md3::fastest_gif && md3::extension_of(md3::utf8_of(request.output)) == "gif")
        tell("a GIF plays at most 50 frames a second, so this one has that rate and keeps its length");
    if (!maps.empty() && sheet_kind != md3::Sheet::maps)
        md3::fail("--maps goes with --sheet maps; --map names a single one");
    request.size = view.size;
    request.transparent = view.transparent;
    if (!sheet_kind && (sheet.columns > 0 || !sheet.title.empty())) md3::fail("--columns and --title go with --sheet");
    if (sheet_kind) {
        sheet.kind = *sheet_kind;
        request.sheet = sheet;
        view.request.lineup = md3::lineup_for(sheet.kind, view.request.outfit);
    }

    auto loading = std::async(std::launch::async, load_view, view);
    const auto window = renderer::GlWindow::headless();
    const auto loaded = loading.get();
    if (sheet_kind == md3::Sheet::maps) {
        md3::Cache cache;
        md3::Progress progress;
        request.sheet->maps = md3::maps_for_sheet(*loaded, maps, cache, progress);
    }
    md3::Capture capture(loaded, view, request);
    capture.require_outputs();
    tell_of_picture(*loaded, view, md3::vec2(capture.size()));
    renderer::Renderer drawer;
    while (capture.taken() < capture.count()) {
        const md3::Scene scene = capture.next_scene();
        capture.take(drawer.picture(scene, capture.size(), {view.samples.value_or(4)}, request.transparent), scene);
        if (capture.count() > 1) show_progress(capture.taken(), capture.count());
    }
    capture.finish();
    return exit_done;
}

}  // namespace app
