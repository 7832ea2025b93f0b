#include "tests/support/support.h"
#include "ui/modes/drive/input.h"

namespace md3::test {
namespace {

Controls controls_from(ui::DriveInput& input) {
    Controls controls;
    ui::take_controls(input, controls);
    return controls;
}

TEST(DriveInput, AControllerRunsWalksLooksJumpsAndFires) {
    ui::DriveInput input;
    const auto push = [&](Uint8 axis, Sint16 value) {
        ui::take_event(input, {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
    };
    push(SDL_CONTROLLER_AXIS_LEFTX, 3000);
    EXPECT_FALSE(ui::is_touched(input)) << "a stick at rest is never quite in the middle";
    push(SDL_CONTROLLER_AXIS_LEFTY, -15000);
    EXPECT_EQ(controls_from(input), (Controls{.forward = 46, .walk = true}));
    push(SDL_CONTROLLER_AXIS_LEFTY, -32768);
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    ui::take_event(input, {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}});
    EXPECT_EQ(controls_from(input), (Controls{.forward = full_push, .up = full_push, .attack = true}));

    Look view;
    push(SDL_CONTROLLER_AXIS_RIGHTX, 32767);
    ui::turn_view(input, view, 100);
    EXPECT_NEAR(view.yaw, -14, 0.01);
    EXPECT_EQ(ui::command_for({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_X}}),
              "drive.taunt");
}

TEST(DriveInput, ATapBetweenTwoTicksCountsOnce) {
    ui::DriveInput input;
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
        ui::take_event(input, {.key = {.type = type, .keysym = {SDL_SCANCODE_SPACE}}});
    EXPECT_EQ(controls_from(input).up, full_push);
    EXPECT_EQ(controls_from(input).up, 0);
}

}  // namespace
}  // namespace md3::test
