#include "md3/core/game_path.h"
#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

std::string summary_of(const State& state) {
    std::size_t triangles = 0;
    for (const md3::Origin& origin : state.staging.origins)
        triangles += md3::triangle_count(*origin.part->levels[origin.level].model);
    const md3::Request& request = state.cast->request;
    const md3::fs::path& path = request.places.path.empty() ? request.places.bases.back() : request.places.path;
    const std::string place = path == state.samples ? "the samples" : md3::utf8_of(md3::tidy_path(path).filename());
    return fmt::format("{} in {}  ·  {}  ·  {}{}", request.outfit.model, place, state.figure().game->title,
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
    const std::string summary = state.cast ? summary_of(state) : "Nothing is open";
    if (state.task) return draw_task(state, *state.task);
    const std::string notice = state.loader.is_busy() ? "Loading…" : state.notice.text;
    const float notice_width =
        std::min(text_width(md3::printable(notice)) + 1, std::max(width / 2, width - text_width(summary) - em(2)));
    draw_text(corner, width - notice_width - em(), summary, colour::dim);
    draw_text(corner + vec2(width - notice_width, 0), notice_width, notice,
              state.notice.is_error ? colour::error : colour::accent);
}

}  // namespace ui
