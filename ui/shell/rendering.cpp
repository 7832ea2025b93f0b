#include "ui/shell/rendering.h"

#include "md3/view/icon.h"
#include "renderer/software_driver.h"
#include "ui/session/loading.h"

namespace ui {
namespace {

renderer::Quality quality_of(const Shell& shell) {
    return {shell.session.settings.smooth_edges ? 4 : 1, shell.gui.theme.scale};
}

renderer::Area area_of(const Rect& rect, renderer::Size window) {
    return {{rect.corner.x, static_cast<float>(window.y) - rect.end().y}, rect.size};
}

/// A scene that has loaded, on its way to the graphics driver.
struct Arrival {
    Session& session;
    renderer::Renderer& drawer;
    md3::Scene scene;
    renderer::Quality quality;
    /// As more of the job that loaded it, so that what outdates that ends this.
    std::function<void(Worker::Job)> post;
    std::function<void(const md3::Scene&)> then;
    std::vector<std::function<void()>> steps;
    std::size_t steps_done = 0;
};

/// The old scene stays on show meanwhile, so no frame waits long for the new one.
void upload(const std::shared_ptr<Arrival>& arrival) {
    constexpr auto time_in_each_frame = std::chrono::milliseconds(3);
    const auto deadline = std::chrono::steady_clock::now() + time_in_each_frame;
    if (arrival->steps_done == 0) arrival->steps = arrival->drawer.preparations(arrival->scene, arrival->quality);
    while (arrival->session.loaded && arrival->steps_done < arrival->steps.size()) {
        attempt(arrival->session.notice, arrival->steps[arrival->steps_done++]);
        if (std::chrono::steady_clock::now() >= deadline)
            return arrival->post([arrival] { return [arrival] { upload(arrival); }; });
    }
    arrival->then(arrival->scene);
}

/// Nothing if the window's own context will draw them without a wait.
std::optional<renderer::ContextFormat> format_to_draw_aside(const OnShow& on_show, const md3::Scene& untried) {
    return on_show.loaded && !untried.instances.empty() ? renderer::warm_up_format() : std::nullopt;
}

void warm_up_and_upload(Arrival loaded) {
    const auto arrival = std::make_shared<Arrival>(std::move(loaded));
    md3::Scene untried = arrival->drawer.untried(arrival->scene, arrival->quality);
    const auto format = format_to_draw_aside(arrival->session, untried);
    if (!format) return upload(arrival);
    arrival->post([arrival, scene = std::move(untried), like = *format] {
        renderer::warm_up_shaders(scene, arrival->quality, like);
        return [arrival] { upload(arrival); };
    });
}

void draw_tile(Session& session, renderer::Renderer& drawer, const std::string& job, md3::Scene scene,
               const TakeImage& take) {
    const renderer::Size size = drawer.thumbnail_size(md3::icon_side);
    const auto arrival = std::make_shared<Arrival>(
        Arrival{session,
                drawer,
                std::move(scene),
                {},
                [&session, job](Worker::Job more) { session.upkeep.post(job, std::move(more)); },
                [&drawer, take, size](const md3::Scene& ready) { take(drawer.picture(ready, size, {})); }});
    const auto format = format_to_draw_aside(session, drawer.untried(arrival->scene, arrival->quality));
    if (!format) return upload(arrival);
    arrival->post([arrival, take, size, like = *format] {
        return [arrival, take, image = renderer::picture_aside(arrival->scene, size, like)] {
            image ? take(*image) : upload(arrival);
        };
    });
}

}  // namespace

void connect_renderer(Shell& shell, renderer::Renderer& drawer) {
    shell.gui.upload = [&drawer](const std::shared_ptr<const md3::Texture>& texture) {
        return drawer.textures().id(texture);
    };
    shell.session.hooks.render = [&drawer](const md3::Scene& scene, glm::ivec2 size, bool transparent) {
        return drawer.picture(scene, size, {}, transparent);
    };
    shell.session.hooks.prepare = [&shell, &drawer](md3::Scene scene, Then then) {
        warm_up_and_upload({shell.session, drawer, std::move(scene), quality_of(shell),
                            [&shell](Worker::Job job) { continue_load(shell.session, std::move(job)); },
                            [then = std::move(then)](const md3::Scene&) { then(); }});
    };
    shell.session.hooks.render_icon_later = [&session = shell.session, &drawer](
                                                const std::string& name, md3::Scene scene, const TakeImage& take) {
        draw_tile(session, drawer, name, std::move(scene), take);
    };
}

void draw_scenes(const Shell& shell, renderer::Renderer& drawer, renderer::Size window) {
    const Viewport& viewport = shell.viewport;
    drawer.draw_in_window(viewport.posed.scene, area_of(viewport.rect, window), quality_of(shell));
    if (viewport.inset)
        drawer.draw_in_window(viewport.inset->scene, area_of(viewport.inset->rect, window), quality_of(shell));
}

}  // namespace ui
