#include "ui/session/skinning.h"
#include "md3/core/game_path.h"
#include "md3/edit/material_copy.h"
#include "md3/edit/skins.h"
#include "md3/edit/team_colours.h"
#include "md3/export/pack.h"
#include "md3/files/archive.h"
#include "md3/files/process.h"
#include "md3/format/wave_sound.h"
#include "tests/support/support.h"
#include "tests/support/test_shell.h"
#include "ui/session/opening.h"
#include "ui/session/outfit.h"
#include "ui/session/selection.h"

namespace md3::test {
namespace {

/// Its icons are one pixel of the head's image, and what it opens outside is noted.
struct Skinner : TestShell {
    Skinner(const TempFolder& home, const fs::path& path) : TestShell(home, path) {
        session.settings.paint_program = utf8_of(own_program("md3lab-reader"));
        session.hooks.start_program = [this](const fs::path&, std::span<const std::string> words) {
            opened = disk_path(words[0]);
        };
        session.hooks.render = [](const Scene& scene, glm::ivec2, bool) {
            return blank_image(
                1, 1, scene.instances.back().surfaces.at(0).material->images[0][0].texture->levels[0].at(0, 0));
        };
    }

    [[nodiscard]] Pixel pixel_of(const std::string& file) const {
        return read_image(session.loaded->content.search.find(path_in(tiny_folder, file)).value().read(), "tga")
            .image.at(0, 0);
    }

