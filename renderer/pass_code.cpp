#include "renderer/pass_code.h"

#include <embedded_shaders.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numbers>

#include "renderer/waves.h"

namespace renderer {
namespace {

using md3::AlphaGen;
using md3::Deform;
using md3::RgbGen;
using md3::TcMod;
using md3::vec3;
using md3::vec4;

std::string_view wave_function(md3::Wave::Shape shape) {
    constexpr std::array<std::string_view, 6> names{"wave_sin",      "wave_square",           "wave_triangle",
                                                    "wave_sawtooth", "wave_inverse_sawtooth", "wave_sin"};
    return names[static_cast<std::size_t>(shape)];
}

std::string_view factor_code(md3::BlendFactor factor) {
    constexpr std::array<std::string_view, 8> code{"0.0",   "1.0",           "layer.rgb", "(1.0 - layer.rgb)",
                                                   "below", "(1.0 - below)", "layer.a",   "(1.0 - layer.a)"};
    return code[static_cast<std::size_t>(factor)];
}

std::string_view test_code(md3::AlphaTest test) {
    constexpr std::array<std::string_view, 4> code{"true", "layer.a > 0.0", "layer.a < 0.5", "layer.a >= 0.5"};
    return code[static_cast<std::size_t>(test)];
}

class CodeWriter {
public:
    CodeWriter(const md3::Material& material, Posing posing) : material_(material), posing_(posing) {}

    PassCode write(const Pass& pass) {
        const std::string deformed = write_deforms();
        std::string body;
        for (const Layer& layer : pass.layers) body += layer_code(pass, layer);
        const std::string values =
            fmt::format("uniform vec4 u_values[{}];\n", std::max<std::size_t>(code_.values.size(), 1));
        code_.vertex = fmt::format(
            "{}{}{}{}{}void main() {{\n    Vertex v = {}(gl_VertexID);\n    gl_Position = to_clip(v.position);\n{}}}\n",
            mesh_code(posing_), glsl::material_glsl, values, declarations("out"), functions_, deformed, assignments_);
        code_.fragment = fmt::format(
            "uniform sampler2D u_images[{}];\n{}out vec4 fragment;\nvoid main() {{\n{}    vec3 below = vec3(0.0);\n    "
            "vec4 layer;\n{}    fragment = {};\n}}\n",
            std::max<std::size_t>(code_.image_stages.size(), 1), declarations("in"), samples_, body,
            pass.layers.size() > 1 || pass.is_opaque() ? "vec4(below, 1.0)" : "layer");
        return std::move(code_);
    }

private:
    std::string value(std::function<vec4(double)> at) {
        code_.values.push_back(std::move(at));
        return fmt::format("u_values[{}]", code_.values.size() - 1);
    }

    std::string constant(const vec4& fixed) {
        return value([fixed](double) { return fixed; });
    }

    /// Stages that ask for the same thing share one varying.
    std::string varying(std::string_view type, const std::string& expression) {
        const auto [place, is_new] = varyings_.try_emplace(expression, type, fmt::format("v_{}", varyings_.size()));
        if (is_new) assignments_ += fmt::format("    {} = {};\n", place->second.second, expression);
        return place->second.second;
    }

    [[nodiscard]] std::string declarations(std::string_view direction) const {
        std::string text;
        for (const auto& [expression, named] : varyings_)
            text += fmt::format("{} {} {};\n", direction, named.first, named.second);
        return text;
    }

    std::string deform_code(const Deform& deform, const std::string& before) {
        const md3::Wave& wave = deform.wave;
        const vec3& v = deform.values;
        switch (deform.kind) {
        case Deform::Kind::wave:
            return fmt::format("DEFORM_WAVE(v, {}, {})", wave_function(wave.shape), value([&wave, &v](double time) {
                                   return vec4(wave.base, wave.amplitude, phase_now(wave.phase, wave.frequency, time),
                                               wave.frequency == 0 ? 0 : v.x);
                               }));
        case Deform::Kind::normal:
            return fmt::format("deform_normal(v, {})",
                               value([&v](double time) { return vec4(v.x, phase_now(0, v.y, time), 0, 0); }));
        case Deform::Kind::bulge:
            return fmt::format("deform_bulge(v, {})", value([&v](double time) {
                                   constexpr float turn = 2 * std::numbers::pi_v<float>;
                                   return vec4(v.x / turn, v.y, phase_now(0, v.z / turn, time), 0);
                               }));
        case Deform::Kind::move:
            return fmt::format("moved(v, {}.xyz)",
                               value([&wave, &v](double time) { return vec4(v * wave_value(wave, time), 0); }));
        case Deform::Kind::autosprite:
        case Deform::Kind::autosprite2:
            return fmt::format("{0}(Vertex[4]({1}(i & ~3), {1}((i & ~3) + 1), {1}((i & ~3) + 2), {1}(i | 3)), i & 3)",
                               deform.kind == Deform::Kind::autosprite ? "autosprite" : "autosprite2", before);
        case Deform::Kind::none: break;
        }
        return "v";
    }

