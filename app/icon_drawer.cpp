#include "app/icon_drawer.h"

#include "md3/view/icon.h"
#include "renderer/gl_window.h"
#include "renderer/renderer.h"

namespace app {

std::function<md3::Image(const md3::Scene&)> icon_drawer() {
    struct Drawing {
        renderer::GlWindow window = renderer::GlWindow::headless();
        renderer::Renderer drawer;
    };
    return [drawing = std::shared_ptr<Drawing>()](const md3::Scene& scene) mutable {
        if (!drawing) drawing = std::make_shared<Drawing>();
        return drawing->drawer.picture(scene, renderer::Size(md3::icon_side), {});
    };
}

}  // namespace app
