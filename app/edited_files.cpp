#include "app/edited_files.h"

#include "app/messages.h"
#include "app/scene_options.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/mending.h"
#include "md3/edit/save_plan.h"
#include "md3/export/pack.h"
#include "md3/export/repack.h"
#include "md3/files/output.h"
#include "md3/files/system.h"

namespace app {
namespace {

bool names_model(const md3::fs::path& path) {
    return md3::extension_of(md3::utf8_of(path)) == "md3" && md3::disk_state(path).kind != md3::DiskKind::folder;
}

void write_one_model(const EditedFiles& files) {
    const md3::Figure& figure = files.loaded->main_figure;
    const md3::Editor editor(files.loaded->content.search, files.draft.unsaved());
    const std::string& path = figure.parts[0].model().lookup.path();
    const md3::Bytes bytes = editor.read(path);
    if (md3::is_same_file(files.output, files.view.request.roots.path)) {
        md3::save_files(std::array{md3::FileToSave{files.output, bytes}}, md3::state_folder());
    } else {
        md3::write_output(files.output, bytes, files.overwrite);
    }
    for (const auto& [key, file] : files.draft.unsaved()) {
        if (file.path != path) tell(file.path + " changed too, and was not written: give -o DIR for all");
    }
}

void write_repacked(const EditedFiles& files, const md3::fs::path& output) {
    const md3::Repacked repacked = md3::repack(files.loaded->content, files.draft.unsaved());
    for (const std::string& name : repacked.left_out) tell(name + " is left out: the game cannot look up that name");
    md3::write_output(output, md3::write_archive(repacked.files), files.overwrite);
    tell("wrote " + md3::utf8_of(output));
}

void save_loose_files(const EditedFiles& files) {
    const md3::fs::path& output = files.output;
    md3::ContentRoots roots = files.view.request.roots;
    roots.save_folder = output;
    roots.saves_all_there = !output.empty();
    if (std::error_code ignored; !output.empty()) md3::fs::create_directories(output, ignored);
    if (files.draft.unsaved().empty()) return;
    const md3::SavePlan plan = md3::plan_save(files.draft.unsaved(), roots, files.loaded->content);
    if (!plan.homeless.empty())
        md3::fail(
            "{} lies in an archive, which is never rewritten: name a new one with -o FILE.pk3, or a folder with -o DIR",
            plan.homeless[0]);
    if (!plan.changed.empty() && output.empty())
        md3::fail("{} changed on disk meanwhile; nothing was saved", plan.changed[0]);
    const md3::fs::path backup = output.empty() ? md3::save_files(plan.files, md3::state_folder())
                                                : md3::save_outputs(plan.files, files.overwrite);
    const bool has_backup = md3::disk_state(backup).kind == md3::DiskKind::folder;
    tell(fmt::format("saved {}{}{}", md3::counted(plan.files.size(), "file"),
                     output.empty() ? "" : " in " + md3::utf8_of(output),
                     has_backup ? "; what they replaced is in " + md3::utf8_of(backup) : ""));
}

}  // namespace

bool EditedFiles::may_copy_bases() const {
    return !output.empty() && !names_archive(output);
}

void EditedFiles::reload() {
    loaded = md3::load_scene(view.request, cache, nullptr, draft.source());
}

bool names_archive(const md3::fs::path& path) {
    return md3::is_archive_name(md3::utf8_of(path)) && md3::disk_state(path).kind != md3::DiskKind::folder;
}

std::vector<Option> editing_options(EditedFiles& files, std::vector<Option> own) {
    md3::View& view = files.view;
    own.insert(
        own.begin(),
        {path_option("PATH", "PATH", "A player's folder or file, an MD3, an archive or a game folder",
                     view.request.roots.path),
         scene_option("--base", view),
         {"--model", "NAME", "The player or model; by default the first", scene_option("--model", view).take},
         scene_option("--game", view),
         path_option(
             "-o,--output", "DIR|FILE",
             "A folder for the changed files, a new .pk3, or a single model's new .md3; PATH then stays as it is",
             files.output)});
    own.push_back(force_option(files.overwrite));
    own.push_back(flag("--dry-run", "Says what it would do, and saves nothing", files.dry_run));
    return own;
}

void open_for_editing(EditedFiles& files) {
    md3::ContentRoots& roots = files.view.request.roots;
    if (roots.path.empty()) md3::fail("name a player's folder, an MD3, a pk3 or a game folder");
    if (names_archive(files.output)) {
        md3::require_pack_output(roots, files.output);
    } else if (names_model(files.output)) {
        md3::require_output(files.output);
    } else if (!files.output.empty()) {
        md3::require_output_folder(files.output);
        // As in the window, the folder holds the archive's saved edits, and so lies on top of it.
        if (names_archive(roots.path)) roots.save_folder = files.output;
    }
    find_named_files(files.view.request, files.cache);
    files.reload();
    if (names_model(files.output) && files.loaded->main_figure.player)
        md3::fail("an MD3 holds one model, and {} is a player: give -o DIR or -o FILE.pk3",
                  files.loaded->main_figure.outfit.model.name);
}

void edit_files(EditedFiles& files, const std::function<void(md3::Editor&)>& change) {
    const md3::Content& content = files.loaded->content;
    const auto guarded = [&](md3::Editor& editor) {
        change(editor);
        if (const auto foreign = files.may_copy_bases() ? std::nullopt : md3::foreign_file(content, editor))
            md3::fail("{} is left alone, since it lies in {}: name that as PATH, or give -o DIR for a copy",
                      foreign->path, foreign->source->name());
    };
    files.draft.apply(content.search, {}, {"", guarded});
    files.reload();
}

void save_edits(const EditedFiles& files) {
    if (files.dry_run) return;
    if (names_model(files.output)) return write_one_model(files);
    if (!names_archive(files.output)) return save_loose_files(files);
    if (names_archive(files.view.request.roots.path)) return write_repacked(files, files.output);
    md3::Progress progress;
    for (const std::string& remark :
         md3::write_pack(*files.loaded, {.overwrite = files.overwrite}, files.output, progress))
        tell(remark);
    tell("wrote " + md3::utf8_of(files.output));
}

}  // namespace app
