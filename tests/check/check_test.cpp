#include "md3/check/check.h"

#include <limits>
#include <regex>

#include "md3/core/game_path.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

std::vector<Finding> findings_at(const fs::path& path, const Outfit& outfit = {}) {
    Cache cache;
    const Content content = open_content({path}, cache);
    Loader loader(content, cache, {.pixels = false});
    std::vector<Finding> findings = check(loader, make_catalogue(content), outfit);
    std::ranges::move(check_content(loader), std::back_inserter(findings));
    put_in_order(findings);
    return findings;
}

TEST(Check, GivesWayBetweenFilesAndBetweenFamilies) {
    const TempFolder folder(tiny_game());
    Cache cache;
    const Content content = open_content({folder.path()}, cache);
    std::atomic<std::size_t> calls = 0;
    Loader loader(content, cache, {.give_way = [&] { ++calls; }});
    const Catalogue catalogue = make_catalogue(content);
    load_variants(loader, catalogue, {.model = by_name("tiny")});
    const std::size_t while_reading = calls.exchange(0);
    EXPECT_GE(while_reading, 8) << "three models, three skins, the config and the image";
    check(loader, catalogue, {.model = by_name("tiny")});
    EXPECT_GE(calls, while_reading + 10);
}

/// All that is found beyond the clean player's two notes, as "severity code file:line".
std::string found_with(const Files& changes) {
    std::vector<std::string> lines;
    for (const Finding& one : findings_at(TempFolder(tiny_game(changes)).path())) {
        EXPECT_FALSE(one.message.empty() || one.fix.empty()) << one.code;
        if (one.code == "team-skins-missing" || one.code == "sounds-missing" || one.code == "hand-out-of-step")
            continue;
        lines.push_back(fmt::format("{} {} {}{}", name_of(one.severity), one.code, file_name_of(one.file),
                                    one.line > 0 ? fmt::format(":{}", one.line) : ""));
    }
    return join(lines, ", ");
}

template <typename Change>
Files with_model(const std::string& name, Change change) {
    Model model = read_model(tiny_player().at(name));
    change(model);
    return {{name, write_model(model)}};
}

template <typename Change>
Files with_head_tag(int frame, Change change) {
    return with_model("upper.md3",
                      [&](Model& model) { change(model.tags[2 * static_cast<std::size_t>(frame)].transform); });
}

Files with_config(std::string_view from, std::string_view to) {
    return {{"animation.cfg", replaced(plain_config(), from, to)}};
}

Files with_script(const std::string& body) {
    return {{"/scripts/a.shader", "models/players/tiny/body\n{\n" + body + "\n}\n"}};
}

TEST(Check, TheCleanPlayerAndTheSamplesHaveNoErrorsOrWarnings) {
    EXPECT_EQ(found_with({}), "");
    for (const Outfit& outfit :
         {Outfit{.model = read_model_ref("rivet"), .weapon = read_model_ref("spinner")},
          Outfit{.model = read_model_ref("wren")}, Outfit{.model = read_model_ref("models/props/pennant.md3")}}) {
        for (const Finding& finding : findings_at(samples(), outfit))
            EXPECT_EQ(finding.severity, Severity::note) << finding.message;
    }
}

