#include "ui/modes/view/reshaping.h"

#include <fmt/core.h>
#include "md3/edit/reshape.h"
#include "ui/session/editing.h"

namespace ui {

void apply_reshape(Session& session, const ReshapePane& pane, const md3::Reshape& reshape) {
    const md3::Figure& figure = session.figure();
    const md3::Part* part = figure.part(pane.part);
    const char* verb = reshape.turn != md3::Angles() ? "Turn" : reshape.scale != 1 ? "Scale" : "Move";
    const std::string title = fmt::format("{} the {}", reshape.mirror ? "Mirror" : verb,
                                          part != nullptr ? part->name
                                          : figure.player ? "player"
                                                          : "model");
    edit_live(session, title, [&](md3::Editor& editor) {
        if (part != nullptr) return md3::reshape_model(editor, part->model().lookup.path(), reshape);
        md3::reshape_figure(editor, session.loaded->content.search, figure, reshape);
    });
}

}  // namespace ui
