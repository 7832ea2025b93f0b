#include "md3/character/rows.h"

#include <fmt/core.h>
#include <algorithm>

#include "md3/character/clip_spans.h"
#include "md3/character/frame_thinning.h"
#include "md3/character/keyed_rows.h"
#include "md3/character/row_fitting.h"
#include "md3/format/row_names.h"
#include "md3/motion/built_in.h"
#include "md3/motion/reaching.h"

namespace md3 {
namespace {

/// Returns how many frames a row gets for a span of a clip that lasts that long.
std::size_t frames_for(const RowRule& rule, float seconds) {
    struct Sampling {
        float frames_a_second, fewest, most;
    };
    constexpr std::size_t gait_frames = 16;
    constexpr Sampling death{.frames_a_second = 15, .fewest = 8, .most = 36};
    constexpr Sampling gesture{.frames_a_second = 15, .fewest = 6, .most = 35};
    constexpr Sampling jump{.frames_a_second = 15, .fewest = 5, .most = 9};
    constexpr Sampling slow_loop{.frames_a_second = 7, .fewest = 4, .most = 24};
    const auto sampled = [&](const Sampling& how) {
        return static_cast<std::size_t>(
            std::clamp(std::round(seconds * how.frames_a_second) + 1, how.fewest, how.most));
    };
    if (is_gait(rule.use)) return gait_frames;
    switch (rule.use) {
    case RowUse::death: return sampled(death);
    case RowUse::gesture: return sampled(gesture);
    case RowUse::jump:
    case RowUse::land: return sampled(jump);
    // The first-person hand's frames are matched to these rows, so they keep the usual lengths.
    case RowUse::shot:
    case RowUse::strike:
    case RowUse::swap: return static_cast<std::size_t>(motion::find_clip(motion::built_in(), rule.row)->frames);
    default: return sampled(slow_loop);
    }
}

float rate_for(RowUse use, std::size_t frames, float seconds) {
    constexpr float shortest_seconds = 0.2F;
    constexpr float usual_rate = 15.0F;
    constexpr float lowest_rate = 5.0F;
    const float own = static_cast<float>(loops(use) ? frames : frames - 1) / std::max(seconds, shortest_seconds);
    // The game cuts these rows short, so they must be played quickly.
    const bool is_brief = use == RowUse::shot || use == RowUse::strike || use == RowUse::swap || use == RowUse::land;
    return std::max(std::round(use == RowUse::death ? std::min(own, usual_rate) : own),
                    is_brief ? usual_rate : lowest_rate);
}

class RowMaker {
public:
    RowMaker(const Biped& biped, std::span<const UsableClip> clips, const AnimationChoices& choices,
             std::vector<std::string>& warnings, std::span<const MadeRow> originals)
        : biped_(biped), clips_(clips), choices_(choices), warnings_(warnings), originals_(originals) {
        stand_ = make(row_name::torso_stand);
        if (stand_->report.origin == RowOrigin::built_in) return;
        hold_ = motion::posture_of(biped.body, stand_->unkeyed[0].bones);
        hold_.two_handed = 1;
    }

    MadeRow make(const std::string& name, const std::string& stand_in = {}) {
        const RowRule rule = rule_for(name);
        const RowChoice choice = choices_.rows.contains(name) ? choices_.rows.at(name) : RowChoice();
        std::optional<MadeRow> row = choice.clip.empty() ? std::nullopt : from_chosen_clip(rule, choice);
        if (choice.still_frames > 0) row = still(name, choice.still_frames);
        if (!row && !choice.is_built_in) row = from_best_clip(rule);
        const MadeRow* original = find_row(originals_, name);
        if (!row && !choice.is_built_in && original != nullptr) return kept(*original, choice);
        if (!row && (originals_.empty() || choice.is_built_in || stand_in.empty())) row = from_built_in(rule);
        if (!row && stand_in.empty()) row = still(name, usual_still_frames);
        if (!row) return {{.name = name, .origin = RowOrigin::other_row, .clip = stand_in}};
        for (BodyFrame& frame : row->unkeyed) hold_other_half(biped_, frame, channel_of_row(name));
        row->report.frames = row->unkeyed.size();
        row->report.loops = loops(rule.use);
        row->clip_rate = row->report.rate = choice.rate.value_or(row->report.rate);
        if (rule.use == RowUse::death) deaths_.insert(row->report.clip);
        if (name == row_name::legs_run) run_ = row->report;
        return std::move(*row);
    }

private:
    [[nodiscard]] const UsableClip* clip_named(const std::string& name) const {
        const auto found = std::ranges::find(clips_, name, &UsableClip::name);
        return found == clips_.end() ? nullptr : &*found;
    }

