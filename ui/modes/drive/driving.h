#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/drive/drive_scene.h"
#include "md3/drive/recording.h"
#include "md3/inspect/foot_slide.h"
#include "ui/modes/common/mode_switch.h"
#include "ui/modes/drive/input.h"
#include "ui/session/session.h"
#include "ui/session/undo_commands.h"

namespace ui {

enum class DriveTab { course, mediator, feet, sparring };

struct Sparring {
    std::array<md3::ModelRef, 2> models;  ///< Empty is the player on show.
    std::array<int, 2> sizes{4, 4};
    int seed = 1;
    std::string rules_file;
    md3::Camera camera{.target = {0, 0, 20}, .yaw = 70, .pitch = 22, .distance = 480, .fov = 50};

    vec3 middle{0};  ///< Of the last bout. The camera goes to that of a bout elsewhere.

    // What follows is there only during a bout.
    std::shared_ptr<const md3::SparringRules> rules;
    std::array<md3::Side, 2> sides;
    md3::Scenery scenery;
    std::optional<md3::Bout> bout;
};

/// One second.
inline constexpr std::size_t moves_worth_keeping = 125;

inline double seconds_of(std::size_t ticks) {
    return static_cast<double>(ticks) * md3::tick_seconds;
}

/// A recording that was cut or replaced, for Undo to bring back.
struct Take {
    std::string course;
    std::shared_ptr<const md3::Course> map_course;
    std::vector<md3::Controls> ticks;
    std::size_t position = 0;
    std::size_t unsaved_moves = 0;
    std::size_t edits_done = 0;  ///< Places it among the steps of the draft, with which it shares Undo.
};

inline constexpr std::size_t most_takes = 50;

/// The state of Drive mode.
struct Driving {
    ModeSwitch mode_switch;
    DriveTab tab = DriveTab::course;
    std::vector<std::string> failures;

    std::string course = "playground";
    std::shared_ptr<const md3::Course> map_course;   ///< If there is one, it is driven in place of `course`.
    std::shared_ptr<const md3::Course> map_on_show;  ///< It follows the session's map and spot.
    std::string mediator;                            ///< Empty is the built-in one.
    bool mended_ladder = true;
    std::string loaded;  ///< What the recording's world was made from.
    std::optional<md3::Recording> recording;
    md3::Scenery scenery;
    std::vector<md3::FootSlide> slides;

    std::size_t unsaved_moves = 0;     ///< Ticks in which the player did something, since the last load or save.
    bool is_recording_wanted = false;  ///< The user has started, opened, saved or replayed a recording.
    md3::UndoHistory<Take> takes;

    DriveInput input;
    md3::Controls next;  ///< For the next tick.
    bool takes_over = false;
    std::vector<std::string> sounds_due;  ///< Of the ticks that were played since the last frame.
    md3::DriveCamera camera;
    bool playing = true;
    float speed = 1;
    double spare_ms = 0;
    float film_seconds = 5;
    bool film_is_webp = false;
    glm::ivec2 film_size{560, 360};
    Sparring sparring;

    /// The recording runs whenever Drive mode is on, so a few steps or mere standing are not worth a recovery copy.
    [[nodiscard]] bool is_worth_keeping() const { return unsaved_moves >= moves_worth_keeping; }
    /// Most drives are only a look at the model, and quitting does not ask about those.
    [[nodiscard]] bool is_worth_asking_about() const { return is_recording_wanted && is_worth_keeping(); }

    [[nodiscard]] float share_of_tick() const { return playing ? static_cast<float>(spare_ms) / md3::tick_length : 1; }
};

/// Reads the course and the rules again if they changed. One that is broken is told of, and the last good one stays.
void refresh_drive(const Session& session, Driving& driving);

/// Plays on by one tick: from the recording, or at its end from the input.
void step_drive(Session& session, Driving& driving);

void advance_drive(Session& session, Driving& driving, double elapsed_ms);
bool drive_moves(const Dialogue& dialogue, const Driving& driving);

/// Makes these ticks the recording, with the play head at its start. Undo brings back the one before.
void load_recording(const Session& session, Driving& driving, std::vector<md3::Controls> ticks);

/// For after `driving.next` was changed: the next tick is the user's, also in a replay or a pause.
void take_over(Session& session, Driving& driving);

/// An action of the mediator, or "INPUT=VALUE", as a recording holds it.
void give_order(Session& session, Driving& driving, std::string order);

/// Sets the rate of its row, so that the foot grips.
void match_rate(Session& session, const md3::FootSlide& slide);

/// Loads the teams, or lets them go.
void set_sparring(Session& session, Driving& driving, bool on);

/// During a bout, after the player, skin or head on show has changed.
void dress_teams_anew(Session& session, Driving& driving);
void restart_bout(Sparring& sparring);

/// Whether the next step in that direction is a take, and not an edit of the files. The two share Undo.
bool is_take_next(const Session& session, const Driving& driving, UndoDirection direction);

/// Swaps the recording with the next take in that direction.
void swap_take(Session& session, Driving& driving, UndoDirection direction);

}  // namespace ui
