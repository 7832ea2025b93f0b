#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "md3/blocks/preview.h"
#include "ui/modes/common/mode_switch.h"
#include "ui/session/session.h"
#include "ui/session/undo_commands.h"
#include "ui/widgets/gui.h"

namespace ui {

enum class BuildTab { pieces, gait };

/// What the mouse holds in the viewport.
struct Grab {
    enum class Kind { handle, centre, radius, piece };
    Kind kind = Kind::piece;
    std::size_t index = 0;     ///< Of the handle or the spine's point.
    md3::Transform transform;  ///< Of the piece in the world, as it was when the drag began.
    vec2 offset{0};            ///< From the mouse to the grip.
};

/// The state of Build mode.
struct Building {
    ModeSwitch mode_switch;
    BuildTab tab = BuildTab::pieces;

    md3::Rig rig;
    md3::Rig saved;
    md3::UndoHistory<md3::Rig> history;
    md3::fs::path path;  ///< Empty until it is saved.
    md3::Bytes on_disk;
    md3::fs::path bake_folder;  ///< Where it was last baked into.

    /// While a baked result is on show: that, and what the rig was built on.
    std::optional<std::pair<md3::fs::path, md3::Request>> showing_baked;

    std::shared_ptr<const md3::BlockLibrary> library;
    std::shared_ptr<const md3::Block> host;
    std::optional<md3::Rig> shown;  ///< What `assembly` is made of: the rig, and any block that is being placed.
    md3::Assembly assembly;
    std::vector<std::string> failures;
    std::optional<md3::Preview> preview;
    std::optional<md3::Instance> instance;  ///< The rig as it was last drawn.
    std::map<std::string, std::shared_ptr<const md3::Texture>> thumbnails;

    std::string selected;
    bool twin_selected = false;
    std::size_t spine_point = 0;
    std::string in_hand;  ///< The block that the next click places.
    bool pairs = true;
    std::optional<Grab> grab;
    bool frame_due = false;
    float framed_distance = 0;  ///< The camera has another once the user has zoomed.

    md3::BlockClip clip = md3::BlockClip::rest;
    double time = 0;
    bool playing = false;
    float speed = 1;

    [[nodiscard]] bool is_unsaved() const { return rig != saved; }
    [[nodiscard]] const md3::Piece* piece() const { return md3::find_piece(rig, selected); }
};

void start_rig(Session& session, Building& building, const md3::Rig& rig, md3::fs::path path = {},
               md3::Bytes on_disk = {});

/// Loads the blocks again, off the UI thread.
void refresh_build(Session& session, Building& building);

void advance_build(Building& building, double elapsed_ms);
bool build_moves(const Building& building);

/// Assembles that rig, unless it is the one on show. There must be a library.
void show_rig(Session& session, Building& building, const md3::Rig& rig);

/// One undo step. Calls while one control stays active are the same step.
void edit_rig(Session& session, Building& building, std::string title, const std::function<void(md3::Rig&)>& change);

/// The same for the selected piece.
void edit_piece(Session& session, Building& building, const char* verb, const std::function<void(md3::Piece&)>& change);

/// Undoes or redoes one change of the rig.
void step_through_rig_edits(Session& session, Building& building, UndoDirection direction);

void select_piece(Gui& gui, Building& building, const std::string& name);

/// Takes it in hand, to be placed. An empty name puts it back.
void take_block(Session& session, Building& building, const std::string& block);

}  // namespace ui
