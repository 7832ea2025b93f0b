#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Standard error. It may be closed, full or a broken pipe, and none of that stops the work.
namespace app {

/// One line, safe for a terminal whatever the files held.
void tell(std::string_view message);
/// Tells the user of the failure that ends the program. After a double click on Windows, that is a message box.
void tell_last(const std::string& message);

/// A counter, if standard error is a terminal.
void show_progress(std::size_t done, std::size_t total);

}  // namespace app
