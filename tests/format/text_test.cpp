#include "md3/format/shading.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

std::vector<std::string> pairs_of(std::string_view text) {
    std::vector<std::string> pairs;
    for (const SkinPair& pair : read_skin(text).pairs) pairs.push_back(pair.surface.text + '=' + pair.material.text);
    return pairs;
}

ShadingReport shading_of(const std::string& body) {
    const Script script = read_script("name\n{\n" + body + "\n}\n");
    return read_shading(script, script.entries.at(0),
                        [](const ImageRequest& image) { return image.name != "missing"; });
}

TEST(Skin, PairsTokensWhateverTheLines) {
    EXPECT_THAT(pairs_of("\xEF\xBB\xBF// note\r\na,x /* b,y */ tag_head,\n c, \"z z\""), ElementsAre("a=x", "c=z z"));
    EXPECT_THAT(pairs_of("a,\nb,y\nc,z"), ElementsAre("a=b", ",y=c", ",z="))
        << "a line with no material shifts the rest";
    EXPECT_THAT(pairs_of("tag_head,some/path\nb,y"), ElementsAre("some/path=b", ",y="));
}

TEST(Skin, TheFirstPairWinsInAnyCase) {
    const Skin skin = read_skin("A,first\na,second");
    EXPECT_EQ(find_pair(skin, "a")->material.text, "first");
    EXPECT_EQ(find_pair(skin, "b"), nullptr);
}

TEST(TextFile, SurvivesEveryEncoding) {
    for (const Encoding encoding : {Encoding::bytes, Encoding::utf16_little, Encoding::utf16_big}) {
        for (const bool bare_returns : {false, true}) {
            const TextFile read = read_text(write_text({"// modèle 𝄞\n1 2\n", encoding, bare_returns}));
            EXPECT_EQ(read.text, "// modèle 𝄞\n1 2\n");
            EXPECT_EQ(read.encoding, encoding);
            EXPECT_EQ(text_refusal(read).empty(), encoding == Encoding::bytes && !bare_returns);
        }
    }
    EXPECT_THAT(error_of([] { read_text(Bytes((16 << 20) + 1, ' ')); }), HasSubstr("16 MiB"));
}

TEST(Text, HalfASurrogatePairIsReplacedAndTheRestRead) {
    using namespace std::string_view_literals;
    EXPECT_EQ(read_text("a\0b\0\x3D\xD8\0\xDE\x3D\xD8g\0\0\xDEh\0\x3D\xD8"sv).text, "ab\U0001F600\uFFFDg\uFFFDh\uFFFD");
}

TEST(Text, PrintableIsValidUtf8WithoutControls) {
    EXPECT_EQ(printable("a\x1B[1m\xE8 é\xED\xA0\x80"), "a\uFFFD[1mè éí\u00A0\uFFFD");
}

TEST(Text, ANumberThatRoundsToZeroHasNoSign) {
    EXPECT_EQ(decimal(-0.04F, 1), "0.0");
    EXPECT_EQ(decimal(-0.0F, 0), "0");
    EXPECT_EQ(decimal(-0.06F, 1), "-0.1");
    EXPECT_EQ(decimal(-10, 2), "-10.00");
}

TEST(AnimationConfig, ReadsKeywordsAndRows) {
    const AnimationConfig config =
        read_animation_config("HeadOffset -3 0 1.5 odd FixedLegs\n4 -6 2 12.5 // run\n", game_of("quake3").keywords);
    EXPECT_EQ(config.head_offset, vec3(-3, 0, 1.5F));
    EXPECT_TRUE(config.fixed_legs);
    EXPECT_FALSE(config.fixed_torso);
    ASSERT_EQ(config.rows.size(), 1);
    const AnimationRow& row = config.rows[0];
    EXPECT_EQ(std::tie(row.first, row.count, row.loop, row.fps, row.comment), std::tuple(4, -6, 2, 12.5F, "run"));
    EXPECT_EQ(row.numbers[0].span.line, 2);
}

