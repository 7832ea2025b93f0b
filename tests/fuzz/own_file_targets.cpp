#include "app/settings_file.h"
#include "md3/blocks/preview.h"
#include "md3/content/game_file.h"
#include "md3/drive/built_in.h"
#include "md3/drive/recording.h"
#include "md3/import/recipe.h"
#include "tests/fuzz/targets.h"
#include "tests/support/rigs.h"

namespace md3::test {
namespace {

std::vector<Bytes> built_in(std::string_view one, std::string_view other) {
    return {Bytes(built_in_text(one)), Bytes(built_in_text(other))};
}

const Built& workshop() {
    static const Built built("makes head\nplayer rivet");
    return built;
}

const World& playground() {
    static const World world{load_course("playground"), load_mediator({}, workshop().loaded->main_figure)};
    return world;
}

void drive_round(const World& world) {
    const Figure& figure = workshop().loaded->main_figure;
    Recording recording(world, figure);
    for (int i = 0; i < 120; ++i) {
        const std::string order =
            i % 10 == 0 ? world.rules->actions[static_cast<std::size_t>(i / 10) % world.rules->actions.size()].name
                        : "";
        recording.record(figure, {i < 60 ? full_push : -40,
                                  20,
                                  i % 50 < 5 ? full_push : 0,
                                  {static_cast<float>(i), -30},
                                  false,
                                  i % 30 == 0,
                                  i == 7,
                                  2,
                                  false,
                                  i == 100,
                                  i == 110,
                                  order});
        insist(is_finite(pose_of(recording.character(), figure, 0.5F).transform), "the player is nowhere");
    }
}

void take_course(std::string_view bytes) {
    const auto course = std::make_shared<const Course>(read_course(bytes));
    drive_round({course, playground().rules});
}

void take_sparring(std::string_view bytes) {
    const SparringRules rules = read_sparring_rules(bytes);
    const Side side{&workshop().loaded->main_figure, playground(), 1};
    Bout bout = start_bout({side, side}, 1);
    for (int i = 0; i < 60; ++i) tick(bout, {side, side}, rules);
}

void take_block(std::string_view bytes) {
    const auto block = std::make_shared<const Block>(
        make_block(read_block(bytes), workshop().library.blocks.at("models/blocks/leg.block")->part));
    HandleValues values;
    for (const Handle& handle : block->text.handles)
        values[handle.name] = values.size() % 2 == 0 ? handle.high : handle.low / 3;
    const Rig rig{.pieces = {{.name = "a", .block = "it", .values = values}}};
    const Assembly assembly = assemble(rig, {{{"it", block}}}, nullptr);
    build_rig_mesh(rig, assembly, std::array{RigFrame{BlockClip::walk, 0.99F}, RigFrame{BlockClip::defend, 0.3F}});
}

void take_rig(std::string_view bytes) {
    const RigFile file = read_rig(bytes, samples());
    insist(read_rig(write_rig(file, samples()), samples()).rig == file.rig, "a rig changes when it is written");
    const Built& built = workshop();
    const Assembly assembly = assemble(file.rig, built.library, built.host);
    make_preview(file.rig, assembly, built.loaded->main_figure,
                 moment_of(file.rig, assembly, built.loaded->main_figure, BlockClip::walk, 100).rig_frames);
}

void take_recipe(std::string_view bytes) {
    const Recipe recipe = read_recipe(bytes, "/art");
    insist(read_recipe(write_recipe(recipe, "/art"), "/art") == recipe, "a recipe changes when it is written");
}

}  // namespace

std::vector<FuzzTarget> own_file_targets() {
    return {
        {"course", take_course, [] { return built_in("playground.course", "flat.course"); }},
        {"mediator",
         [](std::string_view bytes) {
             drive_round({playground().course,
                          std::make_shared<const MediatorRules>(read_mediator(bytes, character_inputs()))});
         },
         [] {
             return std::vector{Bytes(built_in_text("player.mediator")), sample_files("mediator")[0]};
         }},
        {"sparring", take_sparring, [] { return std::vector{Bytes(built_in_text("usual.sparring"))}; }},
        {"inputs",
         [](std::string_view bytes) {
             write_trace(read_controls(bytes, playground().rules.get()), playground(), workshop().loaded->main_figure);
         },
         [] {
             return std::vector{write_controls(
                 std::vector<Controls>(3, {.forward = 127, .view = {30, -5}, .order = "posture=crouched"}))};
         }},
        {"block", take_block,
         [] {
             return std::vector{read_file(samples() / "models/blocks/leg.block"),
                                read_file(samples() / "models/blocks/horn.block")};
         }},
        {"game", [](std::string_view bytes) { read_game(bytes, built_in_games()); },
         [] { return std::vector{read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.game")}; }},
        {"rig", take_rig, [] { return sample_files("rig"); }},
        {"settings", [](std::string_view bytes) { app::write_settings(app::read_settings(bytes)); },
         [] { return std::vector{read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/settings-1.json")}; }},
        {"recipe", take_recipe,
         [] {
             const fs::path folder = fs::path(MD3LAB_SOURCE) / "tests/fixtures";
             return std::vector{read_file(folder / "version-1.recipe"), read_file(folder / "version-1-player.recipe"),
                                read_file(folder / "version-1-keys.recipe")};
         }},
    };
}

}  // namespace md3::test
