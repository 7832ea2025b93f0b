#include "md3/drive/mediator.h"

#include <fmt/core.h>
#include <utility>

#include "md3/core/text.h"

namespace md3 {
namespace {

constexpr std::size_t longest_history = 200;

std::span<const Channel> parts_of(Channel channels) {
    static constexpr std::array<Channel, 2> parts{Channel::legs, Channel::torso};
    return channels == Channel::both ? std::span<const Channel>(parts)
                                     : std::span(parts).subspan(channels == Channel::torso ? 1 : 0, 1);
}

const Choice* choice_of(const Mediator& mediator, const Action& action) {
    const auto holds = [&](const Condition& condition) {
        return std::ranges::count(condition.values, mediator.inputs[condition.input]) > 0;
    };
    const auto found = std::ranges::find_if(
        action.choices, [&](const Choice& choice) { return std::ranges::all_of(choice.conditions, holds); });
    return found == action.choices.end() ? nullptr : &*found;
}

/// The channel with the highest of the locks that the action would have to break.
const ChannelState* strongest_lock(const Mediator& mediator, const Action& action) {
    const ChannelState* strongest = nullptr;
    for (const Channel part : parts_of(action.channels)) {
        const ChannelState& channel = mediator.channel(part);
        if (channel.lock_left > 0 && (strongest == nullptr || channel.lock_level > strongest->lock_level))
            strongest = &channel;
    }
    return strongest;
}

void remember(History& history, Decision decision) {
    constexpr Milliseconds same_moment = 20;
    constexpr std::size_t searched = 8;
    for (std::size_t back = 1; back <= std::min(searched, history.size()); ++back) {
        Decision& earlier = history[history.size() - back];
        if (earlier.action != decision.action || earlier.reason != decision.reason ||
            decision.from - earlier.until > same_moment)
            continue;
        earlier.until = decision.until;
        return;
    }
    history.push_back(std::move(decision));
    if (history.size() > longest_history) history.pop_front();
}

Milliseconds time_to_play(const AnimationPlayer& player, Channel part, const Play& play) {
    return std::llround(static_cast<double>(player.length(part, play.animation).value_or(0)) /
                        std::max(std::abs(play.rate), 0.01F));
}

const Transition* transition_for(const MediatorRules& rules, const AnimationPlayer& player, Channel part,
                                 const std::string& from, const std::string& to) {
    const auto fits = [](const std::string& pattern, const std::string& name) {
        return pattern == "*" || same_ignoring_case(pattern, name);
    };
    for (const Transition& one : rules.transitions) {
        const bool leads_somewhere = !from.empty() && from != to && one.via != from && one.via != to;
        if (leads_somewhere && fits(one.from, from) && fits(one.to, to) && player.length(part, one.via)) return &one;
    }
    return nullptr;
}

void begin(ChannelState& channel, AnimationPlayer& player, Channel part, Play play) {
    play.toggle = !channel.playing.toggle;
    channel.playing = std::move(play);
    player.play(part, channel.playing);
}

/// Returns what it started, in words; nothing if that was playing already.
std::string play_animation(Mediator& mediator, AnimationPlayer& player, Channel part, const Action& action,
                           const Choice& choice, float rate) {
    const auto found = std::find_if(choice.animations.begin(), choice.animations.end() - 1,
                                    [&](const std::string& name) { return player.length(part, name).has_value(); });
    ChannelState& channel = mediator.channel(part);
    Play& goal = channel.next ? *channel.next : channel.playing;
    const Play wanted{*found, goal.toggle, choice.rate * rate, choice.looping};
    if (goal.animation == wanted.animation && !action.restarts) {
        goal = wanted;
        if (!channel.next) player.play(part, goal);
        return {};
    }
    const Transition* transition = transition_for(*mediator.rules, player, part, goal.animation, wanted.animation);
    channel.next = transition != nullptr ? std::optional(wanted) : std::nullopt;
    begin(channel, player, part, transition != nullptr ? Play{.animation = transition->via, .looping = false} : wanted);
    if (transition == nullptr) return wanted.animation;
    channel.next_in = time_to_play(player, part, channel.playing);
    return fmt::format("{} via {}", wanted.animation, transition->via);
}

void take_lock(ChannelState& channel, const AnimationPlayer& player, Channel part, const Action& action) {
    channel.action = action.name;
    if (!action.lock && !action.locks_for_animation) return;
    channel.locked_by = action.name;
    channel.lock_level = action.level;
    channel.lock_left = action.lock ? *action.lock
                                    : (channel.next ? channel.next_in : 0) +
                                          time_to_play(player, part, channel.next.value_or(channel.playing));
}

bool decide(Mediator& mediator, AnimationPlayer& player, const Action& action, History* history, float rate) {
    const auto tell = [&](bool won, const auto& reason) {
        if (history != nullptr) remember(*history, {mediator.now, mediator.now, action.name, won, reason()});
        return won;
    };
    const Choice* choice = choice_of(mediator, action);
    if (choice == nullptr) return !action.always && tell(false, [] { return "none of its rules fits the inputs"; });

    const ChannelState* lock = strongest_lock(mediator, action);
    const std::string holder =
        lock == nullptr ? "" : fmt::format("{}'s lock at level {}", lock->locked_by, lock->lock_level);
    const bool outranks = lock == nullptr || action.level > lock->lock_level;
    if (!outranks && !action.forced)
        return tell(false, [&] { return fmt::format("level {} is not above {}", action.level, holder); });

    std::string started;
    for (const Channel part : parts_of(action.channels)) {
        if (!choice->animations.empty()) started = play_animation(mediator, player, part, action, *choice, rate);
        take_lock(mediator.channel(part), player, part, action);
    }
    if (started.empty() && holder.empty()) return true;
    return tell(true, [&] {
        const std::string why = holder.empty() ? "no lock was held"
                                : outranks     ? fmt::format("level {} is above {}", action.level, holder)
                                               : "forced through " + holder;
        return started.empty() ? why : fmt::format("{}: {}", started, why);
    });
}

}  // namespace

Mediator make_mediator(std::shared_ptr<const MediatorRules> rules) {
    std::vector<std::size_t> defaults(rules->inputs.size());
    return {std::move(rules), std::move(defaults)};
}

bool request(Mediator& mediator, AnimationPlayer& player, std::string_view action, History* history, float rate) {
    const auto found = std::ranges::find(mediator.rules->actions, action, &Action::name);
    return found != mediator.rules->actions.end() && decide(mediator, player, *found, history, rate);
}

void update(Mediator& mediator, AnimationPlayer& player, History* history) {
    for (const Action& action : mediator.rules->actions) {
        if (action.always) decide(mediator, player, action, history, 1);
    }
}

void pass_time(Mediator& mediator, AnimationPlayer& player, Milliseconds elapsed) {
    mediator.now += elapsed;
    for (const Channel part : parts_of(Channel::both)) {
        ChannelState& channel = mediator.channel(part);
        if (channel.lock_left != forever) channel.lock_left = std::max<Milliseconds>(channel.lock_left - elapsed, 0);
        if (channel.next && (channel.next_in -= elapsed) <= 0)
            begin(channel, player, part, *std::exchange(channel.next, std::nullopt));
    }
}

}  // namespace md3
