#include "md3/edit/mending.h"

#include "md3/check/check.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/parallel.h"

#include <algorithm>

namespace md3 {
namespace {

class Mender {
public:
    Mender(Draft& draft, const MendRequest& wanted, Progress& progress)
        : draft_(draft), wanted_(wanted), progress_(progress) {}

    /// One remedy can uncover another fault, as a tag's right name does its inversion; or cure one, as a player's right
    /// size does its place on the floor. So all is checked again after each round.
    Mended run() && {
        constexpr int most_rounds = 24;
        for (int round = 1; !progress_.cancelled && do_round(); ++round) {
            progress_.done = 1 - 1 / static_cast<float>(round + 1);
            if (round < most_rounds) continue;
            mended_.remarks.push_back(fmt::format("it stopped after {} rounds: mend again for the rest", most_rounds));
            break;
        }
        return std::move(mended_);
    }

private:
    /// Safe edits come first, then those that take judgement, and icons last, since they show all the rest.
    [[nodiscard]] static int turn_of(const Remedy& remedy) {
        if (remedy.kind == Remedy::Kind::draw_icon) return 2;
        return remedy.takes_judgement ? 1 : 0;
    }

    [[nodiscard]] bool is_wanted(const Finding& finding) const {
        const Remedy& remedy = finding.remedy;
        if (remedy.kind == Remedy::Kind::repack || (remedy.kind == Remedy::Kind::draw_icon && !wanted_.draw_icon))
            return false;
        return !remedy.takes_judgement || wanted_.also.contains(finding.code);
    }

    static std::string key_of(const Finding& finding) {
        return fmt::format("{}\n{}\n{}\n{}\n{}", finding.file, finding.code, finding.subject, finding.remedy.title,
                           finding.remedy.to);
    }

    std::vector<Finding> find(Loader& loader, const Catalogue& catalogue) {
        std::vector<std::vector<Finding>> each(wanted_.models.size());
        in_parallel(each.size(), [&](std::size_t i) {
            if (!progress_.cancelled)
                each[i] = check(loader, catalogue, {.model = wanted_.models[i], .game = wanted_.request.outfit.game});
        });
        std::vector<Finding> findings = check_content(loader);
        for (const auto& some : each) findings.insert(findings.end(), some.begin(), some.end());
        put_in_order(findings);
        std::erase_if(findings, [&](const Finding& one) { return !one.remedy || tried_.contains(key_of(one)); });
        return findings;
    }

    /// Returns whether there was anything to try.
    bool do_round() {
        const Content content = content_for(wanted_.request, cache_, draft_.source());
        const Catalogue catalogue = make_catalogue(content);
        Loader loader(content, cache_, {.pixels = false, .holds_models = false});
        std::vector<Finding> due;
        mended_.left.clear();
        for (Finding& finding : find(loader, catalogue))
            (is_wanted(finding) ? due : mended_.left).push_back(std::move(finding));
        held_ = loader.take_held_assets();
        std::ranges::stable_sort(due, {}, [](const Finding& one) { return turn_of(one.remedy); });
        // A remedy goes by the file as it was checked, and one that takes judgement by the whole player.
        std::map<std::string, Remedy::Kind> changed;
        for (const Finding& finding : due) {
            const int turn = turn_of(finding.remedy);
            if (turn != turn_of(due[0].remedy)) break;
            const auto [first, is_new] =
                changed.try_emplace(turn == 1 ? finding.culprit.model.name : finding.file, finding.remedy.kind);
            if (is_new || (turn == 0 && first->second == finding.remedy.kind && goes_by_name(first->second)))
                apply(finding, {content, catalogue, cache_, wanted_.draw_icon});
        }
        return !due.empty();
    }

    /// Several of these in one file do not upset one another.
    static bool goes_by_name(Remedy::Kind kind) {
        using enum Remedy::Kind;
        return kind == replace_word || kind == replace_on_line || kind == shorten_loop || kind == normalise_tag ||
               kind == split_surfaces;
    }

    void apply(const Finding& finding, const RemedyContext& context) {
        if (!tried_.insert(key_of(finding)).second) return;
        const auto change = [&](Editor& editor) {
            apply_remedy(editor, finding, context);
            if (const auto foreign = wanted_.spares_bases ? foreign_file(context.content, editor) : std::nullopt)
                fail("{} is left alone, since it lies in {}", foreign->path, foreign->source->name());
        };
        try {
            draft_.apply(context.content.search, {}, {finding.remedy.title, change});
            mended_.done.push_back(finding);
        } catch (const Error& error) {
            if (!contains_name(mended_.remarks, error.what())) mended_.remarks.emplace_back(error.what());
        }
    }

    Draft& draft_;
    const MendRequest& wanted_;
    Progress& progress_;
    Cache cache_;
    HeldAssets held_;  ///< These are kept, so that a round reads only what the last one changed.
    std::set<std::string> tried_;
    Mended mended_;
};

}  // namespace

Mended mend_all(Draft& draft, const MendRequest& wanted, Progress& progress) {
    return Mender(draft, wanted, progress).run();
}

std::optional<File> foreign_file(const Content& content, const Editor& editor) {
    for (const auto& [key, written] : editor.written()) {
        const std::string_view folder = folder_of(written.first);
        const bool was_named = std::ranges::any_of(
            content.outside_models, [&](const auto& model) { return folder_of(model.second) == folder; });
        std::optional<File> file = saved_file(content.search, written.first);
        // A new file is as foreign as its neighbours.
        if (const std::vector<std::string> names = content.search.list(folder).files;
            !file && !names.empty() && folder != "scripts" &&
            content.search.list(folder, SourceRole::opened).files.empty())
            file = saved_file(content.search, path_in(folder, names[0]));
        if (file && file->role > SourceRole::opened && !was_named) return file;
    }
    return std::nullopt;
}

}  // namespace md3
