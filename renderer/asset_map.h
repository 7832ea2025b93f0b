#pragma once

#include <memory>
#include <unordered_map>

namespace renderer {

/// What the GPU holds for each immutable asset, for as long as anyone else holds the asset.
template <typename Asset, typename Value>
class AssetMap {
public:
    template <typename Make>
    Value& get(const std::shared_ptr<const Asset>& asset, Make make) {
        auto place = slots_.find(asset.get());
        if (place == slots_.end() || place->second.owner.expired()) {
            place = slots_.insert_or_assign(asset.get(), Slot{asset, make(*asset)}).first;
        }
        return place->second.value;
    }

    void prune() {
        std::erase_if(slots_, [](const auto& item) { return item.second.owner.expired(); });
    }

private:
    struct Slot {
        std::weak_ptr<const Asset> owner;
        Value value;
    };
    std::unordered_map<const Asset*, Slot> slots_;
};

}  // namespace renderer
