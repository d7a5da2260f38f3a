// Text kept in the host's memory, which stays where it is for as long as its store lives.
#pragma once

#include <optional>
#include <string_view>

#include "base/memory.h"

namespace veld {

class Names {
public:
    explicit Names(Memory& memory) : memory_(&memory), names_(memory) {}
    Names(const Names&) = delete;
    Names& operator=(const Names&) = delete;

    ~Names() {
        for (const Entry& name : names_) memory_->give_back(name.text, name.size + 1);
    }

    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const {
        for (std::uint32_t index = 0; index < size(); ++index) {
            if ((*this)[index] == text) return index;
        }
        return std::nullopt;
    }

    /// The new name's index, or nothing when memory runs out.
    [[nodiscard]] std::optional<std::uint32_t> add(std::string_view text) {
        if (!names_.reserve_more(1)) return std::nullopt;
        auto* copy = static_cast<char*>(memory_->take(text.size() + 1));
        if (copy == nullptr) return std::nullopt;
        copy[text.copy(copy, text.size())] = '\0';
        names_.push({copy, text.size()});
        return size() - 1;
    }

    /// Both must take their memory from the same place.
    void swap(Names& other) noexcept { names_.swap(other.names_); }

    [[nodiscard]] std::uint32_t size() const { return names_.size(); }
    std::string_view operator[](std::uint32_t index) const {
        return {names_[index].text, names_[index].size};
    }

private:
    struct Entry {
        char* text;
        std::size_t size;
    };

    Memory* memory_;
    Buffer<Entry> names_;
};

}  // namespace veld
