#include "md3/format/binary.h"
#include "md3/format/pak.h"
#include "md3/format/quake_models.h"
#include "md3/format/wave_sound.h"
#include "md3/import/md5_source.h"
#include "md3/import/ogg_sound.h"
#include "tests/fuzz/targets.h"
#include "tests/support/biped_maker.h"
#include "ui/sound/sound_file.h"

namespace md3::test {
namespace {

Bytes file_of_numbers(std::string_view signature, const std::vector<std::int32_t>& numbers) {
    Bytes bytes(signature);
    append_block(bytes, numbers);
    return bytes;
}

/// An Ogg file is left to another process, whose crash is only an error.
void take_sound(std::string_view bytes) {
    if (!is_ogg(bytes))
        insist(wave_refusal(write_wave(ui::read_sound(bytes, game_sound_rate))).empty(),
               "the game refuses a converted sound");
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

}  // namespace

std::vector<FuzzTarget> source_file_targets() {
    return {
        {"sound", take_sound, [] { return std::vector{write_wave(std::vector<std::int16_t>(40, 999), 8000, 2)}; }},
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
        {"pak", [](std::string_view bytes) { read_pak(bytes); },
         [] {
             return std::vector{file_of_numbers("PACK", {12, 64}) + Bytes(64, '\0')};
         }},
        {"gltf", take_gltf, gltf_seeds},
        {"character", take_character, character_seeds},
    };
}

}  // namespace md3::test
