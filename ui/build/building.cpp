#include "ui/build/building.h"

#include <utility>

#include "md3/core/error.h"
#include "md3/rig/rig_edits.h"
#include "ui/build/rig_files.h"
#include "ui/loading.h"

namespace ui {
namespace {

constexpr std::string_view history_file = "rig";

/// Any folder will do for the history's text, as long as it is read back with the same.
md3::fs::path history_folder(const State& state) {
    return state.samples;
}

void load_blocks(State& state) {
    md3::ContentRoots roots = state.loaded->request.roots;
    roots.bases.insert(roots.bases.begin(), state.samples);
    md3::Rig wanted = state.building->rig;
    if (!state.building->in_hand.empty()) wanted.pieces.push_back({.block = state.building->in_hand});
    state.background.post("kit", [roots, wanted, loaded = state.loaded, cache = state.cache] {
        const md3::Part* part = md3::host_part(loaded->main_figure, wanted.kind);
        const bool has_mesh = part != nullptr && md3::triangle_count(*part->model()) > 0;
        return [library = std::make_shared<const md3::BlockLibrary>(md3::load_block_library(roots, wanted, *cache)),
                host = has_mesh ? std::make_shared<const md3::Block>(md3::plain_block(*part)) : nullptr](State& later) {
            Building& building = *later.building;
            building.library = library;
            building.host = host;
            building.shown.reset();
            building.thumbnails.clear();
            for (const md3::fs::path& path : library->files) later.loaded->content.watch->observe(path);
        };
    });
}

void take_rig(State& state, md3::Rig rig) {
    Building& building = *state.building;
    building.rig = std::move(rig);
    const auto is_unknown = [&](const md3::Piece& piece) {
        return piece.block != md3::host_block && piece.block != md3::body_block &&
               !building.library->blocks.contains(piece.block) && !building.library->failures.contains(piece.block);
    };
    if (building.library && std::ranges::any_of(building.rig.pieces, is_unknown)) load_blocks(state);
}

}  // namespace

void start_rig(State& state, const md3::Rig& rig, md3::fs::path path, md3::Bytes on_disk) {
    state.background.cancel("kit");
    Building& building = *state.building;
    building = {.rig = rig,
                .opened = rig,
                .saved = rig,
                .path = std::move(path),
                .on_disk = std::move(on_disk),
                .selected = rig.pieces.empty() ? "" : rig.pieces[0].name,
                .pairs = building.pairs,
                .frame_due = true};
}

void refresh_build(State& state) {
    Building& building = *state.building;
    if (const auto baked = std::exchange(building.showing_baked, std::nullopt);
        baked && baked->first == state.request.roots.path) {
        state.request = baked->second;
        building.library.reset();
        return load(state);
    }
    const bool fits =
        building.rig.kind == md3::RigKind::creature || md3::host_part(state.figure(), building.rig.kind) != nullptr;
    if (building.path.empty() && !building.is_unsaved() && (building.rig.pieces.empty() || !fits)) {
        const bool has_head = md3::host_part(state.figure(), md3::RigKind::head) != nullptr;
        start_rig(state, md3::new_rig(has_head ? md3::RigKind::head : md3::RigKind::creature));
    }
    reload_rig_file(state);
    load_blocks(state);
}

void advance_build(State& state, double elapsed_ms) {
    if (build_moves(state)) state.building->time += elapsed_ms * state.building->speed;
}

bool build_moves(const State& state) {
    return state.building->playing && !state.building->grab;
}

void show_rig(State& state, const md3::Rig& rig) {
    Building& building = *state.building;
    if (building.shown != rig) {
        building.shown = rig;
        building.assembly = md3::assemble(rig, *building.library, building.host, &building.assembly);
        building.preview.reset();
    }
    state.mode_failures = state.background.is_busy("kit") ? std::vector<std::string>() : building.assembly.failures;
}

void edit_rig(State& state, std::string title, const std::function<void(md3::Rig&)>& change) {
    Building& building = *state.building;
    md3::Rig rig = building.rig;
    change(rig);
    if (rig == building.rig) return;
    try {
        const md3::Bytes text = md3::write_rig({rig}, history_folder(state));
        take_rig(state, md3::read_rig(text, history_folder(state)).rig);
        building.history.apply(
            {}, {},
            {std::move(title), [&](md3::Editor& editor) { editor.write(history_file, text); }, state.editing.gesture});
    } catch (const md3::Error& error) {
        // It names a line of a text that the user never sees.
        const std::string_view cause = error.what();
        report_error(state, std::string(cause.substr(cause.find(": ") + 2)));
    }
}

void edit_piece(State& state, const char* verb, const std::function<void(md3::Piece&)>& change) {
    const std::string name = state.building->selected;
    edit_rig(state, fmt::format("{} {}", verb, name), [&](md3::Rig& rig) {
        if (md3::Piece* piece = md3::find_piece(rig, name)) change(*piece);
    });
}

void follow_history(State& state) {
    const md3::UnsavedFiles& files = state.building->history.unsaved();
    take_rig(state, files.empty() ? state.building->opened
                                  : md3::read_rig(*files.begin()->second.bytes, history_folder(state)).rig);
}

}  // namespace ui
