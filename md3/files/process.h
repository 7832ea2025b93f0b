#pragma once

#include <atomic>
#include <chrono>
#include "md3/files/disk.h"

namespace md3 {

/// One of md3lab's further programs, which lie beside this one or in ../lib/md3lab. Throws if it is not there.
fs::path own_program(std::string_view name);

struct ProgramRun {
    enum class End { done, failed, too_slow, cancelled };
    End end = End::done;
    Bytes output;
};

/// Runs it on one file, with no shell, and takes its standard output. Throws if it cannot be started.
ProgramRun run_program(const fs::path& program, const fs::path& file, std::chrono::milliseconds patience,
                       const std::atomic<bool>& cancelled);

/// Whether it is a file that this system would run as a program.
bool can_start(const fs::path& program);

/// Starts a program in its own folder, with no shell, and does not wait for it. It outlives md3lab, and prints nowhere.
/// No argument may hold a quotation mark or end in a backslash.
void start_detached(const fs::path& program, std::span<const std::string> arguments);

/// From now on, an allocation fails once this process has grown by that much.
void limit_own_growth(std::uint64_t bytes);

}  // namespace md3
