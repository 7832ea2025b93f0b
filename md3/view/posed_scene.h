#pragma once

#include <functional>
#include <vector>

#include "md3/view/loaded_scene.h"

namespace md3 {

inline constexpr float floor_height = -24;

/// Gives a figure's pose, `ahead` of the scene's time.
using Poser = std::function<FigurePose(const SceneFigure& shown, Milliseconds ahead)>;

/// Where an instance of the scene came from.
struct InstanceSource {
    const Part* part = nullptr;
    std::size_t level = 0;
    PlacedPart placed;
    bool is_main = false;
    bool first_copy = false;
};

/// A figure in a scene.
struct PosedFigure {
    const Figure* figure = nullptr;
    FigurePose pose;
    std::size_t first = 0, end = 0;  ///< Its run of the scene's instances.
    bool is_main = false;
};

/// A scene and, for each of its figures' instances, which come first, the part behind it. It points into what was
/// loaded.
struct PosedScene {
    Scene scene;
    std::vector<InstanceSource> origins;
    Light light;  ///< `add_figure` gives it to each instance.
    std::vector<PosedFigure> figures;
};

/// How a figure stands among the others in a scene.
struct FigureOptions {
    int index = 0;  ///< Copies share a number.
    bool is_main = true;
    bool first_copy = true;
    std::optional<mat4> culling;  ///< The view by which to cull as the game does.
};

PosedScene empty_scene(const Display& display, const Camera& camera, Milliseconds time);
void add_figure(PosedScene& posed, const Figure& figure, const FigurePose& pose, const Display& display,
                const FigureOptions& options);

Eye eye_at(const Spot& spot);

/// The first figure's weapon as its holder sees it.
PosedScene first_person_scene(const LoadedScene& loaded, const Display& display, const Poser& poser, float aspect,
                              Milliseconds time);
/// Assembles the figures' parts on their tags, with nothing round them.
PosedScene pose_figures(const LoadedScene& loaded, const Display& display, const Poser& poser, const Camera& camera,
                        float aspect, Milliseconds time);

/// The same, with their surroundings and the overlays that `display` asks for.
PosedScene pose_scene(const LoadedScene& loaded, const Display& display, const Poser& poser, const Camera& camera,
                      float aspect, Milliseconds time);

/// Where one of several copies stands in their centred square grid.
vec3 copy_offset(int copy, int copies);

/// Where a figure stands, and which way it faces.
Transform place_in_scene(const LoadedScene& loaded, const SceneFigure& shown, int copy, int copies);

/// Each figure in that stance.
Poser poser_for(const Stance& stance);

/// The box to frame: the posed models, with room for their labels.
Bounds posed_bounds(const LoadedScene& loaded, const Display& display, const Poser& poser);

/// From the front, three-quarters; or straight on, for a row of figures.
Camera usual_camera(const LoadedScene& loaded);

/// Frames the box. In a map it also turns and comes nearer, until no wall is in the way.
Camera framing_in_scene(const LoadedScene& loaded, const Camera& camera, const Bounds& bounds, float aspect);

/// The view's own camera, with whatever it leaves open chosen so as to frame the scene.
Camera camera_for(const LoadedScene& loaded, const View& view, float aspect);

/// The head alone, as the status bar shows it. Empty for a figure without one.
Scene portrait(const Figure& figure, const Display& display, Milliseconds time);

}  // namespace md3
