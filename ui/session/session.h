#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/check/finding.h"
#include "md3/content/installed_games.h"
#include "md3/edit/painting.h"
#include "md3/edit/recolouring.h"
#include "md3/edit/tags.h"
#include "md3/files/watcher.h"
#include "md3/inspect/difference.h"
#include "md3/view/icon.h"
#include "ui/session/dialogue.h"
#include "ui/session/on_show.h"
#include "ui/session/settings.h"
#include "ui/session/tasks.h"

namespace ui {

using md3::vec2;
using md3::vec3;
using md3::vec4;

struct Edits {
    md3::Draft draft;
    std::map<std::string, md3::PaintedImage> painted;  ///< By the copy's game path.
    bool load_due = false;
    std::string preview;  ///< The title of a step that the user has yet to keep or take back.
};

/// What md3lab makes of a skin, and makes anew whenever that is repainted.
struct Skinning {
    md3::IconFraming framing;
    /// The skins whose icons follow a repaint, by skin and head, each with its team colours if it has any.
    std::map<std::string, std::optional<md3::TeamPaint>> followed;
};

struct Checks {
    std::optional<std::vector<md3::Finding>> findings;  ///< None until the first check is done.
    std::shared_ptr<const md3::HeldAssets> held;        ///< So that the next check reads only what has changed.
    std::shared_ptr<const md3::Figure> before;          ///< As it was before its models last changed on disk.
    md3::Difference difference;
};

/// Findings for other models than the one on show, made as they are asked for.
struct Survey {
    struct Entry {
        std::optional<std::vector<md3::Finding>> findings;
        std::uint64_t asked_at = 0;  ///< A value of `version`.
    };
    std::map<std::string, Entry> models;
    std::uint64_t version = 1;  ///< Rises with each change of the files, or edit.
    std::uint64_t last_change_on_disk = 1;
    std::optional<std::vector<std::string>> at_path;
    std::optional<std::vector<md3::Finding>> merged;
};

enum class AfterLoad { keep_camera, frame, forget_stale, edited };

enum class LoadCause {
    other_request,  ///< Such as a swap of skin or head.
    changed_files,
    edit
};

/// How a load differs from the one before it.
struct LoadChange {
    std::shared_ptr<const md3::LoadedScene> before;  ///< Null for the first.
    AfterLoad after = AfterLoad::keep_camera;
    LoadCause cause = LoadCause::other_request;
    bool other_path = true;
    bool other_model = true;
};

struct Importing;

using TakeImage = std::function<void(md3::Image)>;

/// What a session needs of the window around it. The defaults serve one that has none.
struct Hooks {
    std::function<md3::Image(const md3::Scene&, glm::ivec2 size, bool transparent)> render =
        [](const md3::Scene&, glm::ivec2 size, bool) { return md3::blank_image(size.x, size.y); };
    /// Readies the driver for a scene, and then goes on.
    std::function<void(md3::Scene, Then)> prepare = [](const md3::Scene&, const Then& then) { then(); };
    /// Draws it without holding up a frame, as more of the upkeep job of that name.
    std::function<void(const std::string& job, md3::Scene, const TakeImage&)> render_icon_later =
        [](const std::string&, const md3::Scene&, const TakeImage& take) { take(md3::blank_image(1, 1)); };
    /// Starts a game or a paint program. Without this, Test in game installs nothing.
    std::function<void(const md3::fs::path&, std::span<const std::string>)> start_program;
    std::function<void(const LoadChange&)> on_load = [](const LoadChange&) {};
};

/// A dialogue and what is on show, with all that loads, edits, checks and imports. It knows nothing of ImGui, OpenGL or
/// the modes.
struct Session : Dialogue, OnShow {
    /// `wake` may be called from any thread, when `take_results` has something to do.
    explicit Session(const Then& wake);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    Settings settings;
    std::vector<md3::fs::path> own_bases;  ///< From the command line, over the remembered game folders.
    md3::fs::path samples;
    Hooks hooks;
    std::optional<md3::StartableGame> tested_game;  ///< The game that was last started for a test.

    md3::Request request;  ///< What is wanted; `loaded` catches up.
    Edits edits;
    std::unique_ptr<Importing> importing;  ///< It is never null.
    Skinning skinning;
    Checks checks;
    Survey survey;

    std::shared_ptr<md3::Cache> cache = std::make_shared<md3::Cache>();
    Tasks tasks;
    md3::Watcher watcher;
    Worker loader;
    Worker background;  ///< What else the user has asked for.
    Worker upkeep;      ///< What follows a load unasked: its check, lists and tiles.
    /// It checks the other players, apart from the rest, so that a large collection holds up nothing else.
    Worker surveyor;

    [[nodiscard]] bool is_busy() const;
};

}  // namespace ui
