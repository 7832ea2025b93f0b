#pragma once

#include "md3/character/copied_pose.h"
#include "md3/character/rows.h"
#include "ui/session/importing.h"

namespace ui {

enum class AnimateTab { pose, clips, row, swing, problems };

/// A handle, or the ring round it, while the mouse holds that.
struct HandleDrag {
    bool turns = false;
    md3::vec2 start{0};  ///< Where the mouse was when the drag began.
    md3::motion::PoseChange before;
    std::optional<int> axis;  ///< The one of the world's axes along which it is held, if any.
};

/// The selected keys while the mouse holds one of them.
struct KeyDrag {
    int frame = 0;
    md3::motion::RowKeys before;
    md3::motion::KeySelection selected;  ///< As it was when the drag began.
};

/// A choice for the row that is under the pointer, and that the character plays meanwhile.
struct TriedRow {
    md3::RowChoice choice;
    md3::MadeRow row;
    std::shared_ptr<const ImportResult> result;  ///< The one that it was made for.
    double seconds = 0;
};

/// The state of the tools for posing and keying, which starts anew with each character.
struct PosingTools {
    AnimateTab tab = AnimateTab::pose;
    std::array<int, 2> play_heads{};  ///< Of the legs and the torso, as frames of their rows.
    md3::PoseHandle handle{md3::Bone::left_hand};
    std::optional<HandleDrag> drag;
    std::optional<KeyDrag> key_drag;
    md3::motion::KeySelection selected_keys;  ///< Of the row that is being keyed.
    std::optional<TriedRow> tried;
    std::string clip_search;
    std::optional<md3::CopiedPose> copied;
    bool close_in_due = false;

    bool shows_joints = false;
    bool shows_onion_skins = false;
    bool shows_trail = true;
    bool other_half_goes_on = false;  ///< While the row is paused.

    int& play_head(md3::BodyHalf half) { return play_heads[static_cast<std::size_t>(half)]; }
    [[nodiscard]] int play_head(md3::BodyHalf half) const { return play_heads[static_cast<std::size_t>(half)]; }
};

/// The state of Animate mode. It works on the session's character, and on the row that `Importing::row` names.
struct Animating : PosingTools {
    explicit Animating(Importing& held) : importing(held) {}

    Importing& importing;
};

}  // namespace ui
