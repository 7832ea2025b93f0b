#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::string place_of(const md3::Definition& definition) {
    return fmt::format("{}:{} in {}", definition.file.path, definition.entry().span.line, definition.file.origin());
}

std::string effect_of(const md3::Stage& stage) {
    using F = md3::BlendFactor;
    std::vector<std::string> words{"blended"};
    if (stage.blend.source == F::target_colour || stage.blend.target == F::source_colour) words = {"multiplies"};
    if (stage.blend.target == F::one && stage.blend.source != F::target_colour) words = {"adds"};
    if (!stage.blend.blends()) words = {"opaque"};
    if (stage.alpha_test != md3::AlphaTest::none) words.emplace_back("cut out");
    if (stage.rgb_gen == md3::RgbGen::lighting_diffuse) words.emplace_back("lit");
    if (stage.rgb_gen == md3::RgbGen::wave || stage.alpha_gen == md3::AlphaGen::wave) words.emplace_back("pulsing");
    if (stage.alpha_gen == md3::AlphaGen::lighting_specular) words.emplace_back("highlight");
    if (stage.tc_gen == md3::TcGen::environment) words.emplace_back("reflection");
    return md3::join(words, ", ");
}

void draw_image_row(Gui& gui, Selection& selection, const md3::MaterialBinding& binding, const md3::ImageUse& use) {
    const auto index = static_cast<std::size_t>(&use - binding.record->images.data());
    const md3::Lookup& lookup = use.texture.lookup;
    const Id id(index);
    const WithFont small(gui.theme.small);
    if (row(md3::file_name_of(lookup.path()), &use == selected_image(selection, binding),
            lookup.found ? lookup.found->origin() : "missing", use.texture ? colour::text : colour::error)) {
        selection.image = index;
    }
    name_item(gui, fmt::format("image/{}", index));
    tip(fmt::format("Tried:\n{}{}", md3::join(lookup.tried, "\n"),
                    lookup.found ? "\nFound in " + lookup.found->source->name() : ""));
    if (lookup.rescue != md3::Rescue::none)
        wrapped(fmt::format("Rescued: {}.", md3::describe(lookup.rescue)), colour::warning);
    if (!use.texture.error.empty())
        wrapped(fmt::format("The game cannot read it: {}.", use.texture.error), colour::error);
}

void draw_stages(Gui& gui, Selection& selection, const md3::MaterialBinding& binding) {
    const md3::MaterialRecord& record = *binding.record;
    const std::vector<md3::Stage>& stages = record.material->shading.stages;
    auto use = record.images.begin();
    for (std::size_t i = 0; i < stages.size() && !record.definitions.empty(); ++i) {
        const Id id(i);
        const bool is_alone = selection.solo_stage == i;
        if (toggle_button("Solo", is_alone)) selection.solo_stage = is_alone ? std::nullopt : std::optional(i);
        name_item(gui, fmt::format("stage_solo/{}", i));
        tip("Draws the surface with this stage alone");
        ImGui::SameLine();
        elided(fmt::format("Stage {}: {}", i + 1, effect_of(stages[i])));
        ImGui::Indent(em());
        for (; use != record.images.end() && use->texture && use->request.line <= stages[i].images.back().line; ++use)
            draw_image_row(gui, selection, binding, *use);
        ImGui::Unindent(em());
    }
    for (; use != record.images.end(); ++use) draw_image_row(gui, selection, binding, *use);
}

void draw_script(const Gui& gui, const md3::Definition& definition, int marked_line) {
    const md3::TextSpan& span = definition.entry().span;
    const std::vector<std::string> lines = md3::split(span.in(definition.script->file.text), '\n');
    const WithFont code(gui.theme.monospaced);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::well);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.1F)});
    const float height =
        static_cast<float>(std::min<std::size_t>(lines.size(), 60)) * ImGui::GetTextLineHeightWithSpacing() + em(1.8F);
    begin_padded_child("script", {0, height}, ImGuiWindowFlags_HorizontalScrollbar);
    for_visible_rows(lines.size(), [&](std::size_t i) {
        const int number = span.line + static_cast<int>(i);
        text(fmt::format("{:>4}", number), colour::dim);
        ImGui::SameLine();
        text(md3::replaced(md3::replaced(lines[i], "\t", "  "), "\r", ""),
             number == marked_line ? colour::error : colour::text);
    });
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void draw_definitions(Gui& gui, const md3::MaterialRecord& record) {
    heading(gui, "Script");
    const WithFont small(gui.theme.small);
    wrapped(place_of(record.definitions[0]), colour::dim);
    draw_script(gui, record.definitions[0], record.error ? record.error->line : 0);
    if (record.definitions.size() == 1) return;
    wrapped(
        "These definitions lost. Between files the one read last wins, which is that of the lowest-priority archive; "
        "within a file, the first.",
        colour::dim);
    for (std::size_t i = 1; i < record.definitions.size(); ++i) {
        const Id id(i);
        const bool open = ImGui::TreeNodeEx("##loser", ImGuiTreeNodeFlags_NoTreePushOnOpen);
        name_item(gui, fmt::format("loser/{}", i));
        ImGui::SameLine();
        wrapped(place_of(record.definitions[i]));
        if (open) draw_script(gui, record.definitions[i], 0);
    }
}

void draw_origin(const Gui& gui, const SurfaceChoice& chosen) {
    const md3::MaterialBinding& binding = *chosen.binding;
    const std::optional<md3::Asset<md3::Skin>>& skin = chosen.part->skin;
    const WithFont small(gui.theme.small);
    if (binding.pair != nullptr && skin) {
        wrapped(fmt::format("Named on line {} of {}.", binding.pair->surface.span.line,
                            md3::file_name_of(skin->lookup.path())),
                colour::dim);
    } else if (skin && *skin) {
        wrapped(fmt::format("{} does not list '{}', so the game draws its default material.",
                            md3::file_name_of(skin->lookup.path()), md3::skin_name_of(*chosen.surface)),
                colour::warning);
    } else {
        wrapped(
            binding.record ? "Named in the model itself." : "The model names no material for it, and there is no skin.",
            colour::dim);
    }
    if (!binding.record) return;
    if (const auto& error = binding.record->error)
        wrapped(fmt::format("The game stops reading at line {}: {}.", error->line, error->message), colour::error);
    if (binding.record->failed() && !binding.record->error)
        wrapped("No script defines it, and no image has that name.", colour::error);
    if (binding.is_invisible_in_game()) wrapped("The game draws nothing for this surface.", colour::warning);
    if (binding.in_game != md3::InGame::as_drawn) wrapped("What you see is a stand-in.", colour::warning);
}

}  // namespace

void draw_material_inspector(Gui& gui, Selection& selection, Viewing& viewing, const SurfaceChoice& chosen) {
    const md3::MaterialBinding& binding = *chosen.binding;
    heading(gui, binding.material.empty() ? "No material" : binding.material);
    command_row(gui, {{"surface.paint", "Paint this image"}, {"surface.choose_material", "Change…"}});
    draw_texture_view(gui, selection, viewing, chosen);
    ImGui::Separator();
    draw_origin(gui, chosen);
    command_row(gui,
                {{"surface.rename", "Rename…"}, {"tag.add_on_triangle", "Tag here…"}, {"surface.delete", "Delete"}});
    if (binding.is_invisible()) command_checkbox(gui, "view.invisible", "Reveal invisible surfaces");
    if (binding.record) draw_stages(gui, selection, binding);
    if (binding.record && !binding.record->definitions.empty()) draw_definitions(gui, *binding.record);
}

}  // namespace ui
