#include "md3/content/cache.h"

#include "md3/core/error.h"
#include "md3/format/model_meshes.h"

namespace md3 {

Cache::Outcome Cache::fetch(const std::string& key, Stamp stamp, Keep keep,
                            const std::function<std::shared_ptr<const void>()>& make) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto slot = slots_.find(key); slot != slots_.end() && slot->second.stamp == stamp) {
            Outcome known{slot->second.value.lock(), slot->second.error};
            if (known.value || !known.error.empty()) return known;
        }
    }
    Outcome outcome;
    try {
        outcome.value = make();
    } catch (const ChangedOnDisk& error) {
        return {.error = error.what()};  // Not remembered: the new archive may hold the very same entry.
    } catch (const Error& error) {
        outcome.error = error.what();
    } catch (const std::bad_alloc&) {
        outcome.error = "there is not enough memory to read it";
    }
    const std::scoped_lock lock(mutex_);
    Slot& slot = slots_[key];
    if (!outcome.value) outcome.value = slot.value.lock();
    slot = {stamp, outcome.value, outcome.error, keep == Keep::until_changed ? outcome.value : nullptr};
    return outcome;
}

Cache::Outcome Cache::parsed(const File& file, std::string_view reading, const Parser& parse, Keep keep) {
    const std::string key = fmt::format("{}\n{}\n{}", reading, file.source->name(), file.entry.path);
    if (const auto path = file.source->on_disk(file.entry.path)) {
        const std::scoped_lock lock(mutex_);
        known_files_.insert(*path);
    }
    Outcome outcome = fetch(key, file.entry.stamp, keep, [&] { return parse(file.read()); });
    if (!outcome.error.empty()) outcome.value.reset();
    return outcome;
}

Cache::OpenArchive Cache::archive(const std::string& name, Stamp stamp,
                                  const std::function<std::shared_ptr<const Archive>()>& open) {
    const Outcome outcome = fetch("archive\n" + name, stamp, Keep::while_held, open);
    return {std::static_pointer_cast<const Archive>(outcome.value), outcome.error};
}

std::shared_ptr<const MeshList> Cache::meshes(const std::shared_ptr<const Model>& model) {
    // The list keeps its model alive, so no other model can have that address meanwhile.
    const std::string key = fmt::format("meshes\n{}", static_cast<const void*>(model.get()));
    const Outcome outcome = fetch(key, {}, Keep::while_held, [&] { return meshes_of(model); });
    if (!outcome.value) fail("{}", outcome.error);
    return std::static_pointer_cast<const MeshList>(outcome.value);
}

bool Cache::knows(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    return known_files_.contains(path);
}

void Cache::prune() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(slots_, [](const auto& item) { return item.second.value.expired() && item.second.error.empty(); });
}

}  // namespace md3
