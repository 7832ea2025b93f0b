#include "app/import_report.h"

#include <fmt/core.h>

#include "app/finding_json.h"
#include "app/messages.h"
#include "md3/core/game_path.h"
#include "md3/edit/heads.h"

namespace app {
namespace {

using md3::Json;

Json report_of(std::span<const md3::RowReport> rows) {
    Json json = Json::array();
    for (const md3::RowReport& row : rows)
        json.push_back({{"name", row.name},
                        {"origin", md3::row_origin_names[static_cast<std::size_t>(row.origin)]},
                        {"clip", row.clip},
                        {"from", md3::json_of(row.span.from)},
                        {"to", md3::json_of(row.span.to)},
                        {"reversed", row.is_reversed},
                        {"count", row.written_frames()},
                        {"fps", md3::json_of(row.written_rate())}});
    return json;
}

Json report_of(const md3::CharacterReport& character) {
    Json json{{"joints", Json::object()},
              {"waist", md3::json_of(character.waist_z)},
              {"neck", md3::json_of(character.neck_z)},
              {"props", character.props},
              {"unlike", md3::json_of(character.unlike_share)},
              {"rows", report_of(character.rows)}};
    for (const md3::motion::Bone bone : md3::motion::all_bones) {
        if (const auto node = character.bones[bone])
            json["joints"][std::string(name_of(bone))] = character.skeleton.nodes[*node].name;
    }
    return json;
}

Json report_of(const md3::Imported& imported, const ImportOutcome& outcome) {
    Json json{{"folder", md3::utf8_of(outcome.place)},
              {"model", imported.outfit.model.name},
              {"scale", md3::json_of(imported.space.scale)},
              {"up", md3::direction_names[static_cast<std::size_t>(imported.space.up)]},
              {"front", md3::direction_names[static_cast<std::size_t>(imported.space.front)]},
              {"clips", Json::array()},
              {"models", Json::object()},
              {"files", Json::array()},
              {"kept", outcome.kept},
              {"findings", Json::array()},
              {"missing_images", imported.images.missing},
              {"warnings", imported.warnings}};
    for (const md3::Finding& finding : outcome.findings) json["findings"].push_back(finding_json(finding));
    if (imported.character) json["character"] = report_of(*imported.character);
    if (imported.creature)
        json["creature"] = {{"weapon", md3::json_of(imported.creature->weapon_place)},
                            {"rows", report_of(imported.creature->rows)}};
    for (const md3::Animation& clip : imported.clips)
        json["clips"].push_back(
            {{"name", clip.name}, {"first", clip.first}, {"count", clip.count}, {"fps", md3::json_of(clip.fps)}});
    for (const auto& [path, bytes] : outcome.files) {
        json["files"].push_back(path);
        if (!md3::is_model_path(path) || md3::contains_name(outcome.kept, path)) continue;
        const md3::Model model = md3::read_model_as(md3::format_of_path(path), bytes);
        json["models"][path] = {{"frames", model.frame_count()},
                                {"surfaces", model.surfaces.size()},
                                {"triangles", md3::triangle_count(model)},
                                {"tags", md3::tag_names(model)}};
    }
    return json;
}

}  // namespace

void tell_of_import(const md3::Imported& imported, const ImportOutcome& outcome, bool as_json) {
    for (const std::string& warning : imported.warnings) tell("warning: " + warning);
    for (const md3::Finding& finding : outcome.findings) {
        if (finding.severity != md3::Severity::note)
            tell(
                fmt::format("{}: {}: {} [{}]", finding.file, name_of(finding.severity), finding.message, finding.code));
    }
    if (imported.character && !imported.character->left_out_props.empty())
        tell(fmt::format("it leaves out {}, which it holds, stands on or has beside it; --keep NAME takes one",
                         md3::quoted_list(imported.character->left_out_props)));
    if (imported.creature)
        tell(fmt::format("it becomes a creature, which carries the weapon on its back, since {}",
                         imported.creature->why_no_biped));
    if (as_json) return fmt::print("{}", md3::json_text(report_of(imported, outcome)));
    for (const auto& [path, bytes] : outcome.files) fmt::print("{}\n", md3::printable(path));
    const bool is_packed = md3::extension_of(md3::utf8_of(outcome.place)) == "pk3";
    if (!imported.outfit.model.is_md3() && !outcome.files.empty())
        tell(fmt::format("in the game, type: model {}. {}", imported.outfit.model.name,
                         is_packed ? "Put the pk3 beside the game's own." : md3::pure_server_advice));
}

}  // namespace app
