#include <array>

#include "app/command_line.h"
#include "md3/core/extern.h"
#include "md3/files/system.h"

namespace app {

using Run = ExitStatus(const Parse&);

constexpr std::array subcommands{
    Subcommand{"", "Shows MD3 players and models as the game will, in a window.", MD3LAB_EXTERN(Run, run_window)},
    Subcommand{"render", "Writes a picture, with no display needed.", MD3LAB_EXTERN(Run, run_render)},
    Subcommand{"info", "Lists players, skins, heads, animations, parts, surfaces and tags.",
               MD3LAB_EXTERN(Run, run_info)},
    Subcommand{"pose", "Prints where each part and tag is in the scene.", MD3LAB_EXTERN(Run, run_pose)},
    Subcommand{"check", "Reports what is wrong with players, and how to mend it.", MD3LAB_EXTERN(Run, run_check)},
    Subcommand{"mend", "Applies every safe remedy to a player, and saves it.", MD3LAB_EXTERN(Run, run_mend)},
    Subcommand{"reshape", "Moves, turns, scales or mirrors a whole player or model, or deletes surfaces.",
               MD3LAB_EXTERN(Run, run_reshape)},
    Subcommand{"import", "Makes an MD3, with its images and script, of a glTF, FBX, OBJ or the like.",
               MD3LAB_EXTERN(Run, run_import)},
    Subcommand{"export", "Writes a pk3, a glTF, an OBJ or an MD3.", MD3LAB_EXTERN(Run, run_export)},
    Subcommand{"tag", "Edits a tag of one MD3 on all frames.", MD3LAB_EXTERN(Run, run_tag)},
    Subcommand{"drive", "Replays a drive's controls, and prints what came of each tick.",
               MD3LAB_EXTERN(Run, run_drive)},
    Subcommand{"bake", "Bakes a rig of blocks into a game folder.", MD3LAB_EXTERN(Run, run_bake)},
    Subcommand{"bench", "Times the drawing of a scene in a window.", MD3LAB_EXTERN(Run, run_bench)},
};

}  // namespace app

int main(int count, char** arguments) {
    return app::run_command_line(app::subcommands, md3::start_program({arguments, static_cast<std::size_t>(count)}));
}
