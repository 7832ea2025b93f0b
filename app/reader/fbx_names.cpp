#include "app/reader/fbx_names.h"

#include <set>

#include "md3/format/binary.h"

namespace app {
namespace {

/// Each points into the file.
using NodeNames = std::vector<std::string_view>;

/// A record of a binary FBX.
struct FbxRecord {
    std::string_view name;
    std::size_t properties = 0, children = 0, end = 0;  ///< Offsets in the file.
};

/// The records from one offset up to another, or up to the empty one that ends a list.
template <typename Offset>
std::vector<FbxRecord> records_between(std::string_view fbx, std::size_t at, std::size_t end) {
    const md3::BinaryReader reader(fbx);
    std::vector<FbxRecord> records;
    for (constexpr std::size_t header = 3 * sizeof(Offset) + 1; at + header <= end; at = records.back().end) {
        const auto [record_end, count, length] =
            reader.record<std::array<Offset, 3>>(static_cast<std::int64_t>(at), "a record");
        const std::size_t properties = at + header + static_cast<unsigned char>(fbx[at + header - 1]);
        if (record_end < properties || record_end > end || length > record_end - properties) break;
        records.push_back(
            {fbx.substr(at + header, properties - at - header), properties, properties + length, record_end});
    }
    return records;
}

template <typename Offset>
NodeNames names_in_binary(std::string_view fbx) {
    constexpr std::size_t first_record = 27;
    // A node's properties are its number, and then a string with its length: "NAME\0\1Model".
    constexpr std::size_t string_at = 1 + 8 + 1 + 4;
    NodeNames names;
    for (const FbxRecord& top : records_between<Offset>(fbx, first_record, fbx.size())) {
        if (top.name != "Objects") continue;
        for (const FbxRecord& object : records_between<Offset>(fbx, top.children, top.end)) {
            const std::string_view properties = fbx.substr(object.properties, object.children - object.properties);
            const std::size_t end = properties.find(std::string_view("\0\1Model", 7), string_at);
            if (object.name == "Model" && end != std::string_view::npos)
                names.push_back(properties.substr(string_at, end - string_at));
        }
    }
    return names;
}

/// A node's line is: Model: NUMBER, "Model::NAME", "KIND" {
NodeNames names_in_text(std::string_view fbx) {
    constexpr std::string_view before_name = "\"Model::";
    NodeNames names;
    for (std::size_t at = fbx.find(before_name); at != std::string_view::npos; at = fbx.find(before_name, at + 1)) {
        const std::size_t line = fbx.find_last_of("\r\n", at) + 1;
        const std::string_view rest = fbx.substr(at + before_name.size());
        if (md3::trimmed(fbx.substr(line, at - line)).starts_with("Model:"))
            names.push_back(rest.substr(0, rest.find('"')));
    }
    return names;
}

NodeNames names_in(std::string_view fbx) {
    constexpr std::uint32_t first_with_long_offsets = 7500;
    if (!fbx.starts_with("Kaydara FBX Binary")) return names_in_text(fbx);
    const auto version = md3::BinaryReader(fbx).record<std::uint32_t>(23, "the version");
    return version >= first_with_long_offsets ? names_in_binary<std::uint64_t>(fbx)
                                              : names_in_binary<std::uint32_t>(fbx);
}

/// Returns an unused name of the same length as the old one, so that no offset in the file changes. It is empty if all
/// are taken.
std::string free_name(std::size_t length, std::size_t& tried, const std::set<std::string>& taken) {
    constexpr std::string_view signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    while (true) {
        std::string name;
        std::size_t number = tried++;
        for (; name.size() < length; number /= signs.size()) name += signs[number % signs.size()];
        if (number > 0) return {};
        if (!taken.contains(name)) return name;
    }
}

}  // namespace

std::map<std::string, std::string> make_node_names_unique(md3::Bytes& fbx) {
    const NodeNames names = names_in(fbx);
    const std::set<std::string> taken(names.begin(), names.end());
    std::set<std::string> seen;
    std::map<std::size_t, std::size_t> tried_by_length;
    std::map<std::string, std::string> true_names;
    for (const std::string_view name : names) {
        if (seen.emplace(name).second) continue;
        const std::string other = free_name(name.size(), tried_by_length[name.size()], taken);
        if (other.empty()) continue;
        true_names[other] = name;
        other.copy(&fbx[static_cast<std::size_t>(name.data() - fbx.data())], other.size());
    }
    return true_names;
}

}  // namespace app
