#include "md3/drive/built_in.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Who stands on each side, and when it was decided.
std::tuple<int, int, Milliseconds> outcome_of(const SparringRules& rules, unsigned seed, int size = 3) {
    const auto loaded = load(samples());
    const Side side{&loaded->main_figure, {load_course("flat"), load_mediator({}, loaded->main_figure)}, size};
    const std::array sides{side, side};
    Bout bout = start_bout(sides, seed);
    while (!bout.decided_at && bout.now < 120000) tick(bout, sides, rules);
    return {standing(bout, Team::red), standing(bout, Team::blue), bout.decided_at.value_or(-1)};
}

TEST(Sparring, TheSeedAloneDecides) {
    const SparringRules rules = *load_sparring_rules({});
    EXPECT_EQ(outcome_of(rules, 1), outcome_of(rules, 1));
    EXPECT_NE(outcome_of(rules, 1), outcome_of(rules, 2));
}

TEST(Sparring, TheBuiltInRulesEndEveryBout) {
    for (const int size : {1, 2, 4, 9, largest_team})
        EXPECT_GT(std::get<2>(outcome_of(*load_sparring_rules({}), 7, size)), 0) << size;
}

TEST(Sparring, TheOrderOfTheRulesChangesTheWinner) {
    const std::string attack = "if distance < 200 then attack\n";
    const std::string others =
        "red if distance < 200 then taunt\nblue if not attacked and distance < 200 and health > 50 then rest\n";
    const auto [red, blue, time] = outcome_of(read_sparring_rules(others + attack + "otherwise approach"), 3);
    EXPECT_EQ(std::tuple(red, blue, time), std::tuple(3, 3, -1)) << "nobody starts it";

    const auto winner = [&](const std::string& first, const std::string& second) {
        const std::string rules = fmt::format(
            "{} if health > 0 then taunt\n{}{} if health > 0 and distance < 200 then taunt\notherwise approach", first,
            attack, second);
        return std::get<0>(outcome_of(read_sparring_rules(rules), 3)) > 0 ? "red" : "blue";
    };
    EXPECT_STREQ(winner("red", "blue"), "blue");
    EXPECT_STREQ(winner("blue", "red"), "red");
    EXPECT_GT(std::get<2>(outcome_of(read_sparring_rules(attack + others + "otherwise approach"), 3)), 0);
}

TEST(Sparring, AnErrorNamesTheLine) {
    const auto error = [](const std::string& line) {
        return error_of([&] { read_sparring_rules("otherwise rest\n" + line); });
    };
    EXPECT_THAT(error("if helth < 3 then rest"), AllOf(HasSubstr("line 2: "), HasSubstr("health")));
    EXPECT_EQ(error("if health < 3 rest"), "line 2: expected 'then', not 'rest'");
    EXPECT_THAT(error("if attacked then dance"), HasSubstr("line 2: "));
}

}  // namespace

}  // namespace md3::test
