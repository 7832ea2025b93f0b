#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace md3 {

/// Calls `work(i)` for every i below `count`, on all cores. An exception reaches the caller.
template <typename Work>
void in_parallel(std::size_t count, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    const auto threads = std::min<std::size_t>({count, std::thread::hardware_concurrency(), 8});
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& helper : helpers) helper.get();
}

}  // namespace md3