    /// Each deform is a function of a vertex's index, because a sprite needs its neighbours as the last one left them.
    std::string write_deforms() {
        std::string before = "posed";
        for (const Deform& deform : material_.shading.deforms) {
            const std::string name = before + "_then";
            functions_ += fmt::format("Vertex {}(int i) {{\n    Vertex v = {}(i);\n    return {};\n}}\n", name, before,
                                      deform_code(deform, before));
            before = name;
        }
        return before;
    }

    /// An MD3 has no vertex colours; in a clean run the game reads them as zero.
    std::string vertex_colour(std::string_view type, std::string_view channels) {
        return posing_ != Posing::frames ? varying(type, fmt::format("a_colour.{}", channels)) : "0.0";
    }

    std::string rgb_code(const md3::Stage& stage) {
        switch (stage.rgb_gen) {
        case RgbGen::constant: return varying("vec3", constant(stage.constant / 255.0F) + ".rgb");
        case RgbGen::wave:
            return varying("vec3",
                           value([&stage](double time) { return vec4(wave_level(stage.rgb_wave, time)); }) + ".rgb");
        case RgbGen::entity: return varying("vec3", "a_entity_colour.rgb");
        case RgbGen::one_minus_entity: return varying("vec3", "1.0 - a_entity_colour.rgb");
        case RgbGen::lighting_diffuse: return varying("vec3", "lighting_diffuse(v)");
        case RgbGen::clay: return varying("vec3", "clay(v)");
        case RgbGen::vertex:
        case RgbGen::exact_vertex: return vertex_colour("vec3", "rgb");
        case RgbGen::one_minus_vertex: return "1.0 - " + vertex_colour("vec3", "rgb");
        default: return "1.0";
        }
    }

    std::string alpha_code(const md3::Stage& stage) {
        switch (stage.alpha_gen) {
        case AlphaGen::constant: return varying("float", constant(stage.constant / 255.0F) + ".a");
        case AlphaGen::wave:
            return varying("float",
                           value([&stage](double time) { return vec4(wave_level(stage.alpha_wave, time)); }) + ".a");
        case AlphaGen::entity: return varying("float", "a_entity_colour.a");
        case AlphaGen::one_minus_entity: return varying("float", "1.0 - a_entity_colour.a");
        case AlphaGen::lighting_specular: return varying("float", "lighting_specular(v)");
        case AlphaGen::portal:
            return varying("float", fmt::format("portal(v, {}.x)", constant(vec4(material_.shading.portal_range))));
        case AlphaGen::vertex: return vertex_colour("float", "a");
        case AlphaGen::one_minus_vertex: return "1.0 - " + vertex_colour("float", "a");
        default: return "1.0";
        }
    }

    std::string fog_st_code(const md3::Fog& fog) {
        if (fog_st_.empty()) {
            const std::string side = constant(fog.side);
            fog_st_ = fmt::format("fog_st(v, {}, {}.x)", side, constant(vec4(fog.parms.depth)));
        }
        return fog_st_;
    }

    /// No fog can be laid over a material that blends, so that fades in a fog instead.
    std::string fading_code(const md3::Stage& stage) {
        using F = md3::BlendFactor;
        const md3::Blend& first = material_.shading.stages[0].blend;
        if (!material_.fog || stage.tc_gen == md3::TcGen::fog || !stage.blend.blends() || !first.blends()) return {};
        const md3::Blend& own = stage.blend;
        const bool fades_both = own == md3::Blend{F::one, F::one_minus_source_alpha};
        const bool fades_colour =
            own == md3::Blend{F::one, F::one} || own == md3::Blend{F::zero, F::one_minus_source_colour};
        if (!fades_both && !fades_colour && own != md3::Blend{F::source_alpha, F::one_minus_source_alpha}) return {};
        return fmt::format("    layer.{} *= {};\n",
                           fades_both     ? "rgba"
                           : fades_colour ? "rgb"
                                          : "a",
                           varying("float", fmt::format("fog_clearness({})", fog_st_code(*material_.fog))));
    }

