#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "md3/core/error.h"
#include "md3/format/wave_sound.h"
#include "samples/generator/game_folder.h"

namespace samples {
namespace {

constexpr double sample_rate = md3::game_sound_rate;
constexpr double full_turn = 2 * std::numbers::pi;

/// A glide from one pitch to another, in hertz.
struct Note {
    double from, to;
    double seconds;
    double warble = 0;  ///< Times a second.
};

/// A small robot's bleeps: a tone with a little of its third harmonic.
md3::Bytes bleeps(std::initializer_list<Note> notes) {
    std::vector<std::int16_t> samples;
    for (const Note& note : notes) {
        const int count = static_cast<int>(note.seconds * sample_rate);
        double phase = 0;
        for (int i = 0; i < count; ++i) {
            const double pitch = note.from * std::pow(note.to / note.from, static_cast<double>(i) / count);
            phase += full_turn * pitch * (1 + 0.08 * std::sin(full_turn * note.warble * i / sample_rate)) / sample_rate;
            const double loudness = std::min({i / 100.0, 1.0, 3.0 * (count - i) / count});
            samples.push_back(
                static_cast<std::int16_t>(9000 * loudness * (std::sin(phase) + 0.3 * std::sin(3 * phase))));
        }
    }
    return md3::write_wave(samples);
}

/// A thud, a click of noise, and the ring of a plate.
md3::Bytes clank(double pitch) {
    std::minstd_rand noise(static_cast<unsigned>(pitch));
    std::vector<std::int16_t> samples;
    for (int i = 0; i < 2600; ++i) {
        const double time = i / sample_rate;
        const double hiss = static_cast<double>(noise() % 2001) / 1000 - 1;
        samples.push_back(static_cast<std::int16_t>(7000 * std::sin(full_turn * 95 * time) * std::exp(-45 * time) +
                                                    3000 * hiss * std::exp(-160 * time) +
                                                    2000 * std::sin(full_turn * pitch * time) * std::exp(-40 * time)));
    }
    return md3::write_wave(samples);
}

}  // namespace

void add_rivet_voice(GameFolder& game) {
    const auto add = [&](const char* name, std::initializer_list<Note> notes) {
        game[fmt::format("sound/player/rivet/{}.wav", name)] = bleeps(notes);
    };
    add("jump1", {{330, 780, 0.14}});
    add("taunt", {{523, 523, 0.1}, {659, 659, 0.1}, {784, 784, 0.1}, {1047, 1100, 0.25, 14}});
    add("pain100_1", {{700, 560, 0.1}});
    add("pain75_1", {{760, 460, 0.16, 30}});
    add("pain50_1", {{840, 380, 0.22, 26}});
    add("pain25_1", {{950, 700, 0.1, 40}, {800, 260, 0.22, 22}});
    add("death1", {{880, 70, 0.6, 9}});
    add("death2", {{660, 620, 0.12}, {440, 400, 0.14}, {260, 80, 0.35, 12}});
    add("death3", {{400, 1300, 0.15}, {1300, 60, 0.45, 28}});
    add("fall1", {{240, 90, 0.2, 35}});
    add("falling1", {{1400, 300, 0.7, 6}});
    add("gasp", {{200, 620, 0.25, 20}});
    add("drown", {{300, 420, 0.1}, {240, 340, 0.12}, {180, 250, 0.14}, {130, 70, 0.2, 16}});
    for (int i = 1; i <= 4; ++i)
        game[fmt::format("sound/player/footsteps/mech{}.wav", i)] = clank(900 + 110 * (i * 3 % 4));
}

}  // namespace samples
