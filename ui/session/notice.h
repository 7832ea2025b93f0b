#pragma once

#include <functional>
#include <string>

namespace ui {

/// The one line that the status bar shows.
struct Notice {
    std::string text;
    bool is_error = false;
};

/// What is to be done later, on the UI thread.
using Then = std::function<void()>;

void inform(Notice& notice, std::string text);
void report_error(Notice& notice, std::string text);

/// Reports any exception instead of throwing it, so that the window stays up. Returns whether there was none.
bool attempt(Notice& notice, const Then& act);

}  // namespace ui
