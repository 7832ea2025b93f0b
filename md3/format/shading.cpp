// A definition's general keywords.
#include <algorithm>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/format/shading_reader.h"

namespace md3 {
namespace {

constexpr std::size_t most_deforms = 3;

void read_deform(ShadingReader& reader) {
    using Kind = Deform::Kind;
    const Token kind = reader.tokens.next_on_line();
    if (kind.empty()) return reader.ignore("deformVertexes names no kind");
    if (reader.report.shading.deforms.size() == most_deforms)
        return reader.ignore("a fourth deformVertexes is dropped");

    Deform& deform = reader.report.shading.deforms.emplace_back();
    const std::span<float> values(&deform.values.x, 3);
    if (kind.is("autosprite")) {
        deform.kind = Kind::autosprite;
    } else if (kind.is("autosprite2")) {
        deform.kind = Kind::autosprite2;
    } else if (kind.is("bulge") && reader.numbers(values)) {
        deform.kind = Kind::bulge;
    } else if (kind.is("normal") && reader.numbers(values.first(2))) {
        deform.kind = Kind::normal;
    } else if (kind.is("move") && reader.numbers(values)) {
        deform.kind = Kind::move;
        reader.wave(deform.wave);
    } else if (kind.is("wave") && reader.numbers(values.first(1))) {
        deform.kind = Kind::wave;
        deform.values.x = deform.values.x == 0 ? 100 : 1 / deform.values.x;
        reader.wave(deform.wave);
    } else if (!kind.is("projectionShadow") && !starts_ignoring_case(kind.text, "text")) {
        reader.ignore(fmt::format("deformVertexes {} is unknown or incomplete", kind.text));
    }
}

void read_cull(ShadingReader& reader) {
    const Token value = reader.tokens.next_on_line();
    const auto sides = named_value<Sides>(value, {{"none", Sides::both},
                                                  {"twosided", Sides::both},
                                                  {"disable", Sides::both},
                                                  {"back", Sides::back},
                                                  {"backside", Sides::back},
                                                  {"backsided", Sides::back}});
    if (sides) reader.report.shading.sides = *sides;
    if (!sides && !value.is("front")) reader.ignore(fmt::format("'{}' is no value of cull", value.text));
}

float read_sort(const Token& value) {
    return named_value<float>(value, {{"portal", 1},
                                      {"sky", 2},
                                      {"opaque", 3},
                                      {"decal", 4},
                                      {"seeThrough", 5},
                                      {"banner", 6},
                                      {"underwater", 8},
                                      {"additive", 10},
                                      {"nearest", 16}})
        .value_or(leading_float(value.text));
}

SkyParms read_sky(Tokens& tokens) {
    SkyParms sky;
    const Token box = tokens.next_on_line();
    if (box.text != "-") sky.box = box.text;
    const Token height = box.empty() ? box : tokens.next_on_line();
    if (leading_float(height.text) != 0) sky.cloud_height = leading_float(height.text);
    if (!height.empty()) tokens.next_on_line();  // The game never draws the inner box.
    return sky;
}

/// Reads a keyword for maps or their compiler, which changes nothing on a model. Returns whether `word` is one.
bool read_map_keyword(ShadingReader& reader, const Token& word) {
    Tokens& tokens = reader.tokens;
    Shading& shading = reader.report.shading;
    if (starts_ignoring_case(word.text, "qer") || starts_ignoring_case(word.text, "q3map") || word.is("tessSize")) {
        tokens.skip_line();
    } else if (word.is("surfaceparm")) {
        if (tokens.next_on_line().is("fog")) shading.is_fog = true;
    } else if (word.is("light")) {
        tokens.next_on_line();
    } else if (word.is("skyParms")) {
        shading.sky = read_sky(tokens);
        shading.sort = 2;
    } else {
        return word.is("entityMergable");
    }
    return true;
}

bool read_general_keyword(ShadingReader& reader, const Token& word) {
    Shading& shading = reader.report.shading;
    if (word.is("cull")) {
        read_cull(reader);
    } else if (word.is("deformVertexes")) {
        read_deform(reader);
    } else if (word.is("sort")) {
        if (const Token value = reader.tokens.next_on_line(); !value.empty()) shading.sort = read_sort(value);
    } else if (word.is("portal")) {
        shading.sort = 1;
    } else if (word.is("polygonOffset")) {
        shading.polygon_offset = true;
    } else if (word.is("clampTime")) {
        reader.numbers({&shading.clamp_time, 1});
    } else if (word.is("nomipmaps")) {
        reader.mipmaps = reader.picmip = false;
    } else if (word.is("nopicmip")) {
        reader.picmip = false;
    } else if (word.is("fogParms")) {
        if (!reader.vector(shading.fog.colour)) return reader.stop("fogParms needs '( r g b )'");
        if (reader.numbers({&shading.fog.depth, 1})) reader.tokens.skip_line();
    } else if (!read_map_keyword(reader, word)) {
        return reader.stop(fmt::format("'{}' is no keyword outside a stage", word.text));
    }
    return true;
}

bool read_channel(ShadingReader& reader) {
    std::vector<Stage>& stages = reader.report.shading.stages;
    while (true) {
        const Token word = reader.tokens.next();
        reader.line = word.span.line;
        if (word.empty()) return reader.stop("the file ends inside the definition");
        const bool needs_stages = !reader.report.shading.sky && !reader.report.shading.is_fog;
        if (word.text[0] == '}') return !stages.empty() || !needs_stages || reader.stop(std::string(no_stages));
        if (word.text[0] != '{') {
            if (!read_general_keyword(reader, word)) return false;
            continue;
        }
        if (stages.size() == game_limit::stages) return reader.stop("it has more than 8 stages");
        const bool is_whole = read_stage(reader, stages.emplace_back(Stage{.line = word.span.line}));
        if (!std::exchange(reader.stage_is_drawn, true)) stages.pop_back();
        if (!is_whole) return false;
    }
}

float derived_sort(const Shading& shading) {
    if (shading.polygon_offset) return 4;
    if (shading.stages.empty() || !shading.stages[0].blend.blends()) return 3;
    return shading.stages[0].depth_write ? 5 : 9;
}

}  // namespace

bool ShadingReader::numbers(std::span<float> values) {
    for (float& value : values) {
        const Token token = tokens.next_on_line();
        if (token.empty()) return false;
        value = leading_float(token.text);
    }
    return true;
}

bool ShadingReader::vector(vec3& value) {
    return tokens.next_on_line().text == "(" && numbers({&value.x, 3}) && tokens.next_on_line().text == ")";
}

bool ShadingReader::wave(Wave& value, bool noise_allowed) {
    using Shape = Wave::Shape;
    const Token name = tokens.next_on_line();
    if (name.empty()) {
        crash("the wave names no function");
        return false;
    }
    const auto shape = named_value<Shape>(name, {{"sin", Shape::sin},
                                                 {"square", Shape::square},
                                                 {"triangle", Shape::triangle},
                                                 {"sawtooth", Shape::sawtooth},
                                                 {"inversesawtooth", Shape::inverse_sawtooth},
                                                 {"noise", Shape::noise}});
    if (!shape) ignore(fmt::format("'{}' is no wave function, so sin is used", name.text));
    value.shape = shape.value_or(Shape::sin);
    if (value.shape == Shape::noise && !noise_allowed) crash("only rgbGen can use a noise wave");
    return numbers({&value.base, 1}) && numbers({&value.amplitude, 1}) && numbers({&value.phase, 1}) &&
           numbers({&value.frequency, 1});
}

bool ShadingReader::stop(std::string message) {
    report.error = {line, std::move(message)};
    return false;
}

ShadingReport read_shading(const Script& script, const ScriptEntry& entry,
                           const std::function<bool(const ImageRequest&)>& has_image, const ShadingRules& rules) {
    // The text is not cut at the entry's end: a keyword that swallows a brace reads on into the next definition.
    ShadingReader reader{Tokens(script.file.text, Syntax::script, entry.span), has_image, rules};
    reader.tokens.next();
    reader.tokens.next();
    Shading& shading = reader.report.shading;
    shading.sort = 0;
    const bool whole = read_channel(reader);
    if (shading.sort == 0) shading.sort = derived_sort(shading);

    const auto imageless =
        std::ranges::find_if(shading.stages, [](const Stage& stage) { return stage.images.empty(); });
    if (whole && imageless != shading.stages.end()) {
        reader.line = imageless->line;
        reader.ignore("this stage has no image, so it and all later stages are not drawn");
    }
    shading.stages.erase(imageless, shading.stages.end());
    return std::move(reader.report);
}

}  // namespace md3
