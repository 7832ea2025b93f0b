#include "md3/check/check.h"
#include "md3/core/game_path.h"
#include "md3/edit/frames.h"
#include "md3/edit/heads.h"
#include "md3/edit/meshes.h"
#include "md3/edit/new_player.h"
#include "md3/edit/painting.h"
#include "md3/edit/remedies.h"
#include "md3/edit/save_plan.h"
#include "md3/edit/skins.h"
#include "md3/edit/table.h"
#include "md3/scene/posing.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Edits as the window does: each is laid over the files and loaded again.
struct Bench {
    TempFolder game;
    Cache cache;
    Draft draft;
    Request request{.roots = {game.path()}};
    std::shared_ptr<const LoadedScene> loaded;

    explicit Bench(const Files& files = tiny_game()) : game(files) { reload({}); }
    explicit Bench(const Outfit& sample) {
        fs::copy(samples(), game.path(), fs::copy_options::recursive);
        reload(sample);
    }

    void reload(const std::optional<Outfit>& outfit) {
        request.outfit = outfit.value_or(request.outfit);
        loaded = load_scene(request, cache, loaded.get(), draft.source());
    }
    void edit(const std::function<void(Editor&)>& change, std::uint64_t gesture = 0) {
        reload(draft.apply(loaded->content.search, request.outfit, {"test", change, gesture}));
    }
    void undo() { reload(draft.undo(loaded->content.search)); }
    void save() {
        save_files(plan_save(draft.unsaved(), request.roots, loaded->content).files, game / "../state");
        draft.mark_saved(UnsavedFiles(draft.unsaved()));
        reload({});
    }

    [[nodiscard]] const Figure& figure() const { return loaded->main_figure; }
    [[nodiscard]] const Part& part(std::string_view name) const { return *figure().part(name); }
    [[nodiscard]] Bytes file(std::string_view name) const {
        return loaded->content.search.find(path_in(tiny_folder, name)).value().read();
    }
    [[nodiscard]] const Animation& animation(std::string_view name) const {
        return *std::ranges::find(figure().animations, name, &Animation::name);
    }
    /// The tiny player's frames are known by their height.
    [[nodiscard]] std::vector<float> heights(std::string_view name, std::string_view of_part) const {
        std::vector<float> found(static_cast<std::size_t>(animation(name).count));
        std::int64_t step = 0;
        for (float& height : found)
            height = position_of(part(of_part).model()->surfaces[0].frame(animation(name).frame_at(step++))[0]).z;
        return found;
    }
    std::vector<Finding> problems(bool with_notes = false) {
        Loader loader(loaded->content, cache, {.pixels = false});
        std::vector<Finding> findings = check(loader, loaded->catalogue, figure().outfit);
        std::erase_if(findings, [&](const Finding& one) {
            return one.severity == Severity::note && (!with_notes || !one.remedy);
        });
        return findings;
    }
};

std::string upper_path() {
    return path_in(tiny_folder, "upper.md3");
}

TEST(Draft, NeitherUndoNorRedoReplacesANewerExportUnasked) {
    for (const bool redoes : {false, true}) {
        Bench bench;
        const auto changed = [&] {
            return plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed;
        };
        bench.edit([](Editor& editor) { editor.write(upper_path(), write_model(triangle_model("edited", 26))); });
        bench.save();
        bench.undo();
        EXPECT_THAT(changed(), IsEmpty());
        redoes ? bench.save() : bench.reload(bench.draft.redo(bench.loaded->content.search));

        bench.game.write({{upper_path(), write_model(triangle_model("exported", 26))}});
        bench.reload({});
        redoes ? bench.reload(bench.draft.redo(bench.loaded->content.search)) : bench.undo();
        EXPECT_THAT(changed(), ElementsAre(HasSubstr("upper.md3"))) << redoes;
    }
}

