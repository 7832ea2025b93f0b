#pragma once

#include <string>

#include "ui/session/session.h"

// Choosing a map, and a place in it.
namespace ui {

/// Loads the map as a task, and stands the player at its first spawn point. An empty name leaves the map.
void enter_map(Session& session, const std::string& name);

void stand_at(Session& session, const md3::Spot& spot, AfterLoad after = AfterLoad::frame);

/// Goes that many spawn points on from the nearest. A map must be on show, as for the two that follow.
void step_spawn_point(Session& session, int by);

enum class Brightness { darkest, brightest };
void stand_in_light(Session& session, Brightness wanted);

/// Stands the player on the floor that the ray hits. It does nothing if there is no room.
void stand_on_floor(Session& session, const md3::Ray& ray);

}  // namespace ui
