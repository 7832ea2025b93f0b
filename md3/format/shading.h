#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "md3/core/geometry.h"
#include "md3/format/script.h"

// What a script's definition asks for. The names follow the script's keywords.
namespace md3 {

struct Wave {
    enum class Shape { sin, square, triangle, sawtooth, inverse_sawtooth, noise };
    Shape shape = Shape::sin;
    float base = 0, amplitude = 0, phase = 0, frequency = 0;

    bool operator==(const Wave&) const = default;
};

/// Destination alpha always reads as 1 in the game, so the factors that use it are given as one or zero.
enum class BlendFactor {
    zero,
    one,
    source_colour,
    one_minus_source_colour,
    target_colour,
    one_minus_target_colour,
    source_alpha,
    one_minus_source_alpha
};

struct Blend {
    BlendFactor source = BlendFactor::one;
    BlendFactor target = BlendFactor::zero;
    bool by_target_alpha = false;  ///< Written with such a factor, which the game neither merges nor calls opaque.

    [[nodiscard]] bool blends() const { return *this != Blend{}; }
    bool operator==(const Blend&) const = default;
};

enum class AlphaTest { none, above_zero, below_half, from_half };

enum class RgbGen {
    unset,
    identity,
    identity_lighting,
    constant,
    wave,
    entity,
    one_minus_entity,
    lighting_diffuse,
    vertex,
    exact_vertex,
    one_minus_vertex,
    clay  ///< md3lab's own: a neutral colour, lit so that shapes can be read from any side.
};
enum class AlphaGen {
    identity,
    constant,
    wave,
    entity,
    one_minus_entity,
    vertex,
    one_minus_vertex,
    lighting_specular,
    portal
};

/// No script can ask for `fog`, which is for the stage that lays a fog over the others.
enum class TcGen { texture, environment, vector, lightmap, fog };

struct TcMod {
    enum class Kind { cancelled, scale, scroll, rotate, stretch, transform, turb };
    Kind kind = Kind::cancelled;
    std::array<float, 6> values{};
    Wave wave;  ///< For stretch and turb.
};

struct Deform {
    enum class Kind { none, wave, normal, bulge, move, autosprite, autosprite2 };
    Kind kind = Kind::none;
    vec3 values{0};  ///< wave: spread. normal: amplitude, frequency. bulge: width, height, speed. move: direction.
    Wave wave;
};

/// The name that stands for plain white.
inline constexpr std::string_view white_image = "$whiteimage";

struct ImageRequest {
    std::string name;
    int line = 0;
    bool clamp = false;
    bool mipmaps = true;
    bool picmip = true;
};

struct Stage {
    std::vector<ImageRequest> images;  ///< Several are an animation.
    bool is_lightmap = false;          ///< A map puts a lightmap in place of its white image.
    float image_rate = 0;
    Blend blend;
    AlphaTest alpha_test = AlphaTest::none;
    bool depth_write = true;
    bool depth_equal = false;
    RgbGen rgb_gen = RgbGen::unset;
    AlphaGen alpha_gen = AlphaGen::identity;
    vec4 constant{0};  ///< From 0 to 255.
    Wave rgb_wave, alpha_wave;
    TcGen tc_gen = TcGen::texture;
    std::array<vec3, 2> tc_vectors{};
    std::vector<TcMod> tc_mods;
    int line = 0;
};

/// Which side of a triangle is shown.
enum class Sides { front, back, both };

struct SkyParms {
    std::string box;  ///< The start of the names of its six images, or empty.
    float cloud_height = 512;
};

struct FogParms {
    vec3 colour{0};
    float depth = 1;  ///< At this distance it is opaque.
};

struct Shading {
    std::vector<Stage> stages;  ///< Only those that the game draws.
    std::vector<Deform> deforms;
    Sides sides = Sides::front;
    float sort = 3;
    bool polygon_offset = false;
    float clamp_time = 0;
    float portal_range = 256;
    std::optional<SkyParms> sky;
    FogParms fog;
    bool is_fog = false;
};

/// The message of the error that is often made on purpose, to hide a surface.
inline constexpr std::string_view no_stages = "it has no stages";

struct ShadingReport {
    Shading shading;                             ///< After an error, the part read before it.
    std::optional<TextProblem> error;            ///< The game stops reading here.
    std::vector<TextProblem> fatal;              ///< The game itself stops.
    std::vector<TextProblem> ignored;            ///< The game reads on, but does not do what was written.
    std::optional<TextProblem> second_renderer;  ///< The first keyword that only opengl2 knows.
};

struct ShadingRules {
    std::size_t animation_images = 8;
    bool second_renderer = true;  ///< Without, opengl2's keywords are errors, as in opengl1.
};

/// Interprets one definition. `has_image` is asked for each image in turn, since a missing one ends the reading.
ShadingReport read_shading(const Script& script, const ScriptEntry& entry,
                           const std::function<bool(const ImageRequest&)>& has_image, const ShadingRules& rules = {});

}  // namespace md3
