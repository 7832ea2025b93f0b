#include "app/command_line.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/edit/tags.h"
#include "md3/files/output.h"

namespace app {

namespace {

using ModelEdit = std::function<void(md3::Model&)>;

md3::Bytes edited(const md3::fs::path& path, const md3::Bytes& bytes, const ModelEdit& edit) {
    md3::Model model = md3::naming(md3::utf8_of(path), [&] { return md3::read_model(bytes); });
    edit(model);
    return md3::write_model(model);
}

void edit_model_file(const md3::fs::path& input, const md3::fs::path& output, md3::Overwrite overwrite,
                     const ModelEdit& edit) {
    md3::require_output(output, {}, "md3");
    // By name, since another md3lab may be putting a new file in its place just now.
    std::error_code ignored;
    const bool in_place = md3::fs::weakly_canonical(md3::tidy_path(input), ignored) ==
                          md3::fs::weakly_canonical(md3::tidy_path(output), ignored);
    while (true) {
        const md3::Bytes before = md3::naming(md3::utf8_of(input), [&] { return md3::read_input(input); });
        const md3::Bytes after = edited(input, before, edit);
        if (!in_place) return md3::write_output(output, after, overwrite, "md3");
        try {
            md3::save_files(std::array{md3::FileToSave{output, after, before}}, md3::state_folder());
            return;
        } catch (const md3::ChangedOnDisk&) {
            continue;  // Another's edit came first, and this one is made again on top of it.
        }
    }
}

}  // namespace

ExitStatus run_tag(const Parse& parse) {
    md3::fs::path input;
    std::string name;
    md3::fs::path output;
    std::optional<std::string> new_name;
    std::optional<md3::vec3> offset;
    std::optional<md3::vec3> turn;
    md3::Overwrite overwrite = md3::Overwrite::own;
    bool add = false;
    bool remove = false;
    bool normalise = false;
    bool invert = false;
    bool unmirror = false;
    parse({path_option("FILE", "FILE.md3", "The model", input),
           text_option("NAME", "NAME", "The tag", name),
           path_option("-o,--output", "FILE.md3", "The model to write, which may be FILE itself", output),
           force_option(overwrite),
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

    edit_model_file(input, output, overwrite, [&](md3::Model& model) {
        if (add) md3::add_tag(model, name);
        if (invert) md3::invert_tag(model, name);
        if (unmirror) md3::unmirror_tag(model, name);
        if (normalise) md3::normalise_tag(model, name);
        if (offset) md3::move_tag(model, name, *offset);
        if (turn) md3::turn_tag(model, name, {turn->x, turn->y, turn->z});
        if (new_name) md3::rename_tag(model, name, *new_name);
        if (remove) md3::remove_tag(model, name);
    });
    return exit_done;
}

}  // namespace app
