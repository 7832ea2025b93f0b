#include "md3/core/game_path.h"
#include "ui/build/building.h"
#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

std::string summary_of(const State& state) {
    std::size_t triangles = 0;
    for (std::size_t i = 0; i < state.posed.origins.size(); ++i)
        triangles += md3::triangle_count(*state.posed.scene.instances[i].mesh);
    const md3::Request& request = state.loaded->request;
    const md3::fs::path& path = request.roots.foremost();
    const std::string place = path == state.samples ? "the samples" : md3::utf8_of(md3::tidy_path(path).filename());
    if (state.mode == Mode::build) {
        const md3::Rig& rig = state.building->rig;
        const std::string made =
            rig.kind == md3::RigKind::creature
                ? "A new creature"
                : fmt::format("New {} for {}", md3::rig_kind_names[static_cast<std::size_t>(rig.kind)],
                              request.outfit.model.text());
        return fmt::format("{}  ·  {}  ·  {}", made, md3::counted(rig.pieces.size(), "piece"),
                           md3::counted(triangles, "triangle"));
    }
    return fmt::format("{} in {}  ·  {}  ·  {}{}", request.outfit.model.text(), place, state.figure().game->title,
                       md3::counted(triangles, "triangle"), request.as_game ? "  ·  as the game loads it" : "");
}

void draw_task(State& state, const Task& task) {
    text(task.title + "…");
    ImGui::SameLine();
    ImGui::ProgressBar(task.progress->done, {em(14), ImGui::GetFontSize()}, "");
    ImGui::SameLine();
    const bool cancelled = ImGui::SmallButton("Cancel");
    name_item(state, "task.cancel");
    if (cancelled) run(state, "task.cancel");
}

}  // namespace

void draw_status_bar(State& state) {
    const WithFont small(state.theme.small);
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    const std::string summary = state.loaded ? summary_of(state) : "Nothing is open";
    if (state.task) return draw_task(state, *state.task);
    const std::string notice = state.loader.is_busy() ? "Loading…" : state.notice.text;
    const float notice_width =
        std::min(text_width(md3::printable(notice)) + 1, std::max(width / 2, width - text_width(summary) - em(2)));
    draw_text(corner, width - notice_width - em(), summary, colour::dim);
    draw_text(corner + vec2(width - notice_width, 0), notice_width, notice,
              state.notice.is_error ? colour::error : colour::accent);
}

}  // namespace ui