TEST(Draft, EditsOfAModelOnDiskGoToThatFileWhateverIsWornLater) {
    const std::string head = path_in(tiny_folder, "head.md3");
    const std::array others{TempFolder(tiny_game()), TempFolder(tiny_game())};
    Bench bench;
    for (const TempFolder& other : others) {
        bench.reload(Outfit{.head = read_model_ref(utf8_of(other / head))});
        for (const char* name : {"tag_a", "tag_b"}) {
            bench.edit([&](Editor& editor) {
                edit_tags(editor, bench.part("head").model().lookup.path(),
                          [&](Model& model) { add_tag(model, name); });
            });
        }
    }
    bench.reload(Outfit());
    bench.save();
    for (const TempFolder& other : others)
        EXPECT_THAT(tag_names(read_model(read_file(other / head))), ElementsAre("tag_a", "tag_b"));
    EXPECT_THAT(tag_names(read_model(read_file(bench.game / head))), IsEmpty());
}

TEST(Draft, ADragIsOneStepMadeFromItsStart) {
    Bench bench;
    for (const float distance : {1.0F, 2.0F, 3.0F}) {
        bench.edit(
            [&](Editor& editor) {
                edit_tags(editor, upper_path(), [&](Model& model) {
                    move_tag(model, "tag_head", {distance, 0, 0}, {4, 2});
                });
            },
            7);
    }
    const auto x_at = [&](int frame) {
        return find_tag(*bench.part("upper").model(), frame, "tag_head")->transform.origin.x;
    };
    EXPECT_THAT((std::array{x_at(3), x_at(4), x_at(5), x_at(6)}), ElementsAre(0, 3, 3, 0));
    bench.undo();
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
    bench.reload(bench.draft.redo(bench.loaded->content.search));
    EXPECT_EQ(x_at(4), 3);
}

TEST(Draft, AnyRunOfEditsThenUndoneRestoresTheBytesEvenAcrossASave) {
    std::mt19937 random(3);
    Bench bench;
    for (int i = 0; i < 30; ++i) {
        const FrameRange range{12 + static_cast<int>(random() % 6), 1 + static_cast<int>(random() % 3)};
        const Part& part = bench.part(random() % 2 == 0 ? "lower" : "upper");
        const std::array<std::function<void(Editor&)>, 5> edits{
            [&](Editor& e) { copy_frames(e, part, range); },
            [&](Editor& e) { reverse_frames(e, bench.figure(), part, range); },
            [&](Editor& e) { resample_frames(e, bench.figure(), part, range, 4); },
            [&](Editor& e) { set_material(e, part, part.model()->surfaces[0], fmt::format("m {}", i)); },
            [&](Editor& e) {
                edit_tags(e, upper_path(), [&](Model& model) { add_tag(model, fmt::format("tag_{}", i)); });
            }};
        bench.edit(edits[random() % edits.size()]);
        if (i == 15) bench.save();
    }
    while (!bench.draft.undo_title().empty()) bench.undo();
    for (const auto& [name, bytes] : tiny_player()) EXPECT_TRUE(bench.file(name) == bytes) << name;
}

TEST(Draft, AFailedEditChangesNothingAndNoPathLeavesTheGame) {
    Bench bench;
    for (const char* path : {"../x", "/x", "a\\b", "C:x"}) {
        EXPECT_THAT(error_of([&] {
                        bench.edit([&](Editor& editor) {
                            editor.write("fine", "x");
                            editor.write(path, "x");
                        });
                    }),
                    HasSubstr("no path inside"));
    }
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
}

TEST(Draft, EditsOutliveAReloadAndAChangeOnDiskIsNoticed) {
    Bench bench;
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{0, {0, 1, 0, 5}}}); });
    EXPECT_THAT(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed, IsEmpty());
    bench.game.write(moved_to(tiny_folder, {{"animation.cfg", "// theirs\n" + plain_config()}}));
    bench.reload({});
    EXPECT_EQ(bench.animation("BOTH_DEATH1").fps, 5);
    EXPECT_THAT(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed,
                ElementsAre(testing::EndsWith("animation.cfg")));
}

