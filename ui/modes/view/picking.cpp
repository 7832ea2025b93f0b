#include "ui/modes/view/picking.h"

#include "md3/scene/posing.h"
#include "ui/modes/view/problem_list.h"
#include "ui/modes/view/text_editing.h"
#include "ui/session/checking.h"
#include "ui/session/selection.h"

namespace ui {

std::optional<SurfaceHit> surface_at(const Viewport& viewport, vec2 point) {
    const auto hit =
        viewport.rect.contains(point) ? md3::pick(viewport.posed.scene, ray_at(viewport, point)) : std::nullopt;
    if (!hit || hit->instance >= viewport.posed.origins.size() || !viewport.posed.origins[hit->instance].is_main)
        return std::nullopt;
    const md3::InstanceSource& origin = viewport.posed.origins[hit->instance];
    return SurfaceHit{md3::surface_key(*origin.part, *origin.part->levels[origin.level].model, hit->surface),
                      origin.level == 0 ? std::optional(hit->triangle) : std::nullopt};
}

void show_surface(Gui& gui, Selection& selection, Viewing& viewing, const std::string& key,
                  std::optional<std::size_t> triangle) {
    select_surface(selection, key, triangle);
    if (key.empty()) return;
    viewing.tab = ViewTab::surfaces;
    gui.revealed = "surface/" + key;
}

void show_tag(Gui& gui, OnShow& on_show, Viewing& viewing, const std::string& key) {
    select_tag(on_show, key);
    viewing.tab = ViewTab::tags;
    gui.revealed = "tag/" + key;
}

void show_finding(Gui& gui, Session& session, Viewing& viewing, const md3::Finding& finding) {
    viewing.problems.clicked = finding.file + name_of_finding(finding);
    show_culprit(session, finding, [&gui, &session, &viewing, finding] {
        if (viewing.pane == Pane::text) viewing.pane = Pane::none;
        if (is_text_name(finding.file)) show_text(session, viewing, finding.file, finding.line);
        const md3::Part* part = session.figure().part(finding.culprit.part);
        const bool is_one_frame = part != nullptr && part->is_animated() && finding.frames.size() == 1;
        if (part != nullptr) viewing.tag_tools.scope = is_one_frame ? TagScope::frame : TagScope::all;
        if (is_one_frame) {
            session.selection.channel = md3::lane_of(*part);
            session.selection.range = {finding.frames[0], 1};
        }
        const Selection& chosen = session.selection;
        gui.revealed = chosen.tag.empty() ? "surface/" + chosen.surface : "tag/" + chosen.tag;
    });
}

void flip(std::set<std::string>& names, const std::string& name) {
    if (names.erase(name) == 0) names.insert(name);
}

void switch_tag(OnShow& on_show, const std::string& key) {
    if (on_show.display.overlays.insert(md3::Overlay::tags).second) {
        for (const md3::Part& part : on_show.figure().parts) {
            if (!part.model()) continue;
            for (const std::string& tag : md3::tag_names(*part.model()))
                on_show.display.hidden_tags.insert(md3::key_of(part, tag));
        }
    }
    flip(on_show.display.hidden_tags, key);
}

}  // namespace ui