TEST(Check, EachFaultOfAModelGivesOneFinding) {
    EXPECT_EQ(found_with({{"head.md3", ""}}), "error part-missing head.md3");
    EXPECT_EQ(found_with({{"lower_1.md3", "junk"}}), "error model-unreadable lower_1.md3");
    EXPECT_EQ(found_with({{"lower_2.md3", tiny_player()["lower.md3"]}}), "error detail-level-gap lower_2.md3");
    EXPECT_EQ(found_with({{"lower_1.md3", tiny_player()["head.md3"]}}), "warning detail-level-mismatch lower_1.md3");
    EXPECT_EQ(found_with({{"head.md3", ""}, {"Head.md3", tiny_player()["head.md3"]}}), "warning path-case Head.md3");
    EXPECT_EQ(found_with(with_model("head.md3", [](Model& m) { m.surfaces[0].triangles.resize(2000); })),
              "error surface-too-large head.md3");
    EXPECT_EQ(found_with(with_model("head.md3", [](Model& m) { m.surfaces[0].triangles.resize(1999); })), "");
    EXPECT_EQ(found_with(with_model("head.md3", [](Model& m) { m.frames[0].radius = 0; })),
              "warning bounds-wrong head.md3");
    EXPECT_EQ(found_with(with_model("head.md3", [](Model& m) { m.frames.push_back(m.frames[0]); })),
              "error surface-frames-missing head.md3");
    EXPECT_EQ(found_with(with_model("head.md3", [](Model& m) { m.tags.resize(17); })), "warning format-limit head.md3");
    EXPECT_EQ(found_with(with_model("head.md3",
                                    [](Model& m) {
                                        m.surfaces[0].vertices[0] = pack_vertex({600, 0, 0}, {});
                                        fit_bounds(m);
                                    })),
              "warning coordinates-at-edge head.md3");
}

TEST(Check, EachFaultOfATagGivesOneFinding) {
    EXPECT_EQ(found_with(with_head_tag(3, [](Transform& p) { p.axes[1] = vec3(0); })),
              "error tag-degenerate upper.md3");
    EXPECT_EQ(found_with(with_head_tag(3, [](Transform& p) { p.origin.x = std::numeric_limits<float>::quiet_NaN(); })),
              "error tag-degenerate upper.md3");
    EXPECT_EQ(found_with(with_head_tag(3, [](Transform& p) { p.axes[1] *= -1; })), "warning tag-mirrored upper.md3");
    EXPECT_EQ(found_with(with_head_tag(3, [](Transform& p) { p.axes[1].x = 0.3F; })), "warning tag-skewed upper.md3");
    EXPECT_EQ(found_with(with_head_tag(3, [](Transform& p) { p.axes *= 3; })), "note tag-scaled upper.md3");
}

TEST(Check, AMisspelledTagIsPointedOut) {
    const auto findings = findings_at(
        TempFolder(tiny_game({{"upper.md3", write_model(triangle_model("u_torso", 26, {"Tag_Head", "tag_weapon"}))}}))
            .path());
    EXPECT_EQ(findings[0].code, "tag-missing");
    EXPECT_THAT(findings[0].fix, HasSubstr("Found 'Tag_Head': tag names are case-sensitive"));
}

TEST(Check, ExporterFaultsAreFoundInRealMotion) {
    const auto found = [](const auto& change) {
        const TempFolder game;
        fs::copy(samples(), game.path(), fs::copy_options::recursive);
        Model model = read_model(read_file(game / "models/players/rivet/upper.md3"));
        for (std::size_t i = 0; i < model.tags.size(); ++i) change(model.tags[i], i / model.tag_count());
        game.write({{"models/players/rivet/upper.md3", write_model(model)}});
        const std::vector<Finding> findings = findings_at(game.path());
        EXPECT_EQ(findings[1].severity, Severity::note) << "one cause, one finding";
        return fmt::format("{} {} {}", findings[0].code, findings[0].subject,
                           findings[0].frames.empty() ? "" : frames_text(findings[0].frames));
    };
    for (const std::string name : {"tag_head", "tag_weapon"}) {
        const std::string text = found([&](Tag& tag, std::size_t) {
            if (tag.name.text() == name) tag.transform.axes = glm::transpose(tag.transform.axes);
        });
        EXPECT_TRUE(std::regex_match(text, std::regex("tag-rotation-inverted " + name + " frames? [-0-9, a-z]+")))
            << text;
    }
    for (const std::size_t planted : {std::size_t{0}, std::size_t{70}, std::size_t{110}}) {
        EXPECT_EQ(found([&](Tag& tag, std::size_t frame) {
                      if (tag.name.text() == "tag_head" && frame == planted) tag.transform.origin.y += 25;
                  }),
                  fmt::format("tag-jumps tag_head frame {}", planted));
    }
    EXPECT_EQ(found([](Tag& tag, std::size_t frame) {
                  if (tag.name.text() == "tag_head" && frame == 110) tag.transform.axes *= axes_of({.yaw = 180});
              }),
              "tag-jumps tag_head frame 110");
}

