#include "ui/modes/build/baking.h"

#include "md3/compile/bake.h"
#include "md3/core/error.h"
#include "md3/edit/heads.h"
#include "md3/view/icon.h"
#include "ui/session/folder_saving.h"
#include "ui/session/loading.h"
#include "ui/session/saving.h"

namespace ui {
namespace {

void show_baked(Session& session, Building& building, const md3::fs::path& folder, const md3::Outfit& outfit) {
    const md3::Request source = session.request;
    md3::ContentRoots roots{folder, source.roots.bases};
    if (!source.roots.path.empty() && source.roots.path != folder) roots.bases.push_back(source.roots.path);
    building.mode_switch(ModePurpose::viewing);
    building.showing_baked = {folder, source};
    session.request = {roots, outfit};
    load(session, AfterLoad::frame);
}

void tell_of_baking(Session& session, Building& building, const md3::Baked& baked, const md3::fs::path& folder,
                    const md3::FolderPlan& plan) {
    std::string words = fmt::format("Wrote {} into {}, among them {}.", md3::counted(baked.files.size(), "file"),
                                    md3::utf8_of(folder), baked.model);
    if (!baked.command.empty())
        words += fmt::format("\n\nIn the game, type: {}\n\n{}", baked.command, md3::pure_server_advice);
    for (const std::string& warning : baked.warnings) words += fmt::format("\n\nWarning: {}.", warning);
    words += paragraphs_of(md3::remarks_on(plan));
    inform(session.notice, "Baked " + baked.model);
    ask(session, Confirmation{"Baked",
                              words,
                              {{"Show it",
                                [&session, &building, folder, outfit = baked.outfit] {
                                    when_edits_are_saved(session, [&session, &building, folder, outfit] {
                                        show_baked(session, building, folder, outfit);
                                    });
                                }}},
                              "Close"});
}

void write_baked(Session& session, Building& building, const std::shared_ptr<const md3::Baked>& baked,
                 const md3::fs::path& folder, md3::Overwrite overwrite) {
    md3::FolderPlan plan;
    try {
        const md3::FolderOutput output = md3::folder_output_of(*baked, folder);
        plan = md3::plan_folder_output(output, overwrite);
        if (!plan.conflicts.empty())
            return ask_about_conflicts(session, folder, plan.conflicts,
                                       [=, &session, &building](md3::Overwrite agreed) {
                                           write_baked(session, building, baked, folder, agreed);
                                       });
        md3::save_folder_output(output, plan);
    } catch (...) {
        report_error(session.notice, md3::caught_message());
        return ask(session,
                   Confirmation{"Not baked", session.notice.text, {{"Bake into another folder…", [&session, &building] {
                                                                        ask_for_bake_folder(session, building);
                                                                    }}}});
    }
    tell_of_baking(session, building, *baked, folder, plan);
}

void bake_into(Session& session, Building& building, const md3::fs::path& folder) {
    if (!building.library) md3::fail("the blocks are still being loaded");
    show_rig(session, building, building.rig);
    const md3::Image icon =
        session.hooks.render(md3::rig_icon(building.rig, building.assembly), glm::ivec2(md3::icon_side), false);
    session.tasks.start("Baking", [&session, &building, rig = building.rig, assembly = building.assembly,
                                   loaded = session.loaded, icon, folder](md3::Progress&) {
        return
            [&session, &building, baked = std::make_shared<const md3::Baked>(md3::bake(rig, assembly, *loaded, icon)),
             folder] { write_baked(session, building, baked, folder, md3::Overwrite::own); };
    });
}

}  // namespace

void ask_for_bake_folder(Session& session, Building& building) {
    ask(session,
        PathQuestion{.title = "Bake into a game or mod folder",
                     .wants = Wanted::folder,
                     .take =
                         [&session, &building](const md3::fs::path& folder) {
                             building.bake_folder = folder;
                             bake_into(session, building, folder);
                         },
                     .folder = building.bake_folder.empty() ? building.path.parent_path() : building.bake_folder});
}

}  // namespace ui
