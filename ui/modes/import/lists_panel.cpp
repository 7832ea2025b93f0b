#include "md3/core/game_path.h"
#include "md3/import/choices.h"
#include "md3/import/own_export.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The tabs that list what the source has: clips, nodes and images.
namespace ui {
namespace {

bool is_playing(const Importing& importing, const std::string& name) {
    return importing.playback.legs.animation == name ||
           (importing.result->figure.has_torso() && importing.playback.torso.animation == name);
}

void draw_own_animations(Gui& gui, Dialogue& dialogue, Importing& importing) {
    wrapped("This is md3lab's own export, so its frames, tags and table come back as they left.", colour::dim);
    const std::shared_ptr<const ImportResult> result = importing.result;
    for (std::size_t i = 0; i < result->figure.animations.size(); ++i) {
        const md3::Animation& animation = result->figure.animations[i];
        const Id id(i);
        if (animation.stand_in) continue;
        if (row(animation.name, is_playing(importing, animation.name), std::to_string(animation.count)))
            play_clip(dialogue, importing, animation.name);
        name_item(gui, "clip/" + animation.name);
    }
}

/// `names` are those of images or of materials.
void draw_image_rows(Gui& gui, Dialogue& dialogue, Importing& importing, std::span<const std::string> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Id id(i);
        const std::string& name = names[i];
        const bool is_missing = std::ranges::count(importing.result->imported.images.missing, name) > 0;
        const char* state = is_missing ? "missing" : importing.recipe.images.contains(name) ? "picked" : "";
        if (row(md3::file_name_of(md3::replaced(name, "\\", "/")), false, state,
                is_missing ? colour::warning : colour::text))
            ask(dialogue, open_file("Pick the image", md3::source_image_extensions(),
                                    [&dialogue, &importing, name](const md3::fs::path& file) {
                                        use_image(dialogue, importing, name, file);
                                    }));
        name_item(gui, "image/" + name);
    }
}

}  // namespace

void draw_clips_panel(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::SourceModel& source = *importing.source;
    if (importing.result->imported.has_come_back) return draw_own_animations(gui, dialogue, importing);
    if (source.clips.empty()) return placeholder("It has no clips, so the model has one frame.");
    field_name("Rate", 3);
    if (float fps = importing.recipe.fps;
        slider("##fps", fps, 1, 60, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp))
        edit_recipe(dialogue, importing, "Change the rate", [&](md3::Recipe& recipe) { recipe.fps = fps; });
    name_item(gui, "import/fps");
    command_row(gui, {{"import.all_clips", "All that fit"}, {"import.no_clips", "None"}});
    const std::vector<std::string> taken = clips_taken(importing);
    ImGui::BeginChild("clips");
    for_visible_rows(source.clips.size(), [&](std::size_t i) {
        const Id id(i);
        const md3::Clip& clip = source.clips[i];
        const bool is_taken = std::ranges::count(taken, clip.name) > 0;
        const TickedRow used =
            ticked_row(gui, "clip/" + clip.name, is_taken, clip.name,
                       std::to_string(md3::frame_count(clip, importing.recipe.fps)), is_playing(importing, clip.name));
        if (used.toggled) take_clip(dialogue, importing, clip.name, !is_taken);
        if (used.clicked) play_clip(dialogue, importing, clip.name);
    });
    ImGui::EndChild();
}

void draw_nodes_panel(Gui& gui, Dialogue& dialogue, Importing& importing, std::string& filter) {
    wrapped("Tick a node or joint to make it a tag. Click its name to name the tag.", colour::dim);
    ImGui::SetNextItemWidth(-1);
    text_input("##filter", "Search", filter);
    name_item(gui, "import/filter");
    std::vector<const md3::Node*> nodes;
    for (const md3::Node& node : importing.source->skeleton) {
        if (md3::contains_ignoring_case(node.name, filter) && !node.name.starts_with("md3lab: "))
            nodes.push_back(&node);
    }
    // Those that are tags by their names lead, and none moves when it is ticked.
    std::stable_partition(nodes.begin(), nodes.end(),
                          [](const md3::Node* node) { return !md3::tag_name_of(*node, {}).empty(); });
    ImGui::BeginChild("nodes");
    for_visible_rows(nodes.size(), [&](std::size_t i) {
        const Id id(i);
        const md3::Node& node = *nodes[i];
        const std::string tag = md3::tag_name_of(node, importing.recipe);
        const TickedRow used =
            ticked_row(gui, "node/" + node.name, !tag.empty(), node.name, tag == node.name ? "" : tag);
        if (used.toggled) make_tag(dialogue, importing, node, tag.empty());
        if (used.clicked) ask_for_tag_name(dialogue, importing, node);
    });
    ImGui::EndChild();
}

void draw_images_panel(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::Imported& imported = importing.result->imported;
    heading(gui, "In the source");
    wrapped(imported.images.names.empty() ? "It names no image. Plain colours go on a page that you can repaint."
                                          : "Click one to put another file in its place.",
            colour::dim);
    draw_image_rows(gui, dialogue, importing, imported.images.names);
    if (!imported.images.bare_materials.empty()) {
        ImGui::Spacing();
        heading(gui, "Materials without an image");
        wrapped("Click one to give it an image.", colour::dim);
        const Id id("materials");
        draw_image_rows(gui, dialogue, importing, imported.images.bare_materials);
    }
    ImGui::Spacing();
    heading(gui, "Files to write");
    for (const auto& [path, bytes] : imported.files) {
        const std::string size = fmt::format("{} kB", (bytes.size() + 999) / 1000);
        const vec2 corner = of(ImGui::GetCursorScreenPos());
        draw_text(corner, room_left() - text_width(size) - em(), path, colour::text);
        draw_text(corner, room_left(), size, colour::dim, 1);
        ImGui::Dummy({1, em()});
    }
}

}  // namespace ui
