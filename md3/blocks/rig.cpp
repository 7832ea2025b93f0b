#include "md3/blocks/rig.h"

#include <fmt/format.h>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/parse.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr std::size_t most_pieces = 512;

/// A path on disk is told from a game path by its "./" or "../".
std::string resolved(const std::string& name, const fs::path& folder) {
    return name.starts_with("./") || name.starts_with("../") ? utf8_of(tidy_path(folder / disk_path(name))) : name;
}

std::string relative_word(const std::string& name, const fs::path& folder) {
    const fs::path path = disk_path(name);
    const std::string way = path.is_absolute() ? utf8_of(path.lexically_relative(tidy_path(folder))) : "";
    if (way.empty()) return as_word(name);
    return as_word(way.starts_with("../") ? way : way == "." || way == ".." ? way + '/' : "./" + way);
}

std::string words_of(const vec3& vector) {
    return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

void read_piece_detail(Statement& statement, Piece& piece, std::size_t which) {
    using Kind = Anchor::Kind;
    constexpr float farthest = 512;
    Anchor& anchor = piece.anchor;
    if (which < 3) anchor = {static_cast<Kind>(which + 1), statement.word("the parent's name")};
    switch (which) {
    case 0: anchor.tag = statement.word("the tag"); break;
    case 1: anchor.point = statement.vector("the point", -farthest, farthest); break;
    case 2:
        anchor.glue = {statement.number("the place along the spine", 0, longest_spine),
                       statement.vector("the direction", -1, 1)};
        break;
    case 3: piece.mirrored = true; break;
    case 4: piece.size = statement.number("the size", 0.01, 100); break;
    case 5: piece.turn = statement.vector("the turn", -360, 360); break;
    case 6: piece.shift = statement.vector("the shift", -farthest, farthest); break;
    case 7: {
        float& value = piece.values[statement.word("the handle's name")];
        value = statement.number("its value", -100, 100);
        break;
    }
    case 8: piece.colour = parse_colour(statement.word("the colour, such as e07020")); break;
    default:
        if (piece.spine.size() == longest_spine) fail("the limit for a body is {} points", longest_spine);
        piece.spine.push_back(
            {statement.vector("the point", -farthest, farthest), statement.number("the radius", 0.1, 128)});
    }
}

Piece read_piece(Statement& statement, const Rig& rig, const fs::path& folder) {
    Piece piece{statement.word("the piece's name")};
    statement.expect("is");
    piece.block = resolved(statement.word("its block"), folder);
    if (find_piece(rig, piece.name) != nullptr) fail("there is a piece '{}' already", piece.name);
    if (rig.pieces.size() == most_pieces) fail("the limit for a rig is {} pieces", most_pieces);
    return piece;
}

std::string piece_text(const Piece& piece, const fs::path& folder) {
    const Anchor& anchor = piece.anchor;
    const std::string parent = as_word(anchor.parent);
    std::string text = fmt::format("\npiece {} is {}\n", as_word(piece.name), relative_word(piece.block, folder));
    if (anchor.kind == Anchor::Kind::stacked) text += fmt::format("    stack {} {}\n", parent, as_word(anchor.tag));
    if (anchor.kind == Anchor::Kind::pinned) text += fmt::format("    pin {} {}\n", parent, words_of(anchor.point));
    if (anchor.kind == Anchor::Kind::glued)
        text += fmt::format("    glue {} {} {}\n", parent, anchor.glue.along, words_of(anchor.glue.direction));
    if (piece.mirrored) text += "    mirror\n";
    if (piece.size != 1) text += fmt::format("    size {}\n", piece.size);
    if (piece.turn != vec3(0)) text += fmt::format("    turn {}\n", words_of(piece.turn));
    if (piece.shift != vec3(0)) text += fmt::format("    shift {}\n", words_of(piece.shift));
    if (piece.colour) text += fmt::format("    colour {}\n", colour_text(*piece.colour));
    for (const auto& [handle, value] : piece.values) text += fmt::format("    set {} {}\n", as_word(handle), value);
    for (const SpinePoint& point : piece.spine)
        text += fmt::format("    point {} {}\n", words_of(point.centre), point.radius);
    return text;
}

}  // namespace

RigFile read_rig(std::string_view bytes, const fs::path& folder) {
    constexpr std::size_t first_detail = 7;
    RigFile file;
    Rig& rig = file.rig;
    read_statements(bytes, "rig", [&](Statement& statement) {
        const std::size_t which =
            statement.choice("statement", {"name", "makes", "content", "player", "head", "gait", "piece", "stack",
                                           "pin", "glue", "mirror", "size", "turn", "shift", "set", "colour", "point"});
        switch (which) {
        case 0: rig.name = statement.word("the name"); break;
        case 1: rig.kind = static_cast<RigKind>(statement.choice("kind", rig_kind_names)); break;
        case 2: file.content.push_back(tidy_path(folder / disk_path(statement.word("a folder or archive")))); break;
        case 3: file.player = read_model_ref(statement.word("the player")); break;
        case 4: file.head = read_model_ref(resolved(statement.word("the head"), folder)); break;
        case 5:
            for (rig.gait.clear(); !statement.done();) rig.gait.push_back(statement.number("a leg's start", 0, 1));
            break;
        case 6: rig.pieces.push_back(read_piece(statement, rig, folder)); break;
        default:
            if (rig.pieces.empty()) fail("this must follow a piece");
            read_piece_detail(statement, rig.pieces.back(), which - first_detail);
        }
    });
    return file;
}

Bytes write_rig(const RigFile& file, const fs::path& folder) {
    const Rig& rig = file.rig;
    Bytes text = fmt::format("md3lab rig 1\nname {}\nmakes {}\n", as_word(rig.name),
                             rig_kind_names[static_cast<std::size_t>(rig.kind)]);
    for (const fs::path& path : file.content)
        text += fmt::format("content {}\n", relative_word(utf8_of(tidy_path(path)), folder));
    if (!file.player.empty()) text += fmt::format("player {}\n", as_word(file.player.text()));
    if (!file.head.empty()) text += fmt::format("head {}\n", relative_word(file.head.text(), folder));
    if (!rig.gait.empty()) text += fmt::format("gait {}\n", fmt::join(rig.gait, " "));
    for (const Piece& piece : rig.pieces) text += piece_text(piece, folder);
    return text;
}

bool is_rig_path(const fs::path& path) {
    return extension_of(utf8_of(path)) == "rig";
}

const Piece* find_piece(const Rig& rig, std::string_view name) {
    const auto found = std::ranges::find(rig.pieces, name, &Piece::name);
    return found == rig.pieces.end() ? nullptr : &*found;
}

Piece* find_piece(Rig& rig, std::string_view name) {
    return const_cast<Piece*>(find_piece(std::as_const(rig), name));
}

}  // namespace md3
