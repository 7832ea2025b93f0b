#include "app/heaps.h"

#ifdef __linux__
#include <malloc.h>
#endif

namespace app {

void share_heaps() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 2);
#endif
}

}  // namespace app
