#include "app/settings_file.h"

#include <algorithm>

#include "app/command_line.h"
#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/files/folder_lock.h"
#include "md3/files/system.h"
#include "md3/format/json.h"

namespace app {
namespace {

using md3::Json;
using md3::json_of;

constexpr int settings_version = 1;

ui::Settings settings_from(const Json& json) {
    ui::Settings settings;
    const auto number = [&](const char* key, auto& value, double least, double most) {
        value = static_cast<std::remove_reference_t<decltype(value)>>(
            std::clamp(json.value(key, static_cast<double>(value)), least, most));
    };
    settings.recent = json.value("recent", settings.recent);
    settings.game_folders = json.value("game_folders", settings.game_folders);
    settings.smooth_edges = json.value("smooth_edges", settings.smooth_edges);
    settings.window_maximised = json.value("window_maximised", settings.window_maximised);
    settings.is_welcome_closed = json.value("welcome_closed", false);
    if (json.contains("paint_program")) settings.paint_program = json.at("paint_program").get<std::string>();
    const Json left_off = json.value("left_off", Json::object());
    settings.left_off = {left_off.value("arguments", std::vector<std::string>()), left_off.value("save_folder", ""),
                         left_off.value("saves_all_there", false), left_off.value("document", "")};
    number("library_width", settings.library_width, 170, 2000);
    number("inspector_width", settings.inspector_width, 310, 2000);
    number("players_share", settings.players_share, 0, 0.75);
    if (settings.players_share > 0) settings.players_share = std::max(settings.players_share, 0.15F);
    number("window_width", settings.window_width, 640, 16384);
    number("window_height", settings.window_height, 400, 16384);
    number("scale", settings.scale, 0, 3);
    if (settings.scale < 0.75F) settings.scale = 0;
    return settings;
}

}  // namespace

ui::Settings read_settings(std::string_view bytes) {
    const auto within_limit = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > md3::limit::nesting) md3::fail("the limit for nesting is {} deep", md3::limit::nesting);
        return true;
    };
    try {
        return settings_from(Json::parse(bytes, within_limit));
    } catch (const Json::exception& error) {
        md3::fail("{}", error.what());
    }
}

md3::Bytes write_settings(const ui::Settings& settings) {
    const ui::LeftOff& left_off = settings.left_off;
    Json json{{"version", settings_version},
              {"recent", settings.recent},
              {"game_folders", settings.game_folders},
              {"smooth_edges", settings.smooth_edges},
              {"library_width", json_of(settings.library_width)},
              {"inspector_width", json_of(settings.inspector_width)},
              {"players_share", json_of(settings.players_share)},
              {"window_width", settings.window_width},
              {"window_height", settings.window_height},
              {"window_maximised", settings.window_maximised},
              {"scale", json_of(settings.scale)},
              {"welcome_closed", settings.is_welcome_closed},
              {"left_off",
               {{"arguments", left_off.arguments},
                {"save_folder", left_off.save_folder},
                {"saves_all_there", left_off.saves_all_there},
                {"document", left_off.document}}}};
    if (settings.paint_program) json["paint_program"] = *settings.paint_program;
    return md3::json_text(json);
}

md3::fs::path settings_path() {
    return md3::settings_folder().empty() ? md3::fs::path() : md3::settings_folder() / "settings.json";
}

ui::Settings load_settings(const md3::fs::path& path) {
    if (md3::disk_state(path).kind != md3::DiskKind::file) return {};
    try {
        return read_settings(md3::read_file(path));
    } catch (const std::exception& error) {
        std::error_code ignored;
        md3::fs::rename(path, md3::fs::path(path) += ".damaged", ignored);
        tell(fmt::format("{0} is damaged, and was set aside as {0}.damaged: {1}", md3::utf8_of(path), error.what()));
        return {};
    }
}

ui::Settings merged(ui::Settings theirs, const ui::Settings& before, const ui::Settings& ours) {
    using ui::Settings;
    const auto take_changed = [&](auto... fields) {
        ((theirs.*fields = before.*fields != ours.*fields ? ours.*fields : theirs.*fields), ...);
    };
    take_changed(&Settings::library_width, &Settings::inspector_width, &Settings::players_share,
                 &Settings::window_width, &Settings::window_height, &Settings::window_maximised, &Settings::scale,
                 &Settings::smooth_edges, &Settings::is_welcome_closed, &Settings::paint_program, &Settings::left_off);

    const auto has = [](const std::vector<std::string>& list, const std::string& item) {
        return std::ranges::count(list, item) > 0;
    };
    std::vector<std::string>& folders = theirs.game_folders;
    if (ours.game_folders != before.game_folders) {
        // Ours come last and in their order, less any that the other window has removed.
        std::vector<std::string> own = ours.game_folders;
        std::erase_if(own, [&](const std::string& one) { return has(before.game_folders, one) && !has(folders, one); });
        std::erase_if(folders, [&](const std::string& one) { return has(before.game_folders, one) || has(own, one); });
        folders.insert(folders.end(), own.begin(), own.end());
    }
    if (!ours.recent.empty() && ours.recent != before.recent) {
        for (const std::string& path : std::vector(ours.recent.rbegin(), ours.recent.rend())) {
            if (path == ours.recent[0] || !has(before.recent, path)) ui::add_recent(theirs, path);
        }
    }
    return theirs;
}

void save_settings(const md3::fs::path& path, const ui::Settings& before, const ui::Settings& settings) {
    if (path.empty()) return;
    try {
        md3::fs::create_directories(path.parent_path());
        const md3::FolderLock lock(path.parent_path(), std::chrono::seconds(2));
        const bool is_there = md3::disk_state(path).kind == md3::DiskKind::file;
        md3::write_file(path, write_settings(is_there ? merged(load_settings(path), before, settings) : settings));
    } catch (const std::exception& error) {
        tell(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace app