TEST(Check, EachFaultOfTheConfigGivesOneFinding) {
    EXPECT_EQ(found_with({{"animation.cfg", ""}}), "error animation-config-missing animation.cfg");
    EXPECT_EQ(found_with(with_config("28 2 2 10 // LEGS_WALK\n", "")), "error animation-config-refused animation.cfg");
    EXPECT_EQ(found_with(with_config("10 // LEGS_RUN", "10// LEGS_RUN")), "warning comment-glued animation.cfg:17");
    EXPECT_EQ(found_with(with_config("10 // ", "10//")), "note comment-glued animation.cfg:2");
    EXPECT_EQ(found_with(with_config("sex n", "headscale 1.2")), "warning animation-row-malformed animation.cfg:1");
    EXPECT_EQ(found_with(with_config("30 2 2 10", "30 2 2 10 7")), "warning animation-row-malformed animation.cfg:17");
    EXPECT_EQ(found_with(with_config("sex n", "humanoid")), "note keyword-unknown animation.cfg:1");
    EXPECT_EQ(found_with(with_config("LEGS_RUN", "LEGS_WALK")), "note row-comment-mismatch animation.cfg:17");
    EXPECT_EQ(found_with(with_config("LEGS_WALK\n30 2 2 10 // LEGS_RUN", "LEGS_RUN\n30 2 2 10 // LEGS_WALK")),
              "warning row-comment-mismatch animation.cfg:16");
    EXPECT_EQ(found_with(with_config("26 2 2", "12 2 2")), "warning frames-out-of-range animation.cfg:20");
    EXPECT_EQ(found_with(with_config("30 2 2", "30 2 3")), "warning loop-too-long animation.cfg:17");
    EXPECT_EQ(found_with(with_config("30 2 2", "30 0 0")), "warning animation-empty animation.cfg:17");
    EXPECT_EQ(found_with(with_config("30 2 2 10", "30 2 2 0")), "warning frame-rate-odd animation.cfg:17");
    EXPECT_EQ(found_with({{"animation.cfg", "LEGS_IDLE 0 1 0 10\nTORSO_STAND 0 1 0 10\n"}}),
              "warning animation-config-dialect animation.cfg");
}

TEST(Check, EachFaultOfASkinGivesOneFinding) {
    const std::string head = tiny_player()["head_default.skin"];
    EXPECT_EQ(found_with({{"head_hat.skin", head}, {"icon_hat.tga", tiny_player()["body.tga"]}}), "")
        << "a head skin alone is fine";
    EXPECT_EQ(found_with({{"head_x.skin", head}, {"lower_x.skin", tiny_player()["lower_default.skin"]}}),
              "error skin-missing upper_x.skin, warning icon-missing icon_x.tga");
    EXPECT_EQ(found_with({{"head_default.skin", "tag_head,\n"}}), "error skin-missing head_default.skin");
    EXPECT_EQ(found_with({{"head_default.skin", "tag_head,a/b\n" + head}}),
              "warning surface-not-in-skin head_default.skin:1");
    EXPECT_EQ(found_with({{"head_default.skin", "// x\nh_hat,\n" + head}}),
              "warning surface-not-in-skin head_default.skin:2");
    EXPECT_EQ(found_with({{"head_default.skin", replaced(head, "h_head", "h_head_1")}}),
              "warning surface-not-in-skin head_default.skin:1");
    EXPECT_EQ(found_with({{"head_default.skin", write_text({head, Encoding::utf16_little})}}),
              "warning text-encoding head_default.skin");
    EXPECT_EQ(found_with({{"head_default.skin", replaced(head, "body", "bdoy")}}),
              "warning material-missing head_default.skin:1");
    EXPECT_EQ(found_with({{"head_default.skin", "h_head,null"}}), "note material-missing head_default.skin:1");
    EXPECT_EQ(found_with({{"head_default.skin", replaced(head, "body", "Body")}}),
              "warning path-case head_default.skin:1");
    EXPECT_EQ(found_with({{"head_default.skin", replaced(head, "body", std::string(50, 'b'))}}),
              "warning path-too-long head_default.skin:1");
    std::string padded;
    for (int i = 0; i < 32; ++i) padded += "other,x\n";
    EXPECT_EQ(found_with({{"head_default.skin", padded + head}}), "warning skin-too-long head_default.skin:33");
}

