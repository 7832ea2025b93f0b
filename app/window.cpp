#include "app/subcommands.h"
namespace app {
ExitStatus run_window(const Parse&) {
    return exit_failed;
}
}  // namespace app
