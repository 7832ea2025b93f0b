#pragma once

namespace app {

/// glibc gives each thread a heap, and each heap stays as large as its largest load. The window's workers take turns
/// at much the same work, so they can share. Call it before any thread starts.
void share_heaps();

}  // namespace app
