#include "app/edited_files.h"
#include "app/messages.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/mending.h"
#include "md3/edit/meshes.h"
#include "md3/export/pack.h"
#include "md3/view/posed_scene.h"

#include <fmt/core.h>
#include "app/icon_drawer.h"
#include "app/subcommands.h"
#include "md3/files/output.h"

namespace app {
namespace {

/// Throws for a misspelt code. A known code is accepted even if nothing here has that finding.
void require_judged_codes(const md3::MendRequest& wanted, const md3::Mended& mended) {
    std::vector<std::string_view> codes{
        "player-turned",         "player-size",      "feet-off-floor",      "part-off-origin",  "tag-detached",
        "tag-mirrored",          "tag-hides-flag",   "mesh-inside-out",     "material-missing", "script-error",
        "detail-level-mismatch", "detail-level-gap", "detail-level-unlike", "hand-missing",     "hand-frames-missing"};
    for (const md3::Finding& finding : mended.done) codes.emplace_back(finding.code);
    for (const std::string& code : wanted.also)
        md3::naming("--also", [&] { return parse_choice(code, codes, "code with a remedy that takes judgement"); });
}

void print_step(const std::string& file, const std::string& title) {
    fmt::print("{}: {}\n", md3::printable(file), md3::printable(title));
}

void add_detail_levels(EditedFiles& files) {
    const auto loaded = files.loaded;
    for (const md3::Part& part : loaded->main_figure.parts) {
        const std::string& path = part.model().lookup.path();
        const auto file = md3::saved_file(loaded->content.search, path);
        const bool is_own =
            files.may_copy_bases() || (file && file->role <= md3::SourceRole::opened) || !loaded->main_figure.player;
        if (!part.model() || !is_own) continue;
        edit_files(files, [&](md3::Editor& editor) { md3::generate_detail_levels(editor, path); });
        print_step(path, "Generate detail levels");
    }
}

/// Returns whether the archive that was opened must be packed again.
bool tell_of_rest(const EditedFiles& files, const md3::Mended& mended) {
    const bool opened_archive = names_archive(files.view.request.roots.path);
    bool repacks = false;
    for (const std::string& remark : mended.remarks)
        tell(remark + (remark.find("left alone") != std::string::npos
                           ? ": name that to mend it, or give -o DIR for a copy"
                           : ""));
    for (const md3::Finding& finding : mended.left) {
        if (finding.remedy.takes_judgement) {
            tell(fmt::format("{}: '{}' takes judgement: ask for it with --also {}", finding.file, finding.remedy.title,
                             finding.code));
        } else if (opened_archive) {
            print_step(finding.file, fmt::format("{} [{}]", finding.remedy.title, finding.code));
            repacks = true;
        } else {
            tell(fmt::format("{} must be packed again: name it as PATH, with -o NEW.pk3", finding.remedy.from));
        }
    }
    return repacks;
}

}  // namespace

ExitStatus run_mend(const Parse& parse) {
    EditedFiles files;
    md3::MendRequest wanted{.draw_icon = icon_drawer()};
    bool all = false;
    bool detail_levels = false;
    const auto take_codes = [&](const std::string& text) {
        for (const std::string& code : md3::split(text, ',')) wanted.also.insert(md3::lower(md3::trimmed(code)));
    };
    parse(editing_options(
        files, {flag("--all", "Mends every player at PATH, or else every model", all),
                {"--also", "CODE,…", "Also makes the remedies of these findings, which take judgement; repeatable",
                 take_codes, true},
                flag("--detail-levels", "Also generates each part's two coarser detail levels", detail_levels)}));
    open_for_editing(files);

    wanted.request = files.view.request;
    wanted.spares_bases = !files.may_copy_bases();
    if (all)
        std::ranges::transform(md3::models_at_path(files.loaded->content, files.loaded->catalogue),
                               std::back_inserter(wanted.models), md3::read_model_ref);
    if (wanted.models.empty()) wanted.models = {files.loaded->main_figure.outfit.model};
    md3::Progress progress;
    const md3::Mended mended = md3::mend_all(files.draft, wanted, progress);
    require_judged_codes(wanted, mended);
    files.reload();
    for (const md3::Finding& finding : mended.done)
        print_step(finding.file, fmt::format("{} [{}]", finding.remedy.title, finding.code));
    if (detail_levels) add_detail_levels(files);
    const bool repacks = tell_of_rest(files, mended);
    if (files.draft.unsaved().empty() && !repacks) tell("nothing here has a safe remedy");

    const md3::fs::path& archive = files.view.request.roots.path;
    if (repacks && !files.dry_run && !names_archive(files.output)) {
        if (files.output.empty())
            md3::fail("{} must be packed again, and an archive is never rewritten: name a new one with -o FILE.pk3",
                      md3::utf8_of(archive));
        md3::require_output_folder(files.output);
        std::error_code ignored;
        md3::fs::create_directories(files.output, ignored);
        files.output /= archive.filename().replace_extension("pk3");
        md3::require_pack_output(files.view.request.roots, files.output);
    }
    save_edits(files);
    return exit_done;
}

}  // namespace app
