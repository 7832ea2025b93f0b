#pragma once

#include <map>
#include <optional>
#include "md3/core/text.h"

namespace md3 {

// What a glTF export needs for its way back. Blender keeps nothing but names for sure, so each note is an empty node.

struct NotedSurface {
    std::string name;
    int material = 0;  ///< Its number, since Blender joins the surfaces of one material.
};

struct NotedPart {
    int frames = 1;
    std::vector<NotedSurface> surfaces;
};

struct ExportNotes {
    bool in_metres = false;
    std::string game;
    std::vector<std::string> table;  ///< The lines of an animation.cfg.
    std::map<std::string, NotedPart> parts;
};

/// The nodes' names. The first is for the parent of the others.
std::vector<std::string> write_export_notes(const ExportNotes& notes);
/// From all of a file's names, in any order. Nothing if there is no note among them.
std::optional<ExportNotes> read_export_notes(std::span<const std::string> names);

/// Starts the names of the clips that have every tag in every frame. They hold each frame for a while, so resampling
/// does no harm; and they are short, since Blender samples each action for as long as the longest lasts.
inline constexpr std::string_view tags_clip = "md3lab tags";
inline constexpr std::size_t frames_in_tags_clip = 32;
inline constexpr float seconds_for_each_frame = 0.125F;
inline constexpr float seconds_held = 0.1F;

std::string tags_clip_of(std::size_t frame);
/// When its clip starts to hold that frame.
float tags_time_of(std::size_t frame);

}  // namespace md3
