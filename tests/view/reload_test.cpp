#include "tests/support/support.h"

namespace md3::test {
namespace {

struct Reload : testing::Test {
    TempFolder game{tiny_game()};
    Cache cache;
    std::shared_ptr<const LoadedScene> loaded = load_scene({.roots = {game.path()}}, cache);

    void save(const Files& files) const { game.write(moved_to(tiny_folder, files)); }
    void reload() { loaded = load_scene(loaded->request, cache, loaded.get()); }
    [[nodiscard]] Pixel legs_colour() const {
        return loaded->main_figure.parts[0].levels[0].surfaces[0].drawn->images.at(0)[0].texture->levels[0].at(0, 0);
    }
};

TEST_F(Reload, OnlyWhatChangedIsLoadedAgain) {
    const auto before = loaded;
    EXPECT_THAT(loaded->content.watch->changes(), IsEmpty());
    save({{"body.tga", plain_image({1, 2, 3, 255})}});
    EXPECT_FALSE(loaded->content.watch->changes().empty());
    reload();
    EXPECT_EQ(legs_colour(), (Pixel{1, 2, 3, 255}));
    EXPECT_EQ(loaded->main_figure.parts[0].model().value, before->main_figure.parts[0].model().value);
}

TEST_F(Reload, AFileThatWasLookedForInVainIsWatched) {
    game.write({{"scripts/new.shader", "models/players/tiny/body\n{\ncull none\n{\nmap $whiteimage\n}\n}"}});
    EXPECT_FALSE(loaded->content.watch->changes().empty());
    reload();
    EXPECT_EQ(loaded->main_figure.parts[0].levels[0].surfaces[0].drawn->shading.sides, Sides::both);
}

TEST_F(Reload, EachHalfWrittenOrVanishedFileKeepsItsLastGoodVersion) {
    for (const auto& [name, bytes] : tiny_player()) {
        if (name.starts_with("icon")) continue;
        const std::string path = fmt::format("{}/{}", tiny_folder, name);
        save({{name, name.ends_with("skin") ? "" : bytes.substr(0, bytes.size() / 2)}});
        reload();
        EXPECT_THAT(loaded->held_assets.stale, ElementsAre(testing::Key(path)));
        fs::remove(game / path);
        reload();
        EXPECT_THAT(loaded->held_assets.stale, ElementsAre(std::pair(path, "the file is gone")));
        EXPECT_THAT(load_failures(loaded->main_figure), IsEmpty());
        EXPECT_EQ(legs_colour(), (Pixel{200, 100, 50, 255}));
        save({{name, bytes}});
        reload();
        EXPECT_THAT(loaded->held_assets.stale, IsEmpty());
    }
}

TEST_F(Reload, TheWholeFolderMayVanishAndReturn) {
    fs::remove_all(game / "models");
    reload();
    EXPECT_THAT(load_failures(loaded->main_figure), IsEmpty());
    game.write(tiny_game());
    EXPECT_FALSE(loaded->content.watch->changes().empty());
    reload();
    EXPECT_THAT(loaded->held_assets.stale, IsEmpty());
}

TEST_F(Reload, AHalfWrittenArchiveKeepsItsLastGoodVersion) {
    const Bytes pack = zipped(tiny_game());
    game.write({{"t.pk3", pack}});
    loaded = load_scene({.roots = {game / "t.pk3"}}, cache);
    game.write({{"t.pk3", pack.substr(0, pack.size() / 2)}});
    reload();
    EXPECT_EQ(loaded->content.unreadable.size(), 1);
    EXPECT_EQ(legs_colour(), (Pixel{200, 100, 50, 255}));
    game.write({{"t.pk3", zipped(tiny_game({{"body.tga", plain_image({9, 9, 9, 255})}}))}});
    reload();
    EXPECT_EQ(legs_colour(), (Pixel{9, 9, 9, 255}));
}

}  // namespace
}  // namespace md3::test