TEST(Draft, AnArchivesFilesAreSavedLooseInAFolderThatThenLiesOnTop) {
    const Bytes pack = zipped(tiny_game());
    Bench bench(Files{{"t.pk3", pack}});
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{0, {0, 1, 0, 5}}}); });
    EXPECT_EQ(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).homeless.size(), 1);
    bench.request.roots.save_folder = bench.game / "../mine";
    bench.save();
    EXPECT_EQ(bench.figure().config.lookup.found->origin(), "mine");
    EXPECT_EQ(read_file(bench.game / "t.pk3"), pack);
}

TEST(Table, OnlyWhatWasEditedChanges) {
    const std::string config =
        replaced(replaced("// caf\xE9\n" + plain_config(), "30 2 2 10 //", " 30\t02  2 10.0//"), "\n", "\r\n");
    Bench bench(tiny_game({{"animation.cfg", replaced(config, "// LEGS_RUN", "//LEGS_RUN")}}));
    const Bytes before = bench.file("animation.cfg");
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{15, {30, 2, 1, 12.5F}}}); });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "02  2 10.0//", "02  1 12.5//"));
    bench.undo();
    bench.edit([&](Editor& editor) {
        set_keyword(editor, bench.figure(), "fixedlegs", std::vector<std::string>());
        set_keyword(editor, bench.figure(), "sex", std::vector<std::string>{"f"});
    });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "sex n", "fixedlegs\r\nsex f"));
    bench.edit([&](Editor& editor) { set_keyword(editor, bench.figure(), "fixedlegs", std::nullopt); });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "sex n", "sex f"));
}

TEST(Table, OpenArenasConfigsSurviveAnUneditedSaveByteForByte) {
    SKIP_WITHOUT(openarena);
    const auto loaded = load(fs::path(openarena));
    Cache cache;
    Loader loader(loaded->content, cache, {.pixels = false});
    for (const PlayerEntry& player : loaded->catalogue.players) {
        const Figure figure = load_figure(loader, loaded->catalogue, {.model = read_model_ref(player.name)});
        std::map<std::size_t, RowNumbers> rows;
        for (const AnimationRow& row : figure.config->rows) rows.emplace(rows.size(), numbers_of(row));
        const UnsavedFiles none;
        Editor editor(loaded->content.search, none);
        set_rows(editor, figure, rows);
        EXPECT_EQ(editor.read(figure.config.lookup.path()), figure.config.lookup.found->read()) << player.name;
    }
}

TEST(Table, AModsRowGoesAfterThoseThatTheGameExpects) {
    Bench bench;
    bench.edit([&](Editor& editor) { add_row(editor, bench.figure(), "LEGS_CLIMB", {30, 2, 2, 10}); });
    EXPECT_EQ(bench.animation("LEGS_CLIMB").row, 31);
    EXPECT_EQ(bench.heights("LEGS_CLIMB", "lower"), bench.heights("LEGS_RUN", "lower"));
    EXPECT_EQ(bench.heights("TORSO_PATROL", "upper"), bench.heights("TORSO_GESTURE", "upper"));
    for (int i = 0; i < 7; ++i) bench.edit([&](Editor& editor) { remove_last_row(editor, bench.figure()); });
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
}

TEST(Table, ANewConfigIsOneThatTheGameAccepts) {
    Bench bench(tiny_game({{"animation.cfg", ""}}));
    bench.edit([&](Editor& editor) { write_new_config(editor, bench.figure()); });
    EXPECT_THAT(bench.problems(), IsEmpty());
    bench.undo();
    EXPECT_FALSE(bench.figure().config);
}

