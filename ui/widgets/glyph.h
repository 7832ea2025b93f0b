// The icons that the window takes from the Material Icons font.
#pragma once

#include <array>

namespace ui {

/// Each value is a code point of that font. Only those in `all_glyphs` are loaded.
enum class Glyph : char16_t {
    play = 0xE037,
    pause = 0xE034,
    previous = 0xE045,
    next = 0xE044,
    eye = 0xE8F4,
    eye_shut = 0xE8F5,
    cross = 0xE5CD,
    folder = 0xE2C7,
    new_folder = 0xE2CC,
    file = 0xE24D,
    up = 0xE5D8,
    layers = 0xE53B,
    sun = 0xE518,
    crowd = 0xF233,
    crosshair = 0xE1B7,
    axes = 0xE89F,
    grid = 0xF016,
    box = 0xE835,
    triangle = 0xE86B,
    cube = 0xE9FE,
    standing = 0xE92C,
    walking = 0xE536,
    running = 0xE566,
    from_above = 0xE258,
    frame = 0xE3B4,
    save = 0xE161,
    into_folder = 0xE675,
    archive = 0xE1A1,
    controller = 0xEA28,
    tick = 0xE5CA,
    waving = 0xE766,
    swap = 0xE8D4,
    bolt = 0xEA0B,
    lying = 0xE630,
    restart = 0xF053,
    camera = 0xE04B,
    new_person = 0xE7FE,
};

inline constexpr std::array all_glyphs{
    Glyph::play,      Glyph::pause,  Glyph::previous,    Glyph::next,    Glyph::eye,        Glyph::eye_shut,
    Glyph::cross,     Glyph::folder, Glyph::new_folder,  Glyph::file,    Glyph::up,         Glyph::layers,
    Glyph::sun,       Glyph::crowd,  Glyph::crosshair,   Glyph::axes,    Glyph::grid,       Glyph::box,
    Glyph::triangle,  Glyph::cube,   Glyph::standing,    Glyph::walking, Glyph::running,    Glyph::from_above,
    Glyph::frame,     Glyph::save,   Glyph::into_folder, Glyph::archive, Glyph::controller, Glyph::tick,
    Glyph::waving,    Glyph::swap,   Glyph::bolt,        Glyph::lying,   Glyph::restart,    Glyph::camera,
    Glyph::new_person};

}  // namespace ui
