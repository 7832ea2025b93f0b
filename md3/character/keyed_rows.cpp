#include "md3/character/keyed_rows.h"

#include <fmt/core.h>

#include "md3/character/posing.h"
#include "md3/character/row_fitting.h"
#include "md3/character/striding.h"
#include "md3/character/swinging.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

float headwind_in(std::string_view row) {
    constexpr float walking_share_of_run = 0.35F;
    constexpr float backing_share_of_run = 0.6F;
    const RowUse use = rule_for(row).use;
    return row == row_name::legs_run  ? 1
           : use == RowUse::back_gait ? -backing_share_of_run
           : is_gait(use)             ? walking_share_of_run
                                      : 0;
}

void warn_of_other_half(const Biped& biped, const std::string& row, const motion::PoseChange& change,
                        std::vector<std::string>& warnings) {
    const auto warn_unless_moved = [&](Bone bone, std::string_view name) {
        if (!moves_bone(channel_of_row(row), bone))
            warnings.push_back(fmt::format("a key of {} changes '{}', which that row does not move", row, name));
    };
    for (const Bone bone : motion::posable_bones) {
        if (change.bones[bone] != motion::Offset()) warn_unless_moved(bone, name_of(bone));
    }
    for (const auto& [name, turn] : change.joints) {
        if (const auto node = find_joint(biped, name)) warn_unless_moved(half_bone_of(biped, *node), name);
    }
}

}  // namespace

motion::PoseChange change_in(const Biped& biped, const MadeRow& row, const motion::RowKeys& keys, int frame) {
    const motion::SkinningTransforms& bones = row.unkeyed[static_cast<std::size_t>(frame)].bones;
    motion::PerBone<vec3> reaches;
    for (const motion::Limb& arm : motion::both_arms)
        reaches[arm.end] =
            (motion::place_of(biped.body, bones, arm.end) - motion::place_of(biped.body, bones, arm.upper)) *
            motion::move_axes(biped.body, bones, arm.end);
    return motion::change_at(keys, row.report.timing(), frame, reaches);
}

std::vector<BodyFrame> keyed_frames(const Biped& biped, const MadeRow& row, const AnimationChoices& choices) {
    const RowReport& report = row.report;
    const Channel channel = channel_of_row(report.name);
    std::vector<BodyFrame> frames = row.unkeyed;
    if (const auto keys = choices.keys.find(report.name); keys != choices.keys.end()) {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            frames[i] = with_change(biped, std::move(frames[i]),
                                    change_in(biped, row, keys->second, static_cast<int>(i)), keys->second.pins);
        }
    }
    if (const auto choice = choices.rows.find(report.name); choice != choices.rows.end() && channel == Channel::legs)
        change_steps(biped, frames, choice->second);
    for (const Chain& chain : biped.chains) {
        const auto choice = choices.loose.find(chain.joint);
        if (channel == (chain.half == BodyHalf::legs ? Channel::torso : Channel::legs)) continue;
        swing_chain(biped, chain, (choice == choices.loose.end() ? LooseChoice() : choice->second).swing,
                    {row.clip_rate, report.timing().loops, channel != Channel::torso, headwind_in(report.name)},
                    frames);
    }
    return frames;
}

void apply_keys(const Biped& biped, std::span<MadeRow> rows, const AnimationChoices& choices,
                std::vector<std::string>& warnings) {
    for (MadeRow& row : rows) row.frames = keyed_frames(biped, row, choices);
    for (const auto& [name, keys] : choices.keys) {
        const MadeRow* row = find_row(rows, name);
        if (row == nullptr || row->frames.empty()) {
            warnings.push_back(
                fmt::format("the recipe has keys for '{}', which is no row with frames of its own", name));
            continue;
        }
        if (motion::keys_by_frame(keys, row->report.timing()).size() < keys.keys.size())
            warnings.push_back(
                fmt::format("{} is too short for its keys: of two on one frame, the later counts", name));
        for (const auto& [time, key] : keys.keys) warn_of_other_half(biped, name, key.change, warnings);
    }
    for (const Chain& chain : biped.chains) {
        if (!chain.remark.empty())
            warnings.push_back(fmt::format("the loose chain '{}' {}", chain.joint, chain.remark));
    }
}

}  // namespace md3
