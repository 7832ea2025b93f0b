#include "md3/core/game_path.h"

#include "md3/export/pack.h"
#include "md3/files/archive.h"
#include "md3/player/candidates.h"
#include "tests/support/faults.h"

#include <fmt/core.h>

namespace md3::test {
namespace {

constexpr std::string_view padman_folder = "models/wop_players/tiny";

Files padman_player(const Files& more = {}) {
    Files files = more;
    files.merge(tiny_player(padman_folder));
    return moved_to(padman_folder, files);
}

Files skins_named(std::string_view start, std::string_view skin) {
    Files files;
    for (const char* part : {"lower", "upper", "head"})
        files[fmt::format("{}{}_{}.skin", start, part, skin)] =
            tiny_player(padman_folder).at(fmt::format("{}_default.skin", part));
    return files;
}

std::vector<std::string> packed_from(const fs::path& path, const Outfit& outfit = {}) {
    const TempFolder out;
    Progress progress;
    write_pack(*load(path, outfit), {}, out / "a.pk3", progress);
    return Archive(out / "a.pk3").paths();
}

TEST(Padman, ALoneFolderIsKnownByAnyOfItsSigns) {
    const auto game_of_folder = [](Files files) {
        files.merge(tiny_player());
        return load(TempFolder(moved_to("tiny", files)) / "tiny")->main_figure.game->id;
    };
    EXPECT_EQ(game_of_folder({}), "quake3");
    for (const Files& sign :
         {skins_named("glow_", "default"), skins_named("", "default"), Files{{"menu_icon.png", "x"}},
          Files{{"animation.cfg", "HeadScale 1.2\n" + plain_config()}},
          Files{{"head_default.skin", R"(h_head,Models\wop_players\tiny\body)"}}})
        EXPECT_EQ(game_of_folder(sign), "wop") << sign.begin()->first;
    const TempFolder lone(moved_to("tiny", tiny_player()));
    EXPECT_THAT(packed_from(lone / "tiny", {.game = "wop"}), testing::Contains("models/wop_players/tiny/lower.md3"));
}

TEST(Padman, GlowSkinsGoByTheSkinsFirstWordsAndComeAllOrNone) {
    Files files = skins_named("glow_", "default");
    for (Files more : {skins_named("glow_", "fox"), skins_named("", "fox"), skins_named("", "fox_red"),
                       skins_named("", "red"), skins_named("", "owl"), skins_named("glow_", "owl")})
        files.merge(more);
    files.erase("glow_head_owl.skin");
    files["icon_fox_red.png"] = plain_image({1, 2, 3, 255}, "png");
    const TempFolder game(padman_player(files));
    const auto worn = [&](const char* skin, const char* team, bool glow) {
        const auto loaded = load(game.path(), {.model = by_name("tiny", skin), .team = team, .glow = glow});
        const Figure& figure = loaded->main_figure;
        return fmt::format("{} {}", stem_of(figure.parts[0].skin->lookup.path()),
                           stem_of(figure.parts[2].skin->lookup.path()));
    };
    EXPECT_EQ(worn("fox", "red", true), "glow_lower_fox glow_head_fox");
    EXPECT_EQ(worn("fox_red", "", true), "glow_lower_fox glow_head_fox");
    EXPECT_EQ(worn("red", "", true), "glow_lower_default glow_head_default");
    EXPECT_EQ(worn("owl", "", true), "lower_owl head_owl");
    EXPECT_EQ(worn("fox_red", "red", false), "lower_fox_red head_fox_red");
    EXPECT_EQ(stem_of(load(game.path(), {.model = by_name("tiny", "fox_red"), .team = "red"})->main_figure.icon.path()),
              "icon_fox_red");
}

TEST(Padman, ItHasItsOwnImagesModelsAndDucks) {
    std::string frames;
    for (int i = 0; i < 20; ++i) frames += " models/wop_players/tiny/body";
    const Bytes duck = write_model(triangle_model("duck", 1));
    const TempFolder game(
        padman_player({{"body.png", plain_image({1, 2, 3, 255}, "png")},
                       {"lower.iqm", Bytes("INTERQUAKEMODEL") + '\0'},
                       {"/scripts/a.shader", "models/wop_players/tiny/body\n{\n{\nanimMap 5" + frames + "\n}\n}\n"},
                       {"/models/weapons2/killerducks/pad_killerduck_pu.md3", duck}}));
    const auto loaded = load(game.path(), {.weapon = by_name("killerducks")});
    const MaterialBinding& head = loaded->main_figure.parts[2].levels[0].surfaces[0];
    EXPECT_EQ(head.drawn->images.at(0).size(), 16);
    EXPECT_EQ(extension_of(head.record->images.at(0).texture.lookup.path()), "png");
    EXPECT_THAT(loaded->catalogue.weapons, ElementsAre("killerducks"));
    EXPECT_TRUE(loaded->main_figure.part("weapon")->model());
    EXPECT_THAT(findings_in(game.path()),
                testing::Contains(testing::Field(&Finding::message, HasSubstr("takes lower.md3 in its place"))));
}

TEST(Padman, APackHasTheVoiceTheMenuPicturesAndTheSecondRenderersFiles) {
    const Bytes image = plain_image({1, 2, 3, 255}, "png");
    const auto definition = [](const char* more) {
        return fmt::format("models/wop_players/tiny/body\n{{\n{{\nmap models/wop_players/tiny/body\n}}\n{}}}\n", more);
    };
    Files files = skins_named("", "fox_red");
    files.merge(Files{{"menu_icon.png", image},
                      {"menu_iconb.png", image},
                      {"body_n.png", image},
                      {"body_s.png", image},
                      {"bumps.png", image},
                      {"unused.png", image},
                      {"/sound/padplayer/tiny/hehe1.ogg", "OggS"},
                      {"/sound/padplayer/fox/taunt.ogg", "OggS"},
                      {"/sound/padplayer/other/taunt.ogg", "OggS"},
                      {"/scripts/own.shader", definition("")},
                      {"/scripts/own.mtr", definition("{\nstage normalMap\nmap models/wop_players/tiny/bumps\n}\n")}});
    std::vector<std::string> paths = packed_from(TempFolder(padman_player(files)).path());
    std::erase_if(paths, [](const std::string& path) {
        return path.ends_with(".md3") || path.ends_with(".skin") || path.ends_with(".tga") || path.ends_with(".cfg");
    });
    for (std::string& path : paths) path = replaced(path, "models/wop_players/tiny/", "");
    EXPECT_THAT(
        paths, testing::UnorderedElementsAre("body_n.png", "body_s.png", "bumps.png", "menu_icon.png", "menu_iconb.png",
                                             "scripts/a.shader", "scripts/a.mtr", "sound/padplayer/tiny/hehe1.ogg",
                                             "sound/padplayer/fox/taunt.ogg"));
}

}  // namespace

}  // namespace md3::test
