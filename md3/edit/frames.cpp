#include "md3/edit/frames.h"

#include <algorithm>
#include <cmath>

#include "md3/core/error.h"
#include "md3/edit/table.h"
#include "md3/format/row_names.h"
#include "md3/player/frame_taking.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

constexpr int most_resampled = 1024;

FrameBlend whole(int frame) {
    return {frame, frame, 0};
}

std::vector<Animation> current_table(const Editor& editor, const Figure& figure) {
    if (!figure.config) return {};
    const AnimationConfig config = current_config(editor, figure);
    validate_lines(config);
    return player_animations(config, *figure.game);
}

RowNumbers row_after(const Animation& animation, FrameRange range, int new_count, int total) {
    const auto moved = [&](int frame) {
        if (frame <= range.first) return frame;
        if (frame >= range.end()) return frame + new_count - range.count;
        return range.first + ((frame - range.first) * new_count + range.count / 2) / range.count;
    };
    const int end = moved(animation.first + animation.count);
    // An animation that loses all its frames keeps the one beside them.
    const bool emptied = end == moved(animation.first) && animation.count > 0;
    const int first = emptied ? std::clamp(new_count > 0 ? end - 1 : end, 0, total - 1) : moved(animation.first);
    const int count = emptied ? 1 : end - first;
    if (count == animation.count) return {first, count, animation.loop, animation.fps};
    const int loop =
        animation.loop <= 0 ? animation.loop : std::clamp(animation.loop * count / animation.count, 1, count);
    const float pace = new_count > 0 ? static_cast<float>(count) / static_cast<float>(animation.count) : 1;
    return {first, count, loop, std::round(animation.fps * pace * 100) / 100};
}

void require_range(const Model& model, FrameRange range) {
    if (range.first < 0 || range.count < 1 || range.end() > model.frame_count())
        fail("it has frames 0 to {}", model.frame_count() - 1);
}

void splice_frames(Model& model, FrameRange range, const std::vector<FrameBlend>& replacement) {
    require_range(model, range);
    std::vector<FrameBlend> wanted;
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        if (frame == range.first) wanted.insert(wanted.end(), replacement.begin(), replacement.end());
        if (!range.holds(frame)) wanted.push_back(whole(frame));
    }
    if (wanted.empty()) fail("a model needs at least one frame");
    take_frames(model, wanted);
}

/// The legs are numbered on from the torso's last frame, so their rows also move when the torso grows or shrinks.
void move_rows(Editor& editor, const Figure& figure, const std::vector<Animation>& table, FrameRange range,
               int new_count, const std::array<int, 2>& totals, int torso_growth) {
    const Animation* first_legs = find_animation(table, row_name::legs_walkcr, Channel::legs);
    const int reduction = first_legs != nullptr ? first_legs->reduction : 0;
    std::map<std::size_t, RowNumbers> rows;
    for (const Animation& animation : table) {
        if (!animation.row) continue;
        const int total = animation.channel == Channel::both ? std::max(totals[0], totals[1])
                                                             : totals[animation.channel == Channel::torso ? 1 : 0];
        RowNumbers numbers = total > 0 ? row_after(animation, range, new_count, total)
                                       : RowNumbers{animation.first, animation.count, animation.loop, animation.fps};
        if (animation.channel == Channel::legs || animation.reduction != 0)
            numbers.first += reduction + (reduction > 0 ? std::max(torso_growth, -reduction) : 0);
        if (animation.backward) numbers.count = -numbers.count;
        rows[*animation.row] = numbers;
    }
    set_rows(editor, figure, rows);
}

void replace_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range,
                    const std::vector<FrameBlend>& replacement) {
    const std::vector<Animation> table = current_table(editor, figure);
    const Animation* gesture =
        figure.has_torso() ? find_animation(table, row_name::torso_gesture, Channel::torso) : nullptr;
    const int shared_frames = gesture != nullptr ? gesture->first : 0;
    const bool both = range.first < shared_frames;
    if (both && range.end() > shared_frames)
        fail("the deaths' frames end at {}, and lie in both parts: take a range on one side of that",
             shared_frames - 1);

    const auto new_count = static_cast<int>(replacement.size());
    std::array<int, 2> totals{};  // The frame counts of the legs and the torso.
    for (const Part& changed : figure.parts) {
        if (&changed != &part && !(both && (changed.role == PartRole::legs || changed.role == PartRole::torso)))
            continue;
        edit_all_levels(editor, changed.model().lookup.path(), [&](Model& model) {
            splice_frames(model, range, replacement);
            totals[changed.role == PartRole::torso ? 1 : 0] = model.frame_count();
        });
    }
    if (table.empty() || new_count == range.count) return;

    move_rows(editor, figure, table, range, new_count, totals,
              !both && part.role == PartRole::torso ? new_count - range.count : 0);
}

}  // namespace

void copy_frames(Editor& editor, const Part& part, FrameRange range) {
    edit_all_levels(editor, part.model().lookup.path(), [&](Model& model) {
        require_range(model, range);
        std::vector<FrameBlend> wanted(static_cast<std::size_t>(model.frame_count()) +
                                       static_cast<std::size_t>(range.count));
        int frame = 0;
        for (FrameBlend& one : wanted) {
            one = whole(frame < model.frame_count() ? frame : range.first + frame - model.frame_count());
            ++frame;
        }
        take_frames(model, wanted);
    });
}

void delete_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range) {
    replace_frames(editor, figure, part, range, {});
}

void reverse_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range) {
    std::vector<FrameBlend> reversed;
    for (int frame = std::min(range.end(), 1 << 20) - 1; frame >= range.first; --frame)
        reversed.push_back(whole(frame));
    replace_frames(editor, figure, part, range, reversed);
}

void resample_frames(Editor& editor, const Figure& figure, const Part& part, FrameRange range, int count) {
    if (count < 1 || count > most_resampled)
        fail("a range can be resampled to between 1 and {} frames", most_resampled);
    // A whole loop blends from its last frame back into its first; any other range keeps both its ends.
    const bool loops = std::ranges::any_of(current_table(editor, figure), [&](const Animation& one) {
        return one.moves(part.role == PartRole::torso ? Channel::torso : Channel::legs) && one.first == range.first &&
               one.count == range.count && one.loop == one.count;
    });
    const int span = loops ? range.count : range.count - 1;
    const int steps = std::max(loops ? count : count - 1, 1);
    std::vector<FrameBlend> frames(static_cast<std::size_t>(count));
    std::int64_t reached = 0;
    for (FrameBlend& frame : frames) {
        const auto along = static_cast<int>(reached / steps);
        frame = {range.first + along, range.first + (along + 1) % std::max(range.count, 1),
                 static_cast<float>(reached % steps) / static_cast<float>(steps)};
        reached += span;
    }
    replace_frames(editor, figure, part, range, frames);
}

}  // namespace md3