    fs::path opened;
};

constexpr Pixel green{20, 200, 20, 255};
constexpr Pixel yellow{220, 220, 10, 255};

/// All three parts share one image, and the torso wears it through a script.
Files green_game() {
    const std::string folder(tiny_folder);
    return tiny_game(
        {{"all.tga", plain_image(green)},
         {"lower_default.skin", fmt::format("l_legs,{}/all.tga\n", folder)},
         {"upper_default.skin", fmt::format("u_torso,{}/shiny\n", folder)},
         {"head_default.skin", fmt::format("h_head,{}/all.tga\n", folder)},
         {"/scripts/tiny.shader", fmt::format("{0}/shiny\n{{\n cull none\n {{\n map {0}/all.jpg\n }}\n}}\n", folder)}});
}

std::vector<std::string> images_worn(const Figure& figure) {
    std::vector<std::string> names;
    for (const Part& part : figure.parts)
        names.emplace_back(file_name_of(main_image_use(part.levels[0].surfaces[0])->texture.lookup.path()));
    return names;
}

TEST(Skinning, APaintedCopyGoesOnEverySurfaceAndItsIconAndTeamsFollowItsSaves) {
    const TempFolder home({{"tiny.pk3", zipped(green_game())}, {"mine/readme.txt", "a"}});
    Skinner user(home, home / "tiny.pk3");
    ui::select_surface(user.session.selection, "lower/l_legs");
    user.run("surface.paint");
    user.enter_name("neat");
    user.enter_path(home / "mine");
    EXPECT_EQ(user.opened, home / "mine" / tiny_folder / "all_neat.tga");
    EXPECT_EQ(user.session.figure().outfit.model.text(), "tiny/neat");
    EXPECT_THAT(images_worn(user.session.figure()), testing::Each("all_neat.tga"));
    EXPECT_EQ(user.session.figure().parts[1].levels[0].surfaces[0].drawn->shading.sides, Sides::both);
    EXPECT_FALSE(fs::exists(home / "mine" / tiny_folder / "lower_default.skin"));
    EXPECT_FALSE(user.session.selection.is_outlined);

    ui::save_team_colours(user.session, ui::team_paint_of(user.session));
    user.settle();
    EXPECT_GT(user.pixel_of("neat/icon_blue.tga")[2], 180);
    write_file(user.opened, plain_image(yellow));
    user.wait_until([&] { return user.pixel_of("icon_neat.tga") == yellow; });
    EXPECT_THAT(user.unsaved(), testing::Contains("icon_neat.tga"));
    user.run("edit.undo");
    EXPECT_EQ(user.pixel_of("icon_neat.tga"), green);
    user.run("surface.paint");
    EXPECT_THAT(images_worn(user.session.figure()), testing::Each("all_neat.tga"));
}

TEST(Skinning, ThePaintProgramIsAskedForUntilThereIsOneThatStarts) {
    const TempFolder home(moved_to("game", green_game()));
    Skinner user(home, home / "game");
    const fs::path program = disk_path(*std::exchange(user.session.settings.paint_program, utf8_of(home / "gone")));
    ui::select_surface(user.session.selection, "lower/l_legs");
    user.run("surface.paint");
    EXPECT_EQ(user.question(), "Which program do you paint with?");
    EXPECT_THAT(user.session.notice.text, testing::StartsWith("Open "));
    const ui::TakePath take = std::get<ui::ListQuestion>(*std::exchange(user.session.question, {})).from_disk->take;
    EXPECT_THAT(error_of([&] { take(home / "game" / tiny_folder / "all.tga"); }), HasSubstr("is no program"));
    EXPECT_EQ(user.opened, "");
    take(program);
    EXPECT_EQ(user.opened.filename(), "all_default.tga");
    EXPECT_THAT(user.session.notice.text, testing::StartsWith("Started md3lab-reader"));
}

TEST(Skinning, TeamVersionsAreWhatTheGamePicksAndGoIntoTheSkinsPack) {
    const TempFolder home(moved_to("game", green_game()));
    Skinner user(home, home / "game");
    user.run("file.new_skin");
    user.enter_name("neat");
    ui::save_team_colours(user.session, ui::team_paint_of(user.session));
    user.run("outfit.red");
    EXPECT_THAT(images_worn(user.session.figure()), ElementsAre("all_neat_red.tga", "all_neat_red.tga", "all.tga"));
    EXPECT_EQ(user.session.figure().icon.path(), path_in(tiny_folder, "neat/icon_red.tga"));
    Progress progress;
    EXPECT_THAT(write_pack(*user.session.loaded, {PackKind::skin}, home / "neat.pk3", progress), IsEmpty());
    const Archive pack(home / "neat.pk3");
    EXPECT_THAT(pack.list(path_in(tiny_folder, "neat")).files,
                testing::UnorderedElementsAre("head_red.skin", "head_blue.skin", "icon_red.tga", "icon_blue.tga"));
    EXPECT_THAT(pack.list(tiny_folder).files,
                AllOf(testing::IsSupersetOf({"upper_neat_blue.skin", "all_neat_blue.tga", "icon_neat.tga"}),
                      testing::Not(testing::Contains("upper_default.skin"))));

    user.run("outfit.no_team");
    user.run("mode.drive");
    user.run("spar.toggle");
    EXPECT_THAT(images_worn(user.session.loaded->extras.at(1)),
                ElementsAre("all_neat_blue.tga", "all_neat_blue.tga", "all.tga"));
}

TEST(Skinning, AHueTakesAnyColourAsANewSkinAndAgainInThatOne) {
    const TempFolder home(moved_to("game", green_game()));
    Skinner user(home, home / "game");
    const auto recolour = [&](Pixel from, const vec3& to, const std::string& name) {
        ui::save_recoloured(user.session,
                            {.colours = {vec3(from[0], from[1], from[2]) / 255.0F}, .covers_rivals = false}, to, name);
        user.settle();
        return user.pixel_of("all_mine.tga");
    };
    EXPECT_THAT(error_of([&] { recolour(red, vec3(1), "mine"); }), HasSubstr("nothing would change"));
    const Pixel purple = recolour(green, {0.5F, 0, 1}, "mine");
    EXPECT_EQ(purple, (Pixel{108, 0, 217, 255}));
    EXPECT_EQ(user.session.figure().outfit.model.text(), "tiny/mine");
    EXPECT_EQ(recolour(purple, {1, 0.5F, 0}, "mine"), (Pixel{217, 108, 0, 255}));
    EXPECT_THAT(images_worn(user.session.figure()), testing::Each("all_mine.tga"));
    EXPECT_EQ(user.pixel_of("all.tga"), green);
    EXPECT_THAT(user.unsaved(), IsEmpty());
}

TEST(Skinning, ACopyOfAGamesSkinHidesWhatThatHidesAndInheritsNoFault) {
    SKIP_WITHOUT(openarena);
    const TempFolder home(moved_to("game", green_game()));
    Skinner user(home, home / "game");
    user.session.hooks.render = [](const Scene&, glm::ivec2, bool) { return blank_image(1, 1, green); };
    ui::add_game_folder(user.session, openarena);
    user.settle();
    ui::wear_model(user.session, by_name("beret", "headcrash"));
    user.settle();
    ui::save_recoloured(user.session, {.colours = {vec3(0.1F)}, .covers_rivals = false}, {1, 1, 0}, "mine");
    user.settle();
    ASSERT_EQ(user.session.figure().outfit.model.text(), "beret/mine");
    ASSERT_THAT(user.unsaved(), IsEmpty());
    for (const Part& part : user.session.figure().parts) {
        EXPECT_THAT(part.levels[0].surfaces,
                    testing::Each(testing::Field(&MaterialBinding::in_game, InGame::as_drawn)));
        EXPECT_EQ(std::ranges::count_if(part.levels[0].surfaces, &MaterialBinding::is_invisible), 1);
    }
}

TEST(Skinning, BrightSkinsIgnoreTheLightAndPassTheCheck) {
    const TempFolder home(moved_to("game", green_game()));
    Skinner user(home, home / "game");
    user.run("skin.bright");
    const auto torso = [&] { return user.session.figure().parts[1].levels[0].surfaces[0].drawn->shading; };
    EXPECT_EQ(user.session.figure().outfit.model.text(), "tiny/bright");
    EXPECT_EQ(torso().stages.at(0).rgb_gen, RgbGen::constant);
    EXPECT_EQ(torso().sides, Sides::both);
    EXPECT_EQ(user.pixel_of("all_grey.tga"), (Pixel{204, 204, 204, 255}));
    EXPECT_THAT(user.session.checks.findings.value(),
                testing::Each(testing::Field(&Finding::severity, Severity::note)));
    ui::wear_model(user.session, by_name("tiny", "pm"));
    user.settle();
    EXPECT_EQ(torso().stages.at(0).rgb_gen, RgbGen::entity);
    user.run("skin.bright");
    EXPECT_THAT(user.session.notice.text, HasSubstr("bright already"));
    ui::wear_model(user.session, by_name("tiny"));
    user.settle();
    user.run("skin.bright");
    EXPECT_EQ(user.question(), "Replace these skins?");
}

TEST(Skinning, AGlowSkinIsMadeForTheSkinThatIsWorn) {
    const TempFolder home;
    fs::copy(samples(), home / "game", fs::copy_options::recursive);
    Skinner user(home, home / "game/models/wop_players/wren/head_fox.md3");
    user.run("skin.glow");
    EXPECT_TRUE(user.session.figure().outfit.glow);
    for (const Part& part : user.session.figure().parts) {
        EXPECT_EQ(file_name_of(part.skin->lookup.path()), fmt::format("glow_{}_fox.skin", part.name));
        EXPECT_EQ(part.levels[0].surfaces[0].drawn->shading.stages.at(0).rgb_gen, RgbGen::entity);
    }
}

TEST(Skinning, AFittedHeadKeepsItsTeamSkinsOrIsGivenSome) {
    for (const bool has_own : {false, true}) {
        Files files = green_game();
        if (has_own) files[path_in(tiny_folder, "head_red.skin")] = "h_head,models/own.tga\n";
        files["models/own.tga"] = plain_image(yellow);
        const TempFolder home(moved_to("game", files));
        Skinner user(home, home / "game");
        user.run("head.fit");
        user.enter_name("nob");
        user.run("outfit.red");
        EXPECT_THAT(user.session.figure().parts[2].levels[0].surfaces[0].material,
                    testing::EndsWith(has_own ? "/own.tga" : "_red.tga"));
    }
}

TEST(Skinning, ABrushRecoloursOrSparesWhateverTheHue) {
    TeamPaint paint{.colours = {vec3(20, 200, 20) / 255.0F}};
    Image image = blank_image(4, 1, green);
    image.at(0, 0) = image.at(1, 0) = yellow;
    brush(paint.brushed["a"], {0, 0}, 0.1F, 1);
    brush(paint.brushed["a"], {0.75F, 0}, 0.1F, -1);
    const auto is_blue = testing::Truly([](const Pixel& pixel) { return pixel[2] > 180 && pixel[0] < 60; });
    EXPECT_THAT(recoloured(image, paint, team_blue, "a").pixels, ElementsAre(is_blue, yellow, is_blue, green));
}

TEST(Skinning, AVersionsNameFitsTheGamesLimitAndTellsOriginalsApart) {
    const std::string start = path_in(tiny_folder, std::string(40, 'x'));
    EXPECT_EQ(version_name(tiny_folder, start + "1.jpg", "neat_blue").size() + 4, game_limit::path_bytes);
    EXPECT_NE(version_name(tiny_folder, start + "1.jpg", "neat"), version_name(tiny_folder, start + "2.jpg", "neat"));
    EXPECT_NE(version_name(tiny_folder, "a/x.jpg", "neat"), version_name(tiny_folder, "b/x.jpg", "neat"));
}

TEST(Skinning, ThePickerStartsWithImagesThatAreNamedLikeThePresentOne) {
    const auto loaded = load(samples(), {.model = by_name("rivet")});
    Cache cache;
    Loader loader(loaded->content, cache, {});
    const Part& legs = loaded->main_figure.parts[0];
    const std::vector<std::string> names =
        likely_materials(loader, legs, legs.model()->surfaces[0], "models/players/rivet/l_armour");
    EXPECT_THAT(std::span(names).first(4), testing::Each(HasSubstr("rivet/l_armour")));
    EXPECT_THAT(names, testing::Each(testing::Not(HasSubstr("icon_"))));
}

TEST(SoundDrop, IsConvertedAndGoesToTheSlotOfItsName) {
    Files files = moved_to("game", tiny_game());
    files["Taunt.WAV"] = write_wave(std::vector<std::int16_t>(2 * 48000, 1000), 48000, 2);
    files["jump1.wav"] = "RIFF, but no more";
    files["gasp.ogg"] = "OggS" + std::string(100, '\xFF');
    const TempFolder home(files);
    TestShell user(home, home / "game");
    user.open(home / "Taunt.WAV");
    const Bytes wave = *user.session.edits.draft.unsaved().at("sound/player/tiny/taunt.wav").bytes;
    EXPECT_EQ(wave_refusal(wave), "");
    EXPECT_NEAR(static_cast<double>(wave.size()), 2 * 22050, 200);
    user.open(home / "jump1.wav");
    EXPECT_THAT(user.session.notice.text, HasSubstr("jump1.wav: it is no WAV file"));
    user.open(home / "gasp.ogg");
    EXPECT_THAT(user.session.notice.text, HasSubstr("gasp.ogg: it is a damaged Ogg file"));
}

TEST(Library, ASearchDoesNotOutliveOpeningSomethingElse) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, samples());
    user.shell.library.search = user.shell.library.head_search = "wren";
    user.open(home / "game");
    EXPECT_EQ(user.shell.library.search + user.shell.library.head_search, "");
}

}  // namespace

}  // namespace md3::test