TEST(Frames, EveryOtherAnimationKeepsItsPoses) {
    const Bench before;
    const auto others_are_kept = [&](Bench& bench, std::string_view changed) {
        for (const std::string_view name : standard_rows) {
            for (const char* part : {"lower", "upper"}) {
                if (name == changed ||
                    !before.animation(name).moves(lower(part) == "lower" ? Channel::legs : Channel::torso))
                    continue;
                EXPECT_EQ(bench.heights(name, part), before.heights(name, part))
                    << name << " after changing " << changed;
            }
        }
        EXPECT_THAT(bench.problems(), IsEmpty()) << changed;
    };
    for (const std::string name :
         {"BOTH_DEATH2", "TORSO_GESTURE", "TORSO_DROP", "LEGS_WALKCR", "LEGS_RUN", "LEGS_TURN"}) {
        Bench bench(tiny_game({{"lower_1.md3", tiny_player()["lower.md3"]}}));
        const char* part = name.starts_with("TORSO") ? "upper" : "lower";
        const int first = bench.animation(name).first;
        bench.edit([&](Editor& editor) { resample_frames(editor, bench.figure(), bench.part(part), {first, 2}, 4); });
        others_are_kept(bench, name);
        EXPECT_EQ(bench.animation(name).duration(), 200);
        bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part(part), {first + 1, 3}); });
        others_are_kept(bench, name);
        EXPECT_THAT(bench.heights(name, part), ElementsAre(first));
    }
}

TEST(Frames, AreBlendedReversedAndCopied) {
    Bench bench;
    bench.edit([&](Editor& editor) { resample_frames(editor, bench.figure(), bench.part("lower"), {16, 2}, 4); });
    EXPECT_THAT(bench.heights("LEGS_RUN", "lower"), ElementsAre(16, 16.5F, 17, 16.5F))
        << "a loop blends back into its start";
    bench.edit([&](Editor& editor) { reverse_frames(editor, bench.figure(), bench.part("lower"), {0, 2}); });
    EXPECT_THAT(bench.heights("BOTH_DEATH1", "upper"), ElementsAre(1, 0));
    bench.edit([&](Editor& editor) { copy_frames(editor, bench.part("upper"), {14, 2}); });
    EXPECT_EQ(find_tag(*bench.part("upper").model(), 27, "tag_head")->transform.origin.z, 23);
    EXPECT_THAT(
        error_of([&] {
            bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part("lower"), {10, 4}); });
        }),
        HasSubstr("one side"));
}

TEST(Tags, OneFollowsATriangleAndDetailLevelsStayInStep) {
    Bench bench(tiny_game({{"upper_1.md3", tiny_player()["upper.md3"]}}));
    bench.edit([&](Editor& editor) {
        edit_tags(editor, upper_path(), [](Model& model) { add_following_tag(model, "tag_badge", 0, 0); });
    });
    for (std::size_t level = 0; level < 2; ++level) {
        const Transform& transform = find_tag(*bench.part("upper").levels[level].model, 5, "tag_badge")->transform;
        EXPECT_THAT(transform.origin, IsNear(vec3(0, 0, 5 + 8.0F / 3), 1e-4F));
        EXPECT_THAT(transform.axes[2], IsNear(vec3(1, 0, 0), 1e-6F));
        EXPECT_NEAR(glm::determinant(transform.axes), 1, 1e-5);
    }
}

TEST(Tags, UnmirroringReversesTheAxisThatWasFlipped) {
    Model model = triangle_model("a", 2, {"tag"});
    const mat3 healthy = axes_of({10, 20, 5});
    model.tags[0].transform.axes = healthy;
    model.tags[1].transform.axes = {healthy[0], -healthy[1], healthy[2]};
    unmirror_tag(model, "tag");
    EXPECT_TRUE(model.tags[0].transform.axes == healthy && model.tags[1].transform.axes == healthy);
}

TEST(Meshes, GeneratedDetailLevelsAreCoarserAndRightOnEveryFrame) {
    Bench bench(Outfit{.model = read_model_ref("rivet")});
    bench.edit([&](Editor& editor) { generate_detail_levels(editor, bench.part("upper").model().lookup.path()); });
    const auto& levels = bench.part("upper").levels;
    EXPECT_LT(triangle_count(*levels[1].model), triangle_count(*levels[0].model) * 7 / 10);
    EXPECT_LT(triangle_count(*levels[2].model), triangle_count(*levels[1].model));
    for (int frame = 0; frame < levels[0].model->frame_count(); ++frame) {
        const auto full = levels[0].model->surfaces[0].frame(frame);
        for (const PackedVertex& vertex : levels[2].model->surfaces[0].frame(frame))
            ASSERT_NE(std::ranges::find(full, vertex), full.end());
    }
    EXPECT_THAT(bench.problems(), IsEmpty());
}

