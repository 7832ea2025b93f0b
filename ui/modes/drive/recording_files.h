#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/modes/drive/driving.h"
#include "ui/session/document.h"

// A drive's way to and from the disk.
namespace ui {

struct UnsavedDrive {
    /// The course is empty for a drive in the map on show.
    std::string course, mediator;
    std::vector<md3::Controls> ticks;
};

void open_recording(const Session& session, Driving& driving, const md3::fs::path& path);

/// Asks for its name, saves it, and then runs `then`.
void ask_to_save_recording(Dialogue& dialogue, Driving& driving, const Then& then = {});

/// Writes a film of the last seconds before the play head, with one picture for each of the window's frames.
void write_drive_film(Session& session, Driving& driving, const md3::fs::path& path);

/// Into and out of a recovery copy.
void add_drive(UnsavedWork& work, const UnsavedDrive& drive);

std::optional<UnsavedDrive> drive_in(const UnsavedWork& work);
std::unique_ptr<Document> recording_document(Session& session, Driving& driving);

}  // namespace ui
