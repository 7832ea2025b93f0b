#include "md3/edit/reshape.h"
#include "app/edited_files.h"
#include "app/subcommands.h"
#include "md3/core/error.h"

namespace app {
namespace {

const md3::Part& part_named(const md3::Figure& figure, std::string_view name) {
    if (const md3::Part* part = figure.part(name)) return *part;
    std::vector<std::string> names;
    for (const md3::Part& part : figure.parts) names.push_back(part.name);
    md3::fail_unknown("part", name, names);
}

}  // namespace

ExitStatus run_reshape(const Parse& parse) {
    using Text = const std::string&;
    EditedFiles files;
    md3::Reshape reshape;
    std::string only;
    std::vector<std::string> deleted;
    const auto take_turn = [&](Text text) {
        const md3::vec3 turn = parse_vector(text);
        reshape.turn = {turn.x, turn.y, turn.z};
    };
    parse(editing_options(
        files,
        {flag("--mirror", "Swaps left and right; this comes first, and the rest in this order", reshape.mirror),
         {"--scale", "S", "About the origin",
          [&](Text text) { reshape.scale = static_cast<float>(parse_number(text, 0.0001, 10000)); }},
         {"--turn", "PITCH,YAW,ROLL", "In degrees, about the origin", take_turn},
         {"--move", "X,Y,Z", "x is forward, y left and z up", [&](Text text) { reshape.offset = parse_vector(text); }},
         text_option("--part", "NAME", "Changes only lower, upper or head, in its own space", only),
         {"--delete-surface", "[PART/]SURFACE", "From the model and its detail levels; repeatable",
          [&](Text text) { deleted.push_back(text); }, true}}));
    if (reshape == md3::Reshape() && deleted.empty())
        md3::fail("say what to do: any of --move, --turn, --scale, --mirror and --delete-surface");
    open_for_editing(files);

    const auto loaded = files.loaded;
    const md3::Figure& figure = loaded->main_figure;
    edit_files(files, [&](md3::Editor& editor) {
        for (const std::string& key : deleted) {
            const std::size_t slash = key.find('/');
            const bool has_part = slash != std::string::npos && figure.part(key.substr(0, slash)) != nullptr;
            if (!has_part && only.empty() && figure.has_torso())
                md3::fail("name the part of '{0}' too, such as upper/{0}", key);
            const md3::Part& part = has_part || !only.empty()
                                        ? part_named(figure, has_part ? key.substr(0, slash) : only)
                                        : figure.parts[0];
            md3::delete_surface(editor, part.model().lookup.path(), has_part ? key.substr(slash + 1) : key);
        }
        if (reshape == md3::Reshape()) return;
        if (only.empty()) return md3::reshape_figure(editor, loaded->content.search, figure, reshape);
        md3::reshape_model(editor, part_named(figure, only).model().lookup.path(), reshape);
    });
    for (const auto& [key, file] : files.draft.unsaved()) fmt::print("{}\n", md3::printable(file.path));
    save_edits(files);
    return exit_done;
}

}  // namespace app
