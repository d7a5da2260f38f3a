// Writes listed state as the tree of named fields that field_tree.h reads.
#pragma once

#include <deque>
#include <memory>
#include <string>

#include "saves/field_tree.h"

namespace veld {

class FieldWriter {
public:
    template <class T>
    explicit FieldWriter(const T& value) {
        Cursor{this, &nodes_.emplace_back()}("root", value);
    }

    /// Of its bytes.
    [[nodiscard]] std::size_t size() const;
    void append_to(std::string& bytes) const;
    [[nodiscard]] std::string bytes() const;

private:
    struct Block {
        std::unique_ptr<char[]> bytes;  // NOLINT(*-c-arrays): left unset, and never moved.
        std::size_t size = 0;           ///< Known once the next is begun.
    };

    struct Node {
        char* at = nullptr;
        char* end = nullptr;
        std::string_view name;
        Node* first_child = nullptr;
        Node* next = nullptr;  ///< Of its parent's children.
        std::uint8_t type = 0;
        std::uint32_t number = 0;
        std::uint32_t parent = 0;
        std::vector<Block> blocks;

        template <class T>
        void put(const T* values, std::size_t count) {
            if (static_cast<std::size_t>(end - at) < count * sizeof(T)) [[unlikely]]
                grow(count * sizeof(T), field_type<T>);
            std::memcpy(std::exchange(at, at + count * sizeof(T)), values, count * sizeof(T));
        }

        void grow(std::size_t least, std::uint8_t of_type);
        [[nodiscard]] std::string_view part(const Block& block) const;
    };

    /// Goes through the children of one node. They are nearly always named in the same order, by the same
    /// literals.
    struct Cursor {
        FieldWriter* writer;
        Node* parent;
        Node* expected = parent->first_child;

        Node& child(std::string_view name) {
            Node* node = expected;
            if (node == nullptr || node->name.data() != name.data() || node->name.size() != name.size())
                [[unlikely]]
                node = &writer->find_child(*parent, name);
            expected = node->next;
            return *node;
        }

        /// The name must outlive the writer.
        template <class T>
        void operator()(std::string_view name, const T& value) {
            Node& node = child(name);
            if constexpr (Scalar<T>) {
                node.put(&value, 1);
            } else if constexpr (std::ranges::range<const T>) {
                const auto count = static_cast<std::uint32_t>(std::ranges::size(value));
                node.put(&count, 1);
                if constexpr (std::ranges::contiguous_range<const T> &&
                              Scalar<std::ranges::range_value_t<const T>>) {
                    if (count > 0) Cursor{writer, &node}.child("item").put(std::ranges::data(value), count);
                } else {
                    for (const auto& item : value) Cursor{writer, &node}("item", item);
                }
            } else {
                Cursor inner{writer, &node};
                list_fields(value, inner);
            }
        }
    };

    /// It adds one that is missing.
    Node& find_child(Node& parent, std::string_view name);

    std::deque<Node> nodes_;
};

}  // namespace veld
