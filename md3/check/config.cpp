// animation.cfg, and its rows against the models.
#include <algorithm>
#include <limits>
#include <utility>

#include "md3/check/rules.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

constexpr int no_line = std::numeric_limits<int>::max();

int line_of(const AnimationRow& row) {
    return row.numbers[0].span.line;
}

std::string config_named_otherwise(const Inspection& inspection, const std::string& path) {
    // Notepad adds an extension, and Windows hides it.
    if (const auto hidden = inspection.loader.content().search.find(path + ".txt"))
        return std::string(file_name_of(hidden->path));
    return near_miss(inspection, path, std::array<std::string_view, 2>{"cfg", "txt"});
}

class ConfigRules {
public:
    ConfigRules(Inspection& inspection, const Figure& figure)
        : inspection_(inspection), figure_(figure), config_(*figure.config) {}

    void run() {
        if (figure_.player) check_refusal();
        if (config_.naming == RowNaming::by_order) {
            check_keywords();
            check_tokens();
            check_comments();
        } else if (figure_.player) {
            add({.severity = Severity::warning,
                 .code = "animation-config-dialect",
                 .message =
                     fmt::format("It is written for {}. {} will refuse it or misread it.",
                                 config_.naming == RowNaming::by_name ? "Spearmint" : "Tremulous", figure_.game->title),
                 .fix = "For this game, write 25 rows of four numbers in its own order."});
        }
        for (const Animation& animation : figure_.animations) {
            if (is_trusted(animation)) check_row(animation, config_.rows[*animation.row]);
        }
        for (const Part& part : figure_.parts) {
            if (part.model() && (part.role == PartRole::legs || part.role == PartRole::torso)) check_range(part);
        }
    }

private:
    void add(Finding finding) {
        finding.file = figure_.config.lookup.path();
        inspection_.add(std::move(finding));
    }

    /// Once the table has slipped, what follows is that one fault's doing.
    [[nodiscard]] bool is_trusted(const Animation& animation) const {
        return animation.row && config_.rows[*animation.row].numbers[3].span.line < slipped_at_;
    }

    void slip(Finding finding) {
        if (slipped_at_ != no_line) return;
        slipped_at_ = finding.line;
        add(std::move(finding));
    }

    void check_refusal() {
        const std::string refusal = config_refusal(config_, *figure_.game);
        if (refusal.empty()) return;
        std::string fix = "Add the missing rows: there must be 25, in the game's order.";
        int line = 0;
        if (const auto& slip = config_.slip;
            slip && slip->rows.size() >= needed_rows && config_.rows.size() < needed_rows) {
            const WrittenRow& written =
                *std::ranges::find_if(slip->rows.begin(), slip->rows.end() - 1,
                                      [](const WrittenRow& one) { return one.row.numbers[3].empty(); });
            line = line_of(written.row);
            fix = fmt::format("Line {} {}. Write it as first frame, count, looping frames and frames a second.", line,
                              written.fault);
        }
        if (config_.file_size > figure_.game->config_bytes) fix = "Shorten its comments.";
        if (!text_refusal(config_.file).empty())
            fix = "Save it as plain text (ASCII or UTF-8) with ordinary line ends.";
        for (std::size_t i = 0; i < config_.rows.size() && config_.rows.size() < needed_rows && fix.starts_with("Add");
             ++i) {
            if (name_in_comment(config_.rows[i].comment) != standard_rows[i + 1]) continue;
            fix = fmt::format("By the comments, the row for {} is missing before line {}. Add it.", standard_rows[i],
                              line_of(config_.rows[i]));
            slipped_at_ = line_of(config_.rows[i]);
            break;
        }
        add({.severity = Severity::error,
             .code = "animation-config-refused",
             .line = line,
             .message = fmt::format("The game refuses this file and falls back to its default player: {}.", refusal),
             .fix = fix,
             .remedy = text_refusal(config_.file).empty() ? Remedy() : Remedy{Fix::plain_text, "Make it plain text"}});
    }

