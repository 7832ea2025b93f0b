#pragma once

#include "app/command_line.h"

// Each subcommand is in the file of its name.
namespace app {

ExitStatus run_bake(const Parse& parse);
ExitStatus run_bench(const Parse& parse);
ExitStatus run_check(const Parse& parse);
ExitStatus run_drive(const Parse& parse);
ExitStatus run_export(const Parse& parse);
ExitStatus run_import(const Parse& parse);
ExitStatus run_info(const Parse& parse);
ExitStatus run_mend(const Parse& parse);
ExitStatus run_play(const Parse& parse);
ExitStatus run_pose(const Parse& parse);
ExitStatus run_render(const Parse& parse);
ExitStatus run_reshape(const Parse& parse);
ExitStatus run_tag(const Parse& parse);
ExitStatus run_window(const Parse& parse);

}  // namespace app
