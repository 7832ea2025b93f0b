#pragma once

#include <cassert>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace md3 {

/// Numbers one continuous action of the user's, such as a drag, whose changes make a single undo step.
using Gesture = std::uint64_t;

/// The gesture of a change that is always a step of its own.
inline constexpr Gesture no_gesture = 0;

/// The steps that can be undone and redone. A `Change` is whatever its owner needs to go from one side of a step to the
/// other: both versions of some files, say, or a copy of a document to swap with the present one.
template <typename Change>
class UndoHistory {
public:
    [[nodiscard]] bool can_undo() const { return done_ > 0; }
    [[nodiscard]] bool can_redo() const { return done_ < steps_.size(); }
    [[nodiscard]] std::size_t steps_done() const { return done_; }

    /// These two are empty if there is no such step.
    [[nodiscard]] std::string undo_title() const { return can_undo() ? steps_[done_ - 1].title : ""; }
    [[nodiscard]] std::string redo_title() const { return can_redo() ? steps_[done_].title : ""; }

    /// Whether a change in that gesture belongs to the latest step, instead of making a new one.
    [[nodiscard]] bool continues(Gesture gesture) const {
        return gesture != no_gesture && can_undo() && !can_redo() && steps_.back().gesture == gesture;
    }

    /// Adds a step that has been made, and forgets those that could be redone.
    void add(std::string title, Change change, Gesture gesture = no_gesture) {
        forget_redo();
        steps_.push_back({std::move(title), std::move(change), gesture});
        ++done_;
    }

    /// These two move over one step, and return its change for the owner to apply.
    Change& undo() {
        assert(can_undo());
        return steps_[--done_].change;
    }
    Change& redo() {
        assert(can_redo());
        return steps_[done_++].change;
    }

    /// These two return what `undo` and `redo` would, without moving.
    [[nodiscard]] const Change& next_to_undo() const { return steps_.at(done_ - 1).change; }
    [[nodiscard]] const Change& next_to_redo() const { return steps_.at(done_).change; }

    void forget_redo() { steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(done_), steps_.end()); }

    /// Keeps the latest steps until their costs add up to `budget`, and forgets the older ones.
    template <typename Cost>
    void limit(std::size_t budget, Cost cost) {
        std::size_t oldest = done_;
        for (std::size_t sum = 0; oldest > 0 && sum < budget;) sum += cost(steps_[--oldest].change);
        steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(oldest));
        done_ -= oldest;
    }

private:
    struct Step {
        std::string title;
        Change change;
        Gesture gesture = no_gesture;
    };

    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

/// Replaces a document by its edited copy, as one step of a history of copies. Swapping the document with what `undo`
/// or `redo` returns then moves over that step.
template <typename Document>
void replace_undoably(Document& document, Document edited, UndoHistory<Document>& history, std::string title,
                      Gesture gesture) {
    if (!history.continues(gesture)) history.add(std::move(title), std::move(document), gesture);
    document = std::move(edited);
}

}  // namespace md3