TEST(Skins, ASurfaceIsRenamedEverywhereAndALineWithoutAMaterialIsFilledIn) {
    Bench bench(tiny_game(
        {{"upper_red.skin", "u_torso,\ntag_head,\n"}, {"upper_1.md3", write_model(triangle_model("u_torso_1", 26))}}));
    bench.edit([&](Editor& editor) {
        rename_surface(editor, bench.loaded->content.search, bench.part("upper"),
                       bench.part("upper").model()->surfaces[0], "u_chest");
    });
    EXPECT_EQ(bench.part("upper").levels[1].surfaces[0].material, "models/players/tiny/body.tga");
    bench.reload(Outfit{.model = read_model_ref("tiny/red")});
    bench.edit([&](Editor& editor) {
        set_material(editor, bench.part("upper"), bench.part("upper").model()->surfaces[0], "my art");
    });
    EXPECT_EQ(bench.file("upper_red.skin"), "u_chest,\"my art\"\ntag_head,\n");
}

TEST(Skins, ANewSkinTakesTheEditsAndLeavesTheOldOneAlone) {
    Bench bench;
    const TempFolder elsewhere(Files{{"Body.png", plain_image({0, 255, 0, 255}, "png")}});
    bench.edit([&](Editor& editor) {
        set_material(editor, bench.part("lower"), bench.part("lower").model()->surfaces[0],
                     adopt_image(editor, bench.loaded->content.search, bench.part("lower"), elsewhere / "Body.png"));
    });
    bench.edit([&](Editor& editor) { save_as_new_skin(editor, bench.figure(), "green", blank_image(64, 64)); });
    bench.save();
    EXPECT_EQ(bench.figure().outfit.model.text(), "tiny/green");
    EXPECT_EQ(bench.file("lower_green.skin"), "l_legs,models/players/tiny/body2.png\n");
    EXPECT_EQ(bench.file("lower_default.skin"), tiny_player()["lower_default.skin"]);
    EXPECT_THAT(bench.problems(), IsEmpty());
}

TEST(Skins, ANewPlayerNeedsNothingOfTheOld) {
    Bench bench(Outfit{.model = read_model_ref("rivet/red")});
    Loader loader(bench.loaded->content, bench.cache, {});
    bench.edit(
        [&](Editor& editor) { save_as_new_player(editor, loader, bench.loaded->catalogue, bench.figure(), "bolt"); });
    bench.save();
    const std::size_t stages = bench.part("head").levels[0].surfaces[0].drawn->images.size();
    fs::remove_all(bench.game / "models/players/rivet");
    fs::remove(bench.game / "scripts/rivet.shader");
    bench.loaded = load(bench.game.path(), {.model = read_model_ref("bolt/red")});
    EXPECT_THAT(bench.problems(), IsEmpty());
    EXPECT_GT(stages, 1);
    EXPECT_EQ(bench.part("head").levels[0].surfaces[0].drawn->images.size(), stages);
}

TEST(Heads, AFittedHeadGoesWhereEachGameLooksAndNeverReplacesHeadMd3) {
    for (const auto& [body, path, command] :
         {std::tuple("rivet", "models/players/heads/foxy/foxy.md3", "headmodel *foxy"),
          std::tuple("wren", "models/wop_players/wren/head_foxy.md3", "model wren/foxy; headmodel wren/foxy")}) {
        Bench bench(Outfit{.model = read_model_ref(body), .head = read_model_ref("wren/fox")});
        const Bounds before = measure_bounds(*bench.part("head").model(), 0);
        EXPECT_FALSE(has_fittable_head(bench.figure()));
        bench.edit([&](Editor& editor) {
            Cache cache;
            Loader loader(bench.loaded->content, cache, {});
            copy_head_for_fitting(editor, loader, bench.figure(), bench.loaded->catalogue, "foxy",
                                  [](const Scene&) { return blank_image(64, 64); });
        });
        bench.edit([&](Editor& editor) { fit_head(editor, bench.figure(), {0, 0, 2}, {}, 0.5F); });
        EXPECT_EQ(bench.part("head").model().lookup.path(), path);
        EXPECT_THAT(measure_bounds(*bench.part("head").model(), 0).maximum,
                    IsNear(before.maximum / 2.0F + vec3(0, 0, 2), 0.02F));
        EXPECT_EQ(head_command(bench.figure()), command);
        EXPECT_THAT(bench.draft.unsaved(), testing::Each(testing::Key(testing::Not(testing::EndsWith("/head.md3")))));
        EXPECT_THAT(bench.problems(), IsEmpty());
    }
}

