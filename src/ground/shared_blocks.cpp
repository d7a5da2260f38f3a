// Finding equal blocks by their hashes, and counting their uses.
#include "ground/shared_blocks.h"

#include "base/hasher.h"

namespace veld {

const void* SharedBlocks::share(std::span<const std::byte> bytes) {
    const std::uint64_t hash = hash_bytes(bytes.data(), bytes.size());
    Head* head = bucket_of(hash);
    while (head != nullptr && (head->hash != hash || head->size != bytes.size() ||
                               std::memcmp(head + 1, bytes.data(), bytes.size()) != 0))
        head = head->next;
    if (head == nullptr) {
        void* block = memory_->take(sizeof(Head) + bytes.size());
        if (block == nullptr) return nullptr;
        head = new (block) Head{bucket_of(hash), hash, bytes.size()};
        bucket_of(hash) = head;
        std::memcpy(static_cast<void*>(head + 1), bytes.data(), bytes.size());
    }
    ++head->uses;
    return head + 1;
}

void SharedBlocks::release(const void* copy) {
    if (copy == nullptr) return;
    Head* head = head_of(copy);
    if (--head->uses > 0) return;
    Head** link = &bucket_of(head->hash);
    while (*link != head) link = &(*link)->next;
    *link = head->next;
    memory_->give_back(head, sizeof(Head) + head->size);
}

}  // namespace veld
