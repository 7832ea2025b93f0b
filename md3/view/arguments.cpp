#include "md3/view/arguments.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "md3/content/game_file.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/core/parse.h"

namespace md3 {
namespace {

using Text = const std::string&;
using Values = std::vector<std::string>;

/// An option for one field. `field` takes a View, const or not, and returns a reference into it.
template <typename Field, typename Parse, typename Format>
SceneOption field_option(SceneOption option, Field field, Parse parse, Format format) {
    option.read = [=](View& view, Text text) { field(view) = parse(text); };
    option.write = [=, usual = View()](const View& view) {
        return field(view) == field(usual) ? Values() : Values{std::string(format(field(view)))};
    };
    return option;
}

template <typename Field>
SceneOption flag_option(std::string_view name, std::string_view help, Field field) {
    return field_option({name, {}, help}, field, parse_flag, [](bool) { return "true"; });
}

template <typename Field>
SceneOption word_option(SceneOption option, Field field) {
    return field_option(std::move(option), field, std::identity(), std::identity());
}

template <typename Field>
SceneOption model_option(SceneOption option, Field field) {
    return field_option(std::move(option), field, read_model_ref, std::mem_fn(&ModelRef::text));
}

template <typename Field>
SceneOption whole_option(SceneOption option, Field field, int least, int most) {
    return field_option(
        std::move(option), field, [=](Text text) { return parse_whole(text, least, most); },
        [](std::optional<int> number) { return std::to_string(number.value_or(0)); });
}

template <typename Field>
SceneOption number_option(SceneOption option, Field field, double least, double most) {
    return field_option(
        std::move(option), field, [=](Text text) { return static_cast<float>(parse_number(text, least, most)); },
        [](std::optional<float> number) { return fmt::format("{:g}", number.value_or(0)); });
}

template <typename Field>
SceneOption point_option(SceneOption option, Field field) {
    return field_option(std::move(option), field, parse_vector, [](const std::optional<vec3>& given) {
        const vec3 point = given.value_or(vec3(0));
        return fmt::format("{:.6g},{:.6g},{:.6g}", point.x, point.y, point.z);
    });
}

/// For an enum whose values have these names.
template <typename Field>
SceneOption choice_option(SceneOption option, Field field, std::span<const std::string_view> names) {
    using Choice = std::remove_reference_t<std::invoke_result_t<Field, View&>>;
    return field_option(
        std::move(option), field, [=](Text text) { return static_cast<Choice>(parse_choice(text, names)); },
        [=](Choice choice) { return names[static_cast<std::size_t>(choice)]; });
}

template <typename Field>
SceneOption set_option(SceneOption option, Field field) {
    option.read = [=](View& view, Text text) { field(view).insert(text); };
    option.write = [=](const View& view) { return Values(field(view).begin(), field(view).end()); };
    option.repeatable = true;
    return option;
}

template <typename Pair>
Pair parse_pair(Text text) {
    const std::vector<float> numbers = parse_numbers(text, 2);
    return {numbers[0], numbers[1]};
}

/// No option names a save folder, so that stands as the path, with what was opened under it.
Values write_path(const View& view) {
    const ContentRoots& roots = view.request.roots;
    const fs::path& top = roots.save_folder.empty() ? roots.path : roots.save_folder;
    return top.empty() ? Values() : Values{utf8_of(tidy_path(top))};
}

Values write_bases(const View& view) {
    const ContentRoots& roots = view.request.roots;
    Values values;
    for (const fs::path& base : roots.bases) values.push_back(utf8_of(tidy_path(base)));
    if (!roots.save_folder.empty() && !roots.path.empty()) values.push_back(utf8_of(tidy_path(roots.path)));
    return values;
}

void read_attachment(View& view, Text text) {
    const auto slash = text.find('/');
    const auto equals = text.find('=');
    if (equals == std::string::npos || slash > equals || equals + 1 == text.size())
        fail("'{}' is not PART/TAG=FILE, such as upper/tag_flag=flag.md3", text);
    view.request.outfit.attachments.push_back(
        {text.substr(0, slash), text.substr(slash + 1, equals - slash - 1), read_model_ref(text.substr(equals + 1))});
}

Values write_attachments(const View& view) {
    Values values;
    for (const Attachment& one : view.request.outfit.attachments)
        values.push_back(fmt::format("{}/{}={}", one.part, one.tag, one.model.text()));
    return values;
}

glm::ivec2 parse_size(Text text) {
    const std::vector<std::string> sides = split(lower(text), 'x');
    if (sides.size() != 2) fail("'{}' is not WxH, such as 800x600", text);
    constexpr int any = std::numeric_limits<int>::max();
    const glm::ivec2 size(parse_whole(sides[0], 1, any), parse_whole(sides[1], 1, any));
    require_image_size(size.x, size.y);
    return size;
}

void read_background(View& view, Text text) {
    view.transparent = same_ignoring_case(text, "none");
    if (!view.transparent) view.display.background = parse_colour(text);
}

Values write_background(const View& view) {
    if (view.transparent) return {"none"};
    return view.display.background == Display().background ? Values() : Values{colour_text(view.display.background)};
}

void read_overlays(View& view, Text text) {
    std::array<std::string_view, overlay_names.size()> names;
    std::ranges::transform(overlay_names, names.begin(), &OverlayName::name);
    for (const std::string& word : split(text, ',')) {
        if (word != "none") view.display.overlays.insert(overlay_names[parse_choice(trimmed(word), names)].overlay);
    }
}

Values write_overlays(const View& view) {
    Values names;
    for (const auto& [overlay, name] : overlay_names) {
        if (view.display.shows(overlay)) names.emplace_back(name);
    }
    return names.empty() ? names : Values{join(names, ",")};
}

/// A word is a built-in game's id, unless only a file has that name.
std::string read_game_name(Text text) {
    const fs::path path = tidy_path(parse_path(text));
    const bool is_word = text.find_first_of("./\\") == std::string::npos;
    const bool is_built_in =
        std::ranges::any_of(built_in_games(), [&](const auto& game) { return same_ignoring_case(game->id, text); });
    if (is_built_in || (is_word && disk_state(path).kind != DiskKind::file))
        return game_named(built_in_games(), text)->id;
    return load_game(path).file;
}

void read_solo_stage(View& view, Text text) {
    const auto equals = text.rfind('=');
    if (equals == std::string::npos) fail("'{}' is not PART/SURFACE=N, such as upper/u_torso=2", text);
    view.display.selected_surface = text.substr(0, equals);
    view.display.solo_stage = parse_whole(text.substr(equals + 1), 1, game_limit::stages) - 1;
}

Values write_solo_stage(const View& view) {
    const Display& display = view.display;
    if (!display.solo_stage || display.selected_surface.empty()) return {};
    return {fmt::format("{}={}", display.selected_surface, *display.solo_stage + 1)};
}

// NOLINTBEGIN(bugprone-macro-parentheses): `path` is a chain of members.
#define FIELD(path)           \
    [](auto& view) -> auto& { \
        return view.path;     \
    }
// NOLINTEND(bugprone-macro-parentheses)

std::vector<SceneOption> request_options() {
    static constexpr std::array<std::string_view, 2> teams{"red", "blue"};

    return {
        {"PATH", "PATH", "A player's folder or any file in it, an MD3, a pk3 or zip, a game folder or a rig",
         [](View& view, Text text) { view.request.roots.path = parse_path(text); }, write_path},
        {"--base", "DIR|PK3", "More content, searched after PATH; repeatable, and a later one wins",
         [](View& view, Text text) { view.request.roots.bases.push_back(parse_path(text)); }, write_bases, true},
        model_option({"--model", "NAME[/SKIN]", "A player, or the game path of a single MD3"},
                     FIELD(request.outfit.model)),
        model_option({"--head", "NAME[/SKIN]", "Another player's head, or an MD3"}, FIELD(request.outfit.head)),
        model_option({"--lower", "NAME[/SKIN]", "Another player's legs, with their own rows"},
                     FIELD(request.outfit.lower)),
        model_option({"--upper", "NAME[/SKIN]", "Another player's torso, with its own rows"},
                     FIELD(request.outfit.upper)),
        field_option(
            {"--team", "red|blue", "Picks skins as a team game does"}, FIELD(request.outfit.team),
            [](Text text) { return teams[parse_choice(text, teams)]; }, std::identity()),
        field_option({"--game", "quake3|wop|other|FILE",
                      "Overrides the detected game; other is for single models in other engines, and FILE a profile of "
                      "your own"},
                     FIELD(request.outfit.game), read_game_name, std::identity()),
        model_option({"--weapon", "NAME", "A weapon's folder name, or an MD3"}, FIELD(request.outfit.weapon)),
        flag_option("--whole-weapon", "One of a weapon's files brings the others, as it does in the window",
                    FIELD(request.outfit.whole_weapon)),
        {"--attach", "PART/TAG=FILE", "Any MD3 on any tag; repeatable", read_attachment, write_attachments, true},
        word_option({"--shell", "MATERIAL", "Lays a material over everything, as a power-up does"},
                    FIELD(request.outfit.shell)),
        flag_option("--glow", "Wears World of Padman's glow skins", FIELD(request.outfit.glow)),
        model_option({"--beside", "NAME[/SKIN]", "A second player alongside, for scale"}, FIELD(request.beside)),
        field_option(
            {"--lineup", "skins|heads|players|teams",
             "Shows all of the player's skins or heads, all players, or both teams, side by side"},
            FIELD(request.lineup), [](Text text) { return static_cast<Lineup>(parse_choice(text, lineup_names) + 1); },
            [](Lineup lineup) { return lineup_names[static_cast<std::size_t>(lineup) - 1]; }),
        flag_option("--as-game", "Loads only what the game would find and accept", FIELD(request.as_game)),
    };
}

std::vector<SceneOption> surroundings_options() {
    return {
        word_option({"--map", "NAME", "Draws maps/NAME.bsp round the player, who takes its light"}, FIELD(request.map)),
        point_option({"--at", "X,Y,Z", "Where the legs' origin is; in a map, by default a spawn point"},
                     FIELD(request.at)),
        number_option({"--facing", "YAW", "Which way the player faces, in degrees"}, FIELD(request.facing), -1e6, 1e6),
        choice_option(
            {"--power-up", "NAME", "quad, regeneration, battle-suit or invisibility, with its shell and light"},
            FIELD(request.power_up), power_up_names),
        choice_option({"--flag", "red|blue|neutral", "The flag that the player carries"}, FIELD(request.flag),
                      flag_names),
    };
}

std::vector<SceneOption> stance_options() {
    return {
        word_option({"--legs", "NAME", "The legs' animation, such as LEGS_RUN or run"}, FIELD(stance.legs)),
        word_option({"--torso", "NAME", "The torso's animation"}, FIELD(stance.torso)),
        field_option(
            {"--time", "SECONDS", "Scene time, for animations and materials"}, FIELD(stance.time),
            [](Text text) { return std::llround(1000 * parse_number(text, 0, 1e6)); },
            [](Milliseconds time) { return fmt::format("{:.3f}", static_cast<double>(time) / 1000); }),
        number_option({"--frame", "F", "A single model's frame; 2.25 is a quarter of the way from 2 to 3"},
                      FIELD(stance.frame), 0, 1e6),
        field_option({"--look", "YAW,PITCH", "Degrees; positive is left and down"}, FIELD(stance.look),
                     parse_pair<Look>, [](const Look& look) { return fmt::format("{:g},{:g}", look.yaw, look.pitch); }),
        flag_option("--fire", "Spins the barrel, and shows the flash at each start of the torso's animation",
                    FIELD(stance.firing)),
    };
}

std::vector<SceneOption> camera_options() {
    return {
        flag_option("--first-person", "The weapon as its holder sees it, in place of any camera",
                    FIELD(display.first_person)),
        whole_option({"--game-fov", "N", "The game's horizontal field of view, for --first-person"},
                     FIELD(display.game_fov), 1, widest_game_fov),
        point_option({"--camera", "X,Y,Z", "Where the camera is"}, FIELD(eye)),
        point_option({"--target", "X,Y,Z", "What it looks at"}, FIELD(target)),
        number_option({"--fov", "DEGREES", "Its vertical field of view"}, FIELD(fov), 0.1, 179),
        flag_option("--orthographic", "Without perspective, and as high as that field is at the target",
                    FIELD(orthographic)),
        field_option(
            {"--size", "WxH", "In pixels"}, FIELD(size), parse_size,
            [](const std::optional<glm::ivec2>& size) { return size ? fmt::format("{}x{}", size->x, size->y) : ""; }),
        whole_option({"--samples", "N", "For anti-aliasing; 1 turns it off"}, FIELD(samples), 1, 64),
    };
}

std::vector<SceneOption> display_options() {
    return {
        field_option(
            {"--lod", "0|1|2|auto", "Detail level; auto chooses by distance"}, FIELD(display.lod),
            [](Text text) { return text == "auto" ? std::nullopt : std::optional(parse_whole(text, 0, 2)); },
            [](std::optional<int> level) { return level ? std::to_string(*level) : "auto"; }),
        whole_option({"--copies", "N", "A square grid of copies"}, FIELD(display.copies), 1, limit::copies),
        {"--background", "RRGGBB|none", "none is transparent", read_background, write_background},
        choice_option({"--light", "game|unlit|overbright|clay", "The lighting; clay shows the shape alone"},
                      FIELD(display.lighting), lighting_names),
        field_option({"--light-from", "YAW,ELEVATION", "Where the overbright light is"}, FIELD(display.light_direction),
                     parse_pair<vec2>, [](const vec2& angles) { return fmt::format("{:g},{:g}", angles.x, angles.y); }),
        field_option({"--colour", "RRGGBB[AA]", "The entity colour, for rgbGen and alphaGen entity"},
                     FIELD(display.entity_colour), parse_colour_with_alpha,
                     [](const vec4& colour) {
                         return colour_text(colour) + (colour.w < 1 ? colour_text(vec3(colour.w)).substr(0, 2) : "");
                     }),
        whole_option({"--picmip", "0|1|2", "The game's lower texture settings"}, FIELD(display.picmip), 0, 2),
        {"--show", "LIST",
         "Overlays: grid, box, tags, wireframe, normals, invisible, bounds, joints, shadow, backdrop; or none",
         read_overlays, write_overlays},
        set_option({"--hide", "PART/SURFACE", "Leaves out a surface; repeatable"}, FIELD(display.hidden_surfaces)),
        set_option({"--hide-tag", "PART/TAG", "Leaves a tag out of the overlay; repeatable"},
                   FIELD(display.hidden_tags)),
        word_option({"--solo", "PART/SURFACE", "Draws this surface alone"}, FIELD(display.solo_surface)),
        {"--solo-stage", "PART/SURFACE=N", "Draws only stage N of this surface's material", read_solo_stage,
         write_solo_stage},
    };
}

#undef FIELD

/// cmd expands a '%' even within quotes, so that is escaped outside them. The program then undoes doubled quotes, and
/// halves the backslashes before one.
std::string quoted_for_cmd(std::string_view word) {
    std::string quoted = "\"";
    const auto add_quote = [&](std::string_view text) {
        quoted.append(quoted.size() - 1 - quoted.find_last_not_of('\\'), '\\').append(text);
    };
    for (const char c : word) {
        if (c == '"' || c == '%') {
            add_quote(c == '"' ? R"("")" : R"("^%")");
        } else {
            quoted += c;
        }
    }
    add_quote("\"");
    return quoted;
}

}  // namespace

std::span<const SceneOption> scene_option_table() {
    static const std::vector<SceneOption> table = [] {
        std::vector<SceneOption> all;
        for (const auto part : {request_options, surroundings_options, stance_options, camera_options, display_options})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return table;
}

std::vector<std::string> scene_arguments(const View& view) {
    std::vector<std::string> words;
    for (const SceneOption& option : scene_option_table()) {
        for (const std::string& value : option.write(view)) {
            if (option.value.empty()) {
                words.emplace_back(option.name);
            } else {
                words.push_back(option.name.starts_with('-') ? fmt::format("{}={}", option.name, value) : value);
            }
        }
    }
    return words;
}

View read_scene_arguments(std::span<const std::string> words) {
    View view;
    for (const std::string& word : words) {
        const bool is_path = !word.starts_with('-');
        const std::string name = is_path ? "PATH" : word.substr(0, word.find('='));
        const auto option = std::ranges::find(scene_option_table(), name, &SceneOption::name);
        if (option == scene_option_table().end()) fail("there is no option '{}'", name);
        naming(name, [&] { option->read(view, is_path ? word : word.substr(std::min(name.size() + 1, word.size()))); });
    }
    return view;
}

std::string shell_line(std::span<const std::string> words, ShellKind shell) {
    const std::string harmless = fmt::format("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:{}",
                                             shell == ShellKind::posix ? ",@%" : "");
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos) {
            quoted.push_back(word);
        } else {
            quoted.push_back(shell == ShellKind::cmd ? quoted_for_cmd(word)
                                                     : fmt::format("'{}'", replaced(word, "'", "'\\''")));
        }
    }
    return join(quoted, " ");
}

}  // namespace md3
