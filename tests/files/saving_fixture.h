#pragma once

#include "md3/files/saving.h"
#include "tests/support/support.h"

namespace md3::test {

struct Saving : testing::Test {
    const Files old{{"a/one", "old one"}, {"b/two", "old two"}};
    TempFolder game{old};
    fs::path state = game.path().parent_path() / "state";
    Bytes large = Bytes(100000, 'x');
    std::vector<FileToSave> files{{game / "a/one", "new one"}, {game / "a/added", "added"}, {game / "b/two", large}};

    /// Everything in the folder, litter included.
    [[nodiscard]] static Files contents(const fs::path& folder) {
        Files found;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                found[utf8_of(entry.path().lexically_relative(folder))] = read_file(entry.path());
        }
        return found;
    }
};

}  // namespace md3::test
