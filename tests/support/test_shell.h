#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "md3/format/json.h"
#include "tests/support/support.h"
#include "ui/shell/shell.h"

namespace md3::test {

/// The whole program but for ImGui and OpenGL, with a user who answers its questions.
struct TestShell {
    /// Backups and recovery copies go under `home`. With an empty path, nothing is opened.
    TestShell(const TempFolder& home, const fs::path& path);

    /// Takes in results, as the window's loop does, until that holds and nothing is under way. Throws if it never does.
    void wait_until(const std::function<bool()>& holds);
    void settle() {
        wait_until([] { return true; });
    }

    // Each of these then settles. They throw if there is no such command, question or answer.
    void run(std::string_view command);
    void open(const fs::path& path);
    void click(std::string_view answer);
    void enter_name(const std::string& name);
    void enter_path(const fs::path& path);

    void add_tag(const std::string& name);

    /// The open question's title, or nothing.
    [[nodiscard]] std::string question() const;
    [[nodiscard]] std::vector<std::string> unsaved() const;
    /// One of the present mode's entries in --report.
    [[nodiscard]] Json reported(const char* key) const;

    ui::Shell shell{[] {}};
    ui::Session& session = shell.session;
};

}  // namespace md3::test