    void check_keywords() {
        for (const ConfigKeyword& keyword : config_.keywords) {
            const int line = keyword.word.span.line;
            if (std::ranges::any_of(figure_.game->keywords, [&](const KeywordForm& form) {
                    return form.is_newer && keyword.word.is(form.word);
                })) {
                add({.severity = Severity::note,
                     .code = "keyword-newer",
                     .line = line,
                     .subject = keyword.word.text,
                     .message = fmt::format("Only OpenArena since 2016 knows '{}'. Older versions and Quake 3 take its "
                                            "first number for the start of the table.",
                                            keyword.word.text),
                     .fix = "For those games too, put // before it."});
            }
            if (keyword.known) continue;
            if (!config_.rows.empty() && line_of(config_.rows[0]) == line) {
                return slip({.severity = Severity::warning,
                             .code = "animation-row-malformed",
                             .line = line,
                             .subject = keyword.word.text,
                             .message = fmt::format("{} does not know '{}', and takes the number after it for the "
                                                    "start of the table, so every row is misread.",
                                                    figure_.game->title, keyword.word.text),
                             .fix = "Delete the line, or put // before it."});
            }
            add({.severity = Severity::note,
                 .code = "keyword-unknown",
                 .line = line,
                 .message = fmt::format("The game skips '{}', with a warning on its console.", keyword.word.text),
                 .fix = "Correct it, delete it, or put // before it."});
        }
    }

    void check_glue(const Token& token) {
        const auto slashes = std::min(token.text.find("//"), token.text.find("/*"));
        if (slashes == std::string::npos) return;
        const std::string& text = config_.file.text;
        const bool spills = !Tokens(text, Syntax::config, {token.span.end, 0, token.span.line}).next_on_line().empty();
        Finding finding{.severity = spills ? Severity::warning : Severity::note,
                        .code = "comment-glued",
                        .line = token.span.line,
                        .subject = token.text,
                        .message = fmt::format(
                            "A comment starts only after a space, so '{}' is one word. {}", token.text,
                            spills ? "The game reads the rest of the comment as numbers, which shifts every later row."
                                   : "That does no harm while the comment has no second word."),
                        .fix = "Put a space before the comment.",
                        .remedy = {Fix::space_comments, "Put spaces before comments"}};
        if (spills) return slip(std::move(finding));
        if (!std::exchange(told_of_glue_, true)) add(std::move(finding));
    }

    void check_tokens() {
        const std::size_t read_by_game =
            std::min(config_.rows.size(), needed_rows + figure_.game->optional_rows.size());
        for (std::size_t i = 0; i < read_by_game && slipped_at_ == no_line; ++i) {
            const auto& numbers = config_.rows[i].numbers;
            const int line = line_of(config_.rows[i]);
            // A row may be wrapped, or share a line; but not both.
            const bool shares_line =
                i + 1 < config_.rows.size() && line_of(config_.rows[i + 1]) == numbers[3].span.line;
            const Token* word = std::find_if_not(numbers.begin(), numbers.end(), is_number);
            if (word != numbers.end() || (numbers[3].span.line != line && shares_line)) {
                const bool is_short = word == numbers.end();
                return slip(
                    {.severity = Severity::warning,
                     .code = "animation-row-malformed",
                     .line = is_short ? line : word->span.line,
                     .subject = is_short ? "" : word->text,
                     .message =
                         is_short
                             ? "This line does not hold four numbers. The game ignores line ends, so every later row "
                               "is shifted."
                             : fmt::format(
                                   "The game reads '{}' as the number 0, and the rows from here on may be shifted.",
                                   word->text),
                     .fix = "Write each row as first frame, count, looping frames and frames a second, with // before "
                            "any remark."});
            }
            for (const Token& token : numbers) check_glue(token);
        }
    }

    void check_comments() {
        std::vector<std::string> named;
        for (std::size_t i = 0;
             i < std::min(config_.rows.size(), needed_rows) && line_of(config_.rows[i]) < slipped_at_; ++i) {
            named.push_back(name_in_comment(config_.rows[i].comment));
        }
        std::vector<std::size_t> wrong;
        bool reordered = false;
        for (std::size_t i = 0; i < named.size(); ++i) {
            if (named[i] == standard_rows[i] || std::ranges::count(standard_rows, named[i]) == 0) continue;
            wrong.push_back(i);
            reordered = reordered || std::ranges::count(named, standard_rows[i]) > 0;
        }
        if (wrong.empty()) return;
        const std::size_t first = wrong[0];
        add({.severity = reordered ? Severity::warning : Severity::note,
             .code = "row-comment-mismatch",
             .line = line_of(config_.rows[first]),
             .subject = std::string(standard_rows[first]),
             .message = fmt::format("The comment says {}, but the game goes by order alone and plays row {} as {}.{}",
                                    named[first], first + 1, standard_rows[first],
                                    wrong.size() > 1 ? fmt::format(" {} more disagree.", wrong.size() - 1) : ""),
             .fix = reordered ? "Put the rows in the game's order." : "Correct the comment.",
             .culprit = {.animation = std::string(standard_rows[first])}});
    }