TEST(AnimationConfig, AGluedCommentSpillsIntoTheNextRow) {
    const AnimationConfig config = read_animation_config("0 1 0 15//run fast\n7 8 9 10\n", game_of("quake3").keywords);
    ASSERT_EQ(config.rows.size(), 2);
    EXPECT_EQ(config.rows[1].first, 0);
    EXPECT_EQ(config.rows[1].count, 7);
}

TEST(AnimationConfig, AKeywordOfAnotherGameStartsTheTable) {
    EXPECT_EQ(read_animation_config("headscale 2\n5 6 7 8\n", game_of("wop").keywords).rows[0].first, 5);
    EXPECT_EQ(read_animation_config("headscale 2\n5 6 7 8\n", game_of("quake3").keywords).rows[0].first, 2);
}

TEST(Script, TheBraceCheckNamesTheLine) {
    EXPECT_FALSE(read_script("a { { } } // }\n\"b c\" { }").discarded);
    EXPECT_EQ(read_script("a { }\nb{\n}").discarded->line, 2);
    EXPECT_EQ(read_script("a { }\n\n}").discarded, (TextProblem{3, "this '}' closes nothing"}));
    EXPECT_THAT(read_script("a { {\n}").discarded->message, HasSubstr("never closed"));
    std::string deep = "a";
    for (int i = 0; i < 65; ++i) deep += " {";
    EXPECT_THAT(error_of([&] { read_script(deep); }), HasSubstr("64 deep"));
}

TEST(Shading, DerivesDepthWritingAndSortFromTheFirstStage) {
    EXPECT_EQ(shading_of("{\nmap a\nblendFunc GL_ONE GL_ZERO\n}").shading.sort, 3);
    EXPECT_EQ(shading_of("{\nmap a\ndepthWrite\nblendFunc blend\n}").shading.sort, 5);
    EXPECT_EQ(shading_of("{\nmap a\nblendFunc add\n}").shading.sort, 9);
    EXPECT_EQ(shading_of("{\nmap a\nblendFunc add\n}\npolygonOffset").shading.sort, 4);
    EXPECT_EQ(shading_of("sort 7.5\n{\nmap a\n}").shading.sort, 7.5F);
}

TEST(Shading, AnInterruptedStageKeepsItsImageButNotItsState) {
    const ShadingReport report = shading_of("{\nmap a\nblendFunc add\nalphaFunc GT0\nrgbGen entity\ncull none\n}");
    EXPECT_EQ(report.error, (TextProblem{8, "'cull' is no keyword inside a stage"}));
    const Stage& stage = report.shading.stages.at(0);
    EXPECT_FALSE(stage.blend.blends() || stage.depth_write || stage.alpha_test != AlphaTest::none);
    EXPECT_EQ(stage.rgb_gen, RgbGen::entity);
}

TEST(Shading, StagesEndAtAMissingOrAbsentImage) {
    EXPECT_EQ(shading_of("{\nmap a\n}\n{\nmap missing\n}\n{\nmap b\n}").shading.stages.size(), 1);
    const ShadingReport empty = shading_of("{\nmap a\n}\n{\n}\n{\nmap b\n}");
    EXPECT_EQ(empty.shading.stages.size(), 1);
    EXPECT_FALSE(empty.error);
    EXPECT_EQ(empty.ignored.size(), 1);
}

TEST(Shading, CommentsVanishEvenInsideWords) {
    EXPECT_EQ(shading_of("{\nmap pic/*x*/ture//y\n}").shading.stages.at(0).images.at(0).name, "picture");
}

TEST(Shading, ReportsWhatStopsTheGame) {
    EXPECT_EQ(shading_of("{\nmap a\nblendFunc GL_ONE\n}").fatal.size(), 1);
    EXPECT_EQ(shading_of("{\nmap a\nalphaGen wave noise 0 1 0 1\n}").fatal.size(), 1);
    EXPECT_THAT(shading_of("{\nmap a\nrgbGen wave noise 0 1 0 1\n}").fatal, IsEmpty());
}

}  // namespace
}  // namespace md3::test
