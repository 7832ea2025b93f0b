#pragma once

#include "md3/drive/drive_scene.h"
#include "md3/drive/foot_slide.h"
#include "md3/drive/recording.h"
#include "ui/drive/input.h"
#include "ui/state.h"

namespace ui {

struct Sparring {
    std::array<std::string, 2> models;  ///< Empty is the player on show.
    std::array<int, 2> sizes{4, 4};
    int seed = 1;
    std::string rules_file;
    md3::Camera camera{.target = {0, 0, 20}, .yaw = 70, .pitch = 22, .distance = 480, .fov = 50};

    // What follows is there only during a bout.
    std::shared_ptr<const md3::SparringRules> rules;
    std::array<md3::Side, 2> sides;
    md3::Scenery scenery;
    std::optional<md3::Bout> bout;
};

/// One second.
inline constexpr std::size_t moves_worth_keeping = 125;

struct Driving {
    std::string course = "playground";
    std::string mediator;  ///< Empty is the built-in one.
    bool mended_ladder = true;
    std::string loaded;  ///< What the tape's world was made from.
    std::optional<md3::Recording> recording;
    md3::Scenery scenery;
    std::vector<md3::FootSlide> slides;

    std::size_t unsaved_moves = 0;  ///< Ticks in which the player did something, since the tape was loaded or saved.
    std::function<void(State&)> after_save;

    DriveInput input;
    md3::Controls next;  ///< For the next tick.
    bool takes_over = false;
    md3::DriveCamera camera;
    bool playing = true;
    float speed = 1;
    double spare_ms = 0;
    float film_seconds = 5;
    glm::ivec2 film_size{560, 360};
    Sparring sparring;

    /// The tape runs whenever Drive mode is on, so a few steps or mere standing are not worth a question.
    [[nodiscard]] bool is_worth_keeping() const { return unsaved_moves >= moves_worth_keeping; }
    [[nodiscard]] float share_of_tick() const { return playing ? static_cast<float>(spare_ms) / md3::tick_length : 1; }
};

/// Reads the course and the rules again if they changed. One that is broken is told of, and the last good one stays.
void refresh_drive(State& state);
void advance_drive(State& state, double elapsed_ms);
bool drive_moves(const State& state);
/// Plays on by one tick: from the tape, or at its end from the hands.
void step_drive(State& state);
/// Puts these ticks on the tape, with the play head at its start.
void load_recording(State& state, std::vector<md3::Controls> ticks);

/// Asks for its name, saves it, and then runs `then`.
void ask_to_save_recording(State& state, const std::function<void(State&)>& then = {});
/// Runs `then` at once, or after asking whether to save or discard a recording that is worth keeping.
void when_recording_is_saved(State& state, const std::function<void(State&)>& then);

/// Loads the teams, or lets them go.
void set_sparring(State& state, bool on);
void restart_bout(State& state);

}  // namespace ui