    void check_row(const Animation& animation, const AnimationRow& row) {
        const auto warn = [&](Severity severity, std::string_view code, std::string message, std::string fix,
                              Remedy remedy = {}) {
            add({severity,
                 code,
                 {},
                 line_of(row),
                 animation.name,
                 {},
                 std::move(message),
                 std::move(fix),
                 {.animation = animation.name},
                 std::move(remedy)});
        };
        if (animation.count == 0) {
            return warn(Severity::warning, "animation-empty",
                        fmt::format("{} has no frames, so the game shows the frame before its first.", animation.name),
                        "Give it a count of at least 1.");
        }
        if (animation.loop > animation.count) {
            warn(
                Severity::warning, "loop-too-long",
                fmt::format("{} loops {} frames but has only {}, so after the first round the game also plays the {} "
                            "before it.",
                            animation.name, animation.loop, animation.count, animation.loop - animation.count),
                fmt::format("Set its looping frames to {} or fewer.", animation.count),
                {.kind = Fix::shorten_loop, .title = "Loop all of its frames", .indices = {animation.row.value_or(0)}});
        }
        if (animation.count > 1 && (animation.fps <= 0 || animation.fps > 1000)) {
            warn(Severity::warning, "frame-rate-odd",
                 fmt::format("{} has a rate of {:g}. The game {}.", animation.name, animation.fps,
                             animation.fps == 0 ? "plays it at 1 frame a second" : "cannot play it"),
                 "Give it a rate such as 15 or 20.");
        } else if (animation.count > 1 && animation.frame_time() > 200) {
            warn(Severity::note, "frame-rate-odd",
                 fmt::format("{} has under 5 frames a second, so the game snaps from frame to frame without blending.",
                             animation.name),
                 "For smooth motion, use more frames at 5 a second or faster.");
        }
    }

    void check_range(const Part& part) {
        const int total = part.model()->frame_count();
        const Channel channel = part.role == PartRole::legs ? Channel::legs : Channel::torso;
        std::vector<const Animation*> outside;
        std::vector<std::string> names;
        for (const Animation& animation : figure_.animations) {
            if (!is_trusted(animation) || !animation.moves(channel) || animation.count == 0 ||
                (animation.first >= 0 && animation.first + animation.count <= total))
                continue;
            outside.push_back(&animation);
            names.push_back(animation.name);
        }
        // Nothing can go wrong with a part that is only a still set of tags.
        if (outside.empty() || (total == 1 && part.model()->surfaces.empty())) return;
        const Animation& first = *outside[0];
        const std::string reduced =
            first.reduction != 0 ? fmt::format(" (the file's numbers less {}, the torso's share)", first.reduction)
                                 : "";
        add({.severity = Severity::warning,
             .code = "frames-out-of-range",
             .line = line_of(config_.rows[*first.row]),
             .subject = first.name,
             .message = fmt::format(
                 "{} needs frames {} to {}{}, but {} has 0 to {}. The game shows frame 0 in place of the missing ones, "
                 "while the tags {}.{}",
                 first.name, first.first, first.first + first.count - 1, reduced,
                 file_name_of(part.model().lookup.path()), total - 1,
                 extension_of(part.model().lookup.path()) == "iqm" ? "are garbage" : "hold the last",
                 names.size() > 1 ? fmt::format(" So too for {}.", quoted_list({names.begin() + 1, names.end()})) : ""),
             .fix = "Correct the first frame and count, or export the missing frames.",
             .culprit = {.part = part.name, .animation = first.name}});
    }

    Inspection& inspection_;
    const Figure& figure_;
    const AnimationConfig& config_;
    int slipped_at_ = no_line;
    bool told_of_glue_ = false;
};

}  // namespace

void check_config(Inspection& inspection) {
    const Figure& figure = inspection.main_figure();
    if (figure.config) return ConfigRules(inspection, figure).run();
    if (!figure.player) return;
    const bool exists = figure.config.lookup.found.has_value();
    const std::string& path = figure.config.lookup.path();
    const std::string like = exists ? "" : config_named_otherwise(inspection, path);
    inspection.add(
        {.severity = Severity::error,
         .code = exists ? "animation-config-refused" : "animation-config-missing",
         .file = path,
         .message = exists ? fmt::format("The game refuses this file and falls back to its default player: {}.",
                                         figure.config.error)
                           : "Without this file the game falls back to its default player.",
         .fix = "Write one, with a row of first frame, count, looping frames and rate for each of the 25 animations." +
                (like.empty() ? "" : fmt::format(" Its folder has '{}'.", like)),
         .remedy =
             like.empty() ? Remedy() : Remedy{Fix::copy_file, "Copy that file", path_in(folder_of(path), like), path}});
}

}  // namespace md3
