#include <array>

#include "app/subcommands.h"
#include "md3/files/system.h"

namespace app {

constexpr std::array subcommands{
    Subcommand{"", "Shows MD3 players and models as the game will, in a window.", &run_window},
    Subcommand{"render", "Writes a picture, with no display needed.", &run_render},
    Subcommand{"info", "Lists players, skins, heads, animations, parts, surfaces and tags.", &run_info},
    Subcommand{"pose", "Prints where each part and tag is in the scene.", &run_pose},
    Subcommand{"check", "Reports what is wrong with players, and how to mend it.", &run_check},
    Subcommand{"mend", "Applies every safe remedy to a player, and saves it.", &run_mend},
    Subcommand{"reshape", "Moves, turns, scales or mirrors a whole player or model, or deletes surfaces.",
               &run_reshape},
    Subcommand{"import", "Makes an MD3, with its images and script, of a glTF, FBX, OBJ or the like.", &run_import},
    Subcommand{"export", "Writes a pk3, a glTF, an OBJ or an MD3.", &run_export},
    Subcommand{"play", "Tests a player in an installed game, against a bot that wears it.", &run_play},
    Subcommand{"tag", "Edits a tag of one MD3 on all frames.", &run_tag},
    Subcommand{"drive", "Replays a drive's controls, and prints what came of each tick.", &run_drive},
    Subcommand{"bake", "Bakes a rig of blocks into a game folder.", &run_bake},
    Subcommand{"bench", "Times the drawing of a scene in a window.", &run_bench},
};

}  // namespace app

int main(int count, char** arguments) {
    return app::run_command_line(app::subcommands, md3::start_program({arguments, static_cast<std::size_t>(count)}));
}
