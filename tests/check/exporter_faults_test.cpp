#include "md3/core/game_path.h"
#include "md3/edit/reshape.h"
#include "md3/edit/tags.h"
#include "md3/player/pose.h"
#include "md3/scene/posing.h"
#include "tests/support/faults.h"

namespace md3::test {
namespace {

Model part_in(const TempFolder& game, std::string_view name) {
    return read_model(read_file(game / path_in(tiny_folder, name)));
}

/// The farthest that a vertex of the three parts lies from the sound player's, in a frame of running.
float distance_from_sound(const TempFolder& game) {
    const auto vertices_of = [](const LoadedScene& loaded) {
        const Figure& figure = loaded.main_figure;
        const std::vector<PlacedPart> placed =
            place_parts(figure, pose_at(figure, {.legs = "run", .torso = "attack", .time = 200}));
        std::vector<vec3> all{tag_in_world(figure.parts[1], placed[1], "tag_weapon") * vec3(10, 0, 0)};
        for (std::size_t i = 0; i < placed.size(); ++i)
            std::ranges::copy(
                posed_vertices(figure.parts[i].model()->surfaces[0], placed[i].frames, placed[i].transform),
                std::back_inserter(all));
        return all;
    };
    const std::vector<vec3> sound = vertices_of(*load(walking_game()));
    const std::vector<vec3> mended = vertices_of(*load(game.path()));
    float farthest = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) farthest = std::max(farthest, glm::distance(sound[i], mended.at(i)));
    return farthest;
}

enum class Tags { left, carried, turned_in_place };

Files reshaped(const std::vector<std::string>& parts, const Reshape& reshape, Tags tags) {
    Files files = walking_game();
    const mat3 turn = axes_of(reshape.turn);
    for (const std::string& part : parts) {
        files = with_changed_model(files, part + ".md3", [&](Model& model) {
            reshape_mesh(model, reshape);
            for (Tag& tag : tags == Tags::left ? std::span<Tag>() : model.tags)
                tag.transform = {reshape.offset + turn * tag.transform.origin * reshape.scale,
                                 tags == Tags::carried ? turn : mat3(1)};
        });
    }
    return files;
}

Files with_surface(std::string_view part, const std::function<void(Surface&)>& change, const Files& changes = {}) {
    return with_changed_model(walking_game(changes), part, [&](Model& model) { change(model.surfaces[0]); });
}

void turn_all_normals(Surface& surface, const mat3& turn) {
    for (PackedVertex& vertex : surface.vertices) vertex.normal = pack_vertex({}, turn * normal_of(vertex)).normal;
}

void rewind(Surface& surface) {
    for (Triangle& triangle : surface.triangles) std::swap(triangle[0], triangle[1]);
}

TEST(ExporterFaults, TheWalkingPlayerHasNone) {
    EXPECT_EQ(listed(findings_in(TempFolder(walking_game()).path())), "");
}

TEST(ExporterFaults, WhatTakesJudgementIsMeasuredAndMendedOnlyWhenNamed) {
    const std::vector<std::string> all{"lower", "upper", "head"};
    struct Case {
        Files files;
        std::string code, words;
        float tolerance = 0.05F;
    };
    const std::vector<Case> cases{
        {reshaped(all, {.turn = {.yaw = 90}}, Tags::turned_in_place), "player-turned", "90° to its left"},
        {reshaped({"lower"}, {.turn = {.yaw = -90}}, Tags::carried), "player-turned", "90° to its right"},
        {reshaped(all, {.turn = {.yaw = 180}}, Tags::turned_in_place), "player-turned", "backward"},
        {reshaped(all, {.turn = {.yaw = 90}}, Tags::left), "player-turned", "90° to its left"},
        {reshaped(all, {.turn = {.roll = -90}}, Tags::turned_in_place), "player-turned", "lies flat"},
        {reshaped(all, {.scale = 0.25F}, Tags::carried), "player-size", "13.8 units high", 1},
        {reshaped(all, {.scale = 3}, Tags::carried), "player-size", "165 units high", 1},
        {reshaped({"lower"}, {.offset = {0, 0, 24}}, Tags::carried), "feet-off-floor", "floats by 24"},
        {reshaped({"lower"}, {.offset = {0, 0, -10}}, Tags::carried), "feet-off-floor", "sinks by 10"},
        {reshaped({"head"}, {.offset = {0, 0, 26}}, Tags::carried), "part-off-origin", "26 units"},
        {with_changed_model(walking_game(), "lower.md3",
                            [](Model& model) { std::ranges::fill(model.tags, Tag{Name("tag_torso")}); }),
         "tag-detached", "the torso floats"},
    };
    for (const auto& [files, code, words, tolerance] : cases) {
        const TempFolder game(files);
        mend_in(game.path());
        const std::vector<Finding> findings = findings_in(game.path());
        const auto found = std::ranges::find(findings, code, &Finding::code);
        ASSERT_NE(found, findings.end()) << words << ": " << listed(findings);
        EXPECT_THAT(found->message, HasSubstr(words));
        mend_in(game.path(), {code});
        EXPECT_EQ(listed(findings_in(game.path())), "") << words;
        EXPECT_LT(distance_from_sound(game), tolerance) << words;
    }
}

TEST(ExporterFaults, WindingAndNormalsAreToldApartAndMended) {
    const auto turned = [](const mat3& turn) { return [turn](Surface& surface) { turn_all_normals(surface, turn); }; };
    const std::vector<std::pair<std::function<void(Surface&)>, std::string>> cases{
        {rewind, "warning mesh-inside-out head.md3"},
        {[](Surface& surface) { rewind(surface), turn_all_normals(surface, mat3(-1)); },
         "warning mesh-inside-out head.md3"},
        {turned(mat3(-1)), "warning normals-wrong head.md3"},
        {[](Surface& surface) {
             for (PackedVertex& vertex : surface.vertices) vertex.normal = 0;
         },
         "warning normals-wrong head.md3"},
        {turned(axes_of({.roll = 90})), "warning normals-wrong head.md3"},
        {turned(axes_of({.yaw = 90})), "warning normals-wrong head.md3"},
    };
    for (const auto& [change, expected] : cases) {
        const TempFolder game(with_surface("head.md3", change));
        EXPECT_EQ(listed(findings_in(game.path())), expected);
        mend_in(game.path());
        EXPECT_EQ(listed(findings_in(game.path())), "");
        EXPECT_THAT(normal_of(part_in(game, "head.md3").surfaces[0].vertices[1]), IsNear(vec3(0, 1, 0), 0.05F))
            << expected;
    }
    const Files two_sided{
        {"/scripts/a.shader",
         "models/players/tiny/body\n{\ncull none\n{\nmap models/players/tiny/body\nrgbGen lightingDiffuse\n}\n}\n"}};
    EXPECT_EQ(listed(findings_in(TempFolder(with_surface("head.md3", rewind, two_sided)).path())), "");
}

TEST(ExporterFaults, NormalsThatStandStillWhileTheMeshTurnsAreFoundInTheirOwnFile) {
    const TempFolder game(with_surface("lower.md3", [](Surface& surface) {
        // Each piece now turns about its own middle.
        for (int frame = 0; frame < surface.frame_count(); ++frame) {
            const auto all =
                std::span(surface.vertices)
                    .subspan(static_cast<std::size_t>(frame) * surface.vertex_count(), surface.vertex_count());
            for (PackedVertex& vertex : all) {
                const vec3 out = 2.0F * normal_of(vertex);
                vertex.position =
                    pack_vertex(
                        position_of(vertex) - out + axes_of({.yaw = 10.0F * static_cast<float>(frame % 8)}) * out, out)
                        .position;
            }
        }
    }));
    EXPECT_EQ(listed(findings_in(game.path())), "warning normals-wrong lower.md3");
    mend_in(game.path());
    EXPECT_EQ(listed(findings_in(game.path())), "");
}

TEST(ExporterFaults, ATagLeftAtTheOriginIsDetached) {
    const TempFolder game(with_changed_model(walking_game(), "upper.md3", [](Model& model) {
        for (Tag& tag : model.tags) tag.transform = tag.name.text() == "tag_head" ? Transform() : tag.transform;
    }));
    EXPECT_EQ(listed(findings_in(game.path())), "warning tag-detached upper.md3");
}

TEST(ExporterFaults, AFlagTagHidesTheFlagAndIsRemovedWhenNamed) {
    const TempFolder game(
        with_changed_model(walking_game(), "upper.md3", [](Model& model) { add_tag(model, "tag_flag"); }));
    mend_in(game.path());
    EXPECT_EQ(listed(findings_in(game.path())), "warning tag-hides-flag upper.md3");
    mend_in(game.path(), {"tag-hides-flag"});
    EXPECT_THAT(tag_names(part_in(game, "upper.md3")), ElementsAre("tag_head", "tag_weapon"));
}

TEST(ExporterFaults, LostCoordinatesMatterOnlyOnAPicture) {
    const auto lose = [](Surface& surface) { std::ranges::fill(surface.uvs, vec2(0, 1)); };
    EXPECT_EQ(listed(findings_in(TempFolder(with_surface("head.md3", lose)).path())), "warning uv-missing head.md3");
    EXPECT_EQ(listed(findings_in(
                  TempFolder(with_surface("head.md3", lose, {{"body.tga", plain_image({1, 2, 3, 255})}})).path())),
              "");
}

TEST(ExporterFaults, ATornFrameAndAPopAreBlendedFromTheirNeighbours) {
    constexpr int frame = 59;
    const auto in_frame = [](Surface& surface) {
        return std::span(surface.vertices).subspan(frame * surface.vertex_count(), surface.vertex_count());
    };
    const std::vector<std::pair<Files, std::string>> cases{
        {with_surface("upper.md3",
                      [&](Surface& surface) {
                          const auto vertices = in_frame(surface);
                          std::rotate(vertices.begin(), vertices.begin() + 21, vertices.end());
                      }),
         "warning mesh-jumps upper.md3"},
        {with_surface("upper.md3", [&](Surface& surface) { in_frame(surface)[50].position[1] += 40 * 64; }),
         "warning mesh-jumps upper.md3"},
        {with_changed_model(walking_game(), "upper.md3",
                            [](Model& model) {
                                move_tag(model, "tag_head", {0, 0, 8}, {frame, 1});
                            }),
         "warning tag-jumps upper.md3"},
    };
    for (const auto& [files, expected] : cases) {
        const TempFolder game(files);
        const std::vector<Finding> findings = findings_in(game.path());
        ASSERT_EQ(listed(findings), expected);
        EXPECT_THAT(findings[0].frames, ElementsAre(frame));
        mend_in(game.path());
        EXPECT_EQ(listed(findings_in(game.path())), "");
        EXPECT_LT(distance_from_sound(game), 1);
    }
}

TEST(ExporterFaults, ATagThatJumpsWithItsMeshIsMendedWithThatIfTheUserAgrees) {
    constexpr int frame = 59;
    const TempFolder game(with_changed_model(walking_game(), "upper.md3", [](Model& model) {
        for (const std::string& tag : tag_names(model)) move_tag(model, tag, {0, 0, 20}, {frame, 1});
        for (Surface& surface : model.surfaces) {
            for (PackedVertex& vertex :
                 std::span(surface.vertices).subspan(frame * surface.vertex_count(), surface.vertex_count()))
                vertex.position[2] += 20 * 64;
        }
    }));
    mend_in(game.path());
    EXPECT_EQ(listed(findings_in(game.path())), "warning tag-jumps upper.md3, warning tag-jumps upper.md3");
    mend_in(game.path(), {"tag-jumps"});
    EXPECT_EQ(listed(findings_in(game.path())), "");
    EXPECT_LT(distance_from_sound(game), 1);
}

TEST(Reshape, APlayerStaysInOnePieceAndTheInverseBringsItBack) {
    const TempFolder game(walking_game({{"lower_1.md3", walking_game().at(path_in(tiny_folder, "lower.md3"))}}));
    const auto apply = [&](const Reshape& reshape) {
        const auto loaded = load(game.path());
        const UnsavedFiles none;
        Editor editor(loaded->content.search, none);
        reshape_figure(editor, loaded->content.search, loaded->main_figure, reshape);
        for (const auto& [key, file] : editor.written()) game.write({{file.first, *file.second}});
    };
    const auto muzzle = [&] {
        const auto loaded = load(game.path());
        const Figure& figure = loaded->main_figure;
        return tag_in_world(figure.parts[1], place_parts(figure, pose_at(figure, {}))[1], "tag_weapon");
    };
    apply({.mirror = true});
    EXPECT_THAT(muzzle().origin, IsNear(vec3(12, 8, 10), 0.01F));
    EXPECT_EQ(listed(findings_in(game.path())), "");
    apply({.offset = {1, 0, 0}, .turn = {.yaw = 90}, .scale = 2});
    EXPECT_THAT(muzzle().origin, IsNear(vec3(-15, 24, 20), 0.01F));
    EXPECT_THAT(muzzle().axes[0], IsNear(vec3(0, 1, 0), 0.01F));
    EXPECT_EQ(write_model(part_in(game, "lower_1.md3")), write_model(part_in(game, "lower.md3")));
    apply({.offset = {-1, 0, 0}});
    apply({.turn = {.yaw = -90}, .scale = 0.5F});
    apply({.mirror = true});
    EXPECT_LT(distance_from_sound(game), 0.02F);
    EXPECT_THAT(error_of([&] { apply({.scale = 30}); }), AllOf(HasSubstr("lower.md3"), HasSubstr("reaches only 512")));
}

}  // namespace

}  // namespace md3::test
