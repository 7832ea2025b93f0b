#include "ui/session/import_writing.h"

#include "md3/core/game_path.h"
#include "md3/export/import_icons.h"
#include "md3/export/import_output.h"
#include "md3/files/archive.h"
#include "md3/files/consent.h"
#include "ui/session/folder_saving.h"
#include "ui/session/posing.h"

namespace ui {
namespace {

bool has_same_output(const md3::Recipe& a, const md3::Recipe& b) {
    return std::tie(a.folder, a.model, a.player, a.game) == std::tie(b.folder, b.model, b.player, b.game);
}

void tell_of_failure(Session& session, Importing& importing, const std::string& cause) {
    importing.written.reset();
    report_error(session.notice, cause);
    ask(session, Confirmation{"Not written", cause, {{"Write into another folder…", [&session, &importing] {
                                                          ask_where_to_write(session, importing);
                                                      }}}});
}

/// The folder changes no file, so there is no need to wait for a result with it.
std::shared_ptr<const ImportResult> result_for_own_folder(const Importing& importing) {
    if (!importing.result) md3::fail("there is nothing to write yet");
    auto result = std::make_shared<ImportResult>(*importing.result);
    result->recipe.folder = importing.recipe.folder;
    return result;
}

/// Files that are kept are named in a dialog once, and in the status bar each time.
void tell_of_written(Dialogue& dialogue, Importing& importing, const ImportResult& result,
                     const md3::FolderPlan& plan) {
    const std::string wrote =
        fmt::format("Wrote {} into {}", result.imported.outfit.model.name, md3::utf8_of(result.recipe.folder));
    inform(dialogue.notice,
           plan.kept.empty() ? wrote : fmt::format("{}, and kept your {}", wrote, md3::join(plan.kept, ", ")));
    const bool is_news = std::exchange(importing.kept, plan.kept) != plan.kept || !plan.outdated.empty();
    if (is_news && !plan.kept.empty() && !dialogue.question)
        ask(dialogue,
            Confirmation{"Your changes are kept", wrote + '.' + paragraphs_of(md3::remarks_on(plan)), {}, "Close"});
}

void write_result(Session& session, Importing& importing, const std::shared_ptr<const ImportResult>& result,
                  md3::Overwrite overwrite) {
    std::shared_ptr<const md3::Imported> imported;
    try {
        imported = with_icons(session, *result, overwrite == md3::Overwrite::anything ? md3::Recipe() : result->recipe);
    } catch (const md3::Error& error) {
        return tell_of_failure(session, importing, error.what());
    }
    session.background.post("import writing", [=, &session, &importing]() -> Then {
        md3::FolderPlan plan;
        try {
            const md3::FolderOutput output = md3::folder_output_of(*imported, result->recipe);
            plan = md3::plan_folder_output(output, overwrite);
            if (plan.conflicts.empty()) md3::save_folder_output(output, plan);
        } catch (...) {
            return
                [&session, &importing, cause = md3::caught_message()] { tell_of_failure(session, importing, cause); };
        }
        return [&session, &importing, result, plan = std::move(plan)] {
            if (!plan.conflicts.empty())
                return ask_about_conflicts(session, result->recipe.folder, plan.conflicts,
                                           [&session, &importing, result](md3::Overwrite agreed) {
                                               write_result(session, importing, result, agreed);
                                           });
            if (result->recipe.source == importing.recipe.source) importing.written = result;
            tell_of_written(session, importing, *result, plan);
        };
    });
}

void write_into_own_folder(Session& session, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = result_for_own_folder(importing);
    const Then write = [&session, &importing, result] {
        write_result(session, importing, result, md3::Overwrite::own);
    };
    const md3::fs::path other = md3::other_source_in_folder(result->recipe);
    if (other.empty()) return write();
    const md3::Recipe free = md3::with_free_name(result->recipe);
    const Then rename = [&session, &importing, free] {
        importing.write_due = true;
        edit_recipe(session, importing, "Name the output", [&](md3::Recipe& recipe) {
            std::tie(recipe.player, recipe.model) = std::tie(free.player, free.model);
        });
    };
    ask(session, Confirmation{"Another model has this name",
                              fmt::format("{} in that folder was made of {}. To keep both, this one is called {}.",
                                          result->imported.outfit.model.name, md3::utf8_of(other),
                                          free.player.empty() ? free.model : free.player),
                              {{"Keep both", rename}, {"Replace it", write}}});
}

void pack_result(Session& session, const std::shared_ptr<const ImportResult>& result, const md3::fs::path& path) {
    const std::string& player = result->recipe.player;
    const std::string wrote = "Wrote " + md3::utf8_of(path) +
                              (player.empty() ? "" : ". Put it beside the game's own, and type: model " + player);
    session.tasks.start("Packing",
                        [=, &session, imported = with_icons(session, *result, result->recipe)](md3::Progress&) {
                            const md3::ImportPack pack = md3::pack_of(*imported, result->recipe);
                            md3::write_output(path, md3::write_archive(pack.files), md3::Overwrite::anything);
                            return [&session, wrote, remarks = pack.remarks] {
                                inform(session.notice, wrote);
                                if (!remarks.empty())
                                    ask(session, Confirmation{"Packed", wrote + paragraphs_of(remarks), {}, "Close"});
                            };
                        });
}

}  // namespace

std::shared_ptr<md3::Imported> with_icons(Session& session, const ImportResult& result, const md3::Recipe& recipe) {
    auto imported = std::make_shared<md3::Imported>(result.imported);
    md3::draw_icons(*imported, icon_drawer(session), md3::repainted_images(*imported, recipe));
    return imported;
}

void write_import(Session& session, Importing& importing) {
    const md3::Recipe& recipe = importing.recipe;
    if (recipe.folder.empty()) return ask_where_to_write(session, importing);
    if (md3::may_use_folder(recipe)) return write_into_own_folder(session, importing);
    const Then agree = [&session, &importing, source = recipe.source, folder = recipe.folder] {
        md3::give_consent(source, folder);
        write_import(session, importing);
    };
    ask(session, Confirmation{"Write outside the recipe's folder?",
                              fmt::format("The recipe wants its files written into {}.", md3::utf8_of(recipe.folder)),
                              {{"Write there", agree, true}, {"Choose a folder…", [&session, &importing] {
                                                                  ask_where_to_write(session, importing);
                                                              }}}});
}

void ask_where_to_write(Session& session, Importing& importing) {
    const auto take = [&session, &importing](const md3::fs::path& folder) {
        md3::require_output_folder(folder);
        md3::give_consent(importing.recipe.source, folder);
        edit_recipe(session, importing, "Choose the folder", [&](md3::Recipe& recipe) { recipe.folder = folder; });
        write_into_own_folder(session, importing);
    };
    ask(session, PathQuestion{.title = "Write into a game or mod folder",
                              .wants = Wanted::folder,
                              .take = take,
                              .folder = importing.recipe.folder});
}

void ask_where_to_pack(Session& session, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = result_for_own_folder(importing);
    const std::string& player = result->recipe.player;
    const std::string name(player.empty() ? md3::stem_of(result->recipe.model) : player);
    ask(session, save_as("Pack a pk3", name + ".pk3", [&session, result](const md3::fs::path& path) {
            md3::require_output(path);
            pack_result(session, result, path);
        }));
}

bool has_written_there(const Importing& importing) {
    return importing.written && importing.result &&
           has_same_output(importing.written->recipe, importing.result->recipe);
}

void write_if_due(Session& session, Importing& importing) {
    // The steps of a drag would push every other backup out.
    if (importing.compile_due) return;
    if (std::exchange(importing.write_due, false)) return write_import(session, importing);
    if (importing.recipe.writes_on_change && has_written_there(importing) &&
        importing.result->imported.files != importing.written->imported.files)
        write_result(session, importing, importing.result, md3::Overwrite::own);
}

}  // namespace ui
