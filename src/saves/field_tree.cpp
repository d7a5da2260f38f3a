// A tree is written as its nodes in order, each as parent, name, type and values.
#include "saves/field_tree.h"

#include "base/packing.h"

namespace veld {

std::uint32_t FieldTree::add(std::uint32_t parent, std::string_view name) {
    const auto index = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({name, parent});
    nodes_[parent].children.push_back(index);
    return index;
}

std::uint32_t FieldTree::child(std::uint32_t parent, std::string_view name) {
    Node& node = nodes_[parent];
    for (std::size_t tried = 0; tried < node.children.size(); ++tried) {
        if (node.next_child == node.children.size()) node.next_child = 0;
        const std::uint32_t index = node.children[node.next_child++];
        if (nodes_[index].name == name) return index;
    }
    return missing;
}

bool FieldTree::parse(std::string_view bytes) {
    constexpr std::size_t most_fields = 4096;
    for (Unpacker input(bytes); input.left() > 0;) {
        const auto parent = input.next<std::uint32_t>();
        if (parent >= nodes_.size() || nodes_.size() == most_fields) return false;
        Node& node = nodes_[add(parent, input.next<std::string_view>())];
        node.type = input.next<std::uint8_t>();
        node.values = input.next<std::string_view>();
        if (!input.sound()) return false;
    }
    return nodes_.size() > 1;
}

}  // namespace veld
