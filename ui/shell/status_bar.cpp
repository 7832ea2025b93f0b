#include "ui/shell/status_bar.h"

#include <fmt/core.h>

#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// Names the archive or the folder that the model itself comes from, which may be another than the one that was opened.
std::string source_of_model(const Session& session) {
    const md3::ContentRoots& roots = session.loaded->request.roots;
    const std::optional<md3::File> file =
        md3::saved_file(session.loaded->content.search, session.figure().parts[0].model().lookup.path());
    if (!file)
        return session.edits.draft.unsaved().empty() ? md3::utf8_of(roots.foremost().filename()) : "your unsaved edits";
    if (file->source == roots.made) return "the import, not yet written";
    return md3::disk_path(file->source->name()) == session.samples ? "the samples" : file->origin();
}

void draw_task(Gui& gui, Session& session, const Task& task) {
    text(task.title + "…");
    ImGui::SameLine();
    ImGui::ProgressBar(task.progress->done, {em(14), ImGui::GetFontSize()}, "");
    ImGui::SameLine();
    const bool cancelled = ImGui::SmallButton("Cancel");
    name_item(gui, "task.cancel");
    if (cancelled) session.tasks.cancel();
}

}  // namespace

std::string summary_of(const Shell& shell) {
    std::size_t triangles = 0;
    const bool counts_all = !shell.current().info.shows_own_work;
    for (std::size_t i = 0; i < shell.viewport.posed.origins.size(); ++i)
        if (counts_all || shell.viewport.posed.origins[i].is_main)
            triangles += md3::triangle_count(*shell.viewport.posed.scene.instances[i].meshes);
    const md3::Request& request = shell.session.loaded->request;
    if (const std::string own = shell.mode().summary(); !own.empty())
        return fmt::format("{}  ·  {}", own, md3::counted(triangles, "triangle"));
    return fmt::format("{} in {}  ·  {}  ·  {}{}", request.outfit.model.text(), source_of_model(shell.session),
                       shell.session.figure().game->title, md3::counted(triangles, "triangle"),
                       request.as_game ? "  ·  as the game loads it" : "");
}

void draw_status_bar(Shell& shell) {
    const WithFont small(shell.gui.theme.small);
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    const std::string summary = shell.session.loaded ? summary_of(shell) : "Nothing is open";
    if (shell.session.tasks.current()) return draw_task(shell.gui, shell.session, *shell.session.tasks.current());
    const std::string notice = shell.session.loader.is_busy() ? "Loading…" : shell.session.notice.text;
    const float notice_width =
        std::min(text_width(md3::printable(notice)) + 1, std::max(width / 2, width - text_width(summary) - em(2)));
    draw_text(corner, width - notice_width - em(), summary, colour::dim);
    draw_text(corner + vec2(width - notice_width, 0), notice_width, notice,
              shell.session.notice.is_error ? colour::error : colour::accent);
}

}  // namespace ui
