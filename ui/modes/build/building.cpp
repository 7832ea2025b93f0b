#include "ui/modes/build/building.h"

#include "md3/blocks/rig_edits.h"
#include "md3/core/error.h"
#include "ui/modes/build/rig_files.h"
#include "ui/session/loading.h"

namespace ui {
namespace {

void load_blocks(Session& session, Building& building) {
    md3::ContentRoots roots = session.loaded->request.roots;
    roots.bases.insert(roots.bases.begin(), session.samples);
    md3::Rig wanted = building.rig;
    if (!building.in_hand.empty()) wanted.pieces.push_back({.block = building.in_hand});
    session.background.post(
        "blocks", [&session, &building, roots, wanted, loaded = session.loaded, cache = session.cache] {
            const md3::Part* part = md3::host_part(loaded->main_figure, wanted.kind);
            const bool has_mesh = part != nullptr && md3::triangle_count(*part->model()) > 0;
            return [&session, &building,
                    library = std::make_shared<const md3::BlockLibrary>(md3::load_block_library(roots, wanted, *cache)),
                    host = has_mesh ? std::make_shared<const md3::Block>(md3::plain_block(*part)) : nullptr] {
                building.library = library;
                building.host = host;
                building.shown.reset();
                building.thumbnails.clear();
                for (const md3::fs::path& path : library->files) session.loaded->content.watch->observe(path);
            };
        });
}

void load_unknown_blocks(Session& session, Building& building) {
    const auto is_unknown = [&](const md3::Piece& piece) {
        return piece.block != md3::host_block && piece.block != md3::body_block &&
               !building.library->blocks.contains(piece.block) && !building.library->failures.contains(piece.block);
    };
    if (building.library && std::ranges::any_of(building.rig.pieces, is_unknown)) load_blocks(session, building);
}

}  // namespace

void start_rig(Session& session, Building& building, const md3::Rig& rig, md3::fs::path path, md3::Bytes on_disk) {
    session.background.cancel("blocks");
    building = {.mode_switch = building.mode_switch,
                .tab = building.tab,
                .rig = rig,
                .saved = rig,
                .path = std::move(path),
                .on_disk = std::move(on_disk),
                .selected = rig.pieces.empty() ? "" : rig.pieces[0].name,
                .pairs = building.pairs,
                .frame_due = true};
}

void refresh_build(Session& session, Building& building) {
    if (const auto baked = std::exchange(building.showing_baked, std::nullopt);
        baked && baked->first == session.request.roots.path) {
        session.request = baked->second;
        building.library.reset();
        return load(session);
    }
    const bool fits =
        building.rig.kind == md3::RigKind::creature || md3::host_part(session.figure(), building.rig.kind) != nullptr;
    if (building.path.empty() && !building.is_unsaved() && (building.rig.pieces.empty() || !fits)) {
        const bool has_head = md3::host_part(session.figure(), md3::RigKind::head) != nullptr;
        start_rig(session, building, md3::new_rig(has_head ? md3::RigKind::head : md3::RigKind::creature));
    }
    reload_rig_file(session, building);
    load_blocks(session, building);
}

void advance_build(Building& building, double elapsed_ms) {
    if (build_moves(building)) building.time += elapsed_ms * building.speed;
}

bool build_moves(const Building& building) {
    return building.playing && !building.grab;
}

void show_rig(Session& session, Building& building, const md3::Rig& rig) {
    if (building.shown != rig) {
        building.shown = rig;
        building.assembly = md3::assemble(rig, *building.library, building.host, &building.assembly);
        building.preview.reset();
    }
    building.failures = session.background.is_busy("blocks") ? std::vector<std::string>() : building.assembly.failures;
}

void edit_rig(Session& session, Building& building, std::string title, const std::function<void(md3::Rig&)>& change) {
    md3::Rig rig = building.rig;
    change(rig);
    if (rig == building.rig) return;
    try {
        // The way through its text refuses a rig that could not be saved, and rounds it as saving would.
        rig = md3::read_rig(md3::write_rig({rig}, session.samples), session.samples).rig;
        md3::replace_undoably(building.rig, std::move(rig), building.history, std::move(title), session.gesture);
        load_unknown_blocks(session, building);
    } catch (const md3::Error& error) {
        // It names a line of a text that the user never sees.
        const std::string_view cause = error.what();
        report_error(session.notice, std::string(cause.substr(cause.find(": ") + 2)));
    }
}

void edit_piece(Session& session, Building& building, const char* verb,
                const std::function<void(md3::Piece&)>& change) {
    const std::string name = building.selected;
    edit_rig(session, building, fmt::format("{} {}", verb, name), [&](md3::Rig& rig) {
        if (md3::Piece* piece = md3::find_piece(rig, name)) change(*piece);
    });
}

void step_through_rig_edits(Session& session, Building& building, UndoDirection direction) {
    std::swap(building.rig, take_next(building.history, direction));
    load_unknown_blocks(session, building);
}

void select_piece(Gui& gui, Building& building, const std::string& name) {
    building.selected = name;
    building.twin_selected = false;
    building.in_hand.clear();
    gui.revealed = "piece/" + name;
}

void take_block(Session& session, Building& building, const std::string& block) {
    building.in_hand = block;
    if (building.library && !block.empty() && block != md3::body_block && !building.library->blocks.contains(block))
        refresh_build(session, building);
}

}  // namespace ui
