#include <set>
#include <tuple>

#include "md3/check/check.h"

#include "app/command_line.h"
#include "app/finding_json.h"
#include "app/import_file.h"
#include "app/rig_file.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/core/parallel.h"
#include "md3/format/json.h"
#include "md3/inspect/memory_cost.h"

namespace app {
namespace {

using md3::Json;

struct Report {
    std::vector<md3::Finding> findings;
    std::vector<std::string> sources;  ///< For each finding, where its file lies: a loose file's path, or an archive's.
    std::vector<std::string> checked;
    std::map<std::string, std::size_t> memory_bytes;  ///< By the name of each player.
    /// The findings so far. Several PATH arguments can reach one file, and each of its findings is reported only once.
    std::set<std::tuple<std::string, std::string, int, std::string_view, std::string, std::string>> told;
};

/// The one that was opened; or else all the players at PATH; or else all its models.
std::vector<std::string> subjects_of(const md3::Content& content, const md3::Catalogue& catalogue) {
    const std::string first = md3::default_model(content, catalogue);
    return content.search.find(content.focus) ? std::vector{first} : md3::models_at_path(content, catalogue);
}

std::string source_of(const md3::Content& content, const std::string& path) {
    const auto file = content.search.find(path);
    if (!file) return {};
    const auto on_disk = file->source->on_disk(file->entry.path);
    return on_disk ? md3::utf8_of(*on_disk) : file->source->name();
}

void check_places(Report& report, md3::Request request, md3::Cache& cache) {
    find_named_files(request, cache);
    const auto imported = files_imported_for(request, Oversize::refused);
    const auto made = imported ? imported : files_baked_for(request, cache);
    const md3::Outfit& wanted = request.outfit;
    const md3::Content content = md3::content_for(request, cache, made);
    const md3::Catalogue catalogue = md3::make_catalogue(content);
    md3::Loader loader(content, cache, {.pixels = false, .holds_models = false});
    std::vector<md3::ModelRef> subjects{wanted.model};
    if (wanted.model.empty()) {
        subjects.clear();
        std::ranges::transform(subjects_of(content, catalogue), std::back_inserter(subjects), md3::read_model_ref);
    }
    std::vector<md3::CheckedModel> each(subjects.size());
    md3::in_parallel(subjects.size(), [&](std::size_t i) {
        each[i] = md3::check_and_measure(
            loader, catalogue,
            {.model = subjects[i], .head = wanted.head, .game = wanted.game, .weapon = wanted.weapon});
    });

    std::vector<md3::Finding> findings = md3::check_content(loader);
    for (std::size_t i = 0; i < each.size(); ++i) {
        std::ranges::copy(each[i].findings, std::back_inserter(findings));
        if (const std::optional<std::size_t>& bytes = each[i].memory_bytes)
            report.memory_bytes[subjects[i].text()] = *bytes;
    }
    md3::put_in_order(findings);
    for (md3::Finding& finding : findings) {
        std::string source = source_of(content, finding.file);
        if (!report.told.emplace(source, finding.file, finding.line, finding.code, finding.subject, finding.message)
                 .second)
            continue;
        report.sources.push_back(std::move(source));
        report.findings.push_back(std::move(finding));
    }
    std::ranges::transform(subjects, std::back_inserter(report.checked), &md3::ModelRef::text);
}

void print_json(const Report& report) {
    Json json{{"findings", Json::array()}, {"checked", report.checked}, {"memory_bytes", report.memory_bytes}};
    for (std::size_t i = 0; i < report.findings.size(); ++i) {
        Json entry = finding_json(report.findings[i]);
        if (!report.sources[i].empty()) entry["source"] = report.sources[i];
        json["findings"].push_back(std::move(entry));
    }
    fmt::print("{}", md3::json_text(json));
}

void print_text(const Report& report) {
    for (std::size_t i = 0; i < report.findings.size(); ++i) {
        const md3::Finding& finding = report.findings[i];
        // A loose file goes by its place on disk, so that an editor can jump to it.
        const std::string& source = report.sources[i];
        std::error_code ignored;
        const std::string nearby =
            md3::utf8_of(md3::disk_path(source).lexically_proximate(md3::fs::current_path(ignored)));
        std::string place = nearby.starts_with("..") ? source : nearby;
        if (source.empty() || md3::is_archive_name(source)) place = finding.file;
        if (finding.line > 0) place += fmt::format(":{}", finding.line);
        fmt::print("{}: {}: {} [{}]\n    fix: {}\n", md3::printable(place), md3::name_of(finding.severity),
                   md3::printable(finding.message), finding.code, md3::printable(finding.fix));
    }
    for (const auto& [player, bytes] : report.memory_bytes)
        fmt::print("{} takes {:.1f} MiB of the game's memory\n", md3::printable(player), md3::mebibytes_of(bytes));
    fmt::print(
        "{} in {}\n", md3::tally(report.findings),
        report.checked.size() == 1 ? md3::printable(report.checked[0]) : md3::counted(report.checked.size(), "model"));
}

}  // namespace

ExitStatus run_check(const Parse& parse) {
    std::vector<md3::fs::path> paths;
    md3::View view;
    md3::Request& request = view.request;
    bool strict = false;
    bool as_json = false;
    parse({{"PATH", "PATH", "Players' folders or files, MD3s, archives or game folders",
            [&](const std::string& text) { paths.push_back(md3::parse_path(text)); }, true},
           scene_option("--base", view),
           {"--model", "NAME", "Checks this player or model alone", scene_option("--model", view).take},
           {"--weapon", "NAME", "Checks this weapon too, in the player's hand", scene_option("--weapon", view).take},
           scene_option("--game", view),
           flag("--strict", "Fails on warnings too", strict),
           flag("--json", "Prints JSON", as_json)});
    if (paths.empty() && request.roots.bases.empty())
        md3::fail("name what to check: a player's folder, a pk3 or a game folder");
    if (paths.empty()) paths.emplace_back();

    Report report;
    md3::Cache cache;
    for (const md3::fs::path& path : paths) {
        request.roots.path = path;
        check_places(report, request, cache);
    }
    (as_json ? print_json : print_text)(report);
    const md3::Severity tolerated = strict ? md3::Severity::note : md3::Severity::warning;
    const bool failed =
        std::ranges::any_of(report.findings, [&](const md3::Finding& one) { return one.severity < tolerated; });
    return failed ? exit_errors_found : exit_done;
}

}  // namespace app
