#pragma once

#include <string>
#include <string_view>

namespace md3 {

/// A player, head or weapon by its name, or one MD3. Which it is, is settled where it comes in, and never asked of
/// the disk again.
struct ModelRef {
    enum class Kind {
        named,      ///< "sarge", "railgun", or "*NAME" for the game's folder of heads.
        game_path,  ///< An MD3 in the search path.
        on_disk,    ///< An MD3 by its whole path.
    };

    ModelRef() = default;
    ModelRef(Kind of_kind, std::string_view its_name, std::string_view its_skin = {})
        : kind(of_kind), name(its_name), skin(its_skin) {}

    Kind kind = Kind::named;
    std::string name;
    std::string skin;  ///< Empty if none was given.

    [[nodiscard]] bool empty() const { return name.empty(); }
    [[nodiscard]] bool is_md3() const { return kind != Kind::named; }
    /// The same one, whatever it wears.
    [[nodiscard]] bool is(const ModelRef& other) const { return kind == other.kind && name == other.name; }
    /// As `read_model_ref` takes it.
    [[nodiscard]] std::string text() const { return skin.empty() ? name : name + '/' + skin; }
    bool operator==(const ModelRef&) const = default;
};

inline ModelRef by_name(std::string_view name, std::string_view skin = {}) {
    return {ModelRef::Kind::named, name, skin};
}

inline ModelRef by_game_path(std::string_view path, std::string_view skin = {}) {
    return {ModelRef::Kind::game_path, path, skin};
}

/// "NAME" or "X.md3", perhaps followed by "/SKIN". It goes by the text alone: only a whole path is one on disk.
ModelRef read_model_ref(std::string_view text);

}  // namespace md3
