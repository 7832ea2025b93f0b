#include "tests/support/test_shell.h"

#include "SDL_stdinc.h"
#include "md3/core/game_path.h"
#include "ui/session/loading.h"

namespace md3::test {
namespace {

template <typename Kind>
Kind take_question(ui::Session& session) {
    return std::get<Kind>(std::exchange(session.question, {}).value());
}

}  // namespace

TestShell::TestShell(const TempFolder& home, const fs::path& path) {
    SDL_setenv("XDG_STATE_HOME", utf8_of(home / "state").c_str(), 1);
    session.samples = samples();
    shell.recovery.home = home / "recovery";
    if (!path.empty()) open(path);
}

void TestShell::wait_until(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        ++session.gesture;
        ui::take_results(session);
        ui::keep_recovery_copy(session, shell.recovery);
        if (session.notice.text.starts_with("Internal error")) fail("{}", session.notice.text);
        if (!session.is_busy() && !shell.recovery.writer.is_busy() && holds()) return;
        if (std::chrono::steady_clock::now() > deadline)
            fail("it never happened; the notice is '{}'", session.notice.text);
    }
}

void TestShell::run(std::string_view command) {
    if (!ui::is_enabled(shell.commands(), ui::command_named(shell.commands(), command)))
        fail("{} is disabled", command);
    ui::run(shell.commands(), command);
    settle();
}

void TestShell::open(const fs::path& path) {
    ui::take_drop(shell, path, vec2(-1));
    settle();
}

void TestShell::click(std::string_view answer) {
    const auto asked = take_question<ui::Confirmation>(session);
    const auto found = std::ranges::find(asked.answers, answer, &ui::Answer::label);
    if (found == asked.answers.end() && answer != asked.way_out) fail("'{}' has no answer '{}'", asked.title, answer);
    if (found != asked.answers.end()) ui::attempt(session.notice, found->act);
    settle();
}

void TestShell::enter_name(const std::string& name) {
    const auto asked = take_question<ui::NameQuestion>(session);
    asked.take(name, asked.choice);
    settle();
}

void TestShell::enter_path(const fs::path& path) {
    take_question<ui::PathQuestion>(session).take(path);
    settle();
}

void TestShell::add_tag(const std::string& name) {
    run("tag.add");
    enter_name(name);
}

std::string TestShell::question() const {
    return session.question ? ui::title_of(*session.question) : "";
}

std::vector<std::string> TestShell::unsaved() const {
    std::vector<std::string> names;
    for (const auto& [key, file] : session.edits.draft.unsaved()) names.emplace_back(file_name_of(file.path));
    return names;
}

Json TestShell::reported(const char* key) const {
    Json json;
    shell.mode().report(json);
    return json.at(key);
}

}  // namespace md3::test
