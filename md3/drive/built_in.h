#pragma once

#include "md3/drive/driven_player.h"
#include "md3/drive/sparring.h"
#include "md3/files/disk.h"

// Courses and rules by name: one of the files in md3/drive/data, which are part of the program, or a file on disk.
// An Error names the file and the line.
namespace md3 {

inline constexpr std::array<std::string_view, 2> built_in_courses{"playground", "flat"};

std::shared_ptr<const Course> load_course(const std::string& name);
/// For an empty name, it returns the game's own rules for a player, or those for a creature.
std::shared_ptr<const MediatorRules> load_mediator(const std::string& name, const Figure& figure);
std::shared_ptr<const SparringRules> load_sparring_rules(const std::string& name);

/// The text of a built-in file, such as "player.mediator", for a modder to start from.
std::string_view built_in_text(std::string_view file);

}  // namespace md3
