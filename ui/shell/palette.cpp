#include "ui/shell/palette.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include "ui/modes/common/animation_title.h"
#include "ui/session/map_choice.h"
#include "ui/session/outfit.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

/// Each line has one of the window's words, and then what users also call that.
constexpr std::array<std::string_view, 24> other_words{"taunt gesture wave emote",
                                                       "colour color tint hue",
                                                       "recolour recolor dye",
                                                       "image texture",
                                                       "paint edit texture gimp photoshop",
                                                       "weapon gun",
                                                       "map level arena",
                                                       "detail lod",
                                                       "skeleton bones rig armature joints",
                                                       "problems errors warnings check validate",
                                                       "mend fix repair",
                                                       "gif video movie record",
                                                       "screenshot picture photo render",
                                                       "pk3 zip package export publish",
                                                       "gltf glb blender",
                                                       "import convert fbx obj",
                                                       "sound audio voice wav",
                                                       "strides feet foot slide sliding",
                                                       "interface font text size zoom",
                                                       "keys shortcuts hotkeys help",
                                                       "scale resize size bigger smaller",
                                                       "clips mocap mixamo retarget",
                                                       "tintable brightskins fullbright cpma",
                                                       "quit exit close"};

std::string keywords_of(const Command& command) {
    std::string keywords = command.help;
    for (const std::string_view line : other_words) {
        const std::string_view word = line.substr(0, line.find(' '));
        if (md3::contains_ignoring_case(command.title, word) || md3::contains_ignoring_case(command.help, word))
            keywords.append(" ").append(line);
    }
    return keywords;
}

ListItem item_for(const Command& command) {
    return {.label = fmt::format("{}: {}", top_menu_of(command), command.title),
            .detail = command.shortcut,
            .name = command.id,
            .keywords = keywords_of(command)};
}

void run_in_mode(Shell& shell, std::size_t mode, const Command& command) {
    enter_mode(shell, mode);
    if (const std::string why = why_disabled(shell.commands(), command); !why.empty())
        return inform(shell.session.notice, fmt::format("{}: {}", command.title, why));
    run(shell.commands(), command.id);
}

/// Another mode's command cannot say whether it is enabled until that mode is on.
void add_commands_of_other_modes(std::vector<ListItem>& items, Shell& shell) {
    std::set<std::string> listed;
    for (const Command& command : shell.commands().offered) listed.insert(command.id);
    for (std::size_t mode = 0; mode < shell.modes.size(); ++mode) {
        for (const Command& command : shell.modes[mode].commands.offered) {
            if (!listed.insert(command.id).second) continue;
            ListItem& item = items.emplace_back(item_for(command));
            item.take = [&shell, mode, &command] { run_in_mode(shell, mode, command); };
            item.detail = fmt::format("in {} mode", shell.modes[mode].info.name);
        }
    }
}

void add_content(std::vector<ListItem>& items, Shell& shell) {
    Session& session = shell.session;
    const auto add = [&](std::string label, const char* kind, const std::string& keywords, bool needs_view,
                         const Then& then) {
        const Then take = [&shell, needs_view, then] {
            if (needs_view || shell.current().info.shows_import()) enter_mode(shell, 0);
            then();
        };
        items.push_back({.label = std::move(label),
                         .take = take,
                         .detail = kind,
                         .keywords = fmt::format("{} {}", kind, keywords)});
    };
    for (const std::string& name : md3::names_of(session.loaded->catalogue.players))
        add("Show " + name, "player", {}, false, [&session, name] { wear_model(session, md3::by_name(name)); });
    for (const md3::PlayerEntry& player : session.loaded->catalogue.players) {
        for (const std::string& skin : player.skins) {
            const md3::ModelRef model = md3::by_name(player.name, skin);
            add("Show " + model.text(), "skin", {}, false, [&session, model] { wear_model(session, model); });
        }
    }
    for (const md3::Animation& animation : session.figure().animations) {
        if (animation.stand_in) continue;
        add("Play " + animation_title(animation), "animation", animation.name, true, [&session, animation] {
            select_animation(session,
                             animation.channel == md3::Channel::torso ? md3::Channel::torso : md3::Channel::legs,
                             animation.name);
            session.playback.playing = true;
        });
    }
    for (const std::string& name :
         session.figure().player ? session.loaded->catalogue.weapons : std::vector<std::string>())
        add("Hold " + weapon_title(session.loaded->content.games, name), "weapon", name, false,
            [&session, name] { hold_weapon(session, md3::by_name(name)); });
    for (const std::string& name : session.maps)
        add("Go to " + name, "map", "level", shell.current().info.shows_own_work,
            [&session, name] { enter_map(session, name); });
}

}  // namespace

ListQuestion palette(Shell& shell) {
    ListQuestion question{.title = "Find a command, a player, an animation or a map"};
    for (const Command& command : shell.commands().offered) {
        ListItem& item = question.items.emplace_back(item_for(command));
        item.take = [&shell, &command] { run(shell.commands(), command.id); };
        const std::string why = why_disabled(shell.commands(), command);
        item.is_disabled = !why.empty();
        if (item.is_disabled) item.detail = why;
    }
    if (!shell.session.loaded) return question;
    add_content(question.items, shell);
    add_commands_of_other_modes(question.items, shell);
    return question;
}

}  // namespace ui
