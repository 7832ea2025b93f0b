#pragma once

namespace ui {

/// glibc gives each thread a heap, and each heap stays as large as its largest load. The window's workers take turns
/// at much the same work, so they can share. Call it before any thread starts.
void share_heaps();

/// Gives the system what is free in them. The next load pays to get it back.
void trim_heaps();

}  // namespace ui
