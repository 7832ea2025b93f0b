#pragma once

#include <functional>
#include <optional>

#include "md3/export/gif.h"
#include "md3/files/saving.h"
#include "md3/view/posed_scene.h"

namespace md3 {

enum class Sheet { skins, heads, legs, torso, players };
inline constexpr std::array<std::string_view, 5> sheet_names{"skins", "heads", "legs", "torso", "players"};

struct CaptureRequest {
    fs::path output;                 ///< An animation if it ends in .gif or its name holds "%04d".
    std::optional<glm::ivec2> size;  ///< The size of the whole picture.
    bool transparent = false;
    bool portrait = false;
    std::optional<Sheet> sheet;
    std::optional<Camera> camera;          ///< In place of the view's own.
    std::optional<FigurePose> pose;        ///< The main figure's, in place of the view's stance.
    std::optional<Milliseconds> duration;  ///< By default, whole loops of the animations.
    float fps = 25;
    bool turntable = false;
};

/// Returns the path with the number in place of any "%04d" in its name.
fs::path numbered(const fs::path& pattern, std::size_t index);

/// The line-up that the scene must have been loaded with.
Lineup lineup_for(const CaptureRequest& request);

/// A still, an animation or a contact sheet, as scenes to draw one after another. The caller draws each, and hands
/// back the picture, so that it can show progress and stop.
class Capture {
public:
    /// Throws if an output may not be written.
    Capture(std::shared_ptr<const LoadedScene> loaded, View view, CaptureRequest request);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::size_t taken() const { return taken_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Scene next_scene() const;
    void take(Image picture, const Scene& scene);
    /// Writes the file. A numbered sequence is written as it is taken.
    void finish();

private:
    struct Cell {
        std::string label;
        std::shared_ptr<const LoadedScene> loaded;
        Stance stance;
    };
    void plan_sheet(Sheet sheet);
    void plan_film();
    void frame_cells(std::span<const Cell> cells);
    [[nodiscard]] bool is_sequence() const { return duration_ > 0 && !gif_; }
    [[nodiscard]] float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }

    std::shared_ptr<const LoadedScene> loaded_;
    View view_;
    CaptureRequest request_;
    glm::ivec2 size_{800, 800};
    Camera camera_;
    std::size_t count_ = 1;
    std::size_t taken_ = 0;
    Milliseconds duration_ = 0;
    std::vector<Cell> cells_;
    int columns_ = 1;
    Image picture_;
    std::optional<GifWriter> gif_;
    std::string run_ = name_for_now();
};

}  // namespace md3
