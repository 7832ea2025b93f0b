#include <fmt/core.h>

#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/drive/built_in.h"
#include "md3/drive/recording.h"

namespace app {

ExitStatus run_drive(const Parse& parse) {
    md3::View view;
    std::string inputs;
    std::string course;
    std::string mediator;
    bool unmended = false;
    parse(scene_options(
        view,
        {text_option("--inputs", "FILE.csv", "The controls of each 8 ms tick, as the window records them", inputs),
         text_option("--course", "NAME|FILE", "playground, which is the default; flat; or a course file", course),
         text_option("--mediator", "FILE", "Other rules for which animation plays", mediator),
         flag("--unmended-ladder", "On a ladder the legs keep what they had, as in the tutorial", unmended)}));
    if (inputs.empty()) md3::fail("name the controls to replay with --inputs FILE.csv");

    const md3::Bytes table = md3::naming(inputs, [&] { return md3::read_input(md3::disk_path(inputs)); });
    const auto loaded = load_view(view);
    const md3::Surroundings& around = loaded->surroundings;
    if (around.map && !course.empty()) md3::fail("--map and --course both name a place to drive in");
    const auto ground = around.map ? std::make_shared<const md3::Course>(md3::course_in_map(around.map, around.spot))
                                   : md3::load_course(course.empty() ? std::string(md3::built_in_courses[0]) : course);
    const md3::World world{ground, md3::load_mediator(mediator, loaded->main_figure), !unmended};
    const auto ticks = md3::naming(inputs, [&] { return md3::read_controls(table, world.rules.get()); });
    fmt::print("{}", md3::write_trace(ticks, world, loaded->main_figure));
    return exit_done;
}

}  // namespace app
