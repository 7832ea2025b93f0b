#pragma once

#include <memory>
#include <string>

#include "ui/session/session.h"

// Keeps what is loaded in step with the request and with the files, off the UI thread.
namespace ui {

/// Shows what was loaded before the window opened.
void show_first(Session& session, std::shared_ptr<const md3::LoadedScene> loaded);

/// Loads `session.request`. The pose and the selection stay. If it fails, the request goes back to what is shown.
void load(Session& session, AfterLoad after = AfterLoad::keep_camera, const Then& then = {});

/// Like `load`, under other edits than the draft's. If there is a `failed`, an error goes to that and not to the user.
void load_with(Session& session, const std::shared_ptr<const md3::Source>& edits, AfterLoad after, const Then& then,
               const std::function<void(const std::string& cause)>& failed);

/// For `Hooks::prepare`: more work for the load that has just arrived, which a newer load outdates as well.
void continue_load(Session& session, Worker::Job job);

/// Takes in finished work and changed files. Returns whether anything happened.
bool take_results(Session& session);

}  // namespace ui
