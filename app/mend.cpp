#include <fmt/core.h>

#include <set>

#include "app/command_line.h"
#include "app/scene_options.h"
#include "md3/check/check.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/meshes.h"
#include "md3/edit/remedies.h"
#include "md3/edit/save_plan.h"
#include "md3/export/pack.h"
#include "md3/export/repack.h"
#include "md3/files/output.h"

namespace app {
namespace {

struct Mending {
    md3::Request request;
    bool may_copy_bases = false;  ///< The files go elsewhere, so a base's can be mended without being touched.
    md3::Cache cache;
    md3::Draft draft;
    std::shared_ptr<const md3::LoadedScene> loaded;
    std::set<std::string> left_alone;

    void load() { loaded = md3::load_scene(request, cache, nullptr, draft.source()); }
};

/// The first of its files that lies outside what was named to be mended.
std::optional<md3::File> foreign_file(const Mending& mending, const md3::Editor& editor) {
    const md3::LoadedScene& loaded = *mending.loaded;
    for (const auto& [key, written] : editor.written()) {
        std::optional<md3::File> file = md3::saved_file(loaded.content.search, written.first);
        const bool was_named =
            loaded.main_figure.outfit.model.kind == md3::ModelRef::Kind::on_disk &&
            md3::folder_of(written.first) == md3::folder_of(loaded.main_figure.parts[0].model().lookup.path());
        if (file && file->role > md3::SourceRole::opened && !was_named) return file;
    }
    return std::nullopt;
}

void apply(Mending& mending, const std::string& file, const std::string& title,
           const std::function<void(md3::Editor&)>& change) {
    const md3::SearchPath& search = mending.loaded->content.search;
    md3::Editor trial(search, mending.draft.unsaved());
    change(trial);
    if (const auto foreign = mending.may_copy_bases ? std::nullopt : foreign_file(mending, trial)) {
        if (mending.left_alone.insert(foreign->path).second)
            tell(fmt::format("{} is left alone, since it lies in {}: name that to mend it, or give -o DIR for a copy",
                             foreign->path, foreign->source->name()));
        return;
    }
    mending.draft.apply(search, {}, {title, [&](md3::Editor& editor) {
                                         for (const auto& [key, written] : trial.written())
                                             editor.write(written.first, *written.second);
                                     }});
    fmt::print("{}: {}\n", md3::printable(file), md3::printable(title));
}

void apply_remedies(Mending& mending) {
    // One remedy can uncover another fault, as a tag's right name does its inversion.
    constexpr int most_rounds = 4;
    for (int round = 0; round < most_rounds; ++round) {
        const md3::LoadedScene& loaded = *mending.loaded;
        md3::Loader loader(loaded.content, mending.cache, {.pixels = false});
        for (const md3::Finding& finding : md3::check(loader, loaded.catalogue, loaded.main_figure.outfit)) {
            if (finding.remedy.empty()) continue;
            apply(mending, finding.file, fmt::format("{} [{}]", finding.remedy, finding.code),
                  [&](md3::Editor& editor) { md3::apply_remedy(editor, finding); });
        }
        mending.load();
    }
}

void add_detail_levels(Mending& mending) {
    for (const md3::Part& part : mending.loaded->main_figure.parts) {
        const std::string& path = part.model().lookup.path();
        const auto file = md3::saved_file(mending.loaded->content.search, path);
        const bool is_own = mending.may_copy_bases || (file && file->role <= md3::SourceRole::opened) ||
                            !mending.loaded->main_figure.player;
        if (part.model() && is_own)
            apply(mending, path, "Generate detail levels",
                  [&](md3::Editor& editor) { md3::generate_detail_levels(editor, path); });
    }
    mending.load();
}

void write_mended_pack(const Mending& mending, bool of_archive, const md3::fs::path& output) {
    if (of_archive) {
        const md3::Repacked repacked = md3::repack(mending.loaded->content, mending.draft.unsaved());
        for (const std::string& name : repacked.left_out)
            tell(name + " is left out: the game cannot look up that name");
        md3::write_output(output, md3::write_archive(repacked.files));
    } else {
        md3::Progress progress;
        for (const std::string& remark : md3::write_pack(*mending.loaded, {}, output, progress)) tell(remark);
    }
    tell("wrote " + md3::utf8_of(output));
}

void save_mended_files(const Mending& mending, const md3::fs::path& output) {
    md3::ContentRoots roots = mending.request.roots;
    roots.save_folder = output;
    roots.saves_all_there = !output.empty();
    if (std::error_code ignored; !output.empty()) md3::fs::create_directories(output, ignored);
    if (mending.draft.unsaved().empty()) return;

    const md3::SavePlan plan = md3::plan_save(mending.draft.unsaved(), roots, mending.loaded->content);
    if (!plan.homeless.empty())
        md3::fail(
            "{} lies in an archive, which is never rewritten: name a new one with -o FILE.pk3, or a folder with -o DIR",
            plan.homeless[0]);
    if (!plan.changed.empty() && output.empty())
        md3::fail("{} changed on disk meanwhile; nothing was saved", plan.changed[0]);
    const md3::fs::path backup = md3::save_files(plan.files, md3::state_folder());
    const bool has_backup = md3::disk_state(backup).kind == md3::DiskKind::folder;
    tell(fmt::format("saved {}{}{}", md3::counted(plan.files.size(), "file"),
                     output.empty() ? "" : " in " + md3::utf8_of(output),
                     has_backup ? "; what they replaced is in " + md3::utf8_of(backup) : ""));
}

}  // namespace

ExitStatus run_mend(const Parse& parse) {
    md3::View view;
    md3::ContentRoots& roots = view.request.roots;
    md3::fs::path output;
    bool dry_run = false;
    bool detail_levels = false;
    parse({path_option("PATH", "PATH", "A player's folder or file, an MD3, an archive or a game folder", roots.path),
           scene_option("--base", view),
           {"--model", "NAME", "The player or model; by default the first", scene_option("--model", view).take},
           scene_option("--game", view),
           path_option("-o,--output", "DIR|FILE.pk3",
                       "A folder for the changed files, or a mended pk3; PATH then stays as it is", output),
           flag("--detail-levels", "Also generates each part's two coarser detail levels", detail_levels),
           flag("--dry-run", "Says what it would do, and saves nothing", dry_run)});
    if (roots.path.empty()) md3::fail("name what to mend: a player's folder, a pk3 or a game folder");

    const auto names_archive = [](const md3::fs::path& path) {
        return md3::is_archive_name(md3::utf8_of(path)) && md3::disk_state(path).kind != md3::DiskKind::folder;
    };
    if (names_archive(output)) {
        md3::require_pack_output(roots, output);
    } else if (!output.empty()) {
        md3::require_output_folder(output);
        // As in the window, the folder holds the archive's saved edits, and so lies on top of it.
        if (names_archive(roots.path)) roots.save_folder = output;
    }

    Mending mending{.may_copy_bases = !output.empty() && !names_archive(output)};
    find_named_files(view.request, mending.cache);
    mending.request = view.request;
    mending.load();
    apply_remedies(mending);
    if (detail_levels) add_detail_levels(mending);
    if (mending.draft.unsaved().empty()) tell("nothing here has a safe remedy");
    if (dry_run) return exit_done;
    names_archive(output) ? write_mended_pack(mending, names_archive(roots.path), output)
                          : save_mended_files(mending, output);
    return exit_done;
}

}  // namespace app
