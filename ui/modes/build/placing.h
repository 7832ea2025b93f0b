#pragma once

#include <optional>
#include <string_view>

#include "ui/modes/build/building.h"
#include "ui/modes/common/viewport.h"

// Where on the rig the mouse points, and the rig with a block put there.
namespace ui {

struct Spot {
    std::size_t placement;
    md3::Anchor anchor;
};

/// On the rig as it was last drawn. It looks through a block being placed, and through whatever hangs on `ignored`.
std::optional<Spot> spot_at(const Viewport& viewport, const Building& building, vec2 mouse,
                            std::string_view ignored = {});

/// Near the middle it snaps there, and so needs no twin.
md3::Anchor snapped(md3::Anchor anchor);

/// With no spot, it stands free.
md3::Rig with_block_in_hand(const Building& building, const std::optional<Spot>& spot);

/// Selects the placement's piece, and takes hold of it if it can slide.
void grab_piece(Gui& gui, const Viewport& viewport, Building& building, std::size_t placement, vec2 mouse);

/// Makes it the viewport's scene.
void pose_rig(Session& session, Viewport& viewport, Building& building, const md3::Rig& rig);

}  // namespace ui
