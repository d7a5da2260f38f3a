// Each field's values gather in blocks of their own, and are copied once, into the file.
#include "saves/field_writer.h"

#include <algorithm>

#include "base/packing.h"

namespace veld {

void FieldWriter::Node::grow(std::size_t least, std::uint8_t of_type) {
    constexpr std::size_t first_size = 64;
    constexpr std::size_t largest_size = 1U << 16U;
    type = of_type;
    if (!blocks.empty()) blocks.back().size = part(blocks.back()).size();
    const std::size_t size =
        std::max(least, blocks.empty() ? first_size : std::min(4 * blocks.back().size, largest_size));
    blocks.push_back({std::unique_ptr<char[]>(new char[size])});  // NOLINT(*-c-arrays, *-make-unique)
    at = blocks.back().bytes.get();
    end = at + size;
}

std::string_view FieldWriter::Node::part(const Block& block) const {
    const char* first = block.bytes.get();
    return {first, &block == &blocks.back() ? static_cast<std::size_t>(at - first) : block.size};
}

FieldWriter::Node& FieldWriter::find_child(Node& parent, std::string_view name) {
    Node** link = &parent.first_child;
    while (*link != nullptr && (*link)->name != name) link = &(*link)->next;
    if (*link == nullptr) {
        *link = &nodes_.emplace_back();
        (*link)->number = static_cast<std::uint32_t>(nodes_.size() - 1);
        (*link)->parent = parent.number;
    }
    (*link)->name = name;
    return **link;
}

std::size_t FieldWriter::size() const {
    constexpr std::size_t head = 13;  // Its parent, its type and two lengths.
    std::size_t size = 0;
    for (const Node& node : nodes_) {
        if (node.number > 0) size += head + node.name.size();
        for (const Block& block : node.blocks) size += node.part(block).size();
    }
    return size;
}

void FieldWriter::append_to(std::string& bytes) const {
    Packer packer([&](std::string_view more) { bytes += more; });
    for (const Node& node : nodes_) {
        if (node.number == 0) continue;
        std::size_t size = 0;
        for (const Block& block : node.blocks) size += node.part(block).size();
        packer.pack(node.parent, node.name, node.type, static_cast<std::uint32_t>(size));
        for (const Block& block : node.blocks) bytes += node.part(block);
    }
}

std::string FieldWriter::bytes() const {
    std::string all;
    all.reserve(size());
    append_to(all);
    return all;
}

}  // namespace veld
