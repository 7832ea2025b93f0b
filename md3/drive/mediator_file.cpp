#include "md3/core/error.h"
#include "md3/drive/mediator.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr std::size_t most_of_each = 256;

template <typename Item>
void add_named(std::vector<Item>& items, Item item) {
    if (std::ranges::count(items, item.name, &Item::name) > 0) fail("'{}' is there already", item.name);
    if (item.name.empty() || item.name.find_first_of("=,\" ") != std::string::npos)
        fail("'{}' is no plain name", item.name);
    if (items.size() == most_of_each) fail("the limit is {} of these", most_of_each);
    items.push_back(std::move(item));
}

Input read_input(Statement& statement) {
    Input input{statement.word("the input's name"), {statement.word("its default value")}};
    while (!statement.done()) input.values.push_back(statement.word({}));
    return input;
}

void read_lock(Statement& statement, Action& action) {
    if (statement.take("animation")) {
        action.locks_for_animation = true;
    } else {
        action.lock = statement.take("forever") ? forever : statement.whole("the lock's milliseconds", 0, 3600000);
    }
}

Action read_action(Statement& statement) {
    Action action{statement.word("the action's name"),
                  static_cast<Channel>(statement.choice("channel", {"legs", "torso", "both"}))};
    statement.expect("level");
    action.level = statement.whole("the level", 0, 1000);
    while (!statement.done()) {
        switch (statement.choice("option", {"lock", "forced", "restart", "always"})) {
        case 0: read_lock(statement, action); break;
        case 1: action.forced = true; break;
        case 2: action.restarts = true; break;
        default: action.always = true;
        }
    }
    return action;
}

Condition read_condition(std::string_view text, const std::vector<Input>& inputs) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) fail("expected INPUT=VALUE, 'play' or 'keep', not '{}'", text);
    std::vector<std::string_view> names;
    names.reserve(inputs.size());
    for (const Input& input : inputs) names.emplace_back(input.name);
    Condition condition{parse_choice(text.substr(0, equals), names, "input")};
    const Input& input = inputs[condition.input];
    names.assign(input.values.begin(), input.values.end());
    for (const std::string& value : split(text.substr(equals + 1), ','))
        condition.values.push_back(parse_choice(value, names, "value of " + input.name));
    return condition;
}

Choice read_choice(Statement& statement, const std::vector<Input>& inputs, bool conditional) {
    Choice choice;
    while (!statement.take("play")) {
        if (statement.take("keep")) return choice;
        if (!conditional) statement.choice("statement", {"action", "when", "play", "keep", "transition", "input"});
        choice.conditions.push_back(read_condition(statement.word("'play' or 'keep'"), inputs));
    }
    do {
        choice.animations.push_back(statement.word("an animation"));
    } while (statement.take("or"));
    if (statement.take("rate")) choice.rate = statement.number("the rate", -16, 16);
    if (!statement.done()) choice.looping = statement.choice("ending", {"once", "loop"}) == 1;
    return choice;
}

}  // namespace

MediatorRules read_mediator(std::string_view bytes, std::vector<Input> given) {
    MediatorRules rules{std::move(given)};
    read_statements(bytes, "mediator", [&](Statement& statement) {
        if (statement.take("input")) return add_named(rules.inputs, read_input(statement));
        if (statement.take("action")) return add_named(rules.actions, read_action(statement));
        if (statement.take("transition")) {
            Transition& transition = rules.transitions.emplace_back(
                Transition{statement.word("the animation that ends"), statement.word("the one that follows")});
            statement.expect("via");
            transition.via = statement.word("the one between");
            return;
        }
        Choice choice = read_choice(statement, rules.inputs, statement.take("when"));
        if (rules.actions.empty()) fail("a rule must follow an action");
        rules.actions.back().choices.push_back(std::move(choice));
    });
    if (rules.actions.empty()) fail("line 1: a mediator needs at least one action");
    return rules;
}

}  // namespace md3
