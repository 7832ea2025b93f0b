#include "md3/core/game_path.h"
#include "md3/rig/rig_edits.h"
#include "ui/build/building.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"

namespace ui {
namespace {

bool has_own_piece(const State& state) {
    return state.building->piece() != nullptr && state.building->piece()->block != md3::host_block;
}
bool has_spine(const State& state) {
    return state.building->piece() != nullptr && !state.building->piece()->spine.empty();
}

void select_piece(State& state, Argument name) {
    Building& building = *state.building;
    building.selected = name;
    building.twin_selected = false;
    building.in_hand.clear();
    state.panels.revealed = "piece/" + name;
}

void take_block(State& state, Argument block) {
    Building& building = *state.building;
    building.in_hand = block;
    if (building.library && !block.empty() && block != md3::body_block && !building.library->blocks.contains(block))
        refresh_build(state);
}

void choose_tag(State& state, Argument /*unused*/) {
    const Building& building = *state.building;
    std::vector<std::string> tags;
    for (std::size_t i = 0; building.shown == building.rig && i < building.rig.pieces.size(); ++i) {
        const std::string& name = building.rig.pieces[i].name;
        if (!building.assembly.shapes[i].block || md3::hangs_on(building.rig, name, building.selected)) continue;
        for (const std::string& tag : md3::tag_names(building.assembly.shapes[i].block->model()))
            tags.push_back(md3::path_in(name, tag));
    }
    choose(state, {.title = "Stack it on another piece's tag",
                   .items = tags,
                   .command = "rig.stack",
                   .none = "On nothing: it stands free"});
}

void stack_piece(State& state, Argument tag) {
    edit_piece(state, "Stack", [&](md3::Piece& piece) {
        piece.anchor = {tag.empty() ? md3::Anchor::Kind::free : md3::Anchor::Kind::stacked,
                        std::string(md3::folder_of(tag)), std::string(md3::file_name_of(tag))};
        piece.mirrored = false;
    });
}

/// A little farther back, so that it can be seen and slid.
void duplicate_piece(State& state, Argument /*unused*/) {
    md3::Piece copy = *state.building->piece();
    copy.anchor.point.x -= 2;
    copy.anchor.glue.along = std::min(copy.anchor.glue.along + 0.5F, static_cast<float>(md3::longest_spine));
    edit_rig(state, "Copy " + copy.name, [&](md3::Rig& rig) {
        md3::Piece& added = md3::add_piece(rig, copy.block, {});
        copy.name = added.name;
        added = copy;
    });
    select_piece(state, copy.name);
}

Command spine_command(const char* id, const char* title, void (*change)(md3::Rig&, const std::string&, std::size_t)) {
    return {id,
            title,
            "Edit",
            {},
            {},
            [=](State& state, Argument) {
                edit_rig(state, title,
                         [&](md3::Rig& rig) { change(rig, state.building->selected, state.building->spine_point); });
            },
            {},
            has_spine};
}

}  // namespace

std::vector<Command> piece_commands() {
    return {
        {.id = "rig.select", .run = select_piece},
        {.id = "rig.take", .run = take_block},
        {"rig.choose_block",
         "Add any MD3 or block…",
         "-Edit",
         {},
         "A plain MD3 gets handles that stretch, taper and bend it",
         [](State& state, Argument) {
             choose(state, {.title = "Take a model as a block",
                            .items = state.models,
                            .command = "rig.take",
                            .extensions = {"md3", "block"}});
         }},
        {"rig.put_back",
         "Put the block back",
         "Edit",
         "Escape",
         {},
         take_block,
         {},
         [](const State& state) { return !state.building->in_hand.empty(); }},
        toggle(
            {.id = "rig.pairs",
             .title = "Place in pairs",
             .menu = "Edit",
             .help = "A block placed off the middle gets a mirrored twin"},
            [](auto& state) -> auto& { return state.building->pairs; }),
        {"rig.mirror", "Mirror the piece", "-Edit", "M", "Gives it a twin on the other side",
         [](State& state, Argument) {
             edit_piece(state, "Mirror", [](md3::Piece& piece) { piece.mirrored = !piece.mirrored; });
         },
         [](const State& state) { return has_own_piece(state) && state.building->piece()->mirrored; }, has_own_piece},
        {"rig.choose_tag", "Stack the piece on a tag…", "Edit", {}, {}, choose_tag, {}, has_own_piece},
        {.id = "rig.stack", .run = stack_piece, .enabled = has_own_piece},
        {"rig.duplicate", "Copy the piece", "Edit", "Ctrl+D", {}, duplicate_piece, {}, has_own_piece},
        {"rig.remove",
         "Remove the piece",
         "Edit",
         "Delete",
         "With all that hangs on it",
         [](State& state, Argument) {
             const md3::Piece piece = *state.building->piece();
             edit_rig(state, "Remove " + piece.name, [&](md3::Rig& rig) { md3::remove_piece(rig, piece.name); });
             select_piece(state, piece.anchor.parent);
         },
         {},
         has_own_piece},
        spine_command("rig.add_point", "Add a point to the body", md3::insert_spine_point),
        spine_command("rig.remove_point", "Remove a point of the body", md3::remove_spine_point),
    };
}

}  // namespace ui
