#include "tests/support/support.h"

#include <zip.h>

#include <fstream>

#include "md3/core/game_path.h"

namespace md3::test {

TempFolder::TempFolder(const Files& files)
    : path_(fs::temp_directory_path() / fmt::format("md3lab-test-{:08x}", std::random_device{}()) / "game") {
    fs::create_directories(path_);
    write(files);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_.parent_path(), ignored);
}

void TempFolder::write(const Files& files) const {
    for (const auto& [name, bytes] : files) {
        const fs::path path = *this / name;
        fs::create_directories(path.parent_path());
        // By rename, so that the file is a new one however coarse the clock is.
        std::ofstream(path_.parent_path() / "new", std::ios::binary) << bytes;
        fs::rename(path_.parent_path() / "new", path);
    }
}

Bytes zipped_in_order(const std::vector<std::pair<std::string, Bytes>>& entries) {
    const TempFolder folder;
    zip_t* archive = zip_open(utf8_of(folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : entries)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return read_file(folder / "a.zip");
}

Bytes zipped(const Files& files) {
    return zipped_in_order(std::vector<std::pair<std::string, Bytes>>(files.begin(), files.end()));
}

Files moved_to(std::string_view folder, const Files& files) {
    Files moved;
    for (const auto& [name, bytes] : files)
        moved[name.starts_with('/') ? name.substr(1) : path_in(folder, name)] = bytes;
    return moved;
}

Model triangle_model(std::string_view surface, int frames, const std::vector<std::string>& tags,
                     std::string_view shader) {
    Model model{.surfaces = {{.name = Name(surface),
                              .shaders = {{Name(shader)}},
                              .triangles = {{0, 1, 2}},
                              .uvs = {{0, 1}, {0.5F, 0}, {1, 1}}}}};
    for (int frame = 0; frame < frames; ++frame) {
        const vec3 rise(0, 0, frame);
        model.frames.emplace_back();
        for (const vec3& corner : {vec3(0, -8, 0), vec3(0, 0, 8), vec3(0, 8, 0)})
            model.surfaces[0].vertices.push_back(pack_vertex(corner + rise, {1, 0, 0}));
        for (const std::string& tag : tags) model.tags.push_back({Name(tag), {vec3(0, 0, 8) + rise}});
    }
    fit_bounds(model);
    return model;
}

Bytes plain_image(Pixel colour, std::string_view extension, int side) {
    return write_image(blank_image(side, side, colour), extension);
}

std::string plain_config() {
    std::string text = "sex n\n";
    for (std::size_t i = 0; i < standard_rows.size(); ++i)
        text += fmt::format("{} 2 {} 10 // {}\n", 2 * i, i < 11 ? 0 : 2, standard_rows[i]);
    return text;
}

Files tiny_player(std::string_view folder) {
    return {{"lower.md3", write_model(triangle_model("l_legs", 36, {"tag_torso"}))},
            {"upper.md3", write_model(triangle_model("u_torso", 26, {"tag_head", "tag_weapon"}))},
            {"head.md3", write_model(triangle_model("h_head", 1))},
            {"lower_default.skin", fmt::format("l_legs,{}/body.tga\n", folder)},
            {"upper_default.skin", fmt::format("u_torso,{}/body.tga\n", folder)},
            {"head_default.skin", fmt::format("h_head,{}/body.tga\n", folder)},
            {"animation.cfg", plain_config()},
            {"body.tga", plain_image({200, 100, 50, 255})},
            {"icon_default.tga", plain_image({0, 0, 255, 255})}};
}

Files tiny_game(const Files& changes) {
    Files files = moved_to(tiny_folder, tiny_player());
    for (const auto& [path, bytes] : moved_to(tiny_folder, changes)) files[path] = bytes;
    std::erase_if(files, [](const auto& file) { return file.second.empty(); });
    return files;
}

std::shared_ptr<const LoadedScene> load(const fs::path& path, const Outfit& outfit, bool as_game) {
    Cache cache;
    return load_scene({.roots = {path}, .outfit = outfit, .as_game = as_game}, cache);
}

std::shared_ptr<const LoadedScene> load(const Files& files, const Outfit& outfit, bool as_game) {
    return load(TempFolder(files).path(), outfit, as_game);
}

const Game& game_of(std::string_view id) {
    return *game_named(built_in_games(), id);
}

fs::path samples() {
    return fs::path(MD3LAB_SOURCE) / "samples/game";
}

fs::path reference(std::string_view name) {
    return fs::path(MD3LAB_SOURCE) / "../shared" / name;
}

}  // namespace md3::test

// If the graphics driver were unloaded, LeakSanitizer would take all that it still holds for leaks.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

// SDL never shuts D-Bus down. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so";
}

// One of Mesa's disk cache threads destroys a barrier as the others leave it, which glibc allows. We use no barriers.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __tsan_default_suppressions() {
    return "race_top:pthread_barrier_destroy";
}
