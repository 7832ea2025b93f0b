#include <utility>

#include "ui/dialogs/buttons.h"
#include "ui/dialogs/forms.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

bool draw_confirmation(Gui& gui, Notice& notice, const Confirmation& question) {
    wrapped(question.words);
    ImGui::Spacing();
    std::vector<const char*> labels(question.answers.size() + 1, question.way_out);
    std::ranges::transform(question.answers, labels.begin(), &Answer::label);
    const bool is_safe = question.answers.empty() || !question.answers[0].is_risky;
    int clicked = dialog_buttons(gui, labels);
    if (is_safe && was_pressed(Key::enter)) clicked = 0;
    // A double click on what raised the question is no answer to it, and Discard may have come up under the pointer.
    if (ImGui::GetIO().MouseClickedLastCount[0] == 2 && ImGui::IsMouseReleased(0)) return true;
    if (const auto index = static_cast<std::size_t>(clicked); index < question.answers.size())
        attempt(notice, question.answers[index].act);
    return clicked < 0;
}

bool draw_name_question(Gui& gui, NameQuestion& question, Notice& refusal) {
    wrapped(question.explanation, colour::dim);
    std::vector<const char*> labels(question.choices.size());
    std::ranges::transform(question.choices, labels.begin(), &std::string::c_str);
    if (labels.size() > 1)
        question.choice = segmented(gui, "choice", labels, question.choice).value_or(question.choice);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered = text_input("##name", "Name", question.name,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (refusal.is_error) wrapped(refusal.text, colour::error);
    const int clicked = dialog_buttons(gui, {question.verb, "Cancel"}, !question.name.empty());
    if (clicked != 0 && !entered) return clicked < 0;
    return !attempt(refusal, [&] { question.take(question.name, question.choice); });
}

}  // namespace

Form form_of(Gui& gui, Session& session, Confirmation question) {
    std::string title = question.title;
    return {std::move(title), {32, 0}, [&gui, &session, question = std::move(question)] {
                return draw_confirmation(gui, session.notice, question);
            }};
}

Form form_of(Gui& gui, Session& /*unused*/, NameQuestion question) {
    std::string title = question.title;
    return {std::move(title), {28, 0}, [&gui, question = std::move(question), refusal = Notice()]() mutable {
                return draw_name_question(gui, question, refusal);
            }};
}

}  // namespace ui
