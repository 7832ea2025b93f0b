#include "md3/import/names.h"

#include <fmt/core.h>

namespace md3 {

std::string plain_name(std::string_view name, std::string_view otherwise) {
    std::string plain;
    for (const char c : lower(name)) {
        const bool is_plain = is_digit(c) || (c >= 'a' && c <= 'z');
        if (is_plain || (!plain.empty() && plain.back() != '_')) plain += is_plain ? c : '_';
    }
    if (plain.ends_with('_')) plain.pop_back();
    return plain.empty() ? std::string(otherwise) : plain;
}

std::string unique_name(std::string name, std::size_t most, std::set<std::string>& taken) {
    if (name.size() > most) name.erase(most / 2, name.size() - most);
    for (std::size_t number = 1;; ++number) {
        const std::string ending = number > 1 ? std::to_string(number) : "";
        std::string tried = name.substr(0, most - std::min(ending.size(), most)) + ending;
        while (tried.size() > 2 && tried[tried.size() - 2] == '_') tried.erase(tried.size() - 2, 1);
        if (taken.insert(tried).second) return tried;
    }
}

std::string unique_surface_name(std::string name, std::size_t most, std::set<std::string>& taken) {
    if (name.size() > most) name.erase(most / 2, name.size() - most);
    for (std::size_t at = name.find("tag_"); at != std::string::npos; at = name.find("tag_")) name.erase(at + 3, 1);
    return unique_name(std::move(name), most, taken);
}

std::string short_digest(std::string_view name) {
    // The last bytes of a name reach only the low bits of its digest.
    const std::uint64_t digest = digest_of(name);
    return fmt::format("{:04x}", (digest ^ digest >> 16U ^ digest >> 32U ^ digest >> 48U) & 0xFFFFU);
}

std::string suggested_tag_name(std::string_view node) {
    const std::string plain = plain_name(node, "node").substr(0, 48);
    return plain.starts_with("tag_") ? plain : "tag_" + plain;
}

}  // namespace md3
