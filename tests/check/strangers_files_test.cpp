#include "md3/check/grouping.h"
#include "md3/core/game_path.h"
#include "md3/edit/heads.h"
#include "md3/files/archive.h"
#include "md3/view/remarks.h"
#include "tests/support/faults.h"

#include <fmt/core.h>

namespace md3::test {
namespace {

Files with_definition(const std::string& body, const std::string& path = "/scripts/a.shader") {
    return {{path, "models/players/tiny/body\n" + body + "\n"}};
}

constexpr const char* lit_stage = "{\nmap models/players/tiny/body\nrgbGen lightingDiffuse\n}\n";

const MaterialBinding& on_legs(const LoadedScene& loaded) {
    return loaded.main_figure.parts[0].levels[0].surfaces.at(0);
}

/// "clay" or "image" for each stage.
std::string stages_of(const MaterialBinding& binding) {
    std::vector<std::string> words;
    for (const Stage& stage : binding.drawn->shading.stages)
        words.emplace_back(stage.rgb_gen == RgbGen::clay ? "clay" : "image");
    return join(words, " ");
}

TEST(StandIns, WhatTheGameWouldNotShowIsDrawnAsItsAuthorSawItOrInClay) {
    const std::string missing = "{\nmap textures/effects/tinfx.tga\n}\n";
    struct Case {
        Files changes;
        std::string stages;
        InGame in_game;
    };
    const std::vector<Case> cases{
        {{{"lower_default.skin", "l_legs,models/players/older/body.tga"}}, "image", InGame::invisible},
        {{{"lower_default.skin", "l_legs,C:\\art\\Body.psd"}}, "image", InGame::invisible},
        {{{"lower_default.skin", "l_legs,models/my player/body.tga"}}, "image", InGame::invisible},
        {{{"lower_default.skin", "l_legs,$(dir)/body.tga"}}, "image", InGame::as_drawn},
        {{{"lower_default.skin", "l_legs,nothing/like/it"}}, "clay", InGame::invisible},
        {{{"lower_default.skin", "other,models/players/tiny/body"}}, "clay", InGame::grid},
        {{{"lower_default.skin", "l_legs,null"}}, "", InGame::as_drawn},
        {{{"lower_default.skin", "l_legs,textures/common/nodraw"}}, "", InGame::as_drawn},
        {with_definition("{\nsurfaceparm nodraw\n}"), "", InGame::as_drawn},
        {with_definition("{\n" + missing + lit_stage + "}"), "clay image", InGame::invisible},
        {with_definition("{\n" + (lit_stage + missing) + lit_stage + "}"), "image image", InGame::partly},
        {with_definition("{\n{\nstage normalMap\nmap models/players/tiny/body\n}\n{\nstage diffuseMap\nmap "
                         "models/players/tiny/body\ngloss 0.5\n}\n}"),
         "image", InGame::as_drawn},
    };
    for (const auto& [changes, stages, in_game] : cases) {
        const auto loaded = load(tiny_game(changes));
        EXPECT_EQ(stages_of(on_legs(*loaded)), stages) << changes.begin()->second;
        EXPECT_EQ(on_legs(*loaded).in_game, in_game) << changes.begin()->second;
    }
}

TEST(StandIns, NeitherTheGamesOwnContentNorTheGamesViewHasAny) {
    const Files broken = tiny_game({{"body.tga", ""}});
    const TempFolder folder({{"baseq3/pak0.pk3", zipped(broken)}, {"download.pk3", zipped(broken)}});
    EXPECT_EQ(stand_in_remark(load(folder / "download.pk3")->main_figure), "3 surfaces would be invisible in the game");
    Cache cache;
    for (const auto& loaded : {load(folder / "baseq3"), load(folder / "download.pk3", {}, true),
                               load_scene({.roots = {.bases = {folder / "download.pk3"}}}, cache)}) {
        EXPECT_TRUE(on_legs(*loaded).is_invisible());
        EXPECT_EQ(stand_in_remark(loaded->main_figure), "");
    }
}

TEST(StandIns, AnEmptyPictureSaysWhy) {
    const auto why = [](const std::shared_ptr<const LoadedScene>& loaded, const Display& display = {},
                        const Camera& camera = {}) {
        return emptiness_of(pose_scene(*loaded, display, poser_for({}), camera, 1, 0), display, 1);
    };
    const auto lone = [](const std::function<void(Model&)>& change) {
        Model model = triangle_model("a", 1, {"tag_a"});
        change(model);
        return load(Files{{"models/a.md3", write_model(model)}});
    };
    EXPECT_EQ(why(load(tiny_game())), Emptiness::none);
    EXPECT_EQ(why(load(tiny_game()), {}, {.target = {0, 0, 900}}), Emptiness::out_of_view);
    EXPECT_EQ(why(load(tiny_game({{"body.tga", ""}}), {}, true)), Emptiness::invisible);
    EXPECT_EQ(why(lone([](Model& model) { model.surfaces.clear(); })), Emptiness::only_tags);
    EXPECT_EQ(why(lone([](Model& model) { std::ranges::fill(model.surfaces[0].vertices, PackedVertex()); })),
              Emptiness::collapsed);
    EXPECT_EQ(why(lone([](Model&) {}), {.hidden_surfaces = {"model/a"}}), Emptiness::hidden);
}

TEST(StrangersFiles, EachCauseIsNamedInItsOwnWordsAndMended) {
    const std::string whole = fmt::format("{{\n{}}}", lit_stage);
    const Bytes image = plain_image({1, 2, 3, 255});
    Model renamed = read_model(tiny_player().at("upper.md3"));
    for (Tag& tag : renamed.tags) tag.name = Name(replaced(tag.name.text(), "weapon", "weapon.001"));
    const std::vector<std::tuple<Files, std::string, std::string>> cases{
        {{{"/scripts/a.shader", "# my script\nmodels/players/tiny/body\n" + whole}},
         "script-discarded",
         "'#' starts no comment"},
        {with_definition("{\n# shiny\n" + whole.substr(2)), "script-error", "'#' starts no comment"},
        {{{"/scripts/a.shader", "models/players/tiny/body" + whole}}, "script-discarded", "is one word"},
        {with_definition("{\n{ map models/players/tiny/body tcMod scale 1 1 }\n" + whole.substr(2)), "script-error",
         "tcMod takes the rest of its line"},
        {with_definition(whole, "/scripts/a.shader.txt"), "script-misplaced", "end in .shader"},
        {with_definition(whole, "tiny.shader"), "script-misplaced", "lie in scripts/"},
        {{{"lower_default.skin", "l_legs,models/players/tiny/my body.tga\nl_x,a/b\n"}, {"my body.tga", image}},
         "material-missing",
         "at a space"},
        {{{"lower_default.skin", "l_legs,models/players/tiny/körper.tga\n"}, {"körper.tga", image}},
         "material-missing",
         "outside ASCII"},
        {{{"lower_default.skin", "l_legs,old/body.tga\r\n"}},
         "material-missing",
         "Found 'models/players/tiny/body.tga'"},
        {{{"lower_default.skin", "l_legs,$(dir)/body.tga"}}, "skin-dialect", "Spearmint"},
        {{{"lower_default.skin", "l_leg,models/players/tiny/body"}}, "surface-not-in-skin", "Found 'l_leg'"},
        {{{"lower_default.skin", "Cube,models/players/tiny/body"}},
         "surface-not-in-skin",
         "Add the line 'l_legs,models/players/tiny/body'"},
        {{{"icon_default.tga", ""}}, "icon-missing", "64 x 64"},
        {{{"icon_default.tga", ""}, {"icon_default.jpg", plain_image({9, 9, 9, 255}, "jpg")}},
         "icon-missing",
         "Found 'icon_default.jpg'"},
        {{{"upper.md3", write_model(renamed)}}, "tag-missing", "Found 'tag_weapon.001'"},
        {{{"animation.cfg", ""}, {"animation.cfg.txt", plain_config()}},
         "animation-config-missing",
         "animation.cfg.txt"},
        {{{"animation.cfg", replaced(plain_config(), "30 2 2", "30 2 9")}}, "loop-too-long", "2 or fewer"},
    };
    for (const auto& [changes, code, words] : cases) {
        const TempFolder game(tiny_game(changes));
        const std::vector<Finding> findings = findings_in(game.path());
        ASSERT_EQ(findings.size(), 1) << words << ": " << listed(findings);
        EXPECT_EQ(findings[0].code, code);
        EXPECT_THAT(findings[0].message + findings[0].fix, HasSubstr(words));
        mend_in(game.path());
        EXPECT_EQ(listed(findings_in(game.path())), "") << words;
    }
}

TEST(StrangersFiles, WhatWorksSomewhereIsNotCalledBroken) {
    const std::vector<std::pair<Files, std::string>> cases{
        {{{"lower.md3", ""}, {"lower.iqm", "not one"}}, "error model-unreadable lower.iqm"},
        {{{"lower.iqm", "is never asked for"}}, "warning model-passed-over lower.iqm"},
        {{{"animation.cfg", "eyes 3 1.4 3.3\n" + plain_config()}}, "note keyword-newer animation.cfg"},
        {with_definition("{\n{\nstage diffuseMap\nmap models/players/tiny/body\n}\n}"),
         "warning script-second-renderer a.shader"},
        {{{"body.png", plain_image({1, 2, 3, 255}, "png")}}, "note image-shadowed body.png"},
    };
    for (const auto& [changes, expected] : cases)
        EXPECT_EQ(listed(findings_in(TempFolder(tiny_game(changes)).path())), expected);

    const std::vector<Finding> pointer = findings_in(
        TempFolder(tiny_game({{"body.tga", "version https://git-lfs.github.com/spec/v1\noid sha256:00\n"}})).path());
    ASSERT_EQ(pointer.size(), 1);
    EXPECT_THAT(pointer[0].message + pointer[0].fix, AllOf(HasSubstr("Git LFS pointer"), HasSubstr("git lfs pull")));
}

TEST(StrangersFiles, OpenArenasLaterRowsHaveTheirNamesAndAreNotReduced) {
    std::string config = plain_config();
    for (int row = 0; row < 20; ++row) config += "20 2 0 10\n";
    const auto loaded = load(tiny_game({{"animation.cfg", config}}));
    for (const auto& [name, part] :
         {std::pair("TORSO_RUN", Channel::torso), std::pair("LEGS_STRAFE_RIGHT", Channel::legs)}) {
        const Animation* row = find_animation(loaded->main_figure.animations, name, part);
        ASSERT_NE(row, nullptr) << name;
        EXPECT_EQ(row->first, 20);
    }
}

TEST(StrangersFiles, APk3IsHeldToWhatTheGameUnpacksAndAZipIsNot) {
    const Bytes sound = zipped(tiny_game());
    const TempFolder folder({{"top.pk3", zipped(moved_to("My Model", tiny_game()))},
                             {"flat.pk3", zipped(tiny_player())},
                             {"nested.pk3", zipped({{"in.pk3", sound}})},
                             {"top.zip", zipped(moved_to("My Model", tiny_game()))},
                             {"nested.zip", zipped({{"in.pk3", "stub" + sound}})},
                             {"prefixed.pk3", Bytes(5000, 'x') + sound}});
    for (const std::string name : {"top.pk3", "flat.pk3", "nested.pk3"}) {
        EXPECT_THAT(listed(findings_in(folder / name)), testing::StartsWith("error archive-extra-folder " + name));
        EXPECT_THAT(load_failures(load(folder / name)->main_figure), IsEmpty());
        EXPECT_THAT(load_failures(load(folder / name, {}, true)->main_figure),
                    testing::Contains(HasSubstr("as its archive is packed")));
    }
    for (const char* name : {"top.zip", "nested.zip", "prefixed.pk3"}) {
        EXPECT_EQ(listed(findings_in(folder / name)), "");
        EXPECT_THAT(load_failures(load(folder / name, {}, true)->main_figure), IsEmpty());
    }
}

TEST(StrangersFiles, ANameThatTheGameCutsShortIsAnErrorAndIsNeverWritten) {
    const auto named = [](std::size_t letters) {
        Files files = moved_to("models/players/" + std::string(letters, 'x'), tiny_player());
        files[path_in(tiny_folder, "body.tga")] = plain_image({1, 2, 3, 255});
        return files;
    };
    EXPECT_EQ(listed(findings_in(TempFolder(named(29)).path())), "");
    EXPECT_EQ(listed(findings_in(TempFolder(named(30)).path())), "error file-name-too-long lower_default.skin");
    EXPECT_THAT(load_failures(load(named(30), {}, true)->main_figure), testing::Contains(HasSubstr("too long")));

    const TempFolder game(tiny_game());
    const auto loaded = load(game.path());
    const auto fit = [&](std::size_t letters) {
        const UnsavedFiles none;
        Editor editor(loaded->content.search, none);
        return error_of([&] {
            Cache cache;
            Loader loader(loaded->content, cache, {});
            copy_head_for_fitting(editor, loader, loaded->main_figure, loaded->catalogue, std::string(letters, 'h'),
                                  [](const Scene&) { return blank_image(4, 4); });
        });
    };
    EXPECT_EQ(fit(18), "no error");
    EXPECT_THAT(fit(19), HasSubstr("choose a shorter name"));
}

TEST(StrangersFiles, ASingleModelKeepsItsPathAndTakesItsConfig) {
    Model model = triangle_model("a", 4, {}, "gun.tga");
    for (std::size_t i = 0; i < 4; ++i)
        model.frames[i].name = StoredName<16>(fmt::format("atk{}_0{}", 1 + i / 2, i % 2));
    const TempFolder mod(
        {{"models/guns/gun.md3", write_model(model)}, {"models/guns/gun.tga", plain_image({1, 2, 3, 255})}});
    const fs::path gun = mod / "models/guns/gun.md3";
    const auto names = [&] {
        std::vector<std::string> all;
        std::ranges::transform(load(gun)->main_figure.animations, std::back_inserter(all), &Animation::name);
        return all;
    };
    EXPECT_EQ(load(gun)->main_figure.outfit.model.name, "models/guns/gun.md3");
    EXPECT_THAT(names(), ElementsAre("all_frames", "atk1", "atk2"));
    EXPECT_EQ(listed(findings_in(gun)), "warning material-missing gun.md3");
    EXPECT_EQ(listed(findings_in(gun, {.game = "other"})), "");
    mend_in(gun);
    mod.write({{"models/guns/animation.cfg", "0 3 0 10 // fire\n3 2 0 10 // idle\n"}});
    EXPECT_THAT(names(), ElementsAre("FIRE", "IDLE", "all_frames"));
    EXPECT_EQ(listed(findings_in(gun)), "warning frames-out-of-range animation.cfg");
}

TEST(StrangersFiles, OneCauseInManySkinsIsOneGroup) {
    Files changes{{"icon_default.tga", ""}};
    for (const char* skin : {"default", "red"}) {
        for (const auto& [part, surface] :
             {std::pair("lower", "l_legs"), std::pair("upper", "u_torso"), std::pair("head", "h_head")})
            changes[fmt::format("{}_{}.skin", part, skin)] =
                fmt::format("{0},models/players/old/{0}_{1}", surface, skin);
    }
    const std::vector<Finding> findings = findings_in(TempFolder(tiny_game(changes)).path());
    EXPECT_THAT(group_findings(findings), ElementsAre(testing::SizeIs(6), testing::SizeIs(2)));
}

}  // namespace

}  // namespace md3::test
