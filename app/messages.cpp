#include "app/messages.h"

#include <fmt/core.h>

#include <cstdio>

#include "md3/core/text.h"
#include "md3/files/system.h"

namespace app {

void tell(std::string_view message) {
    std::fputs(fmt::format("md3lab: {}\n", md3::printable(message)).c_str(), stderr);
}

void tell_last(const std::string& message) {
    tell(message);
    md3::show_if_unheard(md3::printable(message));
}

void show_progress(std::size_t done, std::size_t total) {
    if (md3::standard_error_is_terminal())
        std::fputs(fmt::format("\r{} of {}{}", done, total, done == total ? "\n" : "").c_str(), stderr);
}

}  // namespace app
