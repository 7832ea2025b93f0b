#include "ui/modes/common/banners.h"
#include "ui/session/mending.h"

#include <fmt/core.h>

#include <utility>

namespace ui {
namespace {

void add_load_banners(std::vector<Banner>& banners, const Session& session) {
    const auto warn = [&](std::string words) { banners.push_back({std::move(words), md3::Severity::warning}); };
    const md3::Figure& figure = session.figure();
    if (std::string remark = md3::stand_in_remark(figure); !remark.empty())
        banners.push_back({std::move(remark),
                           md3::Severity::warning,
                           {{"file.as_game", "As in the game"}, {"problems.cause", "Why?"}}});
    if (session.loaded->request.as_game)
        banners.push_back(
            {"As the game loads it", md3::Severity::note, {{"file.as_game", "Leave"}, {"problems.cause", "Problems"}}});
    for (std::string& failure : md3::load_failures(figure))
        banners.push_back({std::move(failure), md3::Severity::error});
    const md3::Part* head = figure.part(md3::PartRole::head);
    if (!figure.outfit.head.empty() && head != nullptr && head->model() && md3::triangle_count(*head->model()) < 3)
        warn("This head has next to no mesh: its player's real head is part of its body.");
    for (const auto& [path, cause] : session.loaded->held_assets.stale)
        warn(fmt::format("Stale: showing the last good {}, since {}", path, cause));
    for (const auto& [copy, image] : session.edits.painted) {
        if (!image.problem.empty())
            warn(fmt::format("Stale: keeping the last good copy of {}, since {}", md3::utf8_of(image.source),
                             image.problem));
    }
    for (const md3::Unreadable& archive : session.loaded->content.unreadable)
        warn(fmt::format("{}: {}", archive.name, archive.cause));
}

}  // namespace

std::vector<Banner> banners_of(const Session& session, std::span<const std::string> mode_failures,
                               std::span<const Banner> mode_banners) {
    constexpr std::size_t most = 4;
    std::vector<Banner> banners;
    if (session.notice.is_error) banners.push_back({session.notice.text, md3::Severity::error});
    for (const std::string& failure : mode_failures) banners.push_back({failure, md3::Severity::error});
    banners.insert(banners.end(), mode_banners.begin(), mode_banners.end());
    if (session.loaded) add_load_banners(banners, session);
    if (banners.size() > most) {
        banners.resize(most);
        banners.back() = {"…and more", md3::Severity::note};
    }
    return banners;
}

std::vector<Banner> picture_banners(const Session& session, md3::Emptiness emptiness) {
    using md3::Emptiness;
    std::vector<Banner> banners;
    if (is_previewing(session))
        banners.push_back({"Preview: " + session.edits.preview,
                           md3::Severity::warning,
                           {{"preview.keep", "Keep"}, {"preview.take_back", "Take back"}}});
    if (emptiness == Emptiness::none) return banners;
    auto& buttons = banners.emplace_back(Banner{std::string(md3::describe(emptiness)), md3::Severity::warning}).buttons;
    if (emptiness == Emptiness::no_weapon)
        buttons = {{"file.game_folders", "Game folders…"}, {"view.first_person", "Leave"}};
    if (emptiness == Emptiness::only_tags) buttons = {{"view.tags", "Tags"}};
    if (emptiness == Emptiness::invisible) buttons = {{"view.invisible", "Reveal"}, {"problems.cause", "Why?"}};
    if (emptiness == Emptiness::hidden) buttons = {{"surface.show_all", "Show all"}};
    if (emptiness == Emptiness::out_of_view) buttons = {{"camera.frame", "Frame it"}};
    return banners;
}

}  // namespace ui