    static MadeRow kept(MadeRow row, const RowChoice& choice) {
        row.clip_rate = row.report.rate = choice.rate.value_or(row.report.rate);
        return row;
    }

    /// Whether a clip may take a row without having been chosen for it.
    [[nodiscard]] bool may_fill_unasked(const UsableClip& clip) const {
        return originals_.empty() || clip.precedence < 0;
    }

    [[nodiscard]] MadeRow still(const std::string& name, int frames) const {
        const bool holds_weapon = stand_ && channel_of_row(name) == Channel::torso;
        return {{.name = name, .origin = RowOrigin::still, .rate = 15},
                std::vector(static_cast<std::size_t>(frames),
                            holds_weapon ? stand_->unkeyed[0]
                                         : frame_of(biped_, motion::solve(biped_.body, with_legs_of_aim(hold_))))};
    }

    [[nodiscard]] MadeRow from_clip(const RowRule& rule, const UsableClip& clip, TimeSpan span,
                                    bool is_reversed) const {
        const float seconds = span.to - span.from;
        const std::size_t count = frames_for(rule, seconds);
        return {{.name = std::string(rule.row),
                 .origin = clip.is_own ? RowOrigin::own_clip : RowOrigin::clip_file,
                 .clip = clip.name,
                 .span = span,
                 .is_reversed = is_reversed,
                 .rate = rate_for(rule.use, count, seconds)},
                fit_clip(biped_, clip, rule, is_reversed ? TimeSpan{span.to, span.from} : span, count)};
    }

    std::optional<MadeRow> from_chosen_clip(const RowRule& rule, const RowChoice& choice) {
        const UsableClip* clip = clip_named(choice.clip);
        if (clip == nullptr) {
            warnings_.push_back(
                fmt::format("the recipe names the clip '{}' for {}, and there is none", choice.clip, rule.row));
            return std::nullopt;
        }
        const float seconds = clip->clip->seconds;
        const TimeSpan span = choice.span ? *choice.span : usual_span(biped_, *clip, rule.use);
        return from_clip(rule, *clip, {std::min(span.from, seconds), std::min(span.to, seconds)}, choice.is_reversed);
    }

    /// Whether a shot starts near where the standing row holds the weapon. If it does not, the weapon would jump.
    [[nodiscard]] bool follows_on_stand(const MadeRow& row) const {
        constexpr float unnoticed_jump_units = 3;
        const auto grip = [&](const MadeRow& one) {
            return motion::grip_of(biped_.body, one.unkeyed[0].bones, motion::right_arm).origin;
        };
        return stand_->report.origin != RowOrigin::built_in &&
               glm::distance(grip(row), grip(*stand_)) < unnoticed_jump_units;
    }

    /// Whether an aiming clip holds the weapon with both hands, or the built-in aim could not do so either.
    [[nodiscard]] bool uses_the_hands_it_can(const MadeRow& row) const {
        const auto has_both = [&](const motion::SkinningTransforms& bones) {
            return glm::distance(motion::grip_of(biped_.body, bones, motion::left_arm).origin,
                                 motion::grip_of(biped_.body, bones, motion::right_arm).origin) <
                   2 * motion::foregrip.x;
        };
        return has_both(row.unkeyed[0].bones) || biped_.body.is_missing[Bone::left_forearm] ||
               !has_both(motion::solve(biped_.body, aim_));
    }

    [[nodiscard]] std::optional<MadeRow> from_best_clip(const RowRule& rule) const {
        if (const UsableClip* own = clip_made_for(rule.row, clips_); own != nullptr && may_fill_unasked(*own))
            return from_clip(rule, *own, {own->clip->start(), own->clip->seconds}, false);
        for (const UsableClip* clip : candidates_for(rule, clips_)) {
            if (!may_fill_unasked(*clip) || (rule.use == RowUse::death && deaths_.contains(clip->name))) continue;
            MadeRow row = from_clip(rule, *clip, usual_span(biped_, *clip, rule.use), false);
            if (rule.use == RowUse::aim && !uses_the_hands_it_can(row)) continue;
            if (suits_row(biped_, row.unkeyed, rule.use) && (rule.use != RowUse::shot || follows_on_stand(row)))
                return row;
        }
        const UsableClip* run = rule.use == RowUse::back_gait && originals_.empty() ? clip_named(run_.clip) : nullptr;
        return run != nullptr ? std::optional(from_clip(rule, *run, run_.span, !run_.is_reversed)) : std::nullopt;
    }

