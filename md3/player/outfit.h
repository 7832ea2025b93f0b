#pragma once

#include <string>
#include <vector>

namespace md3 {

struct Attachment {
    std::string part;
    std::string tag;
    std::string model;

    bool operator==(const Attachment&) const = default;
};

/// Which files make a figure, all by name. A model is a game path or a file on disk, and may be followed by "/SKIN".
struct Outfit {
    std::string model;   ///< "NAME", "NAME/SKIN" or a model. Empty is the first that the content offers.
    std::string head;    ///< The same, or "*NAME" for the game's folder of heads. Empty is the body's own.
    std::string team;    ///< "red", "blue" or empty.
    std::string game;    ///< A profile's id. Empty goes by the folder.
    std::string weapon;  ///< A name under models/weapons2, or a model.
    std::vector<Attachment> attachments;
    std::string shell;  ///< A material laid over everything, as a power-up is.
    bool glow = false;  ///< World of Padman's glow skins, where they exist.

    bool operator==(const Outfit&) const = default;
};

struct NameAndSkin {
    std::string name;
    std::string skin;       ///< Empty if none was given.
    bool is_model = false;  ///< `name` is an MD3, not a player.

    [[nodiscard]] std::string joined() const { return skin.empty() ? name : name + '/' + skin; }
};

NameAndSkin split_name(std::string_view text);

/// The MD3s that an outfit names directly.
std::vector<std::string> models_named_by(const Outfit& outfit);

}  // namespace md3
