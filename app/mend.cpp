#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/check/check.h"
#include "md3/core/error.h"
#include "md3/edit/meshes.h"
#include "md3/edit/remedies.h"
#include "md3/edit/save_plan.h"

namespace app {

ExitStatus run_mend(const Parse& parse) {
    // One remedy can uncover another fault, as a tag's right name does its inversion.
    constexpr int most_rounds = 4;
    md3::Request request;
    bool dry_run = false;
    bool detail_levels = false;
    parse({{"PATH", "PATH", "A player's folder or file, an MD3, an archive or a game folder",
            [&](const std::string& text) { request.places.path = md3::disk_path(text); }},
           base_option(request.places),
           text_option("--model", "NAME", "The player or model; by default the first", request.outfit.model),
           game_option(request.outfit),
           {"-o,--output", "DIR", "Where the files of an archive are saved",
            [&](const std::string& text) { request.places.save_folder = md3::disk_path(text); }},
           flag("--detail-levels", "Also generates each part's two coarser detail levels", detail_levels),
           flag("--dry-run", "Says what it would do, and saves nothing", dry_run)});
    if (request.places.path.empty()) md3::fail("name what to mend: a player's folder, a pk3 or a game folder");

    md3::Cache cache;
    md3::Draft draft;
    auto cast = md3::load_cast(request, cache);
    const auto apply = [&](const std::string& file, const std::string& title,
                           const std::function<void(md3::Editor&)>& change) {
        draft.apply(cast->content.search, {}, {title, change});
        fmt::print("{}: {}\n", md3::printable(file), md3::printable(title));
    };
    for (int round = 0; round < most_rounds; ++round) {
        md3::Loader loader(cast->content, cache, {.pixels = false});
        for (const md3::Finding& finding : md3::check(loader, cast->catalogue, cast->lead.outfit)) {
            if (finding.remedy.empty()) continue;
            apply(finding.file, fmt::format("{} [{}]", finding.remedy, finding.code),
                  [&](md3::Editor& editor) { md3::apply_remedy(editor, finding); });
        }
        cast = md3::load_cast(request, cache, nullptr, draft.source());
    }
    for (const md3::Part& part : cast->lead.parts) {
        const std::string& path = part.model().lookup.path();
        if (detail_levels && part.model())
            apply(path, "Generate detail levels",
                  [&](md3::Editor& editor) { md3::generate_detail_levels(editor, path); });
    }
    if (draft.unsaved().empty()) tell("nothing here has a safe remedy");
    if (dry_run || draft.unsaved().empty()) return exit_done;
    const md3::SavePlan plan = md3::plan_save(draft.unsaved(), request.places, cast->content);
    if (!plan.homeless.empty())
        md3::fail("{} lies in an archive, which is never rewritten: name a folder for it with -o DIR",
                  plan.homeless[0]);
    if (!plan.changed.empty()) md3::fail("{} changed on disk meanwhile; nothing was saved", plan.changed[0]);
    const md3::fs::path backup = md3::save_files(plan.files, md3::state_folder());
    tell(fmt::format("saved {}; what they replaced is in {}", md3::counted(plan.files.size(), "file"),
                     md3::utf8_of(backup)));
    return exit_done;
}

}  // namespace app
