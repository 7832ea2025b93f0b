#include <fmt/core.h>

#include <utility>

#include "ui/modes/view/panels.h"
#include "ui/modes/view/table_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr float table_label_width = 6;

void draw_word_keyword(Gui& gui, Session& session, const char* title, const char* word,
                       const std::vector<std::string>& choices) {
    const md3::ConfigKeyword* keyword = md3::find_keyword(*session.figure().config, word);
    const std::string current =
        keyword != nullptr ? md3::replaced(md3::printable(keyword->values[0].text), "#", "_") : "";
    const Id id(word);
    field_name(title, table_label_width);
    if (!ImGui::BeginCombo("##choice", current.c_str())) return name_item(gui, fmt::format("keyword/{}", word));
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Id line(i);
        if (!row(choices[i], current == choices[i])) continue;
        set_words(session, word, std::vector{choices[i]});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
}

void draw_number_keyword(Gui& gui, Session& session, Viewing& viewing, const char* title, const char* word, int count,
                         float usual) {
    if (!session.figure().game->knows_keyword(word)) return;
    const md3::ConfigKeyword* keyword = md3::find_keyword(*session.figure().config, word);
    vec3& values = viewing.table_tools.keyword_values[word];
    for (int i = 0; i < count && !ImGui::IsAnyItemActive(); ++i)
        values[i] = keyword != nullptr ? md3::leading_float(keyword->values[static_cast<std::size_t>(i)].text) : usual;
    const Id id(word);
    field_name(title, table_label_width);
    const bool changed =
        ImGui::DragScalarN("##numbers", ImGuiDataType_Float, &values.x, count, 0.02F, nullptr, nullptr, "%.2f");
    name_item(gui, fmt::format("keyword/{}", word));
    std::vector<std::string> words{fmt::format("{:g}", values.x), fmt::format("{:g}", values.y),
                                   fmt::format("{:g}", values.z)};
    words.resize(static_cast<std::size_t>(count));
    if (changed) set_words(session, word, words);
    if (changed && md3::starts_ignoring_case(word, "head")) viewing.show_portrait = true;
}

}  // namespace

void draw_table_header(Gui& gui, Session& session, Viewing& viewing) {
    const md3::Figure& figure = session.figure();
    if (!figure.config) return placeholder("There is no animation.cfg.");
    draw_word_keyword(gui, session, "Sex", "sex", {"m", "f", "n"});
    draw_word_keyword(gui, session, "Footsteps", "footsteps", figure.game->footsteps);
    draw_number_keyword(gui, session, viewing, "Head offset", "headoffset", 3, 0);
    draw_number_keyword(gui, session, viewing, "Head scale", "headscale", 1, 1);
    draw_number_keyword(gui, session, viewing, "Menu scale", "menumodelscale", 1, 1);
    draw_number_keyword(gui, session, viewing, "Menu offset", "menumodeloffset", 3, 0);
    for (const auto& [word, label] : {std::pair("fixedlegs", "fixedlegs: they turn with the torso"),
                                      std::pair("fixedtorso", "fixedtorso: it does not pitch")}) {
        bool on = md3::find_keyword(*figure.config, word) != nullptr;
        if (checkbox(label, on))
            set_words(session, word, on ? std::optional(std::vector<std::string>()) : std::nullopt);
        name_item(gui, fmt::format("keyword/{}", word));
    }
}

}  // namespace ui
