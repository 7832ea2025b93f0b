#include "md3/check/check.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "md3/check/rules.h"
#include "md3/content/archive_layout.h"
#include "md3/inspect/memory_cost.h"
#include "md3/player/playback.h"

namespace md3 {

constexpr std::array families{
    &check_layout, &check_models,    &check_skeletal, &check_meshes, &check_memory,    &check_stature, &check_tags,
    &check_config, &check_table_fit, &check_skins,    &check_icons,  &check_materials, &check_sounds,  &check_weapons,
};

void check_packing(const Archive& archive, std::vector<Finding>& findings) {
    const auto add = [&](std::string_view code, std::string message, std::string fix) {
        findings.push_back({.severity = Severity::error,
                            .code = code,
                            .file = std::string(file_name_of(archive.name())),
                            .message = std::move(message),
                            .fix = std::move(fix),
                            .remedy = {Fix::repack, "Pack it again", archive.name()}});
    };
    if (!archive.refusal().empty())
        add("archive-unsupported", fmt::format("The game cannot unpack this archive: {}.", archive.refusal()),
            "Pack it again as a plain zip: stored or deflated, with no password and no zip64.");
    if (const std::string cause = misplacement_in(archive); !cause.empty())
        add("archive-extra-folder", fmt::format("The game finds no model in this archive: {}.", cause),
            "Pack it again, with the folder 'models' at the top.");
}

Culprit WornPart::surface_culprit(std::size_t level, std::size_t surface) const {
    Culprit found = culprit();
    found.surface = part.levels[level].model->surfaces[surface].name.text();
    found.detail_level = static_cast<int>(level);
    return found;
}

std::vector<int> frames_in_use(const WornPart& worn) {
    const PartRole role = worn.part.role;
    if (role != PartRole::legs && role != PartRole::torso) return {0};
    std::vector<bool> used(worn.part.model()->frames.size());
    for (const Animation& animation : worn.figure.animations) {
        if (!animation.moves(role == PartRole::legs ? Channel::legs : Channel::torso)) continue;
        const int end = std::min(animation.first + animation.count, static_cast<int>(used.size()));
        for (int frame = std::max(animation.first, 0); frame < end; ++frame)
            used[static_cast<std::size_t>(frame)] = true;
    }
    std::vector<int> frames;
    for (std::size_t frame = 0; frame < used.size(); ++frame) {
        if (used[frame]) frames.push_back(static_cast<int>(frame));
    }
    return frames.empty() ? std::vector{0} : frames;
}

std::string near_miss(const Inspection& inspection, std::string_view missing,
                      std::span<const std::string_view> extensions) {
    const std::string path = normal_path(missing);
    const std::string_view stem = stem_of(path);
    std::string best;
    std::size_t least = std::min<std::size_t>(stem.size() / 2, 2) + 1;
    for (const std::string& name : inspection.loader.content().search.list(folder_of(path)).files) {
        const std::size_t distance = edit_distance(stem, without_extension(name));
        if (distance >= least || std::ranges::count(extensions, extension_of(name)) == 0) continue;
        least = distance;
        best = name;
    }
    return best;
}

std::vector<FrameBlend> blends_for(const WornPart& worn, const std::vector<int>& frames) {
    constexpr int longest_run = 3;
    const int total = worn.part.model()->frame_count();
    std::vector<FrameBlend> blends;
    for (const int frame : frames) {
        int before = frame;
        int after = frame;
        while (std::ranges::binary_search(frames, before)) --before;
        while (std::ranges::binary_search(frames, after)) ++after;
        if (after - before - 1 > longest_run || (before < 0 && after >= total)) return {};
        // The next frame in the file may be another animation's.
        const auto plays_with = [&](int other) {
            return other >= 0 && other < total &&
                   std::ranges::any_of(worn.figure.animations, [&](const Animation& one) {
                       const bool is_own = one.moves(lane_of(worn.part)) &&
                                           (one.name != "all_frames" || worn.figure.animations.size() == 1);
                       return is_own && one.first <= std::min(frame, other) &&
                              std::max(frame, other) < one.first + one.count;
                   });
        };
        if (plays_with(before) && plays_with(after)) {
            blends.push_back({before, after, static_cast<float>(frame - before) / static_cast<float>(after - before)});
        } else {
            const int only = (plays_with(after) || before < 0) ? after : before;
            blends.push_back({only, only, 1});
        }
    }
    return blends;
}

void put_in_order(std::vector<Finding>& findings) {
    const auto key = [](const Finding& one) {
        return std::tie(one.severity, one.file, one.line, one.code, one.subject);
    };
    std::ranges::stable_sort(findings, [&](const Finding& a, const Finding& b) { return key(a) < key(b); });
    findings.erase(std::unique(findings.begin(), findings.end(),
                               [&](const Finding& a, const Finding& b) { return key(a) == key(b); }),
                   findings.end());
}

std::vector<Finding> check(Loader& loader, const Catalogue& catalogue, const Outfit& outfit) {
    return check_and_measure(loader, catalogue, outfit).findings;
}

CheckedModel check_and_measure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit) {
    Outfit whole = outfit;
    whole.whole_weapon = true;
    Inspection inspection{loader, catalogue, load_variants(loader, catalogue, whole)};
    std::set<std::pair<std::string, std::string>> wearings;
    std::set<std::string> models;
    for (const Figure& figure : inspection.figures) {
        for (const Part& part : figure.parts) {
            const WornPart worn{figure, part};
            if (wearings.emplace(worn.path(), part.skin ? part.skin->lookup.path() : "").second)
                inspection.wearings.push_back(worn);
            if (models.insert(worn.path()).second) inspection.models.push_back(worn);
        }
    }
    for (const auto family : families) {
        loader.rules().give_way();
        family(inspection);
    }
    put_in_order(inspection.findings);
    const Figure& figure = inspection.main_figure();
    return {std::move(inspection.findings), figure.player ? std::optional(memory_cost(figure)) : std::nullopt};
}

std::vector<Finding> check_content(Loader& loader) {
    std::vector<Finding> findings;
    for (const Unreadable& archive : loader.content().unreadable) {
        findings.push_back({.severity = Severity::warning,
                            .code = "archive-unreadable",
                            .file = std::string(file_name_of(archive.name)),
                            .message = fmt::format("The game skips this archive: {}.", archive.cause),
                            .fix = "Download or pack it again, as an ordinary zip file."});
    }
    std::set<const Source*> seen;
    for (const Mount& mount : loader.content().search.mounts()) {
        const auto* archive = dynamic_cast<const Archive*>(mount.source.get());
        if (archive != nullptr && mount.role == SourceRole::opened && seen.insert(archive).second)
            check_packing(*archive, findings);
        for (const Unreadable& folder : mount.source->unreadable_folders()) {
            findings.push_back({.severity = Severity::warning,
                                .code = "folder-unreadable",
                                .file = folder.name,
                                .message = fmt::format("Nothing in this folder was checked: {}.", folder.cause),
                                .fix = "Make it readable, or move it away."});
        }
    }
    if (loader.content().focus.empty())
        check_icons_without_player(loader.content(), make_catalogue(loader.content()), findings);
    // Other people's scripts in a whole game folder are reported only when a player uses them.
    for (const Asset<Script>& script : loader.scripts()) {
        const auto& file = script.lookup.found;
        if (file && file->role <= SourceRole::opened && loader.content().focus.empty() && !script.error.empty())
            findings.push_back(discarded_script(script));
    }
    return findings;
}

}  // namespace md3
