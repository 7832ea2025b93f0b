#pragma once

#include <numeric>
#include <vector>

namespace md3 {

/// The numbers below a count, in groups that can be joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// One member that stands for its group.
    std::size_t find(std::size_t member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }
    void join(std::size_t a, std::size_t b) {
        const std::size_t leader = find(b);
        leaders_[find(a)] = leader;
    }

private:
    std::vector<std::size_t> leaders_;
};

}  // namespace md3
