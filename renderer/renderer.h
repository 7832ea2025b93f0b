#pragma once

#include <functional>
#include <vector>

#include "renderer/overlay_drawing.h"
#include "renderer/surface_drawing.h"
#include "renderer/target.h"

namespace renderer {

/// Pixels, counted from the bottom left as OpenGL does.
struct Area {
    Size corner{0};
    Size size{1};
};

/// Draws scenes. It needs a current context from first to last.
class Renderer {
public:
    void draw_in_window(const md3::Scene& scene, Area area, Quality quality);

    /// Of any size up to the limit for an image. If `transparent`, the scene's background is left out.
    md3::Image picture(const md3::Scene& scene, Size size, Quality quality, bool transparent = false);

    /// Makes the driver compile what it needs to draw a scene in the window. It may spoil the window's corner pixel.
    void try_out(const md3::Scene& scene, Quality quality);

    /// Only those surfaces for which the driver may still have code to compile.
    md3::Scene untried(const md3::Scene& scene, Quality quality);

    /// All that the first drawing of a scene would wait for, in small steps that can be spread over several frames.
    /// They point into the scene.
    std::vector<std::function<void()>> preparations(const md3::Scene& scene, Quality quality);

    void flush() { software_.flush(); }

    [[nodiscard]] Size thumbnail_size(int side) const { return software_.thumbnail_size(side); }
    Textures& textures() { return textures_; }

private:
    void draw(const md3::Scene& scene, const mat4& view_projection, Area area, Quality quality);
    md3::Image opaque_picture(const md3::Scene& scene, Size size, Quality quality);
    const Target& target(Size size, int samples);

    SoftwareDriver software_;
    Meshes meshes_{software_};
    Textures textures_;
    SurfaceDrawer surfaces_{meshes_, textures_, software_};
    OverlayDrawer overlays_{meshes_};
    std::vector<Target> targets_;
};

float aspect_of(Size size);

}  // namespace renderer
