#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "ui/modes/common/commands.h"
#include "ui/session/loading.h"
#include "ui/session/map_choice.h"

namespace ui {
namespace {

/// One command for each value of an enum in the request, whose id ends in the value's name.
template <typename Choice>
CommandList request_choices(Session& session, Choice md3::Request::*field, std::string_view id, const char* menu,
                            std::span<const std::string_view> names, std::span<const char* const> titles) {
    CommandList all;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto value = static_cast<Choice>(i);
        all.push_back({.id = fmt::format("{}.{}", id, names[i]),
                       .title = titles[i],
                       .menu = menu,
                       .run =
                           [&session, field, value] {
                               session.request.*field = value;
                               load(session);
                           },
                       .checked = [&session, field, value] { return session.request.*field == value; }});
    }
    return all;
}

}  // namespace

CommandList map_commands(Session& session) {
    CommandList in_a_map{
        {.id = "map.next_spawn",
         .title = "Next spawn point",
         .shortcut = "]",
         .run = [&session] { step_spawn_point(session, 1); }},
        {.id = "map.previous_spawn",
         .title = "Previous spawn point",
         .shortcut = "[",
         .run = [&session] { step_spawn_point(session, -1); }},
        {.id = "map.darkest",
         .title = "Darkest spawn point",
         .run = [&session] { stand_in_light(session, Brightness::darkest); }},
        {.id = "map.brightest",
         .title = "Brightest spawn point",
         .run = [&session] { stand_in_light(session, Brightness::brightest); }},
        {.id = "map.leave", .title = "Leave the map", .run = [&session] { enter_map(session, {}); }},
    };
    for (Command& command : in_a_map) {
        command.menu = "View/Map";
        command.needs = {"a map, from the Maps tab at the left",
                         [&session] { return session.loaded->surroundings.map != nullptr; }};
    }
    return joined(
        {in_a_map,
         request_choices(session, &md3::Request::power_up, "power_up", "Player/Power-up", md3::power_up_names,
                         std::array{"No power-up", "Quad damage", "Regeneration", "Battle suit", "Invisibility"}),
         request_choices(
             session, &md3::Request::flag, "flag", "Player/Flag", md3::flag_names,
             std::array{"No flag", "Carry the red flag", "Carry the blue flag", "Carry the neutral flag"})});
}

}  // namespace ui
