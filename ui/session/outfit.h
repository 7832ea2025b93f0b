#pragma once

#include <functional>
#include <string>

#include "ui/session/session.h"

// Changing what is worn. Each of these starts a load.
namespace ui {

void wear_model(Session& session, const md3::ModelRef& model);
void wear_head(Session& session, const md3::ModelRef& head);
void wear_legs(Session& session, const md3::ModelRef& owner);
void wear_torso(Session& session, const md3::ModelRef& owner);
void hold_weapon(Session& session, const md3::ModelRef& weapon);

/// In place of whatever hangs on that tag. Without a model, it only takes that off.
void attach(Session& session, const md3::Attachment& attachment);

/// Asks for any MD3 in the content or on disk.
ListQuestion model_question(const OnShow& on_show, std::string title,
                            const std::function<void(const md3::ModelRef&)>& take);

}  // namespace ui