TEST(Remedies, EachMendsItsFinding) {
    Model large = triangle_model("h_head", 1);
    Surface& surface = large.surfaces[0];
    for (std::uint32_t i = 3; i < 2500; ++i) {
        surface.coordinates.emplace_back(i % 2, i % 3);
        surface.vertices.push_back(surface.vertices[i % 3]);
        surface.triangles.push_back({i - 2, i - 1, i});
    }
    Model lower_model = triangle_model("l_legs", 36, {"TAG_torso"});
    for (Frame& frame : lower_model.frames) frame.radius = 0;
    for (Tag& tag : lower_model.tags) tag.transform.axes *= 4;
    Image picture = blank_image(2, 2, {9, 9, 9, 255});
    picture.at(0, 1) = {255, 0, 0, 255};
    Bytes top_down = write_image(picture, "tga");
    top_down[17] = 0x20;
    Bench bench(tiny_game(
        {{"head.md3", write_model(large)},
         {"lower.md3", write_model(lower_model)},
         {"body.tga", top_down},
         {"icon_default.tga", plain_image({1, 2, 3, 255}, "png")},
         {"upper_default.skin", "u_torso,models/Players/tiny/BODY.jpg"},
         {"animation.cfg",
          write_text({"\uFEFF" + replaced(plain_config(), "10 // LEGS_RUN", "10// LEGS_RUN"), Encoding::utf16_big})}}));
    std::set<std::string_view> mended;
    for (auto findings = bench.problems(true); !findings.empty() && mended.insert(findings[0].code).second;
         findings = bench.problems(true)) {
        bench.edit([&](Editor& editor) {
            apply_remedy(editor, findings[0], {bench.loaded->content, bench.loaded->catalogue, bench.cache});
        });
    }
    EXPECT_THAT(mended,
                ElementsAre("animation-config-refused", "bounds-wrong", "comment-glued", "image-unsupported",
                            "image-upside-down", "path-case", "surface-too-large", "tag-missing", "tag-scaled"));
    EXPECT_THAT(bench.problems(true), IsEmpty());
    EXPECT_EQ(triangle_count(*bench.part("head").model()), surface.triangles.size());
    EXPECT_EQ(bench.file("animation.cfg"), plain_config());
    EXPECT_EQ(read_image(bench.file("body.tga"), "tga").image.at(0, 0), (Pixel{255, 0, 0, 255}));
}

TEST(Table, AFaultyLineIsMarkedAndMendedAloneAndNoOtherEditGoesByTheMisreading) {
    const std::string sound = "30 2 2 10 // LEGS_RUN";
    const std::vector<std::array<std::string, 3>> cases{
        {"30 2 2 // LEGS_RUN", "holds 3 numbers, not 4", "30 2 2\t12 // LEGS_RUN"},
        {"30//LEGS_RUN", "holds 1 number, not 4", "30\t2\t2\t12 //LEGS_RUN"},
        {"30 2 2 10 7", "holds 5 numbers, not 4", "30 2 2 12 // 7"},
        {"30 x 2 10", "has 'x' for a number", "30 2 2 12"},
        {"30 2 2 10 LEGS_RUN", "goes on with 'LEGS_RUN'", "30 2 2 12 // LEGS_RUN"},
        {"30 2 2 10//run fast", "goes on with 'fast'", "30 2 2 12 //run fast"}};
    for (const auto& [line, fault, mended] : cases) {
        // It breaks while it is on show, where a half-written file would be passed over.
        Bench bench;
        bench.game.write(moved_to(tiny_folder, {{"animation.cfg", replaced(plain_config(), sound, line)}}));
        bench.reload({});
        const std::vector<TableRow> rows = table_rows(bench.figure());
        ASSERT_EQ(rows.size(), 25) << line;
        EXPECT_EQ(rows[15].written.fault, fault);
        EXPECT_EQ(rows[16].written.row.first, 32) << line;
        EXPECT_THAT(bench.problems().at(0).fix, testing::Not(HasSubstr("missing")));
        EXPECT_THAT(error_of([&] {
                        bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{16, {}}}); });
                    }),
                    HasSubstr("from line 17 on"));
        EXPECT_THAT(
            error_of([&] {
                bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part("lower"), {0, 1}); });
            }),
            HasSubstr("from line 17 on"));

        bench.edit([&](Editor& editor) { set_table_row(editor, bench.figure(), 15, {30, 2, 2, 12}); });
        EXPECT_EQ(bench.file("animation.cfg"), replaced(plain_config(), sound, mended));
        EXPECT_THAT(bench.problems(), IsEmpty()) << line;
    }
}

