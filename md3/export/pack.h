#pragma once

#include "md3/core/progress.h"
#include "md3/files/output.h"
#include "md3/view/loaded_scene.h"

namespace md3 {

enum class PackKind { player, skin, head, weapon };

struct PackRequest {
    PackKind kind = PackKind::player;
    bool standalone = false;  ///< Also takes what the base game supplies.
    Overwrite overwrite = Overwrite::own;
};

/// As `require_output`; and it must be none of the places.
void require_pack_output(const ContentRoots& roots, const fs::path& output);

/// What a pk3 of the main figure's whole player takes, by game path. Its script gets that name.
std::map<std::string, Bytes> files_to_pack(const LoadedScene& loaded, std::string_view name);

/// The same for any outfit of the scene's content, with what the base game supplies too.
std::map<std::string, Bytes> standalone_files(const LoadedScene& loaded, const Outfit& outfit, std::string_view name);

/// Writes a pk3 with exactly what the main figure's player needs, or its skin with that one's team and glow
/// variants, or its head, or its weapon; or its single model, which if it is a weapon's brings the others.
/// Files go where the game will ask for them, even if md3lab found them elsewhere. Returns a line for each place where
/// the pack shadows other content or is shadowed, and for each error or warning that checking the result finds.
std::vector<std::string> write_pack(const LoadedScene& loaded, PackRequest request, const fs::path& output,
                                    Progress& progress);

/// Writes a pk3 of what the main figure wears, with its legs, torso and head, as a new player of that name. If `game`
/// is not the player's own, it is ported to that, and takes all that it needs along. Returns what `write_pack` does.
std::vector<std::string> write_new_player_pack(const LoadedScene& loaded, const std::string& name,
                                               const std::shared_ptr<const Game>& game, PackRequest request,
                                               const fs::path& output);

}  // namespace md3
