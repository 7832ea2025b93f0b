#include "ui/session/question.h"

#include <algorithm>
#include <utility>

#include "md3/core/game_path.h"
#include "md3/core/text.h"

namespace ui {

std::vector<std::size_t> matching_items(std::span<const ListItem> items, std::string_view search) {
    const std::vector<std::string> words = md3::split(search, ' ');
    const auto holds_all = [&](const std::string& text) {
        return std::ranges::all_of(words,
                                   [&](const std::string& word) { return md3::contains_ignoring_case(text, word); });
    };
    std::vector<std::size_t> matches;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (holds_all(items[i].label + ' ' + items[i].keywords)) matches.push_back(i);
    }
    std::ranges::stable_sort(
        matches, {}, [&](std::size_t i) { return std::pair(!holds_all(items[i].label), items[i].is_disabled); });
    return matches;
}

PathQuestion open_file(std::string title, std::vector<std::string> extensions, TakePath take) {
    return {std::move(title), Wanted::file, std::move(extensions), {}, std::move(take)};
}

PathQuestion save_as(std::string title, const std::string& name, TakePath take) {
    return {std::move(title), Wanted::new_file, {md3::extension_of(name)}, name, std::move(take)};
}

}  // namespace ui
