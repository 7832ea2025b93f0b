#include "md3/compile/compile.h"
#include "md3/inspect/foot_slide.h"
#include "md3/recovering/recovered_biped.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

/// A player that was made of a rigged figure, so that its true joints are known, and its recovered skeleton.
struct Recovered {
    /// `config_ending` takes the place of the config's rows from LEGS_TURN on.
    explicit Recovered(const std::string& config_ending = {}) {
        for (auto& [path, text] : truth.imported.files) {
            if (path.ends_with("animation.cfg") && !config_ending.empty())
                text.replace(text.rfind('\n', text.find("LEGS_TURN")) + 1, text.size(), config_ending);
        }
        Progress progress;
        auto [character, player] = recover_player(load(truth.imported), progress);
        source = {std::move(character), mat3(1), "", {}, std::make_shared<const RecoveredPlayer>(std::move(player))};
    }

    [[nodiscard]] Imported animated(const std::string& statements) const {
        WatchList watch;
        Progress progress;
        return compile_import(source, read_recipe("source trial\nmakes player again\n" + statements, "/"), watch,
                              progress);
    }

    Trial truth;
    SourceModel source;
};

/// The vertices of each frame that a row plays, in the legs or else the torso.
std::vector<std::vector<PackedVertex>> vertices_of_row(const Figure& figure, std::string_view name,
                                                       std::size_t level = 0) {
    const Animation& row = *std::ranges::find(figure.animations, name, &Animation::name);
    std::vector<std::vector<PackedVertex>> frames(static_cast<std::size_t>(row.count));
    for (int step = 0; step < row.count; ++step) {
        for (const Surface& surface : figure.parts[row.channel == Channel::torso ? 1 : 0].levels[level].model->surfaces)
            std::ranges::copy(surface.frame(row.frame_at(step)),
                              std::back_inserter(frames[static_cast<std::size_t>(step)]));
    }
    return frames;
}

TEST(Recovering, TheJointsAreFoundWhereTheyWere) {
    const Recovered player;
    const Biped biped = recovered_biped(player.source, *player.source.recovered, {});
    const BodyFrame& legs = player.truth.row("LEGS_IDLE").frames[0];
    const BodyFrame& torso = player.truth.row("TORSO_STAND").frames[0];
    for (const motion::Limb& limb : motion::all_limbs) {
        for (const Bone bone : {limb.upper, limb.lower, limb.end}) {
            const vec3 place = limb.is_arm() ? legs.bones[Bone::waist] * motion::inverse_of(torso.bones[Bone::waist]) *
                                                   player.truth.place(torso, bone)
                                             : player.truth.place(legs, bone);
            EXPECT_LT(glm::distance(biped.body.places[bone], place), 2) << name_of(bone);
        }
    }
}

TEST(Recovering, OnlyTheRowsThatAreChangedChangeAtEveryDetailLevel) {
    const Recovered player;
    const Figure& before = player.source.recovered->figure();
    EXPECT_TRUE(player.animated("").character_work->changed_files.empty());

    const Imported imported = player.animated(
        "row TORSO_GESTURE still 5\nrow BOTH_DEATH2 still 3\nkey LEGS_WALK 0 hips move 0 0 -2\nrow LEGS_RUN rate 9");
    const Figure after = load(imported)->main_figure;
    const std::set<std::string_view> changed{"TORSO_GESTURE", "BOTH_DEATH2", "BOTH_DEAD2", "LEGS_WALK"};
    for (const std::string_view row : standard_rows) {
        for (const std::size_t level : {0U, 2U})
            EXPECT_EQ(vertices_of_row(before, row, level) != vertices_of_row(after, row, level), changed.contains(row))
                << row;
    }
    EXPECT_EQ(vertices_of_row(after, "BOTH_DEAD2")[0], vertices_of_row(after, "BOTH_DEATH2").back());
    EXPECT_EQ(find_animation(after.animations, "LEGS_RUN", Channel::legs)->fps, 9);
}

TEST(Recovering, ARowWithoutFramesGoesOnShowingTheFrameBeforeItsFirst) {
    const Recovered player("150 0 0 0\n");
    const auto shown = [](const Figure& figure) {
        const auto frame = figure.parts[0].model()->surfaces[0].frame(
            find_animation(figure.animations, "LEGS_TURN", Channel::legs)->frame_at(0));
        return std::vector(frame.begin(), frame.end());
    };
    EXPECT_EQ(shown(load(player.animated("row BOTH_DEATH2 still 3"))->main_figure),
              shown(player.source.recovered->figure()));
}

TEST(Recovering, AKeyMovesTheWeaponWithItsHandAndLeavesTheHead) {
    const Recovered player;
    const auto tags_of = [](const Figure& figure) {
        const int frame = find_animation(figure.animations, "TORSO_STAND", Channel::torso)->first;
        return std::pair(find_tag(*figure.parts[1].model(), frame, "tag_weapon")->transform.origin,
                         find_tag(*figure.parts[1].model(), frame, "tag_head")->transform.origin);
    };
    const auto [weapon, head] = tags_of(player.source.recovered->figure());
    const auto [new_weapon, new_head] =
        tags_of(load(player.animated("key TORSO_STAND 0 right-hand move 0 0 3"))->main_figure);
    EXPECT_NEAR(glm::distance(weapon, new_weapon), 3, 0.2);
    EXPECT_LT(glm::distance(head, new_head), 0.01);
}

TEST(Recovering, AWrongGuessIsCorrectedButOnlyWithinItsModel) {
    const Recovered player;
    const Imported imported = player.animated("joint left-foot is left_shin\nno-joint left-shin");
    const CharacterReport& report = *imported.character;
    EXPECT_EQ(report.skeleton.nodes[*report.bones[Bone::left_foot]].name, "left_shin");
    EXPECT_THAT([&] { (void)player.animated("joint left-hand is left_shin"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("lies in the model of the legs")));
}

TEST(Recovering, ItCanBeCancelled) {
    const Trial trial;
    Progress progress;
    progress.cancelled = true;
    EXPECT_THROW(recover_player(load(trial.imported), progress), Error);
}

TEST(Stride, LongerStepsMoveThePlantedFootFaster) {
    const auto speed_with = [](const std::string& choice) {
        const Trial trial("row LEGS_WALK rate 15 " + choice);
        return measure_foot_slide(load(trial.imported)->main_figure).at(0).foot_speed.value_or(0);
    };
    const float usual = speed_with("");
    EXPECT_NEAR(speed_with("stride 0.6 lock-feet") / usual, 0.6, 0.1);
    EXPECT_NEAR(speed_with("stride 1.3") / usual, 1.3, 0.15);
}

}  // namespace
}  // namespace md3::test
