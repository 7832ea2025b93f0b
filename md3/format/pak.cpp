#include "md3/format/pak.h"

#include "md3/format/binary.h"
#include "md3/format/model.h"

namespace md3 {

std::map<std::string, std::string_view> read_pak(std::string_view bytes) {
    struct PakEntry {
        StoredName<56> name;
        std::uint32_t at, size;
    };
    if (!bytes.starts_with("PACK")) fail("it starts with '{}', where a PAK has 'PACK'", printable(bytes.substr(0, 4)));
    BinaryReader reader(bytes);
    const auto [magic, list_at, list_size] = reader.record<std::array<std::int32_t, 3>>(0, "header");
    std::map<std::string, std::string_view> entries;
    for (const auto& [name, at, size] :
         reader.records<PakEntry>(list_at, list_size / std::int64_t{sizeof(PakEntry)}, "list of entries")) {
        if (std::uint64_t{at} + size > bytes.size())
            fail("at byte {}, '{}': the file ends too soon, after {} bytes", at, name.text(), bytes.size());
        entries.try_emplace(std::string(name.text()), bytes.substr(at, size));
    }
    return entries;
}

}  // namespace md3
