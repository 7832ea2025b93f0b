#include "md3/files/consent.h"

#include "md3/core/error.h"
#include "md3/files/output.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

std::string with_links_followed(const fs::path& path) {
    std::error_code ignored;
    return utf8_of(real_path(path, ignored));
}

Bytes consent_text(const fs::path& source, const fs::path& place) {
    return fmt::format("md3lab consent 1\nlet {} use {}\n", as_word(with_links_followed(source)),
                       as_word(with_links_followed(place)));
}

fs::path consent_file(std::string_view text) {
    return state_for_outputs() / "consents" / fmt::format("{:016x}", digest_of(text));
}

}  // namespace

bool lies_within(const fs::path& place, const fs::path& folder) {
    std::string start = folder.empty() ? "" : with_links_followed(folder);
    if (start.empty()) return false;
    if (!start.ends_with('/')) start += '/';
    return (with_links_followed(place) + '/').starts_with(start);
}

bool has_consent(const fs::path& source, const fs::path& place) {
    const Bytes text = consent_text(source, place);
    return file_holds(consent_file(text), text);
}

void give_consent(const fs::path& source, const fs::path& place) {
    const Bytes text = consent_text(source, place);
    const fs::path file = consent_file(text);
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    write_file(file, text);
}

}  // namespace md3
