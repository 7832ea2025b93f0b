#include "ui/modes/common/import_status.h"

#include "md3/core/game_path.h"
#include "md3/import/player_source.h"
#include "ui/modes/common/viewport_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_problem(const Gui& gui, std::string_view title, std::string_view message, std::string_view fix,
                  md3::Severity severity) {
    elided(title, colour_of(severity));
    const WithFont small(gui.theme.small);
    wrapped(message);
    if (!fix.empty()) wrapped(fix, colour::good);
    ImGui::Separator();
}

}  // namespace

std::string title_of(const Importing& importing) {
    return md3::utf8_of((importing.path.empty() ? importing.recipe.source : importing.path).filename());
}

std::string summary_of(const Importing& importing) {
    return importing.result ? fmt::format("{} as {}", title_of(importing), importing.result->imported.outfit.model.name)
                            : title_of(importing);
}

md3::fs::path file_of(const Importing& importing) {
    return !importing.path.empty() || md3::is_player_source(importing.recipe.source) ? importing.path
                                                                                     : importing.recipe.source;
}

std::string problems_label(const Importing& importing) {
    const std::size_t problems = problem_count(importing);
    return problems > 0 ? fmt::format("Problems ({})", problems) : "Problems";
}

void draw_import_problems_panel(Gui& gui, const Importing& importing) {
    if (!importing.failure.empty()) draw_problem(gui, "Not imported", importing.failure, "", md3::Severity::error);
    if (!importing.result) return;
    for (const std::string& warning : importing.result->imported.warnings)
        draw_problem(gui, md3::utf8_of(importing.recipe.source.filename()),
                     md3::upper(warning.substr(0, 1)) + warning.substr(1) + '.', "", md3::Severity::warning);
    if (!importing.findings) return placeholder("Checking…");
    if (problem_count(importing) == 0) wrapped("No errors or warnings: the game takes it as it is.", colour::good);
    for (const md3::Finding& finding : *importing.findings) {
        ImGui::BeginGroup();
        draw_problem(gui, md3::file_name_of(finding.file), finding.message, finding.fix, finding.severity);
        ImGui::EndGroup();
        name_item(gui, fmt::format("finding/{}", finding.code));
    }
}

Banner failure_banner(const Importing& importing) {
    if (!importing.result) return {importing.failure, md3::Severity::error};
    return {"Stale: showing the last good import, since " + importing.failure, md3::Severity::warning};
}

void report_import(md3::Json& json, const Importing& importing) {
    json["recipe"] =
        importing.is_open() ? md3::write_recipe(importing.recipe, importing.recipe.source.parent_path()) : "";
    json["import"] = {{"failure", importing.failure},
                      {"problems", problem_count(importing)},
                      {"clip", importing.playback.legs.animation}};
    if (!importing.result) return;
    const md3::Model& model = *importing.result->figure.parts[0].model();
    json["import"].update({{"size", md3::json_of(importing.result->bounds.size())},
                           {"frames", model.frame_count()},
                           {"triangles", md3::triangle_count(model)},
                           {"tags", md3::tag_names(model)}});
    for (const md3::RowReport& made : importing.character() != nullptr  ? importing.character()->rows
                                      : importing.creature() != nullptr ? importing.creature()->rows
                                                                        : std::vector<md3::RowReport>())
        json["import"]["rows"][made.name] = made.clip;
}

}  // namespace ui
