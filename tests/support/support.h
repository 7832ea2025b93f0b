#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <string>

#include "md3/core/error.h"
#include "md3/view/loaded_scene.h"

namespace md3::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Files = std::map<std::string, Bytes>;

/// A folder that is removed with all in it.
class TempFolder {
public:
    explicit TempFolder(const Files& files = {});
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    void write(const Files& files) const;
    [[nodiscard]] fs::path operator/(std::string_view name) const { return path_ / disk_path(name); }
    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

Bytes zipped_in_order(const std::vector<std::pair<std::string, Bytes>>& entries);
Bytes zipped(const Files& files);
Files moved_to(std::string_view folder, const Files& files);

/// One triangle that rises by a unit in each frame, and tags that rise with it.
Model triangle_model(std::string_view surface, int frames, const std::vector<std::string>& tags = {},
                     std::string_view shader = {});
inline constexpr Pixel red{255, 0, 0, 255};
inline constexpr Pixel blue{0, 0, 255, 255};

Bytes plain_image(Pixel colour, std::string_view extension = "tga", int side = 4);
/// 25 rows of 2 frames each: 12 frames for both parts, 14 for the torso, and 24 for the legs.
std::string plain_config();

inline constexpr std::string_view tiny_folder = "models/players/tiny";
/// A correct player with the skin "default", by file name.
Files tiny_player(std::string_view folder = tiny_folder);
/// The same, by game path, with `changes` laid over it. Names that start with '/' are game paths; empty bytes delete.
Files tiny_game(const Files& changes = {});

std::shared_ptr<const LoadedScene> load(const fs::path& path, const Outfit& outfit = {}, bool as_game = false);
std::shared_ptr<const LoadedScene> load(const Files& files, const Outfit& outfit = {}, bool as_game = false);

const Game& game_of(std::string_view id);

fs::path samples();
fs::path reference(std::string_view name);
inline constexpr std::string_view openarena = "/usr/share/games/openarena/baseoa";

/// The text of the Error that `action` throws, or "no error".
template <typename Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

MATCHER_P2(IsNear, expected, tolerance, "") {
    *result_listener << "which is " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, expected) <= tolerance;
}

}  // namespace md3::test

#define SKIP_WITHOUT(path) \
    if (!std::filesystem::exists(path)) GTEST_SKIP() << (path) << " is not there"