    /// Returns how much of a built-in torso posture is the standing aim. That share is replaced by the aim of the
    /// character's own clip, so that the rows join up.
    static float share_of_aim(const RowRule& rule, float time) {
        constexpr float fade_speed = 6;
        if (rule.use == RowUse::swap) return rule.row == row_name::torso_drop ? 1 - time : time;
        if (rule.row == row_name::torso_gesture) return std::max(1 - fade_speed * std::min(time, 1 - time), 0.0F);
        return rule.use == RowUse::shot ? 1 : 0;
    }

    [[nodiscard]] std::optional<MadeRow> from_built_in(const RowRule& rule) const {
        const motion::PostureClip* clip = motion::find_clip(motion::built_in(), rule.row);
        if (clip == nullptr) return std::nullopt;
        MadeRow row{{.name = clip->name, .rate = static_cast<float>(clip->rate)}};
        for (int i = 0; i < clip->frames; ++i) {
            const float time = motion::time_of(*clip, i);
            row.unkeyed.push_back(frame_of(
                biped_,
                motion::solve(biped_.body, motion::shifted(motion::posture_at(*clip, time), aim_,
                                                           with_legs_of_aim(hold_), share_of_aim(rule, time)))));
        }
        return row;
    }

    [[nodiscard]] motion::Posture with_legs_of_aim(motion::Posture posture) const {
        std::tie(posture.pelvis, posture.pelvis_angles, posture.feet) =
            std::tie(aim_.pelvis, aim_.pelvis_angles, aim_.feet);
        return posture;
    }

    const Biped& biped_;
    std::span<const UsableClip> clips_;
    const AnimationChoices& choices_;
    std::vector<std::string>& warnings_;
    std::span<const MadeRow> originals_;
    const motion::Posture& aim_ = motion::built_in().poses.at("standing");
    motion::Posture hold_ = aim_;
    std::optional<MadeRow> stand_;
    std::set<std::string> deaths_;
    RowReport run_;
};

}  // namespace

std::vector<MadeRow> make_rows(const Biped& biped, std::span<const UsableClip> clips, const AnimationChoices& choices,
                               const Game& game, std::vector<std::string>& warnings,
                               std::span<const MadeRow> originals) {
    RowMaker maker(biped, clips, choices, warnings, originals);
    std::vector<MadeRow> rows;
    for (const std::string_view name : standard_rows) {
        const bool is_corpse = name.starts_with("BOTH_DEAD");
        rows.push_back(
            is_corpse
                ? MadeRow{{.name = std::string(name), .origin = RowOrigin::last_frame, .clip = rows.back().report.name}}
                : maker.make(std::string(name)));
    }
    for (const OptionalRow& row : game.optional_rows) rows.push_back(maker.make(row.name, row.stand_in));
    for (const MadeRow& row : originals) {
        if (find_row(rows, row.report.name) == nullptr) rows.push_back(maker.make(row.report.name));
    }
    for (const auto& [name, choice] : choices.rows) {
        if (choice.is_extra && find_row(rows, name) == nullptr) rows.push_back(maker.make(name));
        const MadeRow* row = find_row(rows, name);
        if (row == nullptr || row->report.origin == RowOrigin::last_frame)
            warnings.push_back(
                fmt::format("the recipe names the row '{}', which takes no clip in {}", name, game.title));
    }
    apply_keys(biped, rows, choices, warnings);
    thin_frames(biped, rows, choices);
    return rows;
}

MadeRow try_row(const Biped& biped, std::span<const UsableClip> clips, AnimationChoices choices,
                const std::string& name, const RowChoice& choice, std::span<const MadeRow> originals) {
    choices.rows[name] = choice;
    std::vector<std::string> warnings;
    MadeRow row = RowMaker(biped, clips, choices, warnings, originals).make(name);
    row.frames = keyed_frames(biped, row, choices);
    return row;
}

const MadeRow* find_row(std::span<const MadeRow> rows, std::string_view name) {
    const auto found =
        std::ranges::find(rows, name, [](const MadeRow& row) -> std::string_view { return row.report.name; });
    return found == rows.end() ? nullptr : &*found;
}

float gait_rate(const RowReport& row, float matching_rate) {
    constexpr float briefest_run_seconds = 0.44F;
    constexpr float briefest_walk_seconds = 0.52F;
    constexpr float most_slowing = 0.7F;
    constexpr float most_haste = 2.5F;
    const float briefest_cycle = row.name == row_name::legs_run || row.name == row_name::legs_back
                                     ? briefest_run_seconds
                                     : briefest_walk_seconds;
    const float fastest =
        std::max(std::min(static_cast<float>(row.frames) / briefest_cycle, most_haste * row.rate), row.rate);
    return std::round(std::clamp(matching_rate, most_slowing * row.rate, fastest));
}

}  // namespace md3
