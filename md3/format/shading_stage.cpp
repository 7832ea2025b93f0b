// The keywords inside a stage.
#include <algorithm>

#include "md3/core/error.h"
#include "md3/format/shading_reader.h"

namespace md3 {
namespace {

constexpr std::size_t most_tc_mods = 4;
constexpr Blend additive{BlendFactor::one, BlendFactor::one};

/// Blending, tests and depth rules take effect only when the stage closes, so an interrupted stage has none.
struct OpenStage {
    Stage& stage;
    Blend blend;
    AlphaTest alpha_test = AlphaTest::none;
    bool depth_equal = false;
    bool forced_depth_write = false;
    bool animated = false;
};

/// A number from 0 to 1 as the game stores it in a byte, wrapping outside that range.
float as_byte(float value) {
    return static_cast<float>(static_cast<int>(std::clamp(255 * value, -1e6F, 1e6F)) & 255);
}

std::optional<ImageRequest> request_image(ShadingReader& reader, const Token& name, bool clamp) {
    ImageRequest request{name.text, reader.line, clamp, reader.mipmaps, reader.picmip};
    if (name.text != white_image && reader.has_image(request)) return request;
    reader.stop(fmt::format("the image '{}' is missing", name.text));
    return std::nullopt;
}

bool read_map(ShadingReader& reader, Stage& stage, const Token& keyword) {
    const Token name = reader.tokens.next_on_line();
    if (name.empty()) return reader.stop(fmt::format("{} names no image", keyword.text));
    if (keyword.is("videoMap")) return true;
    stage.is_lightmap = keyword.is("map") && name.is("$lightmap");
    const bool white = stage.is_lightmap || (keyword.is("map") && name.is(white_image));
    const auto request = white ? ImageRequest{std::string(white_image), reader.line}
                               : request_image(reader, name, keyword.is("clampmap"));
    stage.images.resize(request ? std::max<std::size_t>(stage.images.size(), 1) : 0);
    if (request) stage.images[0] = *request;
    return request.has_value();
}

bool read_animation(ShadingReader& reader, OpenStage& open) {
    if (!reader.numbers({&open.stage.image_rate, 1})) return reader.stop("animMap has no rate");
    for (Token name = reader.tokens.next_on_line(); !name.empty(); name = reader.tokens.next_on_line()) {
        if (!std::exchange(open.animated, true)) open.stage.images.clear();
        if (open.stage.images.size() == reader.rules.animation_images) continue;
        const auto request = request_image(reader, name, false);
        if (!request) return false;
        open.stage.images.push_back(*request);
    }
    return true;
}

BlendFactor read_factor(ShadingReader& reader, const Token& name, bool is_source, Blend& blend) {
    using F = BlendFactor;
    if (const auto constant = named_value<F>(name, {{"GL_DST_ALPHA", F::one}, {"GL_ONE_MINUS_DST_ALPHA", F::zero}});
        constant || (is_source && name.is("GL_SRC_ALPHA_SATURATE"))) {
        blend.by_target_alpha = true;
        return constant.value_or(F::zero);
    }
    auto factor = named_value<F>(name, {{"GL_ONE", F::one},
                                        {"GL_ZERO", F::zero},
                                        {"GL_SRC_ALPHA", F::source_alpha},
                                        {"GL_ONE_MINUS_SRC_ALPHA", F::one_minus_source_alpha}});
    if (!factor && is_source) {
        factor = named_value<F>(
            name, {{"GL_DST_COLOR", F::target_colour}, {"GL_ONE_MINUS_DST_COLOR", F::one_minus_target_colour}});
    } else if (!factor) {
        factor = named_value<F>(
            name, {{"GL_SRC_COLOR", F::source_colour}, {"GL_ONE_MINUS_SRC_COLOR", F::one_minus_source_colour}});
    }
    if (!factor)
        reader.ignore(
            fmt::format("'{}' is no {} factor, so GL_ONE is used", name.text, is_source ? "source" : "destination"));
    return factor.value_or(F::one);
}

void read_blend(ShadingReader& reader, Blend& blend) {
    using F = BlendFactor;
    const Token source = reader.tokens.next_on_line();
    if (source.empty()) return reader.ignore("blendFunc has no factors");
    if (const auto named = named_value<Blend>(source, {{"add", additive},
                                                       {"filter", {F::target_colour, F::zero}},
                                                       {"blend", {F::source_alpha, F::one_minus_source_alpha}}})) {
        blend = *named;
        return;
    }
    const Token target = reader.tokens.next_on_line();
    if (target.empty()) return reader.crash("blendFunc has only one factor");
    blend = {};
    blend.source = read_factor(reader, source, true, blend);
    blend.target = read_factor(reader, target, false, blend);
}

void read_rgb_gen(ShadingReader& reader, Stage& stage) {
    const Token name = reader.tokens.next_on_line();
    const auto kind = named_value<RgbGen>(name, {{"identity", RgbGen::identity},
                                                 {"identityLighting", RgbGen::identity_lighting},
                                                 {"const", RgbGen::constant},
                                                 {"wave", RgbGen::wave},
                                                 {"entity", RgbGen::entity},
                                                 {"oneMinusEntity", RgbGen::one_minus_entity},
                                                 {"lightingDiffuse", RgbGen::lighting_diffuse},
                                                 {"vertex", RgbGen::vertex},
                                                 {"exactVertex", RgbGen::exact_vertex},
                                                 {"oneMinusVertex", RgbGen::one_minus_vertex}});
    if (!kind) return reader.ignore(fmt::format("'{}' is no value of rgbGen", name.text));
    stage.rgb_gen = *kind;
    if (kind == RgbGen::wave) reader.wave(stage.rgb_wave, true);
    if (kind == RgbGen::constant) {
        vec3 colour{0};
        if (!reader.vector(colour)) reader.ignore("rgbGen const needs '( r g b )', with spaces round the parentheses");
        stage.constant = {as_byte(colour.x), as_byte(colour.y), as_byte(colour.z), stage.constant.w};
    }
}

void read_alpha_gen(ShadingReader& reader, Stage& stage) {
    const Token name = reader.tokens.next_on_line();
    const auto kind = named_value<AlphaGen>(name, {{"identity", AlphaGen::identity},
                                                   {"const", AlphaGen::constant},
                                                   {"wave", AlphaGen::wave},
                                                   {"entity", AlphaGen::entity},
                                                   {"oneMinusEntity", AlphaGen::one_minus_entity},
                                                   {"vertex", AlphaGen::vertex},
                                                   {"oneMinusVertex", AlphaGen::one_minus_vertex},
                                                   {"lightingSpecular", AlphaGen::lighting_specular},
                                                   {"portal", AlphaGen::portal}});
    if (!kind) return reader.ignore(fmt::format("'{}' is no value of alphaGen", name.text));
    stage.alpha_gen = *kind;
    if (kind == AlphaGen::wave) reader.wave(stage.alpha_wave);
    if (kind == AlphaGen::constant) stage.constant.w = as_byte(leading_float(reader.tokens.next_on_line().text));
    if (kind == AlphaGen::portal) reader.numbers({&reader.report.shading.portal_range, 1});
}

void read_tc_gen(ShadingReader& reader, Stage& stage) {
    const Token name = reader.tokens.next_on_line();
    const auto kind = named_value<TcGen>(name, {{"texture", TcGen::texture},
                                                {"base", TcGen::texture},
                                                {"environment", TcGen::environment},
                                                {"vector", TcGen::vector},
                                                {"lightmap", TcGen::lightmap}});
    if (!kind) return reader.ignore(fmt::format("'{}' is no value of tcGen", name.text));
    stage.tc_gen = *kind;
    if (kind != TcGen::vector) return;
    for (vec3& vector : stage.tc_vectors) {
        if (!reader.vector(vector)) reader.ignore("tcGen vector needs '( a b c ) ( d e f )'");
    }
}

void read_tc_mod(ShadingReader& reader, Stage& stage) {
    using Kind = TcMod::Kind;
    struct Form {
        Kind kind;
        std::size_t numbers;
    };
    const Token name = reader.tokens.next_on_line();
    const auto form = named_value<Form>(name, {{"scale", {Kind::scale, 2}},
                                               {"scroll", {Kind::scroll, 2}},
                                               {"entityTranslate", {Kind::scroll, 0}},
                                               {"rotate", {Kind::rotate, 1}},
                                               {"transform", {Kind::transform, 6}},
                                               {"turb", {Kind::turb, 4}},
                                               {"stretch", {Kind::stretch, 0}}});
    TcMod mod;
    const bool whole = form && reader.numbers(std::span(mod.values).first(form->numbers)) &&
                       (form->kind != Kind::stretch || reader.wave(mod.wave));
    if (whole) mod.kind = form->kind;
    if (whole || (!form && !name.empty())) reader.tokens.skip_line();
    if (!whole) reader.ignore(fmt::format("tcMod {} is unknown or incomplete, and cancels the later ones", name.text));
    if (mod.kind == Kind::turb) mod.wave = {Wave::Shape::sin, 0, mod.values[1], mod.values[2], mod.values[3]};
    if (stage.tc_mods.size() == most_tc_mods) return reader.crash("a stage has more than 4 tcMod lines");
    stage.tc_mods.push_back(mod);
}

bool read_test(ShadingReader& reader, OpenStage& open, const Token& keyword) {
    const Token value = reader.tokens.next_on_line();
    if (value.empty()) return reader.stop(fmt::format("{} has no value", keyword.text));
    bool known = false;
    if (keyword.is("alphaFunc")) {
        const auto test = named_value<AlphaTest>(
            value, {{"GT0", AlphaTest::above_zero}, {"LT128", AlphaTest::below_half}, {"GE128", AlphaTest::from_half}});
        open.alpha_test = test.value_or(AlphaTest::none);
        known = test.has_value();
    } else if (value.is("equal") || value.is("lequal")) {
        open.depth_equal = value.is("equal");
        known = true;
    }
    if (!known) reader.ignore(fmt::format("'{}' is no value of {}", value.text, keyword.text));
    return true;
}

/// Returns whether `word` is one.
bool read_second_renderers_keyword(ShadingReader& reader, const Token& word) {
    const auto numbers = named_value<std::size_t>(word, {{"stage", 0},
                                                         {"specularReflectance", 1},
                                                         {"specularExponent", 1},
                                                         {"gloss", 1},
                                                         {"roughness", 1},
                                                         {"parallaxDepth", 1},
                                                         {"normalScale", 3},
                                                         {"specularScale", 4}});
    if (!numbers || !reader.rules.second_renderer) return false;
    if (!reader.report.second_renderer) reader.report.second_renderer = {reader.line, word.text};
    if (word.is("stage")) reader.stage_is_drawn = reader.tokens.next_on_line().is("diffuseMap");
    std::array<float, 4> unused{};
    reader.numbers(std::span(unused).first(*numbers));
    return true;
}

bool read_stage_keyword(ShadingReader& reader, OpenStage& open, const Token& word) {
    if (word.is("map") || word.is("clampmap") || word.is("videoMap")) return read_map(reader, open.stage, word);
    if (word.is("animMap")) return read_animation(reader, open);
    if (word.is("alphaFunc") || word.is("depthFunc")) return read_test(reader, open, word);
    if (word.is("blendFunc")) {
        read_blend(reader, open.blend);
    } else if (word.is("rgbGen")) {
        read_rgb_gen(reader, open.stage);
    } else if (word.is("alphaGen")) {
        read_alpha_gen(reader, open.stage);
    } else if (word.is("tcGen") || word.is("texGen")) {
        read_tc_gen(reader, open.stage);
    } else if (word.is("tcMod")) {
        read_tc_mod(reader, open.stage);
    } else if (word.is("depthWrite")) {
        open.forced_depth_write = true;
    } else if (!word.is("detail") && !read_second_renderers_keyword(reader, word)) {
        return reader.stop(fmt::format("'{}' is no keyword inside a stage", word.text));
    }
    return true;
}

void close_stage(const OpenStage& open) {
    Stage& stage = open.stage;
    stage.blend = open.blend;
    stage.alpha_test = open.alpha_test;
    stage.depth_equal = open.depth_equal;
    stage.depth_write = open.forced_depth_write || !open.blend.blends();
    if (stage.rgb_gen != RgbGen::unset) return;
    const bool lit = open.blend.source == BlendFactor::one || open.blend.source == BlendFactor::source_alpha;
    stage.rgb_gen = lit ? RgbGen::identity_lighting : RgbGen::identity;
}

}  // namespace

bool read_stage(ShadingReader& reader, Stage& stage) {
    OpenStage open{stage};
    stage.depth_write = false;
    for (bool reading = true; reading;) {
        const Token word = reader.tokens.next();
        reader.line = word.span.line;
        if (word.text.starts_with('}')) {
            close_stage(open);
            break;
        }
        reading = word.empty() ? reader.stop("the file ends inside a stage") : read_stage_keyword(reader, open, word);
    }
    if (stage.rgb_gen == RgbGen::vertex && stage.alpha_gen == AlphaGen::identity) stage.alpha_gen = AlphaGen::vertex;
    return !reader.report.error;
}

}  // namespace md3
