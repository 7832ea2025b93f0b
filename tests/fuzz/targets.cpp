#include "tests/fuzz/targets.h"

#include "app/settings_file.h"
#include "md3/check/check.h"
#include "md3/drive/built_in.h"
#include "md3/inspect/foot_slide.h"

#include "md3/drive/recording.h"
#include "md3/edit/draft.h"
#include "md3/format/wave_sound.h"

#include "md3/blocks/preview.h"
#include "md3/compile/model_formats.h"
#include "md3/content/game_file.h"
#include "md3/core/game_path.h"
#include "md3/format/binary.h"
#include "md3/format/iqm_layout.h"
#include "md3/format/pak.h"
#include "md3/format/quake_models.h"
#include "md3/format/script_slips.h"
#include "md3/format/zip_layout.h"
#include "md3/import/iqm_source.h"
#include "md3/import/md5_source.h"
#include "md3/import/ogg_sound.h"
#include "md3/scene/posing.h"
#include "md3/world/map_drawing.h"
#include "md3/world/map_light.h"
#include "md3/world/shadow.h"
#include "renderer/pass_code.h"
#include "tests/support/biped_maker.h"
#include "tests/support/rigs.h"
#include "tests/support/test_map.h"
#include "ui/sound/sound_file.h"

namespace md3::test {
namespace {

constexpr std::string_view next_file = "\n@@ ";

void insist(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

std::vector<Bytes> sample_files(std::string_view extension) {
    std::map<fs::path, Bytes> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(samples())) {
        if (extension_of(utf8_of(entry.path())) == extension) files[entry.path()] = read_file(entry.path());
    }
    std::vector<Bytes> seeds;
    seeds.reserve(files.size());
    for (const auto& [path, bytes] : files) seeds.push_back(bytes);
    return seeds;
}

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

void take_model(std::string_view bytes) {
    const Bytes written = write_model(read_model(bytes));
    insist(write_model(read_model(written)) == written, "a model changes when it is written again");
}

void take_skeletal(const Model& model) {
    for (const SkeletalJoint& joint :
         std::span(model.skeletal->joints).first(std::min<std::size_t>(model.skeletal->joints.size(), 4)))
        blended_tag(model, joint.name, {0, model.frame_count(), 0.4F});
    insist(read_model(write_model(model)).frames.size() == model.frames.size(), "its frames make no MD3");
}

/// Frames in which nothing moves take no bytes, so a tiny file can hold enough to take seconds. A few such files would
/// use up the whole run.
void take_iqm(std::string_view bytes) {
    constexpr int most_frames = 500;
    const int frames = BinaryReader(bytes).record<iqm::Header>(0, "header").frames;
    if (frames > most_frames && static_cast<std::size_t>(frames) <= iqm::most_frames) return;
    const Model model = read_iqm(bytes);
    take_skeletal(model);
    source_of_iqm(model);
}

std::vector<Bytes> skeletal_seeds(ModelFormat format) {
    Progress progress;
    return {write_in_format(format, std::array{triangle_model("a", 2, {"tag_a"}, "models/a")},
                            std::array{Animation{.name = "run", .count = 2}}, progress)};
}

Bytes file_of_numbers(std::string_view signature, const std::vector<std::int32_t>& numbers) {
    Bytes bytes(signature);
    append_block(bytes, numbers);
    return bytes;
}

void take_config(std::string_view bytes) {
    for (const auto& game : built_in_games()) {
        for (const Animation& animation : player_animations(read_animation_config(bytes, game->keywords), *game)) {
            Clock clock = clean_start(animation, false, 0);
            advance(clock, animation, true, 100000);
            insist(std::isfinite(frames_at(animation, 12345).blend + frames_of(clock, 100000).blend),
                   "the clock is lost");
        }
    }
}

void take_script(std::string_view bytes) {
    find_script_slips(bytes);
    const Script script = read_script(bytes);
    for (const ScriptEntry& entry : script.entries) {
        Material material{
            read_shading(script, entry, [](const ImageRequest& image) { return image.name.size() % 8 != 0; }).shading};
        material.images.assign(material.shading.stages.size(), {StageImage{}, StageImage{}});
        for (const renderer::Pass& pass : renderer::plan_passes(material.shading)) {
            for (const auto& value_at : renderer::generate_code(material, pass, renderer::Posing::frames).values)
                value_at(12.5);
        }
    }
}

/// The first byte picks the format.
void take_image(std::string_view bytes) {
    if (bytes.empty()) return;
    const std::size_t format = static_cast<unsigned char>(bytes[0]) % (image_extensions.size() + 1);
    if (format == image_extensions.size()) {
        wave_refusal(bytes.substr(1));
    } else if (const DecodedImage decoded = read_image(bytes.substr(1), image_extensions[format]);
               decoded.image.pixels.size() < 65536) {
        make_texture(decoded);
    }
}

std::vector<Bytes> image_seeds() {
    using namespace std::string_literals;
    const Bytes pcx = ("\x0A\5\1\x08\0\0\0\0\1\0\1\0"s + Bytes(53, '\0') + "\1\2\0"s + Bytes(60, '\0') + "\xC4\1\x0C")
                          .append(768, 'a');
    const Bytes bmp = "BM\x3A\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\1\0\0\0\1\0\x20\0"s + Bytes(24, '\0') + "abcd";
    const Bytes wav = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xAC\0\0\2\0\x10\0data\4\0\0\0abcd"s;
    return {'\0' + plain_image({1, 2, 3, 4}),
            '\1' + plain_image({1, 2, 3, 255}, "jpg"),
            '\3' + plain_image({1, 2, 3, 4}, "png"),
            '\4' + pcx,
            '\5' + bmp,
            '\6' + wav};
}

/// An Ogg file is left to another process, whose crash is only an error.
void take_sound(std::string_view bytes) {
    if (!is_ogg(bytes))
        insist(wave_refusal(write_wave(ui::read_sound(bytes, game_sound_rate))).empty(),
               "the game refuses a converted sound");
}

void take_zip(std::string_view bytes) {
    const ZipLayout layout = read_zip_layout(
        bytes.size(), [&](std::uint64_t offset, std::size_t count) { return Bytes(bytes.substr(offset, count)); });
    insist(layout.prefix <= bytes.size(), "a zip starts past its end");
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

/// Files that are laid over a sound player, each after a line with its name.
void take_player(std::string_view bytes) {
    static const TempFolder folder(tiny_game());
    Draft draft;
    draft.apply({}, {}, {"", [&](Editor& editor) {
                             for (std::size_t at = bytes.find(next_file); at != std::string_view::npos;) {
                                 const std::size_t name = at + next_file.size();
                                 const std::string_view file =
                                     bytes.substr(name, (at = bytes.find(next_file, name)) - name);
                                 const std::size_t line_end = std::min(file.find('\n'), file.size());
                                 editor.write(file.substr(0, line_end),
                                              Bytes(file.substr(std::min(line_end + 1, file.size()))));
                             }
                         }});
    Cache cache;
    const auto loaded =
        load_scene({{folder.path()}, {.model = read_model_ref("tiny")}}, cache, nullptr, draft.source());
    const View view{.stance = {.legs = "LEGS_RUN", .time = 250, .look = {40, 10}},
                    .display = {.lod = std::nullopt, .overlays = {Overlay::tags, Overlay::box, Overlay::bounds}}};
    const Camera camera = camera_for(*loaded, view, 1);
    insist(is_finite(camera.eye()), "the camera is nowhere");
    pose_scene(*loaded, view.display, poser_for(view.stance), camera, 1, 0);
    measure_foot_slide(loaded->main_figure);
    Loader loader(loaded->content, cache, {.pixels = false});
    check(loader, loaded->catalogue, loaded->main_figure.outfit);
    check_content(loader);
}

std::vector<Bytes> player_seeds() {
    Files files = tiny_game();
    files["scripts/tiny.shader"] = "models/players/tiny/body\n{\n{\nmap $whiteimage\nblendFunc add\n}\n}\n";
    files["models/players/tiny/head_1.md3"] = files.at("models/players/tiny/head.md3");
    std::vector<Bytes> seeds;
    for (const auto& [path, bytes] : files) seeds.push_back(fmt::format("{}{}\n{}", next_file, path, bytes));
    return seeds;
}

void take_recipe(std::string_view bytes) {
    const Recipe recipe = read_recipe(bytes, "/art");
    insist(read_recipe(write_recipe(recipe, "/art"), "/art") == recipe, "a recipe changes when it is written");
}

/// A mesh with an image, a skin, a morph target and a clip, and a tag.
Gltf gltf_with_everything() {
    Gltf gltf;
    const int texture = gltf.add_image(blank_image(2, 2));
    gltf.add("materials",
             {{"alphaMode", "MASK"}, {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
    const int joints = gltf.add_accessor(std::vector<std::uint8_t>(12), "VEC4", 5121);
    const int ones = gltf.add_accessor(std::vector(3, vec4(1)), "VEC4");
    Json& primitive = gltf.add_triangle("a");
    primitive["attributes"].update({{"JOINTS_0", joints}, {"WEIGHTS_0", ones}, {"COLOR_0", ones}});
    primitive["targets"].push_back({{"POSITION", primitive["attributes"]["NORMAL"]}});
    primitive["material"] = 0;
    gltf.add("skins", {{"joints", {1}}});
    gltf.json["nodes"][0].update({{"skin", 0}, {"children", {1}}});
    gltf.add("nodes", {{"name", "tag_a"}, {"scale", {1, 2, 1}}});
    gltf.add_sheet("b", 3);
    gltf.add_keys("c", 0, "weights", {0, 0.2F}, {0, 0, 0, 1, 1, 1}, "CUBICSPLINE");
    gltf.add_keys("c", 1, "rotation", {0, 0.2F}, {0, 0, 0, 1, 0, 1, 0, 0});
    return gltf;
}

/// The JSON, a zero byte and the buffer, since a change of length would spoil a GLB's header.
Gltf gltf_of(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    Gltf gltf;
    gltf.json = Json::parse(bytes.substr(0, end), nullptr, false);
    gltf.data = bytes.substr(std::min(end + 1, bytes.size()));
    if (!gltf.json.is_object()) fail("it is no JSON");
    return gltf;
}

void take_gltf(std::string_view bytes) {
    read_model(import_gltf(gltf_of(bytes), {.triangles = 6, .detail_levels = true}).files.at("models/a.md3"));
}

std::vector<Bytes> gltf_seeds() {
    const Gltf gltf = gltf_with_everything();
    return {gltf.json.dump() + '\0' + gltf.data};
}

void take_character(std::string_view bytes) {
    const Gltf gltf = gltf_of(bytes);
    read_model(import_biped(gltf, {}, {gltf}).files.at("models/players/trial/lower.md3"));
}

std::vector<Bytes> character_seeds() {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Run jump land idle die aim shoot");
    return {gltf.json.dump() + '\0' + gltf.data};
}

void take_map(std::string_view bytes) {
    const Content content{.games = built_in_games()};
    Cache cache;
    Loader loader(content, cache, {});
    Progress progress;
    const Map map = make_map("fuzzed", read_bsp(bytes), loader, *content.games.front(), progress);
    const Spot& spot = map.spawns.front();
    Scene scene{.camera = turned_to_open_space({.target = spot.origin}, map.collision)};
    add_map(scene, map, 1);
    add_shadow_in_map(scene, nullptr, map, spot);
    light_at(map.bsp, spot.origin);
    for (const MapDraw& draw : scene.map_draws) {
        for (const Triangle& triangle : draw.triangles)
            insist(std::ranges::max(triangle) < draw.vertices->size(), "a map's triangle names no vertex");
    }
}

constexpr std::array<FuzzTarget, 27> all_targets{{
    {"sound", take_sound, [] { return std::vector{write_wave(std::vector<std::int16_t>(40, 999), 8000, 2)}; }},
    {"model", take_model, [] { return std::vector{write_model(triangle_model("a", 2, {"tag_a"}, "models/a"))}; }},
    {"iqm", take_iqm, [] { return skeletal_seeds(ModelFormat::iqm); }},
    {"mdr", [](std::string_view bytes) { take_skeletal(read_mdr(bytes)); },
     [] { return skeletal_seeds(ModelFormat::mdr); }},
    {"md2", [](std::string_view bytes) { read_md2(bytes); },
     [] {
         return std::vector{
             file_of_numbers("IDP2", {8, 8, 8, 52, 0, 3, 1, 1, 0, 1, 68, 68, 72, 84, 0, 0, 0, 1 << 16, 2, 0}) +
             Bytes(52, '1')};
     }},
    {"mdl", [](std::string_view bytes) { read_mdl(bytes); },
     [] {
         return std::vector{file_of_numbers("IDPO", {6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 1, 1, 1}) +
                            Bytes(84, '\0')};
     }},
    {"md5mesh", [](std::string_view bytes) { read_md5_mesh(bytes); },
     [] {
         return std::vector<Bytes>{
             "MD5Version 10 joints { \"a\" -1 (0 0 0) (0 0 0) } mesh { shader \"s\" vert 0 (0 0) 0 1 tri 0 0 0 0 "
             "weight 0 0 1 (1 2 3) }"};
     }},
    {"md5anim", [](std::string_view bytes) { read_md5_animation(bytes, "a"); },
     [] {
         return std::vector<Bytes>{
             "MD5Version 10 frameRate 9 hierarchy { \"a\" -1 5 0 } baseframe { (0 0 0) (0 0 0) } frame 0 { 1 2 }"};
     }},
    {"bsp", take_map, [] { return std::vector{write_bsp(test_map())}; }},
    {"pak", [](std::string_view bytes) { read_pak(bytes); },
     [] {
         return std::vector{file_of_numbers("PACK", {12, 64}) + Bytes(64, '\0')};
     }},
    {"skin", [](std::string_view bytes) { find_pair(read_skin(bytes), "u_torso"); },
     [] { return sample_files("skin"); }},
    {"config", take_config, [] { return sample_files("cfg"); }},
    {"script", take_script, [] { return sample_files("shader"); }},
    {"image", take_image, image_seeds},
    {"zip", take_zip,
     [] {
         return std::vector{"MZ" + zipped({{"a.txt", "a"}})};
     }},
    {"course", take_course, [] { return built_in("playground.course", "flat.course"); }},
    {"mediator",
     [](std::string_view bytes) {
         drive_round(
             {playground().course, std::make_shared<const MediatorRules>(read_mediator(bytes, character_inputs()))});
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
         return std::vector{
             write_controls(std::vector<Controls>(3, {.forward = 127, .view = {30, -5}, .order = "posture=crouched"}))};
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
    {"gltf", take_gltf, gltf_seeds},
    {"character", take_character, character_seeds},
    {"player", take_player, player_seeds},
}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    return all_targets;
}

}  // namespace md3::test