TEST(Check, EachFaultOfAScriptOrImageGivesOneFinding) {
    const std::string stage = "{\nmap models/players/tiny/body.tga\n";
    EXPECT_EQ(found_with(with_script(stage)), "warning script-discarded a.shader:1");
    EXPECT_EQ(found_with(with_script(stage + "}\n{\nmap no.tga\n}")), "warning script-error a.shader:7");
    EXPECT_EQ(found_with(with_script(stage + "blendFunc GL_ONE\n}")), "error script-fatal a.shader:5");
    EXPECT_EQ(found_with(with_script(stage + "blendFunc GL_SRC_COLOR GL_ONE\n}")), "warning script-ignored a.shader:5");
    EXPECT_EQ(found_with(with_script(stage + "rgbGen vertex\n}")), "warning script-vertex-colour a.shader:3");
    EXPECT_EQ(found_with({{"/scripts/a.shader", "models/players/tiny/body.tga { }"},
                          {"head_default.skin", "h_head,$"},
                          {"upper_default.skin", "u_torso,$"},
                          {"/$.tga", tiny_player()["body.tga"]}}),
              "warning script-not-matched lower_default.skin:1");
    Files shadowed = with_script(stage + "}");
    shadowed["/z.pk3"] = zipped(Files{{"scripts/b.shader", with_script("cull none\n" + stage + "}").begin()->second}});
    EXPECT_EQ(found_with(shadowed), "warning script-shadowed a.shader:1");
    EXPECT_EQ(found_with({{"body.tga", plain_image({1, 2, 3, 255}, "tga", 6)}}), "note image-shrunk body.tga");
    EXPECT_EQ(found_with({{"body.tga", plain_image({1, 2, 3, 255}, "png")}}), "error image-unsupported body.tga");
    EXPECT_EQ(found_with({{"/sound/player/tiny/taunt.wav", "ID3 an mp3 in disguise"}}),
              "warning sound-unplayable taunt.wav");
    EXPECT_EQ(found_with({{"/bad.pk3", "no zip"}}), "warning archive-unreadable bad.pk3");
}

TEST(Check, OpenArenaHasNoErrorsAndNoInvertedTagsButItsKnownFaults) {
    SKIP_WITHOUT(openarena);
    Cache cache;
    const Content content = open_content({fs::path(openarena)}, cache);
    const Catalogue catalogue = make_catalogue(content);
    Loader loader(content, cache, {.pixels = false});
    std::set<std::string> found;
    for (const PlayerEntry& player : catalogue.players) {
        for (const Finding& finding : check(loader, catalogue, {.model = read_model_ref(player.name)})) {
            EXPECT_NE(finding.severity, Severity::error) << finding.message;
            EXPECT_NE(finding.code, "tag-rotation-inverted") << finding.file;
            found.insert(fmt::format("{} {}", finding.code, finding.subject.empty() ? finding.file : finding.subject));
        }
    }
    EXPECT_TRUE(found.contains("script-error models/players/beret/skin1"));
    EXPECT_TRUE(found.contains("detail-level-mismatch models/players/gargoyle/upper_1.md3"));
}

}  // namespace
}  // namespace md3::test
