#include "ui/session/session.h"

#include "ui/session/import_compiling.h"

namespace ui {

Session::Session(const Then& wake)
    : importing(std::make_unique<Importing>()),
      tasks(wake, notice),
      watcher(wake),
      loader(wake, notice),
      background(wake, notice),
      upkeep(wake, notice, Worker::Priority::low),
      surveyor(wake, notice, Worker::Priority::low) {}

Session::~Session() {
    // The workers are joined next, and would otherwise finish a long import first.
    cancel_compiling(*this, *importing);
}

bool Session::is_busy() const {
    return loader.is_busy() || background.is_busy() || upkeep.is_busy() || surveyor.is_busy() || tasks.current() ||
           (importing->compile_due && !importing->is_dragged);
}

}  // namespace ui
