#include "ui/session/heaps.h"

#ifdef __linux__
#include <malloc.h>
#endif

namespace ui {

void share_heaps() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 2);
#endif
}

void trim_heaps() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace ui
