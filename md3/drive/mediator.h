#pragma once

#include <deque>
#include <memory>

#include "md3/player/animation.h"

// Decides which animation plays. It knows nothing of physics or drawing: inputs and requests go in, and choices go to
// an AnimationPlayer.
namespace md3 {

/// A read-only enumeration, whose first value is the default.
struct Input {
    std::string name;
    std::vector<std::string> values;
};

struct Condition {
    std::size_t input = 0;
    std::vector<std::size_t> values;  ///< Any one of them will do.
};

/// One way for an action to go. The first whose conditions all hold is taken.
struct Choice {
    std::vector<Condition> conditions;
    std::vector<std::string> animations;  ///< The first that the model has. None keeps what is playing.
    float rate = 1;                       ///< Negative is backward.
    std::optional<bool> looping;          ///< None leaves it to the animation.
};

inline constexpr Milliseconds forever = std::numeric_limits<Milliseconds>::max();

struct Action {
    std::string name;
    Channel channels = Channel::legs;
    int level = 0;
    std::optional<Milliseconds> lock;  ///< None leaves a lock that is running as it is.
    bool locks_for_animation = false;
    bool forced = false;    ///< Breaks any lock.
    bool restarts = false;  ///< Even what is playing already.
    bool always = false;    ///< Requested in every update.
    std::vector<Choice> choices;
};

/// "*" as `from` or `to` is any animation.
struct Transition {
    std::string from, to, via;
};

/// Immutable, so that many characters can share one.
struct MediatorRules {
    std::vector<Input> inputs;
    std::vector<Action> actions;
    std::vector<Transition> transitions;
};

/// The file may declare more inputs after the `given` ones. docs/formats.md describes it. An Error names the line.
MediatorRules read_mediator(std::string_view bytes, std::vector<Input> given);

struct Play {
    std::string animation;
    bool toggle = false;  ///< Flips at each start, so that a repeat is noticed.
    float rate = 1;
    std::optional<bool> looping;
};

/// Whatever has the clocks.
class AnimationPlayer {
public:
    virtual ~AnimationPlayer() = default;
    /// Nothing if it has no such animation for that part.
    [[nodiscard]] virtual std::optional<Milliseconds> length(Channel part, std::string_view animation) const = 0;
    virtual void play(Channel part, const Play& play) = 0;
};

struct ChannelState {
    std::string action;  ///< The last to be granted.
    Play playing;
    std::optional<Play> next;  ///< While `playing` is a transition.
    Milliseconds next_in = 0;
    std::string locked_by;
    int lock_level = 0;
    Milliseconds lock_left = 0;
};

/// Why a request won or lost. One that goes on meeting the same answer is one entry.
struct Decision {
    Milliseconds from = 0, until = 0;
    std::string action;
    bool won = false;
    std::string reason;
};
using History = std::deque<Decision>;

/// One character's state.
struct Mediator {
    std::shared_ptr<const MediatorRules> rules;
    std::vector<std::size_t> inputs;  ///< The value of each of the rules' inputs.
    std::array<ChannelState, 2> channels;
    Milliseconds now = 0;

    ChannelState& channel(Channel part) { return channels[part == Channel::torso ? 1 : 0]; }
    [[nodiscard]] const ChannelState& channel(Channel part) const { return channels[part == Channel::torso ? 1 : 0]; }
};

Mediator make_mediator(std::shared_ptr<const MediatorRules> rules);

/// Returns whether it was granted. An action that the rules lack is not. `rate` multiplies the choice's own.
bool request(Mediator& mediator, AnimationPlayer& player, std::string_view action, History* history = nullptr,
             float rate = 1);
/// Requests the actions that run always.
void update(Mediator& mediator, AnimationPlayer& player, History* history = nullptr);
/// Lets locks expire and transitions end.
void pass_time(Mediator& mediator, AnimationPlayer& player, Milliseconds elapsed);

}  // namespace md3
