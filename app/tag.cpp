#include "app/model_file.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/edit/tags.h"

namespace app {

ExitStatus run_tag(const Parse& parse) {
    std::string input;
    std::string name;
    std::string output;
    std::optional<std::string> new_name;
    std::optional<md3::vec3> offset;
    std::optional<md3::vec3> turn;
    bool add = false;
    bool remove = false;
    bool normalise = false;
    bool invert = false;
    bool unmirror = false;
    parse({text_option("FILE", "FILE.md3", "The model", input),
           text_option("NAME", "NAME", "The tag", name),
           text_option("-o,--output", "FILE.md3", "The model to write; one that is there is backed up", output),
           flag("--add", "Adds the tag at the origin", add),
           flag("--invert", "Transposes its axes, and keeps its origin", invert),
           flag("--unmirror", "Reverses one axis in left-handed frames", unmirror),
           flag("--normalize", "Makes its axes 1 long", normalise),
           {"--move", "X,Y,Z", "Adds an offset in model space",
            [&](const std::string& text) { offset = parse_vector(text); }},
           {"--turn", "PITCH,YAW,ROLL", "Turns it about its own axes",
            [&](const std::string& text) { turn = parse_vector(text); }},
           {"--rename", "NEW", "Renames it", [&](const std::string& text) { new_name = text; }},
           flag("--remove", "Removes it", remove)});
    if (input.empty() || name.empty() || output.empty())
        md3::fail("write it as: md3lab tag FILE.md3 NAME ... -o FILE.md3");
    const bool changes = add || invert || unmirror || normalise || offset || turn || new_name;
    if (changes == remove)
        md3::fail(
            "say what to do with the tag: --remove alone, or any of --add, --invert, --unmirror, --normalize, --move, "
            "--turn and --rename");

    md3::Model model = read_model_file(md3::disk_path(input));
    if (add) md3::add_tag(model, name);
    if (invert) md3::invert_tag(model, name);
    if (unmirror) md3::unmirror_tag(model, name);
    if (normalise) md3::normalise_tag(model, name);
    if (offset) md3::move_tag(model, name, *offset);
    if (turn) md3::turn_tag(model, name, {turn->x, turn->y, turn->z});
    if (new_name) md3::rename_tag(model, name, *new_name);
    if (remove) md3::remove_tag(model, name);
    write_model_file(md3::disk_path(output), model);
    return exit_done;
}

}  // namespace app
