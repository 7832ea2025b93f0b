#include "md3/blocks/rig_edits.h"
#include "md3/core/game_path.h"
#include "ui/modes/build/building.h"
#include "ui/modes/build/commands.h"
#include "ui/modes/common/mode.h"
#include "ui/session/outfit.h"

namespace ui {
namespace {

bool has_own_piece(const Building& building) {
    return building.piece() != nullptr && building.piece()->block != md3::host_block;
}

bool has_spine(const Building& building) {
    return building.piece() != nullptr && !building.piece()->spine.empty();
}

void choose_block(Session& session, Building& building) {
    ListQuestion question = model_question(
        session, "Use a model as a block",
        [&session, &building](const md3::ModelRef& model) { take_block(session, building, model.name); });
    question.from_disk.value().extensions.emplace_back("block");
    ask(session, std::move(question));
}

void choose_tag(Session& session, Building& building) {
    const auto stacking = [&session, &building](const md3::Anchor& anchor) {
        return [&session, &building, anchor] {
            edit_piece(session, building, "Stack", [&](md3::Piece& piece) {
                piece.anchor = anchor;
                piece.mirrored = false;
            });
        };
    };
    ListQuestion question{.title = "Stack it on another piece's tag",
                          .none = ListItem{"On nothing: it stands free", stacking({})}};
    for (std::size_t i = 0; building.shown == building.rig && i < building.rig.pieces.size(); ++i) {
        const std::string& name = building.rig.pieces[i].name;
        if (!building.assembly.shapes[i].block || md3::hangs_on(building.rig, name, building.selected)) continue;
        for (const std::string& tag : md3::tag_names(building.assembly.shapes[i].block->model()))
            question.items.push_back({md3::path_in(name, tag), stacking({md3::Anchor::Kind::stacked, name, tag})});
    }
    ask(session, std::move(question));
}

/// A little farther back, so that it can be seen and slid.
void duplicate_piece(Gui& gui, Session& session, Building& building) {
    md3::Piece copy = *building.piece();
    copy.anchor.point.x -= 2;
    copy.anchor.glue.along = std::min(copy.anchor.glue.along + 0.5F, static_cast<float>(md3::longest_spine));
    edit_rig(session, building, "Copy " + copy.name, [&](md3::Rig& rig) {
        md3::Piece& added = md3::add_piece(rig, copy.block, {});
        copy.name = added.name;
        added = copy;
    });
    select_piece(gui, building, copy.name);
}

Command spine_command(Session& session, Building& building, const char* id, const char* title,
                      void (*change)(md3::Rig&, const std::string&, std::size_t)) {
    return {id,
            title,
            "Edit",
            {},
            {},
            [=, &session, &building] {
                edit_rig(session, building, title,
                         [&](md3::Rig& rig) { change(rig, building.selected, building.spine_point); });
            },
            {},
            {"a selected body", [&building] { return has_spine(building); }}};
}

}  // namespace

CommandList piece_commands(const Workspace& workspace, Building& building) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    return {

        {.id = "rig.choose_block",
         .title = "Add any MD3 or block…",
         .menu = "-Edit",
         .help = "A plain MD3 gets handles that stretch, taper and bend it",
         .run = [&session, &building] { choose_block(session, building); }},
        {.id = "rig.put_back",
         .title = "Put the block back",
         .menu = "Edit",
         .shortcut = "Escape",
         .run = [&session, &building] { take_block(session, building, {}); },
         .needs = {"a block in hand", [&building] { return !building.in_hand.empty(); }}},
        toggle(building.pairs, {.id = "rig.pairs",
                                .title = "Place in pairs",
                                .menu = "Edit",
                                .help = "A block placed off the middle gets a mirrored twin"}),
        {.id = "rig.mirror",
         .title = "Mirror the piece",
         .menu = "-Edit",
         .shortcut = "M",
         .help = "Gives it a twin on the other side",
         .run =
             [&session, &building] {
                 edit_piece(session, building, "Mirror", [](md3::Piece& piece) { piece.mirrored = !piece.mirrored; });
             },
         .checked = [&building] { return has_own_piece(building) && building.piece()->mirrored; },
         .needs = {"a selected piece", [&building] { return has_own_piece(building); }}},
        {.id = "rig.choose_tag",
         .title = "Stack the piece on a tag…",
         .menu = "Edit",
         .run = [&session, &building] { choose_tag(session, building); },
         .needs = {"a selected piece", [&building] { return has_own_piece(building); }}},

        {.id = "rig.duplicate",
         .title = "Copy the piece",
         .menu = "Edit",
         .shortcut = "Ctrl+D",
         .run = [&gui, &session, &building] { duplicate_piece(gui, session, building); },
         .needs = {"a selected piece", [&building] { return has_own_piece(building); }}},
        {.id = "rig.remove",
         .title = "Remove the piece",
         .menu = "Edit",
         .shortcut = "Delete",
         .help = "With all that hangs on it",
         .run =
             [&gui, &session, &building] {
                 const md3::Piece piece = *building.piece();
                 edit_rig(session, building, "Remove " + piece.name,
                          [&](md3::Rig& rig) { md3::remove_piece(rig, piece.name); });
                 select_piece(gui, building, piece.anchor.parent);
             },
         .needs = {"a selected piece", [&building] { return has_own_piece(building); }}},
        spine_command(session, building, "rig.add_point", "Add a point to the body", md3::insert_spine_point),
        spine_command(session, building, "rig.remove_point", "Remove a point of the body", md3::remove_spine_point),
    };
}

}  // namespace ui
