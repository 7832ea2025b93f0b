// Small dialogs that ask one thing.
#include <utility>

#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

namespace ui {

void confirm(State& state, std::string title, std::string words, std::vector<Answer> answers, const char* way_out) {
    state.dialog = std::make_unique<Dialog>(Dialog{
        std::move(title), {32, 0}, [words = std::move(words), answers = std::move(answers), way_out](State& now) {
            wrapped(words);
            ImGui::Spacing();
            std::vector<const char*> labels(answers.size() + 1, way_out);
            std::ranges::transform(answers, labels.begin(), &Answer::label);
            const int clicked = dialog_buttons(now, labels);
            if (clicked >= 0 && static_cast<std::size_t>(clicked) < answers.size())
                attempt(now, answers[static_cast<std::size_t>(clicked)].act);
            return clicked < 0;
        }});
}

void ask_name(State& state, NameRequest request) {
    std::string title = request.title;
    state.dialog = std::make_unique<Dialog>(Dialog{
        std::move(title), {28, 0}, [request = std::move(request), error = std::string()](State& now) mutable {
            wrapped(request.explanation, colour::dim);
            std::vector<const char*> labels(request.choices.size());
            std::ranges::transform(request.choices, labels.begin(), &std::string::c_str);
            if (labels.size() > 1)
                request.choice = segmented(now, "choice", labels, request.choice).value_or(request.choice);
            if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
            ImGui::SetNextItemWidth(-1);
            const bool entered = text_input("##name", "Name", request.name,
                                            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
            if (!error.empty()) wrapped(error, colour::error);
            const int clicked = dialog_buttons(now, {request.verb, "Cancel"}, !request.name.empty());
            if (clicked != 0 && !entered) return clicked < 0;
            bool done = false;
            attempt(now, [&](State& same) { done = request.act(same, request.name, request.choice); });
            if (done) return false;
            error = std::exchange(now.notice, {}).text;
            return true;
        }});
}

}  // namespace ui
