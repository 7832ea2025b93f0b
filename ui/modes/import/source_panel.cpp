#include "md3/import/choices.h"
#include "ui/modes/import/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

struct Count {
    const char* name;
    std::size_t value = 0;
    std::size_t most = 0;  ///< 0 where there is no limit.
    const char* help = "";
};

/// Of a player, the largest part's where there is a limit.
std::array<Count, 6> counts_of(const ImportResult& result) {
    std::array<Count, 6> counts{
        {{"Triangles", 0, 0, "A Quake 3 player has about 800, and one of OpenArena up to 3,000"},
         {"Vertices", 0, 0, "Each seam and hard edge doubles those on it"},
         {"Surfaces", 0, 32, "One for each material, and more where that is too large for the game"},
         {"Frames", 0, 1024},
         {"Tags", 0, 16},
         {"Extent", 0, 512, "Units from the origin, along any axis and in any frame"}}};
    for (const md3::Part& part : result.figure.parts) {
        if (!part.model() || (result.figure.player && part.role > md3::PartRole::head)) continue;
        const md3::Model& model = *part.model();
        counts[0].value += md3::triangle_count(model);
        for (const md3::Surface& surface : model.surfaces) counts[1].value += surface.vertex_count();
        float reach = 0;
        for (const md3::Frame& frame : model.frames) {
            const vec3 far = glm::max(-frame.bounds.minimum, frame.bounds.maximum);
            reach = std::max({reach, far.x, far.y, far.z});
        }
        const std::array own{model.surfaces.size(), model.frames.size(), model.tag_count(),
                             static_cast<std::size_t>(std::ceil(reach))};
        for (std::size_t i = 0; i < own.size(); ++i) counts[i + 2].value = std::max(counts[i + 2].value, own[i]);
    }
    return counts;
}

void draw_counts(const Gui& gui, const ImportResult& result) {
    heading(gui, "Size, and the game's limits");
    for (Count count : counts_of(result)) {
        // The limits are those of an MD3.
        if (result.recipe.is_skeletal()) count.most = 0;
        const bool is_over = count.most > 0 && count.value > count.most;
        draw_text(of(ImGui::GetCursorScreenPos()), room_left(),
                  count.most > 0 ? fmt::format("{} of {}", count.value, count.most) : std::to_string(count.value),
                  is_over ? colour::warning : colour::text, 1);
        text(count.name, colour::dim);
        if (*count.help != '\0') tip(count.help);
    }
}

void draw_meshes(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::SourceModel& source = *importing.source;
    std::map<std::size_t, std::size_t> by_node;
    for (const md3::Mesh& mesh : source.meshes) by_node[mesh.node] += mesh.triangles.size();
    // A prop that shares a mesh with the body is listed under the name of its joint.
    for (std::size_t node = 0; node < source.skeleton.size() && importing.character() != nullptr; ++node) {
        if (importing.character()->props.contains(source.skeleton[node].name)) by_node.try_emplace(node);
    }
    const std::vector<std::pair<std::size_t, std::size_t>> triangles(by_node.begin(), by_node.end());
    heading(gui, "Meshes");
    if (triangles.empty()) return wrapped("It has none, so the model holds only its tags.", colour::dim);
    ImGui::BeginChild("meshes");
    for_visible_rows(triangles.size(), [&](std::size_t i) {
        const Id id(i);
        const md3::Node& node = source.skeleton[triangles[i].first];
        const bool is_held = importing.character() != nullptr && importing.character()->props.contains(node.name);
        const bool is_left_out = md3::is_left_out(node, importing.recipe);
        const bool is_taken = !is_left_out && (!is_held || importing.recipe.kept.contains(node.name));
        const bool marks_tag = is_left_out && !importing.recipe.left_out.contains(node.name);
        const TickedRow used = ticked_row(gui, "mesh/" + node.name, is_taken, node.name,
                                          marks_tag ? "tag"
                                          : is_held ? "extra"
                                                    : std::to_string(triangles[i].second));
        if (is_held) tip("What the hands hold, a base and any other body are left out, unless you tick them");
        if (marks_tag || (!used.toggled && !used.clicked)) return;
        edit_recipe(dialogue, importing, (is_taken ? "Leave out " : "Include ") + node.name, [&](md3::Recipe& recipe) {
            std::set<std::string>& names = is_held && !is_left_out ? recipe.kept : recipe.left_out;
            if (names.erase(node.name) == 0) names.insert(node.name);
        });
    });
    ImGui::EndChild();
}

}  // namespace

void draw_source_panel(Gui& gui, Dialogue& dialogue, Importing& importing) {
    ImGui::AlignTextToFramePadding();
    heading(gui, "Source");
    buttons_at_right(gui, {{"import.open", "Open…"}});
    if (!importing.is_open()) return placeholder("Nothing yet.");
    elided(md3::utf8_of(importing.recipe.source));
    ImGui::Spacing();
    if (importing.result) draw_counts(gui, *importing.result);
    ImGui::Spacing();
    if (importing.source && !importing.is_recovered()) draw_meshes(gui, dialogue, importing);
}

}  // namespace ui
