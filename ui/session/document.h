#pragma once

#include <functional>
#include <string>

#include "ui/session/notice.h"
#include "ui/session/recovery_file.h"

namespace ui {

/// Work that a mode keeps beside the edited files, such as a rig. Quitting asks about it, and the recovery copy holds
/// it.
class Document {
public:
    virtual ~Document() = default;

    /// Empty while there is nothing to lose, and otherwise different whenever the work is. It is asked for in each
    /// frame.
    [[nodiscard]] virtual std::string unsaved_version() const = 0;

    /// A copy of the work as it is now, which another thread adds to a recovery copy.
    [[nodiscard]] virtual std::function<void(UnsavedWork&)> snapshot() const = 0;

    /// One line about its share of a recovery copy, or none. Throws if that cannot be read.
    [[nodiscard]] virtual std::string describe(const UnsavedWork& work) const = 0;

    /// Drops what it has, takes its share of the copy if there is one, and shows it.
    virtual void restore(const UnsavedWork& work) = 0;

    /// Goes on once it is saved or discarded, asking first if need be.
    virtual void when_saved(const Then& then) = 0;
};

}  // namespace ui
