#include "app/scene_options.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "app/rig_file.h"
#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace app {
namespace {

using Text = const std::string&;

md3::Attachment parse_attachment(std::string_view text) {
    const auto slash = text.find('/');
    const auto equals = text.find('=');
    if (equals == std::string_view::npos || slash > equals || equals + 1 == text.size()) {
        md3::fail("'{}' is not PART/TAG=FILE, such as upper/tag_flag=flag.md3", text);
    }
    return {std::string(text.substr(0, slash)), std::string(text.substr(slash + 1, equals - slash - 1)),
            std::string(text.substr(equals + 1))};
}

renderer::Size parse_size(std::string_view text) {
    const std::vector<std::string> sides = md3::split(md3::lower(text), 'x');
    if (sides.size() != 2) md3::fail("'{}' is not WxH, such as 800x600", text);
    constexpr int any = std::numeric_limits<int>::max();
    const renderer::Size size(parse_whole(sides[0], 1, any), parse_whole(sides[1], 1, any));
    md3::require_image_size(size.x, size.y);
    return size;
}

void parse_overlays(std::string_view text, std::set<md3::Overlay>& overlays) {
    std::array<std::string_view, md3::overlay_names.size()> names;
    std::ranges::transform(md3::overlay_names, names.begin(), &md3::OverlayName::name);
    for (const std::string& word : md3::split(text, ',')) {
        if (word != "none") overlays.insert(md3::overlay_names[parse_choice(md3::trimmed(word), names)].overlay);
    }
}

std::vector<Option> outfit_options(md3::Request& request) {
    md3::Outfit& outfit = request.outfit;
    return {
        {"PATH", "PATH", "A player's folder or any file in it, an MD3, a pk3 or zip, a game folder or a rig",
         [&](Text text) { request.places.path = md3::disk_path(text); }},
        base_option(request.places),
        text_option("--model", "NAME[/SKIN]", "A player, or the game path of a single MD3", outfit.model),
        text_option("--head", "NAME[/SKIN]", "Another player's head, or an MD3", outfit.head),
        {"--team", "red|blue", "Picks skins as a team game does",
         [&](Text text) {
             outfit.team = parse_choice(text, std::array<std::string_view, 2>{"red", "blue"}) == 0 ? "red" : "blue";
         }},
        game_option(outfit),
        text_option("--weapon", "NAME", "A weapon's folder name, or an MD3", outfit.weapon),
        {"--attach", "PART/TAG=FILE", "Any MD3 on any tag; repeatable",
         [&](Text text) { outfit.attachments.push_back(parse_attachment(text)); }, true},
        text_option("--shell", "MATERIAL", "Lays a material over everything, as a power-up does", outfit.shell),
        flag("--glow", "Wears World of Padman's glow skins", outfit.glow),
        text_option("--beside", "NAME[/SKIN]", "A second player alongside, for scale", request.beside),
        {"--lineup", "skins|heads", "Shows all of the player's skins or heads side by side",
         [&](Text text) {
             request.lineup = parse_choice(text, std::array<std::string_view, 2>{"skins", "heads"}) == 0
                                  ? md3::Lineup::skins
                                  : md3::Lineup::heads;
         }},
        flag("--as-game", "Loads only what the game would find and accept", request.as_game),
    };
}

std::vector<Option> stance_options(md3::Stance& stance) {
    return {
        text_option("--legs", "NAME", "The legs' animation, such as LEGS_RUN or run", stance.legs),
        text_option("--torso", "NAME", "The torso's animation", stance.torso),
        {"--time", "SECONDS", "Scene time, for animations and materials",
         [&](Text text) { stance.time = std::llround(1000 * parse_number(text, 0, 1e6)); }},
        {"--frame", "F", "A single model's frame; 2.25 is a quarter of the way from 2 to 3",
         [&](Text text) { stance.frame = static_cast<float>(parse_number(text, 0, 1e6)); }},
        {"--look", "YAW,PITCH", "Degrees; positive is left and down",
         [&](Text text) {
             const std::vector<float> angles = parse_numbers(text, 2);
             stance.look = {angles[0], angles[1]};
         }},
        flag("--fire", "Spins the barrel, and shows the flash at each start of the torso's animation", stance.firing),
    };
}

std::vector<Option> picture_options(SceneArguments& arguments) {
    md3::View& view = arguments.view;
    md3::Display& display = view.display;
    return {
        {"--lod", "0|1|2|auto", "Detail level; auto chooses by distance",
         [&](Text text) { display.lod = text == "auto" ? std::nullopt : std::optional(parse_whole(text, 0, 2)); }},
        {"--copies", "N", "A square grid of copies",
         [&](Text text) { display.copies = parse_whole(text, 1, md3::limit::copies); }},
        {"--camera", "X,Y,Z", "Where the camera is", [&](Text text) { view.eye = parse_vector(text); }},
        {"--target", "X,Y,Z", "What it looks at", [&](Text text) { view.target = parse_vector(text); }},
        {"--fov", "DEGREES", "Its vertical field of view",
         [&](Text text) { view.fov = static_cast<float>(parse_number(text, 0.1, 179)); }},
        {"--size", "WxH", "In pixels", [&](Text text) { arguments.size = parse_size(text); }},
        {"--background", "RRGGBB|none", "none is transparent",
         [&](Text text) {
             arguments.transparent = md3::same_ignoring_case(text, "none");
             if (!arguments.transparent) display.background = md3::parse_colour(text);
         }},
        {"--samples", "N", "For anti-aliasing; 1 turns it off",
         [&](Text text) { arguments.samples = parse_whole(text, 1, 64); }},
        {"--light", "game|unlit|overbright", "The lighting",
         [&](Text text) { display.lighting = static_cast<md3::Lighting>(parse_choice(text, md3::lighting_names)); }},
        {"--light-from", "YAW,ELEVATION", "Where the overbright light is",
         [&](Text text) {
             const std::vector<float> angles = parse_numbers(text, 2);
             display.light_direction = {angles[0], angles[1]};
         }},
        {"--colour", "RRGGBB", "The entity colour, for rgbGen entity",
         [&](Text text) {
             display.entity_colour = {md3::parse_colour(text), 1};
         }},
        {"--picmip", "0|1|2", "The game's lower texture settings",
         [&](Text text) { display.picmip = parse_whole(text, 0, 2); }},
        {"--show", "LIST", "Overlays: grid, box, tags, wireframe, normals, invisible, bounds; or none",
         [&](Text text) {
             parse_overlays(text, display.overlays);
             arguments.overlays_given = true;
         }},
    };
}

}  // namespace

