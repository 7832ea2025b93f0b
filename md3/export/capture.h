#pragma once

#include <functional>
#include <optional>

#include "md3/export/gif.h"
#include "md3/files/saving.h"
#include "md3/view/posed_scene.h"

namespace md3 {

enum class Sheet { skins, heads, legs, torso, players, maps };
inline constexpr std::array<std::string_view, 6> sheet_names{"skins", "heads", "legs", "torso", "players", "maps"};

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
    std::vector<std::shared_ptr<const Map>> maps;  ///< For a sheet of maps.
};

/// Returns the path with the number in place of any "%04d" in its name.
fs::path numbered(const fs::path& pattern, std::size_t index);

/// The line-up that the scene must have been loaded with. A sheet of maps shows both teams if `worn` has a team.
Lineup lineup_for(const CaptureRequest& request, const Outfit& worn);

/// Loads the maps of these names. Without names, it takes the scene's own and others from all over the content's list.
std::vector<std::shared_ptr<const Map>> maps_for_sheet(const LoadedScene& loaded, std::vector<std::string> names,
                                                       Cache& cache, Progress& progress);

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
        std::optional<float> distance;  ///< A cell that has this is framed by itself, from at least that far.
    };
    void add_map_cells();
    void add_figure_cells();
    void add_animation_cells(Sheet sheet);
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