    std::string generated_st(const md3::Stage& stage) {
        if (stage.tc_gen == md3::TcGen::fog) return fog_st_code(material_.fog.value());
        if (stage.tc_gen == md3::TcGen::environment) return "environment(v)";
        if (stage.tc_gen == md3::TcGen::lightmap) return posing_ == Posing::map ? "a_lightmap_st" : "vec2(0.0)";
        if (stage.tc_gen == md3::TcGen::texture) return "v.st";
        const std::string s = constant({stage.tc_vectors[0], 0});
        return fmt::format("(v.position * mat2x3({}.xyz, {}.xyz))", s, constant({stage.tc_vectors[1], 0}));
    }

    std::string st_code(const md3::Stage& stage) {
        std::string st = generated_st(stage);
        std::span<const TcMod> mods(stage.tc_mods.begin(),
                                    std::ranges::find(stage.tc_mods, TcMod::Kind::cancelled, &TcMod::kind));
        while (!mods.empty()) {
            const std::span<const TcMod> affine(mods.begin(), std::ranges::find(mods, TcMod::Kind::turb, &TcMod::kind));
            const auto row = [&](int index) {
                return value([affine, index](double time) {
                    return vec4(glm::transpose(coordinate_map(affine, time))[index], 0);
                });
            };
            if (affine.empty()) {
                st = fmt::format("turbulent({}, v, {})", st, value([&wave = mods[0].wave](double time) {
                                     return vec4(wave.amplitude, phase_now(wave.phase, wave.frequency, time), 0, 0);
                                 }));
            } else {
                const std::string s_row = row(0);
                st = fmt::format("affine({}, {}, {})", st, s_row, row(1));
            }
            mods = mods.subspan(std::max<std::size_t>(affine.size(), 1));
        }
        return varying("vec2", st);
    }

    /// Sampling is most of a pixel's cost, so stages that read the same image at the same place share a sample.
    std::string texel_code(std::size_t index) {
        const std::vector<md3::StageImage>& images = material_.images[index];
        const md3::StageImage& first = images[0];
        if (images.size() == 1 && !first.texture) return "vec4(1.0)";
        const std::string st = st_code(material_.shading.stages[index]);
        const std::string key =
            fmt::format("{} {} {} {} {} {}", st, static_cast<const void*>(first.texture.get()), first.clamp,
                        first.mipmaps, first.picmip, images.size() == 1 ? 0 : index + 1);
        const auto [place, is_new] = texels_.try_emplace(key, fmt::format("texel{}", texels_.size()));
        if (is_new) {
            samples_ +=
                fmt::format("    vec4 {} = texture(u_images[{}], {});\n", place->second, code_.image_stages.size(), st);
            code_.image_stages.push_back(index);
        }
        return place->second;
    }

    std::string layer_code(const Pass& pass, const Layer& layer) {
        const md3::Stage& stage = material_.shading.stages[layer.stage];
        const std::string rgb = rgb_code(stage);
        const std::string alpha = alpha_code(stage);
        std::string text =
            fmt::format("    layer = min({} * vec4(vec3({}), {}), 1.0);\n", texel_code(layer.stage), rgb, alpha);
        text += fading_code(stage);
        if (layer.merge == Layer::Merge::multiply)
            text += fmt::format("    layer *= {};\n", texel_code(layer.stage + 1));
        if (layer.merge == Layer::Merge::add) {
            text += fmt::format("    layer = vec4(min(layer.rgb + {0}.rgb, 1.0), layer.a * {0}.a);\n",
                                texel_code(layer.stage + 1));
        }
        const bool decides_coverage = &layer == pass.layers.data() && (pass.layers.size() == 1 || pass.is_opaque());
        if (decides_coverage) {
            if (stage.alpha_test != md3::AlphaTest::none)
                text += fmt::format("    if (!({})) discard;\n", test_code(stage.alpha_test));
            return text + "    below = layer.rgb;\n";
        }
        return text + fmt::format("    if ({}) below = min(layer.rgb * {} + below * {}, 1.0);\n",
                                  test_code(stage.alpha_test), factor_code(layer.blend.source),
                                  factor_code(layer.blend.target));
    }

    const md3::Material& material_;
    Posing posing_;
    PassCode code_;
    std::map<std::string, std::pair<std::string, std::string>> varyings_;  ///< Type and name, by expression.
    std::map<std::string, std::string> texels_;
    std::string functions_, assignments_, samples_, fog_st_;
};

}  // namespace

PassCode generate_code(const md3::Material& material, const Pass& pass, Posing posing) {
    return CodeWriter(material, posing).write(pass);
}

}  // namespace renderer
