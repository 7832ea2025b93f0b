#include "app/messages.h"

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include <csignal>
#include <cstdio>

#include "md3/core/text.h"

namespace app {

void secure_standard_streams() {
#ifndef _WIN32
    // The next file to be opened would take a closed stream's number, and with it whatever is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

void tell(std::string_view message) {
    std::fputs(fmt::format("md3lab: {}\n", md3::printable(message)).c_str(), stderr);
}

void show_progress(std::size_t done, std::size_t total) {
    if (isatty(fileno(stderr)) != 0)
        std::fputs(fmt::format("\r{} of {}{}", done, total, done == total ? "\n" : "").c_str(), stderr);
}

}  // namespace app
