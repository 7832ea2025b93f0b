#pragma once

#include <cstddef>
#include <cstdint>

/// Past these, md3lab refuses its input.
namespace md3::limit {
inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t file_bytes = 256 * mebibyte;
inline constexpr std::size_t text_bytes = 16 * mebibyte;
inline constexpr int nesting = 64;
inline constexpr int image_side = 16384;
inline constexpr std::int64_t image_pixels = std::int64_t{64} << 20;
inline constexpr std::size_t archive_entries = 500000;
inline constexpr std::size_t folders_searched = 50000;
inline constexpr int copies = 4096;
inline constexpr int sound_seconds = 60;
inline constexpr std::size_t players_at_once = 400;
inline constexpr float map_reach = 1e6F;
inline constexpr std::size_t map_entities = 16384;
inline constexpr std::size_t map_records = 4000000;  ///< Of any one kind, also after curves are divided.

// These limits apply to a file that is imported.
inline constexpr std::size_t source_vertices = 2000000;
inline constexpr std::size_t source_triangles = 2000000;
inline constexpr std::size_t source_nodes = 20000;
inline constexpr std::size_t source_joints = 4096;
inline constexpr std::size_t source_numbers = 100000000;
inline constexpr std::size_t skeletal_poses = 4000000;      ///< The joints of an IQM times its frames.
inline constexpr std::size_t skeletal_vertices = 64000000;  ///< The vertices of an IQM or an MDR times its frames.
inline constexpr std::size_t imported_frames = 10000;
inline constexpr std::uint64_t reader_bytes = std::uint64_t{4096} * mebibyte;
}  // namespace md3::limit

/// The most that the engine accepts, where a profile does not say otherwise. md3lab opens more, and says so.
namespace md3::game_limit {
inline constexpr std::size_t surface_vertices = 999;
inline constexpr std::size_t surface_triangles = 1999;
inline constexpr std::size_t path_bytes = 63;
inline constexpr std::size_t joints = 128;
inline constexpr std::size_t iqm_bytes = 16 * limit::mebibyte;
inline constexpr std::size_t skin_pairs = 256;
inline constexpr std::size_t stages = 8;
inline constexpr int resampled_width = 2048;
}  // namespace md3::game_limit
