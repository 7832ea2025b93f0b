#include "md3/view/arguments.h"

#include <fmt/core.h>

namespace md3 {
namespace {

std::string colour_text(const vec3& colour) {
    const glm::ivec3 bytes = glm::round(colour * 255.0F);
    return fmt::format("{:02x}{:02x}{:02x}", bytes.x, bytes.y, bytes.z);
}

std::string point_text(const std::optional<vec3>& point) {
    return point ? fmt::format("{:.6g},{:.6g},{:.6g}", point->x, point->y, point->z) : "";
}

}  // namespace

std::vector<std::string> scene_arguments(const View& view) {
    const auto& [request, stance, display, eye, target, fov] = view;
    const Outfit& outfit = request.outfit;
    const Display usual;
    std::vector<std::string> words;
    const auto add = [&](std::string_view option, std::string_view value, bool wanted = true) {
        if (wanted && !value.empty()) words.push_back(fmt::format("--{}={}", option, value));
    };
    const Places& places = request.places;
    const fs::path& top = places.save_folder.empty() ? places.path : places.save_folder;
    if (!top.empty()) words.push_back(utf8_of(tidy_path(top)));
    for (const fs::path& base : places.bases) add("base", utf8_of(tidy_path(base)));
    if (top != places.path && !places.path.empty()) add("base", utf8_of(tidy_path(places.path)));
    add("model", outfit.model);
    add("head", outfit.head);
    add("team", outfit.team);
    add("game", outfit.game);
    add("weapon", outfit.weapon);
    for (const Attachment& one : outfit.attachments)
        add("attach", fmt::format("{}/{}={}", one.part, one.tag, one.model));
    add("shell", outfit.shell);
    add("beside", request.beside);
    add("lineup", request.lineup == Lineup::skins ? "skins" : "heads", request.lineup != Lineup::none);
    if (outfit.glow) words.emplace_back("--glow");
    if (request.as_game) words.emplace_back("--as-game");

    add("legs", stance.legs);
    add("torso", stance.torso);
    add("time", fmt::format("{:.3f}", static_cast<double>(stance.time) / 1000), stance.time != 0);
    add("frame", fmt::format("{:g}", stance.frame.value_or(0)), stance.frame.has_value());
    add("look", fmt::format("{:g},{:g}", stance.look.yaw, stance.look.pitch), stance.look != Look{});
    if (stance.firing) words.emplace_back("--fire");

    add("lod", display.lod ? std::to_string(*display.lod) : "auto", display.lod != usual.lod);
    add("copies", std::to_string(display.copies), display.copies != usual.copies);
    add("camera", point_text(eye));
    add("target", point_text(target));
    add("fov", fmt::format("{:g}", fov), fov != View{}.fov);
    add("background", colour_text(display.background), display.background != usual.background);
    add("light", lighting_names[static_cast<std::size_t>(display.lighting)], display.lighting != usual.lighting);
    add("light-from", fmt::format("{:g},{:g}", display.light_direction.x, display.light_direction.y),
        display.light_direction != usual.light_direction);
    add("colour", colour_text(display.entity_colour), display.entity_colour != usual.entity_colour);
    add("picmip", std::to_string(display.picmip), display.picmip != usual.picmip);
    std::vector<std::string> overlays;
    for (const auto& [overlay, name] : overlay_names) {
        if (display.shows(overlay)) overlays.emplace_back(name);
    }
    add("show", join(overlays, ","));
    return words;
}

std::string shell_line(std::span<const std::string> words) {
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        const bool is_plain = !word.empty() && word.find_first_not_of(harmless) == std::string::npos;
        quoted.push_back(is_plain ? word : fmt::format("'{}'", replaced(word, "'", "'\\''")));
    }
    return join(quoted, " ");
}

}  // namespace md3
