#include "ui/modes/import/writing.h"

#include "md3/core/game_path.h"
#include "md3/edit/heads.h"
#include "md3/files/archive.h"
#include "md3/files/output.h"
#include "md3/import/writing.h"
#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"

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

/// `earlier` is what is there already. What has not changed since is left alone, so a repainted image stays.
void write_result(Session& session, Importing& importing, const std::shared_ptr<const ImportResult>& result,
                  const std::shared_ptr<const ImportResult>& earlier, bool may_replace) {
    const auto files = with_icons(session, *result);
    session.background.post("import writing", [=, &session, &importing]() -> Then {
        const md3::fs::path& folder = result->recipe.folder;
        try {
            md3::replace_leftovers(*files, folder);
            for (const auto& [path, bytes] : earlier ? result->imported.files : std::map<std::string, md3::Bytes>()) {
                const auto old = earlier->imported.files.find(path);
                const bool is_there = md3::disk_state(folder / md3::disk_path(path)).kind == md3::DiskKind::file;
                if (md3::is_image_name(path) && is_there && old != earlier->imported.files.end() &&
                    old->second == bytes)
                    files->files.erase(path);
            }
            if (const std::size_t count = md3::files_replaced_by(*files, folder); count > 0 && !may_replace) {
                return [=, &session, &importing] {
                    ask(session, Confirmation{"Replace files?",
                                              fmt::format("This replaces {} in {}. Replacing keeps a backup.",
                                                          md3::counted(count, "file"), md3::utf8_of(folder)),
                                              {{"Replace", [&session, &importing, result] {
                                                    write_result(session, importing, result, nullptr, true);
                                                }}}});
                };
            }
            md3::save_imported(*files, folder);
        } catch (...) {
            return
                [&session, &importing, cause = md3::caught_message()] { tell_of_failure(session, importing, cause); };
        }
        return [&session, &importing, result] {
            if (result->recipe.source == importing.recipe.source) importing.written = result;
            inform(session.notice, fmt::format("Wrote {} into {}", result->imported.outfit.model.name,
                                               md3::utf8_of(result->recipe.folder)));
        };
    });
}

/// The folder changes no file, so there is no need to wait for a new result.
void write_into_own_folder(Session& session, Importing& importing) {
    if (!importing.result) md3::fail("there is nothing to write yet");
    auto result = std::make_shared<ImportResult>(*importing.result);
    result->recipe.folder = importing.recipe.folder;
    const bool is_again = importing.written && has_same_output(importing.written->recipe, result->recipe);
    write_result(session, importing, result, is_again ? importing.written : nullptr, is_again);
}

}  // namespace

std::shared_ptr<md3::Imported> with_icons(Session& session, const ImportResult& result) {
    auto files = std::make_shared<md3::Imported>(result.imported);
    md3::draw_icons(*files, [&](const md3::Scene& scene) {
        return session.hooks.render(scene, glm::ivec2(md3::icon_side), false);
    });
    return files;
}

void write_import(Session& session, Importing& importing) {
    if (importing.recipe.folder.empty()) return ask_where_to_write(session, importing);
    write_into_own_folder(session, importing);
}

void ask_where_to_write(Session& session, Importing& importing) {
    ask(session, PathQuestion{.title = "Write into a game or mod folder",
                              .wants = Wanted::folder,
                              .take = [&session, &importing](const md3::fs::path& folder) {
                                  md3::require_output_folder(folder);
                                  edit_recipe(session, importing, "Choose the folder",
                                              [&](md3::Recipe& recipe) { recipe.folder = md3::tidy_path(folder); });
                                  write_into_own_folder(session, importing);
                              }});
}

void ask_where_to_pack(Session& session, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = importing.result;
    const std::string& player = result->recipe.player;
    const std::string name(player.empty() ? md3::stem_of(result->recipe.model) : player);
    const std::string advice = player.empty() ? "" : ". Put it beside the game's own, and type: model " + player;
    ask(session, save_as("Pack a pk3", name + ".pk3", [&session, result, advice](const md3::fs::path& path) {
            md3::require_output(path);
            session.tasks.start(
                "Packing", [&session, files = with_icons(session, *result), path, advice](md3::Progress&) {
                    md3::write_output(path, md3::write_archive(files->files), md3::Overwrite::anything);
                    return [&session, path, advice] { inform(session.notice, "Wrote " + md3::utf8_of(path) + advice); };
                });
        }));
}

bool has_written_there(const Importing& importing) {
    return importing.written && importing.result &&
           has_same_output(importing.written->recipe, importing.result->recipe);
}

void write_if_following(Session& session, Importing& importing) {
    // The steps of a drag would push every other backup out.
    if (!importing.recipe.writes_on_change || importing.compile_due || !has_written_there(importing)) return;
    if (importing.result->imported.files != importing.written->imported.files)
        write_result(session, importing, importing.result, importing.written, true);
}

}  // namespace ui
