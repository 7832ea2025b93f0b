#include "md3/check/check.h"
#include "md3/compile/model_formats.h"
#include "md3/edit/draft.h"
#include "md3/format/binary.h"
#include "md3/format/iqm_layout.h"
#include "md3/format/script_slips.h"
#include "md3/format/wave_sound.h"
#include "md3/format/zip_layout.h"
#include "md3/import/iqm_source.h"
#include "md3/inspect/foot_slide.h"
#include "md3/player/clock.h"
#include "md3/scene/posing.h"
#include "md3/view/posed_scene.h"
#include "md3/world/map_drawing.h"
#include "md3/world/map_light.h"
#include "md3/world/shadow.h"
#include "renderer/pass_code.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test_map.h"

namespace md3::test {
namespace {

constexpr std::string_view next_file = "\n@@ ";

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

void take_zip(std::string_view bytes) {
    const ZipLayout layout = read_zip_layout(
        bytes.size(), [&](std::uint64_t offset, std::size_t count) { return Bytes(bytes.substr(offset, count)); });
    insist(layout.prefix <= bytes.size(), "a zip starts past its end");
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

}  // namespace

std::vector<FuzzTarget> game_file_targets() {
    return {
        {"model", take_model, [] { return std::vector{write_model(triangle_model("a", 2, {"tag_a"}, "models/a"))}; }},
        {"iqm", take_iqm, [] { return skeletal_seeds(ModelFormat::iqm); }},
        {"mdr", [](std::string_view bytes) { take_skeletal(read_mdr(bytes)); },
         [] { return skeletal_seeds(ModelFormat::mdr); }},
        {"bsp", take_map, [] { return std::vector{write_bsp(test_map())}; }},
        {"skin", [](std::string_view bytes) { find_pair(read_skin(bytes), "u_torso"); },
         [] { return sample_files("skin"); }},
        {"config", take_config, [] { return sample_files("cfg"); }},
        {"script", take_script, [] { return sample_files("shader"); }},
        {"image", take_image, image_seeds},
        {"zip", take_zip,
         [] {
             return std::vector{"MZ" + zipped({{"a.txt", "a"}})};
         }},
        {"player", take_player, player_seeds},
    };
}

}  // namespace md3::test