TEST(Table, RowsThatAreWrappedOrShareALineAreSoundAndAStrayLineIsNoRow) {
    const auto slip_of = [](std::string_view from, std::string_view to) {
        return read_animation_config(replaced(plain_config(), from, to), game_of("quake3").keywords).slip;
    };
    EXPECT_FALSE(slip_of("30 2 2 10", "30 2\n2 10"));
    EXPECT_FALSE(slip_of(" // LEGS_RUN\n", " "));
    for (const auto& [from, to, line] :
         {std::tuple("LEGS_RUN\n", "LEGS_RUN\n# the rest\n", 18), std::tuple("sex n", "headscale 2", 1)}) {
        const Slip slip = slip_of(from, to).value();
        EXPECT_EQ(std::pair(slip.line, slip.rows.size()), std::pair(line, std::size_t{25}));
    }
    EXPECT_EQ(slip_of("48 2 2 10", "48 2 2").value().row, 24);
}

TEST(Table, ALastGoodVersionIsNotEdited) {
    Bench bench;
    bench.game.write(
        moved_to(tiny_folder, {{"animation.cfg", replaced(plain_config(), "30 2 2 10 // LEGS_RUN\n", "")}}));
    bench.reload({});
    EXPECT_THAT(error_of([&] { bench.edit([&](Editor& editor) { set_table_row(editor, bench.figure(), 20, {}); }); }),
                HasSubstr("last good version"));
}

TEST(Painting, ACopyFollowsEachWholeSaveAndNoHalfOne) {
    for (const std::string extension : {"png", "tga", "jpg"}) {
        Bench bench;
        const fs::path source = bench.game / ("../paint." + extension);
        const auto paint = [&](const Bytes& bytes) { bench.game.write({{"../paint." + extension, bytes}}); };
        paint(plain_image({1, 2, 3, 255}, extension));
        std::string copy;
        bench.edit([&](Editor& editor) {
            copy = adopt_image(editor, bench.loaded->content.search, bench.part("head"), source);
        });
        PaintedImage painted{source};
        const auto follow = [&] {
            return repainted(painted, copy, Editor(bench.loaded->content.search, bench.draft.unsaved()));
        };
        EXPECT_FALSE(follow());

        Image image = blank_image(32, 32, {0, 0, 0, 255});
        for (std::uint8_t shade = 0; Pixel & pixel : image.pixels) pixel[0] = shade += 37;
        const Bytes whole = write_image(image, extension);
        for (std::size_t length = 0; length < whole.size(); length += length + 20 < whole.size() ? 17U : 1U) {
            paint(whole.substr(0, length));
            ASSERT_FALSE(follow()) << extension << " cut at " << length << " of " << whole.size();
            EXPECT_NE(painted.problem, "");
        }
        paint(whole);
        EXPECT_EQ(follow(), whole);
        EXPECT_EQ(painted.problem, "");
        EXPECT_FALSE(follow()) << "a repaint that was undone stays so";
    }
}

}  // namespace
}  // namespace md3::test
