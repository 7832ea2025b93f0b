#include "ui/modes/common/banners.h"

#include <fmt/core.h>

#include <utility>

namespace ui {
namespace {

void add_load_banners(std::vector<Banner>& banners, const Session& session) {
    const auto warn = [&](std::string words) { banners.push_back({std::move(words), md3::Severity::warning}); };
    const md3::Figure& figure = session.figure();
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

std::vector<Banner> banners_of(const Session& session, std::span<const std::string> mode_failures) {
    constexpr std::size_t most = 4;
    std::vector<Banner> banners;
    if (session.notice.is_error) banners.push_back({session.notice.text, md3::Severity::error});
    for (const std::string& failure : mode_failures) banners.push_back({failure, md3::Severity::error});
    if (session.loaded) add_load_banners(banners, session);
    if (banners.size() > most) {
        banners.resize(most);
        banners.back() = {"…and more", md3::Severity::note};
    }
    return banners;
}

}  // namespace ui