Option base_option(md3::Places& places) {
    return {"--base", "DIR|PK3", "More content, searched after PATH; repeatable, and a later one wins",
            [&](Text text) { places.bases.push_back(md3::disk_path(text)); }, true};
}

Option game_option(md3::Outfit& outfit) {
    return {"--game", "quake3|wop", "Overrides the detected game",
            [&](Text text) { outfit.game = md3::game_named(text).id; }};
}

std::vector<Option> scene_options(SceneArguments& arguments, std::vector<Option> own) {
    std::vector<Option> options = outfit_options(arguments.view.request);
    std::ranges::move(own, std::back_inserter(options));
    std::ranges::move(stance_options(arguments.view.stance), std::back_inserter(options));
    std::ranges::move(picture_options(arguments), std::back_inserter(options));
    return options;
}

void require_sound_camera(const md3::View& view) {
    if (view.eye && view.eye == view.target) md3::fail("--camera and --target are the same point");
}

md3::fs::path samples_folder() {
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const md3::fs::path program_folder = md3::disk_path(base ? base.get() : ".");
    const md3::fs::path beside = program_folder / "share/md3lab/samples";
    return md3::tidy_path(
        md3::disk_state(beside).kind == md3::DiskKind::folder ? beside : program_folder / "../share/md3lab/samples");
}

std::shared_ptr<const md3::Cast> load_scene(const SceneArguments& arguments) {
    const md3::View& view = arguments.view;
    require_sound_camera(view);
    md3::Request request = view.request;
    if (request.places == md3::Places{}) request.places.path = samples_folder();
    md3::Cache cache;
    const auto baked = files_baked_for(request, cache);
    auto cast = md3::load_cast(request, cache, nullptr, baked);
    md3::choose_animations(cast->lead, view.stance.legs, view.stance.torso);
    for (const md3::Unreadable& archive : cast->content.unreadable)
        tell(fmt::format("{}: {}", archive.name, archive.cause));
    for (const std::string& failure : md3::load_failures(cast->lead)) tell(failure);
    if (std::ranges::none_of(cast->lead.parts, [](const md3::Part& part) { return static_cast<bool>(part.model()); })) {
        md3::fail("no model could be loaded");
    }
    return cast;
}

}  // namespace app
